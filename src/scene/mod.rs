//! The world as a short list of plain shapes, and those shapes as a small frame of pixels.

mod camera;
mod court;
mod damage;
mod power;
mod shape;
pub mod sprite;

pub use camera::{Camera, Frame};
pub use court::{Pose, draw_world};
pub use damage::Damage;
pub use power::{GAUGES_HEIGHT, item_ink};
pub use shape::{Form, Ink, Panel, Scene, Shape, Tint};
