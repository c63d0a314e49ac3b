//! The computer's players. Each takes a read-only view (or only pixels), gives a command, and
//! can say what it is thinking. None of them can change the world or draw.

mod adaptive;
mod champion;
mod follower;
mod linear;
mod roster;
mod tactician;
mod thinking;
pub mod vision;

pub use roster::{Difficulty, Profile, Seating, find, roster};
pub use thinking::{Mark, Prediction, Thinking};

use crate::scene::Frame;
use crate::sim::{Command, View};

/// An opponent that reads the court's state.
pub trait Reader: Send + Sync {
    /// Called once a tick, unless its `patience` lets some be skipped.
    fn command(&mut self, view: &View) -> Command;

    /// For how many more ticks it would repeat its last command, if the ball met nothing.
    /// Answering is optional, and makes long runs quicker; too high an answer changes the match.
    fn patience(&self, _view: &View, _last: Command) -> u32 {
        0
    }

    /// This many ticks, within its patience, have passed without a call to `command`.
    fn wait(&mut self, _view: &View, _ticks: u32) {}

    /// Where it expects the coming ball, if it works that out at all.
    fn prediction(&self) -> Option<Prediction> {
        None
    }

    fn think_aloud(&self, view: &View, thinking: &mut Thinking);

    /// A copy, which is what lets a match be rewound.
    fn duplicate(&self) -> Box<dyn Reader>;
}

/// An opponent that gets pixels and nothing else. Its marks and predictions are in pixels too.
pub trait Watcher: Send + Sync {
    /// Called 60 times a second.
    fn watch(&mut self, frame: &Frame) -> Command;

    fn prediction(&self) -> Option<Prediction>;

    fn sees_ball(&self) -> bool;

    fn think_aloud(&self, thinking: &mut Thinking);

    fn duplicate(&self) -> Box<dyn Watcher>;
}

pub enum Opponent {
    Reader(Box<dyn Reader>),
    Watcher(Box<dyn Watcher>),
}

impl Clone for Opponent {
    fn clone(&self) -> Self {
        match self {
            Opponent::Reader(reader) => Opponent::Reader(reader.duplicate()),
            Opponent::Watcher(watcher) => Opponent::Watcher(watcher.duplicate()),
        }
    }
}

#[cfg(test)]
mod tests;
