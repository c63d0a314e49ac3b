//! The only code that knows of JavaScript. These bindings are private to the package: `www/core`
//! wraps them, and has already checked each argument's type and each integer's range.
//!
//! Only numbers and text cross, and JavaScript builds the objects. Node 20 can abort inside a
//! wasm call that returns an object, and a canvas that threw inside one would lock the game.

mod game;
#[cfg(feature = "learn")]
mod learn;
mod numbers;
#[cfg(feature = "online")]
mod online;
mod painter;
mod reports;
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

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Error)]
    type CodedError;
    #[wasm_bindgen(constructor, js_class = "Error")]
    fn new(message: &str) -> CodedError;
    #[wasm_bindgen(method, setter)]
    fn set_code(this: &CodedError, code: &str);
}

impl From<Error> for JsValue {
    fn from(error: Error) -> JsValue {
        let thrown = CodedError::new(&error.to_string());
        error.code.inspect(|code| thrown.set_code(code));
        thrown.into()
    }
}
