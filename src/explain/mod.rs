//! What will happen to a ball, and why one was missed, all by playing copies of the match. Nothing here runs unless it is asked for.

mod advice;
mod analyst;
mod approach;
mod budget;
mod flight;
mod miss;
mod miss_map;
mod odds;
mod plot;
mod rollout;
mod shots;

pub use advice::Advice;
pub use analyst::Analyst;
pub use approach::{Approach, Guess, Hindrance};
pub use budget::Budget;
pub use flight::Flight;
pub use miss::Miss;
pub use miss_map::{Grid, Receivers};
pub use odds::{Odds, Tally, chance_of_return};
pub use plot::Plot;
pub use rollout::{Mover, Rollout, Scratch};
pub use shots::{Return, returns};

#[cfg(test)]
mod tests;
