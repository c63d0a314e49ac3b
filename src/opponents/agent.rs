//! The two kinds of agent. Both can be cloned, which is what lets a match be rewound.

use super::{Prediction, Thinking};
use crate::scene::Frame;
use crate::sim::{Command, Rng, View};
use dyn_clone::{DynClone, clone_trait_object};

/// An agent that reads the court's state.
pub trait StateAgent: DynClone + Send + Sync {
    /// Called once a tick. It is lent its random numbers, so that a copy of it can be given others.
    fn command(&mut self, view: &View, rng: &mut Rng) -> Command;

    /// Drops whatever it has worked out about the ball, which is being asked about at another speed.
    fn forget_ball(&mut self) {}

    /// Where it expects the coming ball, if it works that out at all.
    fn prediction(&self) -> Option<Prediction> {
        None
    }

    /// The value that each of its profile's parameters has just now, for the board's sliders.
    fn parameters(&self, _view: &View) -> Vec<f64> {
        Vec::new()
    }

    /// Shows its working, for the overlay and the board.
    fn explain(&self, view: &View, thinking: &mut Thinking);
}

/// An agent that gets pixels and nothing else. Its marks and predictions are in pixels too.
pub trait PixelAgent: DynClone + Send + Sync {
    /// Called 60 times a second.
    fn command(&mut self, frame: &Frame) -> Command;

    /// Drops whatever it has seen of the ball.
    fn forget_ball(&mut self);

    /// Looks at a frame, and presses nothing.
    fn watch(&mut self, frame: &Frame);

    fn prediction(&self) -> Option<Prediction>;

    fn sees_ball(&self) -> bool;

    fn explain(&self, thinking: &mut Thinking);
}

clone_trait_object!(StateAgent);
clone_trait_object!(PixelAgent);

#[derive(Clone)]
pub enum Agent {
    State(Box<dyn StateAgent>),
    Pixels(Box<dyn PixelAgent>),
}
