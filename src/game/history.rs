//! The little that is remembered of the recent past, for footprints, feedback and explanations.

use super::explain::Miss;
use super::seat::Seat;
use crate::overlay::Footprint;
use crate::sim::court::sign;
use crate::sim::{Event, EventKind, Phase, Point, Side, Sides, View, World};

const MOST_FOOTPRINTS: usize = 50;
/// Ticks between footprints, and between glances at what the receiver expects.
pub const SAMPLE_EVERY: u32 = 10;

/// The ball's flight toward one paddle.
#[derive(Clone)]
pub struct Approach {
    pub side: Side,
    pub start: u32,
    /// Where the paddle stood at the start, and the fastest that it could go.
    pub paddle_y: f64,
    pub paddle_speed: f64,
    /// Ticks, and the receiver's guess at each.
    pub guesses: Vec<(u32, f64)>,
    /// About how many ticks the receiver could not see the ball for.
    pub unseen: u32,
}

#[derive(Clone)]
pub struct History {
    /// A ring.
    footprints: [Footprint; MOST_FOOTPRINTS],
    footprints_made: usize,
    /// The sign of the ball's dx at the last event.
    across: f64,
    was_missed: bool,
    pub approach: Option<Approach>,
    pub last_miss: Option<Miss>,
    pub last_hit: Option<(Event, Point)>,
    pub last_point: Option<Event>,
}

impl Default for History {
    fn default() -> Self {
        History {
            footprints: [Footprint::default(); MOST_FOOTPRINTS],
            footprints_made: 0,
            across: 0.0,
            was_missed: false,
            approach: None,
            last_miss: None,
            last_hit: None,
            last_point: None,
        }
    }
}

impl History {
    /// Takes in the tick that has just been played.
    pub fn observe(&mut self, world: &World, seats: &Sides<Seat>) {
        let has_just_missed =
            !std::mem::replace(&mut self.was_missed, world.ball.missed) && world.ball.missed;
        if has_just_missed && let Some(approach) = &self.approach {
            self.last_miss = Some(Miss::of(world, approach));
        }
        if world.tick.is_multiple_of(SAMPLE_EVERY) && world.phase == Phase::Rally {
            self.sample(world, seats);
        }
    }

    pub fn note_events(&mut self, world: &World, events: &[Event]) {
        for &event in events {
            match event.kind {
                EventKind::Serve => self.footprints_made = 0,
                EventKind::Hit => self.last_hit = Some((event, world.last_bounce)),
                EventKind::Point if !world.rules.solo => self.last_point = Some(event),
                _ => {}
            }
        }
        if events.iter().any(|event| matches!(event.kind, EventKind::Hit | EventKind::Wall)) {
            self.leave_footprint(world.last_bounce, true);
        }
        let across = sign(world.ball.dx);
        if std::mem::replace(&mut self.across, across) != across && across != 0.0 {
            self.start_approach(world);
        }
    }

    fn start_approach(&mut self, world: &World) {
        let side = world.ball.bound_for();
        let view = View::new(world, side);
        let mut guesses = self.approach.take().map(|old| old.guesses).unwrap_or_default();
        guesses.clear();
        let (paddle_y, paddle_speed) = (view.paddle().y, view.speed(true));
        self.approach =
            Some(Approach { side, start: world.tick, paddle_y, paddle_speed, guesses, unseen: 0 });
    }

    fn sample(&mut self, world: &World, seats: &Sides<Seat>) {
        self.leave_footprint(world.ball.at(), false);
        if let Some(approach) = self.approach.as_mut().filter(|_| !world.ball.missed) {
            let seat = &seats[approach.side];
            if let Some(prediction) = seat.prediction(world, approach.side) {
                approach.guesses.push((world.tick, prediction.guess));
            }
            approach.unseen += SAMPLE_EVERY * u32::from(seat.has_lost_sight());
        }
    }

    fn leave_footprint(&mut self, at: Point, bounce: bool) {
        self.footprints[self.footprints_made % MOST_FOOTPRINTS] = Footprint { at, bounce };
        self.footprints_made += 1;
    }

    /// Oldest first.
    pub fn footprints(&self) -> Vec<Footprint> {
        let kept = self.footprints_made.saturating_sub(MOST_FOOTPRINTS)..self.footprints_made;
        kept.map(|index| self.footprints[index % MOST_FOOTPRINTS]).collect()
    }
}
