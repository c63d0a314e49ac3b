//! Why a ball was missed, and how a guess closed in on it. Nothing here runs unless it is asked for.

mod advice;
mod analyst;
mod approach;
mod miss;
mod plot;

pub use advice::Advice;
pub use analyst::Analyst;
pub use approach::{Approach, Guess, Hindrance};
pub use miss::Miss;
pub use plot::Plot;

#[cfg(test)]
mod tests;
