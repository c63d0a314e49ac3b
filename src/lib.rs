//! The core of a browser Pong in which you can watch the computer think.
//!
//! A seed and both sides' commands decide a match, bit for bit, natively and in every browser.
//!
//! ```
//! use pong::{Game, Options, Seat, Side};
//!
//! let options = Options::default().with_seat(Side::Left, Seat::opponent("champion")?).with_seed(7);
//! let mut game = Game::new(&options);
//! game.advance(u32::MAX);
//! assert_eq!(game.state().winner, Some(Side::Left));
//! # Ok::<(), pong::Error>(())
//! ```

// Only the page draws and inspects. The wasm32 build with every feature is the one that finds dead code.
#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "catalogue")),
    allow(dead_code, unused_imports)
)]

mod checksum;
mod contest;
mod draw;
mod error;
mod explain;
mod game;
#[cfg(feature = "learn")]
mod learn;
#[cfg(feature = "online")]
mod online;
mod opponents;
mod play;
mod replay;
mod scene;
mod setup;
mod sim;
#[cfg(test)]
mod test_support;
#[cfg(target_arch = "wasm32")]
mod web;

pub use contest::{RUNGS, Rung};
pub use error::Error;
pub use explain::{Grid, Odds, Return};
pub use game::Game;
pub use game::state::{PaddleState, Placed, Resources, State};
#[cfg(feature = "learn")]
pub use learn::{Progress, Recipe, Trainer};
pub use opponents::{Difficulty, Parameter, Prediction, Profile, Thought, Unit, roster};
pub use play::{Input, Shot, ShotKind};
pub use setup::{Options, Seat};
pub use sim::{Ball, Event, EventKind, Item, Landing, Mode, Phase, Position, Side, Sides, Slot};
