use super::data::{Record, nullable, position};
use crate::Side;
use crate::opponents::vision::{Area, Style, Vision};
use crate::scene::Frame;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct RawVision {
    vision: Vision,
    /// Kept between frames, so that copying one in allocates nothing.
    pixels: Vec<[u8; 4]>,
}

#[wasm_bindgen]
impl RawVision {
    #[wasm_bindgen(constructor)]
    pub fn new(side: usize) -> RawVision {
        RawVision { vision: Vision::new(Side::BOTH[side], Style::Predict), pixels: Vec::new() }
    }

    /// The court's edges lie inside the frame, and `data` is of the frame's size.
    #[expect(
        clippy::too_many_arguments,
        reason = "flat arguments cross to wasm without allocating"
    )]
    pub fn see(
        &mut self,
        data: &Uint8Array,
        width: usize,
        height: usize,
        x0: u16,
        y0: u16,
        x1: u16,
        y1: u16,
    ) -> JsValue {
        self.pixels.resize(width * height, [0; 4]);
        data.copy_to(self.pixels.as_flattened_mut());
        let frame = Frame { pixels: &self.pixels, width, height };
        let sight = self.vision.see(&frame, Area { x0, y0, x1, y1 });
        Record::new()
            .number("move", sight.press)
            .value("ball", nullable(sight.ball, |ball| position(ball).done()))
            .value("target", nullable(sight.target, JsValue::from))
            .done()
    }
}
