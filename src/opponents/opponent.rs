//! An agent on one side of a match, given the kind of sight that it needs.

use super::attention::Attention;
use super::{Agent, Difficulty, Prediction, Profile, Setup, Thinking};
use crate::scene::Camera;
use crate::sim::court::{BOTTOM, TOP, fold, seconds};
use crate::sim::{Command, Rng, Side, View, World};

/// A pixel agent gets 60 frames a second, which is one in every two ticks.
const TICKS_PER_FRAME: u32 = 2;
/// It needs this many frames of a ball to tell which way that is going.
const FRAMES_TO_SEE_DIRECTION: u32 = 6;

#[derive(Clone)]
pub struct Opponent {
    pub profile: &'static Profile,
    side: Side,
    agent: Agent,
    rng: Rng,
    /// A pixel agent holds its command from one frame to the next.
    last_command: Command,
    attention: Option<Attention>,
}

impl Opponent {
    /// `None` if the profile does not accept the setting.
    pub fn new(profile: &'static Profile, setup: Setup, rng: Rng) -> Option<Opponent> {
        let attention = match setup.difficulty {
            Difficulty::Level(level) => Some(Attention::new(level, rng.fork())),
            Difficulty::Easy => Some(Attention::new(Difficulty::EASY_LEVEL, rng.fork())),
            Difficulty::Normal | Difficulty::Hard => None,
        };
        let side = setup.side;
        let agent = (profile.create)(setup)?;
        Some(Opponent { profile, side, agent, rng, last_command: Command::STAY, attention })
    }

    #[inline]
    pub fn command(&mut self, world: &World, camera: &mut Camera) -> Command {
        let view = View::new(world, self.side);
        if let Some(attention) = &mut self.attention {
            attention.update(&view);
        }
        let is_unaware = self.is_unaware();
        match &mut self.agent {
            Agent::State(agent) => self.last_command = agent.command(&view, &mut self.rng),
            // It would learn from presses that do nothing that its paddle is slow, so it is shown no frame.
            Agent::Pixels(agent) if world.tick.is_multiple_of(TICKS_PER_FRAME) && !is_unaware => {
                self.last_command = agent.command(&camera.capture(world));
            }
            Agent::Pixels(_) => {}
        }
        if is_unaware { Command { movement: 0, ..self.last_command } } else { self.last_command }
    }

    /// Readies it for a ball that has been put on the court, as if that had just been sent on its way.
    pub fn meet_ball(&mut self, world: &World, camera: &mut Camera) {
        if let Some(attention) = &mut self.attention {
            attention.forget_ball();
        }
        let agent = match &mut self.agent {
            Agent::State(agent) => return agent.forget_ball(),
            Agent::Pixels(agent) => agent,
        };
        agent.forget_ball();
        let mut earlier = world.clone();
        for frames_ago in (1..=FRAMES_TO_SEE_DIRECTION).rev() {
            earlier.ball = world.ball;
            earlier.ball.drift(-seconds(frames_ago * TICKS_PER_FRAME));
            earlier.ball.y = fold(earlier.ball.y, TOP, BOTTOM);
            camera.forget();
            agent.watch(&camera.capture(&earlier));
        }
        camera.forget();
    }

    /// Gives a copy of it other random numbers, so that playing it tells nothing of the real one's.
    pub fn reseed(&mut self, source: &mut Rng) {
        self.rng = source.split();
        if let Some(attention) = &mut self.attention {
            attention.rng = source.split();
        }
    }

    /// Whether chance has had a part in its play since then.
    pub fn has_used_chance(&self) -> bool {
        self.rng.has_mattered || self.attention.as_ref().is_some_and(|it| it.rng.has_mattered)
    }

    /// Whether the difficulty is keeping it from reacting to the ball.
    pub fn is_unaware(&self) -> bool {
        self.attention.as_ref().is_some_and(|attention| attention.is_unaware)
    }

    /// Whether it plays from pixels, which is far slower than from the state.
    pub fn has_camera(&self) -> bool {
        matches!(self.agent, Agent::Pixels(_))
    }

    pub fn has_lost_sight(&self) -> bool {
        matches!(&self.agent, Agent::Pixels(agent) if !agent.sees_ball() && !self.is_unaware())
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

    /// The present value of each of its profile's parameters.
    pub fn parameters(&self, world: &World) -> Vec<f64> {
        match &self.agent {
            Agent::State(agent) => agent.parameters(&View::new(world, self.side)),
            Agent::Pixels(_) => Vec::new(),
        }
    }

    pub fn thinking(&self, world: &World) -> Thinking {
        let mut thinking = Thinking::new(Some(self.side));
        match &self.agent {
            Agent::State(agent) => agent.explain(&View::new(world, self.side), &mut thinking),
            Agent::Pixels(_) if self.is_unaware() => {}
            Agent::Pixels(agent) => {
                thinking.scale = Camera::SCALE;
                thinking.has_camera = true;
                agent.explain(&mut thinking);
            }
        }
        if let Some(attention) = &self.attention {
            attention.explain(&View::new(world, self.side), &mut thinking);
        }
        thinking
    }
}
