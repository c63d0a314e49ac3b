//! What JavaScript can ask of a moment: its position, who thinks what, and what would happen.

use super::fill;
use super::game::WebGame;
use crate::{Error, Grid, Return, Side, Thought};
use js_sys::Object;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct ThoughtReport {
    text: String,
    mood: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<f64>,
    path: Vec<Corner>,
    bars: Vec<Bar>,
}

#[derive(Serialize)]
struct Corner {
    x: f64,
    y: f64,
}

#[derive(Serialize)]
struct Bar {
    label: String,
    value: f64,
}

#[derive(Serialize)]
struct OddsReport {
    side: &'static str,
    chance: f64,
}

#[derive(Serialize)]
struct ShotReport {
    offset: f64,
    push: f64,
    dx: f64,
    dy: f64,
    chance: f64,
}

/// An answer may be null or a list, so it crosses as the one field of a report.
#[derive(Serialize)]
struct Answer<T> {
    answer: T,
}

#[wasm_bindgen(js_class = Game)]
impl WebGame {
    pub fn position(&self) -> String {
        self.game.position().to_string()
    }

    pub fn fork(&self) -> WebGame {
        WebGame::of(self.game.fork())
    }

    pub fn thinking(&self, target: &Object, side: usize) {
        let report = |Thought { text, mood, target, path, bars }| {
            let path = path.into_iter().map(|(x, y)| Corner { x, y }).collect();
            let bars = bars.into_iter().map(|(label, value)| Bar { label, value }).collect();
            ThoughtReport { text, mood, target, path, bars }
        };
        fill(target, &Answer { answer: self.game.thinking(Side::BOTH[side]).map(report) });
    }

    pub fn odds(&self, target: &Object) {
        let odds = self.game.odds();
        let answer = odds.map(|odds| OddsReport { side: odds.side.name(), chance: odds.chance });
        fill(target, &Answer { answer });
    }

    /// Works on what the picture shows, for up to this many ticks. Returns whether there may be more to do.
    pub fn study(&mut self, ticks: u32, is_still: bool) -> bool {
        self.game.study(ticks, is_still)
    }

    pub fn shows_answers(&self) -> bool {
        self.game.shows_answers()
    }

    /// A side's chance of a return as the ball set off, if that has been worked out.
    pub fn opening_chance(&self, side: usize) -> Option<f64> {
        let odds = self.game.opening_odds().filter(|odds| odds.side == Side::BOTH[side]);
        odds.map(|odds| odds.chance)
    }

    pub fn shots(&self, target: &Object) {
        let report =
            |Return { offset, push, dx, dy, chance }| ShotReport { offset, push, dx, dy, chance };
        let answer: Vec<_> = self.game.shots().into_iter().map(report).collect();
        fill(target, &Answer { answer });
    }

    /// `dx` and `dy` each hold a range's two ends.
    pub fn miss_map(
        &self,
        dx: &[f64],
        dy: &[f64],
        columns: u32,
        rows: u32,
        samples: u32,
    ) -> Result<Vec<f32>, Error> {
        let grid = Grid { dx: [dx[0], dx[1]], dy: [dy[0], dy[1]], columns, rows, samples };
        self.game.miss_map(&grid)
    }
}
