//! What would have reached a ball that was missed. Each piece of advice is played out before it is given.

use super::Approach;
use crate::sim::court::CENTRE;
use crate::sim::{Command, EventKind, Paddle, Sides, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    /// Head straight for where the ball will land.
    Walk,
    /// The same at a sprint, in the mode that has one.
    Sprint,
    /// Start from the middle of the lane.
    WaitInMiddle,
}

impl Advice {
    /// The smallest change that returns the ball which crossed the face at `y`, if any does.
    pub fn for_miss(approach: &Approach, y: f64) -> Option<Advice> {
        let smallest_first = [Advice::Walk, Advice::Sprint, Advice::WaitInMiddle];
        smallest_first.into_iter().find(|advice| advice.returns_the_ball(approach, y))
    }

    /// Plays the approach again with this advice followed, and the other side doing as it did.
    fn returns_the_ball(self, approach: &Approach, y: f64) -> bool {
        let side = approach.side;
        let mut world = approach.world_at_start.clone();
        if self == Advice::WaitInMiddle {
            world.paddles[side] = Paddle::near(CENTRE.y, world.paddles[side].height);
        }
        let mut events = Vec::new();
        for &other_command in &approach.other_commands {
            let mut commands = Sides::<Command>::default();
            commands[side] = View::new(&world, side).toward(y, self == Advice::Sprint);
            commands[side.other()] = other_command;
            world.step(&commands, &mut events);
        }
        events.iter().any(|event| event.kind == EventKind::Hit && event.side == Some(side))
    }

    pub fn name(self) -> &'static str {
        match self {
            Advice::Walk => "walk",
            Advice::Sprint => "sprint",
            Advice::WaitInMiddle => "middle",
        }
    }
}
