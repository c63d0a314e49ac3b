//! What happened in a match, and why a ball was missed, from facts noted as it was played.

mod approach;
mod history;
mod miss;
mod plot;
mod story;

pub use approach::{Approach, Guess, Hindrance};
pub use history::History;
pub use miss::Miss;
pub use plot::Plot;
pub use story::Story;

#[cfg(test)]
mod tests;
