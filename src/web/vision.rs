use super::data::{Record, nullable, position};
use super::whole_number;
use crate::Error;
use crate::opponents::vision::{Area, Style, Vision};
use crate::options::parse_side;
use crate::scene::Frame;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

const MOST_PIXELS: usize = 4096 * 4096;

#[wasm_bindgen]
pub struct RawVision {
    vision: Vision,
    court: Option<Area>,
    /// Kept between frames, so that copying one in allocates nothing.
    pixels: Vec<[u8; 4]>,
}

fn length(what: &str, number: f64, least: u32) -> Result<u16, Error> {
    Ok(whole_number(what, number, least, i16::MAX as u32)? as u16)
}

#[wasm_bindgen]
impl RawVision {
    #[wasm_bindgen(constructor)]
    pub fn new(side: &str) -> Result<RawVision, Error> {
        Ok(RawVision {
            vision: Vision::new(parse_side(side)?, Style::Predict),
            court: None,
            pixels: Vec::new(),
        })
    }

    pub fn set_court(&mut self, x: f64, y: f64, width: f64, height: f64) -> Result<(), Error> {
        let (x0, y0) = (length("court.x", x, 0)?, length("court.y", y, 0)?);
        let (x1, y1) =
            (x0 + length("court.width", width, 1)?, y0 + length("court.height", height, 1)?);
        self.court = Some(Area { x0, y0, x1, y1 });
        Ok(())
    }

    pub fn see(&mut self, data: &Uint8Array, width: f64, height: f64) -> Result<JsValue, Error> {
        let (width, height) =
            (usize::from(length("width", width, 1)?), usize::from(length("height", height, 1)?));
        let refuse = |why: &str| Err(Error::new(&format!("a frame of {width} × {height} {why}")));
        if width * height > MOST_PIXELS {
            return refuse("is too large: the limit is 4096 × 4096 pixels");
        }
        let (due, found) = (4 * width * height, data.length() as usize);
        if found != due {
            return refuse(&format!("needs data of length {due} (RGBA), not {found}"));
        }
        if self
            .court
            .is_some_and(|court| usize::from(court.x1) > width || usize::from(court.y1) > height)
        {
            return refuse("is too small for the court: the court must lie inside the frame");
        }
        self.pixels.resize(width * height, [0; 4]);
        data.copy_to(self.pixels.as_flattened_mut());
        let frame = Frame { pixels: &self.pixels, width, height };
        let sight = self.vision.see(&frame, self.court.unwrap_or(Area::whole(&frame)));
        let ball = nullable(sight.ball, |ball| position(ball).done());
        Ok(Record::new()
            .number("move", sight.press)
            .value("ball", ball)
            .value("target", nullable(sight.target, JsValue::from))
            .done())
    }
}
