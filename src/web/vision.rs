//! `Vision`, as JavaScript calls it.

use super::fill;
use crate::Side;
use crate::opponents::vision::{Area, Style, Vision};
use crate::scene::Frame;
use js_sys::Object;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Sight {
    #[serde(rename = "move")]
    #[tsify(type = "-1 | 0 | 1")]
    press: f64,
    ball: Option<Pixel>,
    target: Option<f64>,
}

#[derive(Serialize, Tsify)]
struct Pixel {
    x: f64,
    y: f64,
}

#[wasm_bindgen(js_name = Vision)]
pub struct WebVision {
    vision: Vision,
}

#[wasm_bindgen(js_class = Vision)]
impl WebVision {
    #[wasm_bindgen(constructor)]
    pub fn new(side: usize) -> WebVision {
        WebVision { vision: Vision::new(Side::BOTH[side], Style::Predict) }
    }

    /// `court` is its left, top, right and bottom edges, which lie inside the frame.
    pub fn see(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Sight")] target: &Object,
        rgba: &[u8],
        width: usize,
        height: usize,
        court: &[u16],
    ) {
        let (pixels, _) = rgba.as_chunks();
        let court = Area { x0: court[0], y0: court[1], x1: court[2], y1: court[3] };
        let seen = self.vision.see(&Frame { pixels, width, height }, court);
        let ball = seen.ball.map(|ball| Pixel { x: ball.x, y: ball.y });
        fill(target, &Sight { press: seen.press, ball, target: seen.target });
    }
}
