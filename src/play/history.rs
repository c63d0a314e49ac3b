//! The little that is noted on every tick: what footprints, sparks and the end screen need.

use super::{ShotKind, Story};
use crate::sim::court::sign;
use crate::sim::{Command, Event, EventKind, Phase, Point, Sides, World};
use std::collections::VecDeque;

const MAX_FOOTPRINTS: usize = 50;
const TICKS_PER_FOOTPRINT: u32 = 10;

#[derive(Clone, Copy)]
pub struct Footprint {
    pub at: Point,
    pub is_bounce: bool,
}

/// The kinds of return that look and sound different.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Plain,
    Spun,
    Steep,
}

impl Touch {
    pub fn name(self) -> &'static str {
        match self {
            Touch::Plain => "plain",
            Touch::Spun => "spun",
            Touch::Steep => "steep",
        }
    }
}

#[derive(Clone, Default)]
pub struct History {
    /// Oldest first.
    pub footprints: VecDeque<Footprint>,
    pub story: Story,
    /// The latest return, and where it was made.
    pub last_hit: Option<(Event, Point)>,
    /// Whether a moving paddle spun that return.
    pub is_spun: bool,
    pub last_point: Option<Event>,
    /// The tick at which the ball last set off toward a paddle.
    pub approach_start: Option<u32>,
    /// The sign of the ball's dx at the last event.
    direction: f64,
}

impl History {
    /// A match that starts from a position is in a rally already, as if it had been served at tick 0.
    pub fn new(world: &World) -> History {
        let mut history = History::default();
        if world.phase == Phase::Rally {
            history.note_events(world, &[Event { kind: EventKind::Serve, side: None, tick: 0 }]);
        }
        history
    }

    /// Takes in the tick that has just been played.
    pub fn note(&mut self, world: &World, commands: &Sides<Command>, events: &[Event]) {
        if !events.is_empty() {
            self.note_events(world, events);
            for hit in events.iter().filter(|event| event.kind == EventKind::Hit) {
                let is_moving = hit.side.is_some_and(|side| commands[side].push() != 0.0);
                self.is_spun = is_moving && world.mode.has_spin();
            }
        }
        if world.ball.missed {
            self.story.note_miss(world);
        }
        if world.tick.is_multiple_of(TICKS_PER_FOOTPRINT) && world.phase == Phase::Rally {
            self.leave_footprint(Footprint { at: world.ball.at(), is_bounce: false });
        }
    }

    /// How the ball in flight was returned. A serve is plain.
    pub fn touch(&self) -> Touch {
        match self.story.rallies.last().and_then(|rally| rally.shot) {
            Some(_) if self.is_spun => Touch::Spun,
            Some(shot) if shot.is(ShotKind::Steep) => Touch::Steep,
            _ => Touch::Plain,
        }
    }

    fn note_events(&mut self, world: &World, events: &[Event]) {
        for &event in events {
            self.story.note(world, event);
            match event.kind {
                EventKind::Serve => self.footprints.clear(),
                EventKind::Hit => self.last_hit = Some((event, world.last_bounce)),
                EventKind::Point if !world.rules.solo => self.last_point = Some(event),
                _ => {}
            }
        }
        if events.iter().any(|event| matches!(event.kind, EventKind::Hit | EventKind::Wall)) {
            self.leave_footprint(Footprint { at: world.last_bounce, is_bounce: true });
        }
        let direction = sign(world.ball.dx);
        if direction != self.direction && direction != 0.0 {
            self.approach_start = Some(world.tick);
        }
        self.direction = direction;
    }

    fn leave_footprint(&mut self, footprint: Footprint) {
        if self.footprints.len() == MAX_FOOTPRINTS {
            self.footprints.pop_front();
        }
        self.footprints.push_back(footprint);
    }
}
