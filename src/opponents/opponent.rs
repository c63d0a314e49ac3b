//! An agent on one side of a match, given the kind of sight that it needs.

use super::{Agent, Figure, Prediction, Profile, Setup, Thinking};
use crate::scene::Camera;
use crate::sim::{Command, Side, View, World};

/// A pixel agent gets 60 frames a second, which is one in every two ticks.
const TICKS_PER_FRAME: u32 = 2;

#[derive(Clone)]
pub struct Opponent {
    pub profile: &'static Profile,
    side: Side,
    agent: Agent,
    /// A pixel agent holds its command from one frame to the next.
    last_command: Command,
}

impl Opponent {
    /// `None` if the profile does not accept the setting.
    pub fn new(profile: &'static Profile, setup: Setup) -> Option<Opponent> {
        let (side, agent) = (setup.side, (profile.create)(setup)?);
        Some(Opponent { profile, side, agent, last_command: Command::STAY })
    }

    pub fn command(&mut self, world: &World, camera: &mut Camera) -> Command {
        match &mut self.agent {
            Agent::State(agent) => return agent.command(&View::new(world, self.side)),
            Agent::Pixels(agent) if world.tick.is_multiple_of(TICKS_PER_FRAME) => {
                self.last_command = agent.command(&camera.capture(world));
            }
            Agent::Pixels(_) => {}
        }
        self.last_command
    }

    pub fn has_lost_sight(&self) -> bool {
        matches!(&self.agent, Agent::Pixels(agent) if !agent.sees_ball())
    }

    /// Its prediction in court units, while the ball is coming.
    pub fn prediction(&self, world: &World) -> Option<Prediction> {
        let prediction = match &self.agent {
            Agent::State(agent) => agent.prediction(),
            Agent::Pixels(agent) => {
                agent.prediction().map(|seen| Prediction::exactly(seen.guess * Camera::SCALE))
            }
        };
        prediction.filter(|_| View::new(world, self.side).ball_is_coming())
    }

    pub fn thinking(&self, world: &World) -> Thinking {
        let mut thinking = Thinking::new(Some(self.side));
        match &self.agent {
            Agent::State(agent) => agent.explain(&View::new(world, self.side), &mut thinking),
            Agent::Pixels(agent) => {
                thinking.scale = Camera::SCALE;
                agent.explain(&mut thinking);
                thinking.mark("What it sees", Figure::Inset);
            }
        }
        thinking
    }
}
