//! The only code that knows of JavaScript. These bindings are private to the package: `www/core`
//! wraps them, and has already checked that each argument is of the right type.

mod catalogue;
mod data;
mod game;
mod painter;
mod vision;

use crate::Error;
use wasm_bindgen::prelude::*;

// A third of the size of the default allocator.
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

impl From<Error> for JsValue {
    #[inline(never)]
    fn from(error: Error) -> JsValue {
        JsError::new(error.message()).into()
    }
}

/// Numbers cross as `f64`, because an integer parameter would turn NaN into 0 and −1 into
/// 4294967295.
fn whole_number(what: &str, number: f64, least: u32, most: u32) -> Result<u32, Error> {
    let whole = number as u32;
    if f64::from(whole) == number && (least..=most).contains(&whole) {
        Ok(whole)
    } else {
        Err(Error::new(&format!("{what} must be a whole number from {least} to {most}")))
    }
}
