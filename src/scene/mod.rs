//! The world as a short list of plain shapes, and those shapes as a small frame of pixels.

mod camera;
mod color;
mod court;
mod power;
mod shape;
pub mod sprite;

pub use camera::{Camera, Frame};
#[cfg(target_arch = "wasm32")]
pub use color::css;
pub use color::{Color, Paint};
pub use court::{
    Pose, draw_court, draw_pieces, draw_scores, draw_world, score_bounds, score_centre,
};
pub use power::{GAUGES_SIZE, item_color};
pub use shape::{Form, Lens, Panel, Scene, Shape};
