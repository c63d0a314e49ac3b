//! A `Seat` as JavaScript gives it. `www/core/seat.js` describes the fields.

use crate::setup::{normalize, parse_difficulty};
use crate::{Error, Seat};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "object")]
    pub type JsSeat;

    #[wasm_bindgen(method, getter)]
    fn name(this: &JsSeat) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn opponent(this: &JsSeat) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn difficulty(this: &JsSeat) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn network(this: &JsSeat) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    fn source(this: &JsSeat) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn start(this: &JsSeat) -> JsValue;
}

impl JsSeat {
    pub fn read(&self) -> Result<Seat, Error> {
        let mut seat = if let Some(opponent) = self.opponent() {
            Seat::opponent(&opponent)?
        } else if let Some(file) = self.network() {
            Seat::network(&file)?
        } else if let Some(source) = self.source() {
            Seat::script().with_face_of(source.as_bytes())
        } else if self.start().is_function() {
            Seat::script()
        } else {
            Seat::person()
        };
        if let Some(difficulty) = self.difficulty() {
            seat = seat.at(parse_difficulty(&normalize("difficulty", &difficulty)?)?);
        }
        Ok(seat.named(&self.name().unwrap_or_default()))
    }
}
