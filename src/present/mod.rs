//! The world, the opponents' thinking and the recent past, as shapes and legend entries. None of
//! it can change a match, and `vision` never sees it.

mod aim;
mod caption;
mod feedback;
mod labels;
mod marks;
mod picture;
mod text;

pub use caption::Thinker;
pub use feedback::LONG_RALLY;
pub use picture::{LegendEntry, Look, Picture, Subject};

#[cfg(test)]
mod tests;
