//! A small copy of the frame that a watcher is given.

use crate::scene::{Frame, Ink, Scene};
use crate::sim::Side;
use crate::sim::court::point;

/// Screen units to a pixel of the frame.
const SCALE: f64 = 0.35;
/// At that scale, every other pixel is enough.
const STRIDE: usize = 2;

struct Block {
    left: usize,
    right: usize,
    top: usize,
}

pub fn draw_inset(scene: &mut Scene, side: Side, taken: f64, frame: &Frame) {
    let (width, height) = (frame.width as f64 * SCALE, frame.height as f64 * SCALE);
    let panel = scene.panel(side, taken, height);
    let corner = panel.at(if panel.way < 0.0 { width } else { 0.0 }, 0.0);
    let at = |x: usize, y: usize| point(corner.x + x as f64 * SCALE, corner.y + y as f64 * SCALE);
    scene.block(corner, at(frame.width, frame.height), Ink::Guard.faded(0.2));

    // Each lit stretch of a row either lengthens a block from the row above, or starts one.
    let mut growing: Vec<Block> = Vec::new();
    for y in (0..=frame.height).step_by(STRIDE) {
        let is_lit = |x: usize| {
            y < frame.height
                && x < frame.width
                && u32::from_le_bytes(frame.pixels[y * frame.width + x]) << 8 != 0
        };
        let (mut x, mut continued) = (0, 0);
        while x < frame.width {
            let left = x;
            while is_lit(x) {
                x += STRIDE;
            }
            if x > left {
                let above = growing.iter().position(|block| (block.left, block.right) == (left, x));
                let index = above.unwrap_or(growing.len());
                if above.is_none() {
                    growing.push(Block { left, right: x, top: y });
                }
                growing.swap(continued, index);
                continued += 1;
            }
            x += STRIDE;
        }
        for block in &growing[continued..] {
            scene.block(at(block.left, block.top), at(block.right, y), Ink::Foreground.faded(0.8));
        }
        growing.truncate(continued);
    }
}
