//! The little that is remembered of the recent past, for footprints, feedback and explanations.

use super::{Approach, Hindrance, Miss, Story};
use crate::opponents::Opponent;
use crate::play::Observer;
use crate::sim::court::sign;
use crate::sim::{Command, Event, EventKind, Phase, Point, Sides, World};
use std::collections::VecDeque;

const MAX_FOOTPRINTS: usize = 50;
const FOOTPRINT_EVERY: u32 = 10;

#[derive(Clone, Copy)]
pub struct Footprint {
    pub at: Point,
    pub bounce: bool,
}

#[derive(Clone, Default)]
pub struct History {
    /// Oldest first.
    pub footprints: VecDeque<Footprint>,
    pub story: Story,
    pub approach: Option<Approach>,
    pub last_miss: Option<Miss>,
    pub last_hit: Option<(Event, Point)>,
    pub last_point: Option<Event>,
    /// The sign of the ball's dx at the last event. When it changes, a new approach begins.
    direction: f64,
    /// False from a miss until the next serve.
    is_approaching: bool,
    /// What will hinder each side in the next tick.
    hindrances: Sides<Option<Hindrance>>,
}

impl Observer for History {
    fn observe(
        &mut self,
        world: &World,
        commands: &Sides<Command>,
        events: &[Event],
        opponents: Sides<Option<&Opponent>>,
    ) {
        if let Some(approach) = self.approach.as_mut().filter(|_| self.is_approaching) {
            let side = approach.side;
            approach.note(world, commands[side], self.hindrances[side], opponents[side]);
            if world.ball.missed {
                self.last_miss = Some(Miss::of(world, approach, opponents[side]));
            }
        }
        self.is_approaching &= !world.ball.missed;
        self.hindrances =
            Sides::each(|side| Hindrance::of(world, side, events, self.hindrances[side]));
        if !events.is_empty() {
            self.note_events(world, events);
        }
        if world.tick.is_multiple_of(FOOTPRINT_EVERY) && world.phase == Phase::Rally {
            self.leave_footprint(world.ball.at(), false);
        }
    }
}

impl History {
    fn note_events(&mut self, world: &World, events: &[Event]) {
        for &event in events {
            self.story.note(world, event);
            match event.kind {
                EventKind::Serve => {
                    self.footprints.clear();
                    self.last_miss = None;
                }
                EventKind::Hit => self.last_hit = Some((event, world.last_bounce)),
                EventKind::Wall => self.approach.iter_mut().for_each(|it| it.bounces += 1),
                EventKind::Point if !world.rules.solo => self.last_point = Some(event),
                _ => {}
            }
        }
        if events.iter().any(|event| matches!(event.kind, EventKind::Hit | EventKind::Wall)) {
            self.leave_footprint(world.last_bounce, true);
        }
        let direction = sign(world.ball.dx);
        if std::mem::replace(&mut self.direction, direction) != direction && direction != 0.0 {
            (self.approach, self.is_approaching) = (Some(Approach::begin(world)), true);
        }
    }

    fn leave_footprint(&mut self, at: Point, bounce: bool) {
        if self.footprints.len() == MAX_FOOTPRINTS {
            self.footprints.pop_front();
        }
        self.footprints.push_back(Footprint { at, bounce });
    }
}
