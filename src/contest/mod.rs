//! What a match can be played for: the ladder's rungs and stars, and each date's challenge.

mod challenge;
mod conduct;
mod ladder;

pub use challenge::challenge;
pub use conduct::{Conduct, Void};
pub use ladder::{RUNGS, Rung, Star, open_rungs};
