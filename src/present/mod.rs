//! The world, the opponents' thinking and the recent past, as shapes and legend entries. None of
//! it can change a match, and `vision` never sees it.

mod corner;
mod diagram;
mod feedback;
mod marks;
mod picture;

pub use feedback::LONG_RALLY;
pub use picture::{LegendEntry, Look, Picture, Subject};
