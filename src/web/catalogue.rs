//! What the menus need to know, so that no list of modes, opponents or items is kept twice.

use super::data::{Record, list};
use crate::replay::MOST_BYTES;
use crate::scene::{item_ink, sprite};
use crate::sim::Mode;
use crate::{Error, Item, Options, roster};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn catalogue() -> JsValue {
    let entry = |name: &str, about: &str| Record::new().text("name", name).text("about", about);
    let modes = list(&Mode::ALL, |mode| entry(mode.rules().name, mode.rules().about).done());
    let opponents = list(roster(), |profile| {
        let legend = list(profile.legend, |[mark, meaning]| entry(mark, meaning).done());
        entry(profile.name, profile.about).value("legend", legend).done()
    });
    let items = list(&Item::all(), |&item| {
        let icon = list(sprite::icon(item), |&row| f64::from(row).into());
        entry(item.name(), item.about())
            .value("icon", icon)
            .text("colour", &item_ink(item).css(Mode::Power))
            .done()
    });
    let lists =
        Record::new().value("modes", modes).value("opponents", opponents).value("items", items);
    lists.number("replayLimit", MOST_BYTES as f64).done()
}

/// Options, gathered one at a time.
#[wasm_bindgen]
pub struct Setup(pub(super) Options);

#[wasm_bindgen]
impl Setup {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Setup {
        Setup(Options::default())
    }

    /// Returns the value as it is properly written.
    pub fn set(&mut self, name: &str, value: &str) -> Result<JsValue, Error> {
        Ok(self.0.set(name, value)?.into())
    }
}
