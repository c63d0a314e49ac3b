//! A match as its rallies, for the end screen and for the weight of each hit and point.

use crate::sim::{Event, EventKind, Side, World};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rally {
    /// The ticks of its serve, and of its latest event.
    pub start: u32,
    pub end: u32,
    pub hits: u32,
    /// The ball's top speed in it, as a multiple of the speed of its serve.
    pub speed_up: f64,
    /// Who won it; `None` while it goes on, and in `solo`.
    pub scorer: Option<Side>,
    serve_speed: f64,
}

#[derive(Clone, Default)]
pub struct Story {
    pub rallies: Vec<Rally>,
}

impl Story {
    pub fn note(&mut self, world: &World, Event { kind, side, tick }: Event) {
        let speed = (world.ball.dx * world.ball.dx + world.ball.dy * world.ball.dy).sqrt();
        if kind == EventKind::Serve {
            self.rallies.push(Rally {
                start: tick,
                end: tick,
                hits: 0,
                speed_up: 1.0,
                scorer: None,
                serve_speed: speed,
            });
        } else if let Some(rally) = self.rallies.last_mut().filter(|rally| rally.scorer.is_none()) {
            rally.end = tick;
            rally.hits += u32::from(kind == EventKind::Hit);
            rally.speed_up = rally.speed_up.max(speed / rally.serve_speed);
            rally.scorer = side.filter(|_| kind == EventKind::Point && !world.rules.solo);
        }
    }

    /// Who won the latest point, and how many they have won in a row.
    pub fn streak(&self) -> Option<(Side, u32)> {
        let scorers = || self.rallies.iter().rev().filter_map(|rally| rally.scorer);
        let latest = scorers().next()?;
        Some((latest, scorers().take_while(|&scorer| scorer == latest).count() as u32))
    }
}
