use super::numbers::Numbers;
use crate::Side;
use crate::opponents::vision::{Area, Style, Vision};
use crate::scene::Frame;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct RawVision(Vision, Numbers);

#[wasm_bindgen]
impl RawVision {
    #[wasm_bindgen(constructor)]
    pub fn new(side: usize) -> RawVision {
        RawVision(Vision::new(Side::BOTH[side], Style::Predict), Numbers::default())
    }

    /// `court` is its left, top, right and bottom edges, which lie inside the frame.
    pub fn see(&mut self, rgba: &[u8], width: usize, height: usize, court: &[u16]) -> *const f64 {
        let frame = Frame { pixels: rgba.as_chunks().0, width, height };
        let sight =
            self.0.see(&frame, Area { x0: court[0], y0: court[1], x1: court[2], y1: court[3] });
        self.1.row(|row| {
            row.put(&[sight.press]);
            row.put_option(sight.ball.map(|ball| [ball.x, ball.y]));
            row.put_option(sight.target.map(|y| [y]));
        })
    }
}
