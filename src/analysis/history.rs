//! The little that is remembered of the recent past, for footprints, feedback and explanations.

use super::{Approach, Miss};
use crate::opponents::Opponent;
use crate::play::Observer;
use crate::sim::court::sign;
use crate::sim::{Event, EventKind, Phase, Point, Sides, View, World};
use std::collections::VecDeque;

const MAX_FOOTPRINTS: usize = 50;
/// Ticks between footprints, and between samples of what the receiver expects.
const SAMPLE_EVERY: u32 = 10;

#[derive(Clone, Copy)]
pub struct Footprint {
    pub at: Point,
    pub bounce: bool,
}

#[derive(Clone, Default)]
pub struct History {
    /// Oldest first.
    pub footprints: VecDeque<Footprint>,
    pub approach: Option<Approach>,
    pub last_miss: Option<Miss>,
    pub last_hit: Option<(Event, Point)>,
    pub last_point: Option<Event>,
    /// The sign of the ball's dx at the last event. When it changes, a new approach begins.
    direction: f64,
    was_missed: bool,
}

impl Observer for History {
    fn observe(&mut self, world: &World, events: &[Event], opponents: Sides<Option<&Opponent>>) {
        if !events.is_empty() {
            self.note_events(world, events);
        }
        let has_just_missed =
            !std::mem::replace(&mut self.was_missed, world.ball.missed) && world.ball.missed;
        if has_just_missed && let Some(approach) = &self.approach {
            self.last_miss = Some(Miss::of(world, approach, opponents[approach.side]));
        }
        if world.tick.is_multiple_of(SAMPLE_EVERY) && world.phase == Phase::Rally {
            self.leave_footprint(world.ball.at(), false);
            if let Some(approach) = self.approach.as_mut().filter(|_| !world.ball.missed)
                && let Some(opponent) = opponents[approach.side]
            {
                approach
                    .guesses
                    .extend(opponent.prediction(world).map(|it| (world.tick, it.guess)));
                approach.unseen += SAMPLE_EVERY * u32::from(opponent.has_lost_sight());
            }
        }
    }
}

impl History {
    fn note_events(&mut self, world: &World, events: &[Event]) {
        for &event in events {
            match event.kind {
                EventKind::Serve => self.footprints.clear(),
                EventKind::Hit => self.last_hit = Some((event, world.last_bounce)),
                EventKind::Point if !world.rules.solo => self.last_point = Some(event),
                _ => {}
            }
        }
        if events.iter().any(|event| matches!(event.kind, EventKind::Hit | EventKind::Wall)) {
            self.leave_footprint(world.last_bounce, true);
        }
        let direction = sign(world.ball.dx);
        if std::mem::replace(&mut self.direction, direction) != direction && direction != 0.0 {
            let view = View::new(world, world.ball.bound_for());
            let (side, paddle_y, paddle_speed) = (view.side, view.paddle().y, view.speed(true));
            self.approach = Some(Approach {
                side,
                start: world.tick,
                paddle_y,
                paddle_speed,
                guesses: Vec::new(),
                unseen: 0,
            });
        }
    }

    fn leave_footprint(&mut self, at: Point, bounce: bool) {
        if self.footprints.len() == MAX_FOOTPRINTS {
            self.footprints.pop_front();
        }
        self.footprints.push_back(Footprint { at, bounce });
    }
}
