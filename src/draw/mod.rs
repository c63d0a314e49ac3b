//! The world, the opponents' thinking and the recent past, as shapes and legend entries. None of
//! it can change a match, and `vision` never sees it.

mod aim;
mod caption;
mod cone;
mod fan;
mod feedback;
mod ghosts;
mod labels;
mod marks;
mod odds;
mod picture;
mod subject;
mod text;
mod unfolded;

pub use ghosts::GHOST_COLORS;
pub use picture::Picture;
pub use subject::{GhostPaddle, Look, Subject, Thinker};

#[cfg(test)]
mod tests;
