//! What a match can be played for: the ladder's rungs and stars, and each date's challenge.

mod challenge;
mod conduct;
mod ladder;
mod puzzle;
mod puzzle_search;

pub use challenge::challenge;
pub use conduct::{Conduct, Void};
pub use ladder::{RUNGS, Rung, Star, open_rungs, practice_balls};
pub use puzzle::{Puzzle, WIDEST_ANGLE};
pub use puzzle_search::{Help, LEVELS, MAX_PUZZLE, PuzzleSearch};

#[cfg(test)]
mod tests;
