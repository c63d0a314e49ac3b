//! What will happen to a ball, and why one was missed, all by playing copies of the match. Nothing here runs unless it is asked for.

mod advice;
mod analyst;
mod approach;
mod budget;
mod fan;
mod flight;
mod ghost;
mod miss;
mod miss_map;
mod odds;
mod rollout;
mod shots;
mod survey;

pub use advice::Advice;
pub use analyst::{Analyst, Verdict};
pub use approach::{Approach, Guess, Hindrance};
pub use budget::Budget;
pub use fan::{ARROW_SECONDS, Fan};
pub use flight::Flight;
pub use ghost::Ghost;
pub use miss::Miss;
pub use miss_map::{Grid, Receivers};
pub use odds::{Odds, Tally, chance_of_return};
pub use rollout::{Mover, Rollout, Scratch};
pub use shots::{Return, returns};
pub use survey::{KeyMoment, LIKELY, Survey, Turn, UNLIKELY};

#[cfg(test)]
mod tests;
