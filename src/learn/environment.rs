//! The game as reinforcement learning sees it: an observation, an action, a reward. An episode is
//! one point.

use crate::opponents::Opponent;
use crate::opponents::neural::network::{INPUTS, Network};
use crate::opponents::neural::senses::{TICKS_PER_DECISION, command_for, observe};
use crate::play::are_scripts_due;
use crate::scene::Camera;
use crate::setup::Seat;
use crate::sim::court::HEIGHT;
use crate::sim::{Command, Event, EventKind, Mode, Phase, Side, Sides, View, World};
use crate::{Error, Input, Options};
use std::sync::Arc;

const LEARNER: Side = Side::Left;

// Reward shaping. A point is worth 1, and these smaller rewards say sooner what leads to one.
/// For a return at 45°, and in proportion for others. Paid alike for every return, it learns to
/// keep the ball flat and the rally going for ever.
const RETURN_BONUS: f32 = 0.03;
const STEEPEST_PAID: f64 = 2.0;
/// For missing by the court's whole height. A near miss costs less.
const MISS_PENALTY: f32 = 1.0;
/// Without it, nothing teaches a paddle to rest.
const MOVE_PENALTY: f32 = 0.001;

/// A program outside the core that has the right side. It is given an environment's number and its
/// world, 60 times a second.
pub type Script = dyn FnMut(usize, &World) -> Input;

/// What came of one action.
#[derive(Default)]
pub struct Outcome {
    /// The slope of the return, if it made one.
    pub returned: Option<f64>,
    /// How far the ball was from the paddle's middle, if it went past.
    pub missed_by: Option<f64>,
    /// Once the point has ended: 1 if the learner won it, 0 if it lost, and ½ for a draw.
    pub result: Option<f32>,
    moved: bool,
}

impl Outcome {
    /// `extra_bonus` adds to the bonus for a return.
    pub fn reward(&self, is_shaped: bool, extra_bonus: f32) -> f32 {
        let point = self.result.map_or(0.0, |result| 2.0 * result - 1.0);
        if !is_shaped {
            return point;
        }
        let steepness = self.returned.map_or(0.0, |slope| slope.min(STEEPEST_PAID)) as f32;
        let miss = self.missed_by.map_or(0.0, |gap| gap / HEIGHT) as f32;
        let shaping = (extra_bonus + RETURN_BONUS) * steepness
            - MISS_PENALTY * miss
            - MOVE_PENALTY * f32::from(self.moved);
        point + shaping
    }
}

/// What an environment is set to: a mode and an opponent. The learner has the left side.
#[derive(Clone)]
pub struct Task {
    options: Options,
    /// A rally is drawn at this length. One that goes on for minutes teaches little.
    pub max_returns: u32,
    /// A network that has the right side, in place of the options' opponent.
    pub rival: Option<Arc<Network>>,
}

impl Task {
    pub fn teacher(&self) -> String {
        self.options.player_text(Side::Right)
    }

    pub fn new(mode: Mode, teacher: &str) -> Result<Task, Error> {
        let seat = Seat::parse("teacher", teacher)?;
        if seat.choice().is_none() {
            return Err(Error::bad("teacher", "a computer", teacher));
        }
        let options = Options::default().with_mode(mode).with_seat(Side::Right, seat);
        Ok(Task { options, max_returns: u32::MAX, rival: None })
    }
}

pub struct Environment {
    task: Task,
    seed: u32,
    world: World,
    opponent: Option<Opponent>,
    camera: Camera,
    events: Vec<Event>,
}

impl Environment {
    pub fn new(task: &Task, seed: u32) -> Environment {
        let options = &task.options;
        let world = World::new(options.mode, Some(99), seed);
        let opponent =
            options.seat(Side::Right).choice().and_then(|it| it.create(Side::Right, seed));
        let camera = Camera::default();
        let events = Vec::new();
        Environment { task: task.clone(), seed, world, opponent, camera, events }
    }

    /// Puts a network on the right side from now on.
    pub fn face(&mut self, rival: Arc<Network>) {
        self.task.rival = Some(rival);
    }

    pub fn observe(&self) -> [f32; INPUTS] {
        observe(&View::new(&self.world, LEARNER))
    }

    /// Holds an action until the next decision.
    pub fn step(&mut self, action: usize) -> Outcome {
        self.step_against(action, None)
    }

    /// The same, with a script on the right side if one is given.
    pub fn step_against(
        &mut self,
        action: usize,
        mut script: Option<&mut dyn FnMut(&World) -> Input>,
    ) -> Outcome {
        let Environment { world, opponent, camera, events, task, .. } = self;
        let rivals_command = task.rival.as_ref().map(|rival| {
            let inputs = observe(&View::new(world, LEARNER.other()));
            command_for(rival.forward(&inputs).best_action())
        });
        let left = command_for(action);
        let mut outcome = Outcome { moved: left != Command::STAY, ..Outcome::default() };
        let mut scripts_input = Input::default();
        for tick in 0..TICKS_PER_DECISION {
            let right = if let Some(script) = &mut script {
                if are_scripts_due(tick) {
                    scripts_input = script(world);
                }
                scripts_input.take_command(&View::new(world, LEARNER.other()))
            } else if let Some(command) = rivals_command {
                command
            } else {
                opponent.as_mut().map_or(Command::STAY, |opponent| opponent.command(world, camera))
            };
            let was_in_play = !world.ball.missed;
            world.step(&Sides { left, right }, events);
            if was_in_play && world.ball.missed && world.ball.bound_for() == LEARNER {
                outcome.missed_by = Some((world.ball.y - world.paddles[LEARNER].y).abs());
            }
        }
        for Event { kind, side, .. } in events.drain(..) {
            let is_mine = side == Some(LEARNER);
            match kind {
                EventKind::Hit if is_mine => {
                    outcome.returned = Some((world.ball.dy / world.ball.dx).abs())
                }
                // In `solo` each return scores, and the run ends with no winner.
                EventKind::Point if !world.rules.solo => outcome.result = Some(is_mine.into()),
                EventKind::Ended => outcome.result = Some(is_mine.into()),
                _ => {}
            }
        }
        let is_drawn = world.hits >= self.task.max_returns && outcome.result.is_none();
        if is_drawn {
            outcome.result = Some(0.5);
        }
        if is_drawn || world.phase == Phase::Over {
            *self = Environment::new(&self.task, self.seed.wrapping_add(1));
        }
        outcome
    }
}
