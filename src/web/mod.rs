//! The only code that knows of JavaScript. These bindings are private to the package: `www/core`
//! wraps them, and has already checked that each argument is of the right type, and that
//! each integer is in range. A side crosses as its index in `Side::BOTH`.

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
fn report_panics() {
    console_error_panic_hook::set_once();
}

impl From<Error> for JsValue {
    #[inline(never)]
    fn from(error: Error) -> JsValue {
        JsError::new(error.message()).into()
    }
}
