//! What is drawn over the world: the ball's true path, opponents' thinking, footprints and
//! feedback. None of it can change a match, and `vision` never sees it.

mod inset;
mod marks;
mod trail;

pub use inset::draw_inset;
pub use marks::{draw_captions, draw_marks, draw_true_path};
pub use trail::{Footprint, draw_footprints, draw_point_glow, draw_sparks};
