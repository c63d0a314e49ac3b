//! A match as its rallies, for the end screen and for the weight of each hit and point.

use super::{Shot, ShotKind};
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
    /// The tick at which the ball got past a paddle.
    pub missed_at: Option<u32>,
    /// Its latest return. Once the ball has got past, this is the shot that won the point.
    pub shot: Option<Shot>,
    serve_speed: f64,
}

impl Rally {
    /// Every kind that the return which was missed is of.
    pub fn winning_kinds(&self) -> impl Iterator<Item = ShotKind> {
        let winning_shot = self.missed_at.and(self.shot);
        ShotKind::ALL
            .into_iter()
            .filter(move |&kind| winning_shot.is_some_and(|shot| shot.is(kind)))
    }
}

#[derive(Clone, Default)]
pub struct Story {
    pub rallies: Vec<Rally>,
}

impl Story {
    pub fn note(&mut self, world: &World, Event { kind, side, tick }: Event) {
        let speed = world.ball.speed();
        if kind == EventKind::Serve {
            self.rallies.push(Rally {
                start: tick,
                end: tick,
                hits: 0,
                speed_up: 1.0,
                scorer: None,
                missed_at: None,
                shot: None,
                serve_speed: speed,
            });
        } else if let Some(rally) = self.rallies.last_mut().filter(|rally| rally.scorer.is_none()) {
            rally.end = tick;
            rally.hits += u32::from(kind == EventKind::Hit);
            rally.speed_up = rally.speed_up.max(speed / rally.serve_speed);
            rally.scorer = side.filter(|_| kind == EventKind::Point && !world.rules.solo);
            if let (EventKind::Hit, Some(side)) = (kind, side) {
                let receiver_y = world.paddles[side.other()].y;
                rally.shot =
                    Some(Shot { ball: world.ball, receiver_y, bounces: 0, landing: world.ball.y });
            } else if let (EventKind::Wall, Some(shot), None) =
                (kind, &mut rally.shot, rally.missed_at)
            {
                shot.bounces += 1;
            }
        }
    }

    /// Call it for each tick in which the ball is behind a paddle.
    pub fn note_miss(&mut self, world: &World) {
        let Some(rally) = self.rallies.last_mut().filter(|rally| rally.missed_at.is_none()) else {
            return;
        };
        rally.missed_at = Some(world.tick);
        if let Some(shot) = &mut rally.shot {
            shot.landing = world.ball.y;
        }
    }

    /// The side that the ball has got past, until the next serve.
    pub fn caught_out(&self, world: &World) -> Option<Side> {
        let rally = self.rallies.last()?;
        let before_the_point = world.ball.missed.then(|| world.ball.bound_for());
        rally.scorer.map(Side::other).or(before_the_point)
    }

    /// Who won the latest point, and how many they have won in a row.
    pub fn streak(&self) -> Option<(Side, u32)> {
        let scorers = || self.rallies.iter().rev().filter_map(|rally| rally.scorer);
        let latest = scorers().next()?;
        Some((latest, scorers().take_while(|&scorer| scorer == latest).count() as u32))
    }
}
