//! A small copy of the frame that a watcher is given.

use crate::scene::{Frame, Ink, Scene};
use crate::sim::Side;
use crate::sim::court::point;

/// Screen units to a pixel of the frame.
const SCALE: f64 = 0.35;

pub fn draw_inset(scene: &mut Scene, side: Side, taken: f64, frame: &Frame) {
    let (width, height) = (frame.width as f64 * SCALE, frame.height as f64 * SCALE);
    let panel = scene.panel(side, taken, height);
    let corner = panel.at(if panel.way < 0.0 { width } else { 0.0 }, 0.0);
    let at = |x: usize, y: usize| point(corner.x + x as f64 * SCALE, corner.y + y as f64 * SCALE);
    scene.block(corner, at(frame.width, frame.height), Ink::Guard.faded(0.2));

    let row = |y: usize| frame.pixels[y * frame.width..][..frame.width].as_flattened();
    let mut top = 0;
    for bottom in 1..=frame.height {
        // Rows that are alike share their blocks.
        if bottom == frame.height || !is_alike(row(top), row(bottom)) {
            let mut x = 0;
            for stretch in row(top)
                .as_chunks::<4>()
                .0
                .chunk_by(|a, b| u32::from_ne_bytes(*a) == u32::from_ne_bytes(*b))
            {
                let [red, green, blue, _] = stretch[0];
                let brightness = f64::from(red.max(green).max(blue)) / 255.0;
                if brightness > 0.0 {
                    scene.block(
                        at(x, top),
                        at(x + stretch.len(), bottom),
                        Ink::Foreground.faded(0.8 * brightness),
                    );
                }
                x += stretch.len();
            }
            top = bottom;
        }
    }
}

/// In wasm, comparing slices goes a byte at a time.
fn is_alike(a: &[u8], b: &[u8]) -> bool {
    let (a, b) = (a.as_chunks().0, b.as_chunks().0);
    a.iter().zip(b).all(|(a, b)| u64::from_ne_bytes(*a) == u64::from_ne_bytes(*b))
}
