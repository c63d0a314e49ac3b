//! The only code that knows of JavaScript. These bindings are private to the package: `www/core`
//! wraps them, and has already checked each argument's type and each integer's range.
//!
//! No call returns an object, because Node 20 can abort inside a hot call that does. The state and
//! events cross as numbers, and a report fills in an object that it is given.

mod board;
#[cfg(feature = "catalogue")]
mod catalogue;
mod contest;
mod game;
#[cfg(feature = "learn")]
mod learn;
mod minds;
#[cfg(feature = "online")]
mod online;
mod painter;
mod puzzle;
mod questions;
mod reports;
mod seat;
mod state;
mod vision;
mod wire;

use crate::{Error, Input, Slot};
use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const PUBLIC_TYPES: &str = r#"import type { Item, Mode, Side } from "../types/core.js";"#;

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

impl From<Error> for JsValue {
    fn from(error: Error) -> JsValue {
        let thrown = js_sys::Error::new(&error.to_string());
        if let Some(code) = error.code {
            Reflect::set(&thrown, &"code".into(), &code.into())
                .expect_throw("a new error takes fields");
        }
        thrown.into()
    }
}

/// Copies a report's fields into a JavaScript object.
fn fill(target: &Object, report: &impl Serialize) {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    let fields = report.serialize(&serializer).expect_throw("a report is plain data");
    Object::assign(target, fields.unchecked_ref());
}

/// Reads a list of `[name, value]`, as `Object.entries` makes it.
fn read_entries(entries: JsValue) -> Vec<(String, String)> {
    let read = |entry: JsValue| {
        let pair = Array::from(&entry);
        let text = |index| pair.get(index).as_string().expect("the wrapper passes only text");
        (text(0), text(1))
    };
    Array::from(&entries).iter().map(read).collect()
}

/// An input as it crosses: `amount` is a y if `is_target`, and else a share of full speed.
fn read_input(amount: f64, is_target: bool, sprint: bool, slot: Option<usize>) -> Input {
    let steering = if is_target { Input::toward(amount) } else { Input::moving(amount) };
    steering.sprinting(sprint).using(slot.map(|slot| Slot::BOTH[slot]))
}
