//! A small copy of the picture that a watcher is given.

use crate::scene::{Ink, Scene, Shape};
use crate::sim::court::{HEIGHT, WIDTH, point};
use crate::sim::{Point, Side};

const SCALE: f64 = 0.175;

/// `seen` is the blocks that the watcher's frame was filled from.
pub fn draw_inset(scene: &mut Scene, side: Side, taken: f64, seen: &[Shape]) {
    let panel = scene.panel(side, taken, HEIGHT * SCALE);
    let corner = panel.at(if panel.way < 0.0 { WIDTH * SCALE } else { 0.0 }, 0.0);
    let shrink = |at: Point| point(corner.x + at.x * SCALE, corner.y + at.y * SCALE);
    scene.block(corner, shrink(point(WIDTH, HEIGHT)), Ink::Guard.faded(0.2));
    // The icons that are cut out of tiles would be specks at this size.
    for block in seen.iter().filter(|block| block.tint.ink != Ink::Background) {
        let tint = Ink::Foreground.faded(0.8 * block.tint.opacity);
        scene.block(shrink(block.from), shrink(block.to), tint);
    }
}
