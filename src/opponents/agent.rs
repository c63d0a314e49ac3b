//! The two kinds of agent. Both can be cloned, which is what lets a match be rewound.

use super::{Prediction, Thinking};
use crate::scene::Frame;
use crate::sim::{Command, View};
use dyn_clone::{DynClone, clone_trait_object};

/// An agent that reads the court's state.
pub trait StateAgent: DynClone + Send + Sync {
    /// Called once a tick.
    fn command(&mut self, view: &View) -> Command;

    /// Where it expects the coming ball, if it works that out at all.
    fn prediction(&self) -> Option<Prediction> {
        None
    }

    /// Shows its working, for the overlay and the inspector.
    fn explain(&self, view: &View, thinking: &mut Thinking);
}

/// An agent that gets pixels and nothing else. Its marks and predictions are in pixels too.
pub trait PixelAgent: DynClone + Send + Sync {
    /// Called 60 times a second.
    fn command(&mut self, frame: &Frame) -> Command;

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
