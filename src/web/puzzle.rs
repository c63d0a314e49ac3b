//! Puzzles, as JavaScript asks about them.

use super::contest::ContestOptions;
use super::fill;
use crate::Error;
use crate::contest::{Help, Puzzle, PuzzleSearch, RUNGS};
use crate::explain::Scratch;
use js_sys::Object;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = PuzzleSearch)]
pub struct WebPuzzleSearch(PuzzleSearch);

#[wasm_bindgen(js_class = PuzzleSearch)]
impl WebPuzzleSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(number: u32) -> Result<WebPuzzleSearch, Error> {
        PuzzleSearch::new(number).map(WebPuzzleSearch)
    }

    pub fn try_next(&mut self) -> Option<WebPuzzle> {
        let puzzle = self.0.try_next()?;
        Some(WebPuzzle { puzzle, help: self.0.level.help, scratch: Scratch::default() })
    }
}

#[wasm_bindgen(js_name = Puzzle)]
pub struct WebPuzzle {
    puzzle: Puzzle,
    help: Help,
    scratch: Scratch,
}

#[wasm_bindgen(js_class = Puzzle)]
impl WebPuzzle {
    pub fn of_rung(index: usize) -> WebPuzzle {
        WebPuzzle { puzzle: RUNGS[index].puzzle(), help: Help::Belief, scratch: Scratch::default() }
    }

    #[wasm_bindgen(unchecked_return_type = r#""belief" | "path" | "start""#)]
    pub fn help(&self) -> String {
        let name = match self.help {
            Help::Belief => "belief",
            Help::Path => "path",
            Help::Start => "start",
        };
        name.into()
    }

    /// All but the position, which depends on the aim.
    pub fn options(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ContestOptions")] target: &Object,
    ) {
        fill(target, &ContestOptions::of(&self.puzzle.options(0)));
    }

    pub fn position(&self, angle: i32) -> String {
        self.puzzle.position(angle).to_string()
    }

    pub fn wins(&mut self, angle: i32) -> bool {
        self.puzzle.wins(angle, &mut self.scratch)
    }
}
