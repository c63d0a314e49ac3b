//! The ladder and the challenge, as JavaScript asks about them.

use super::fill;
use super::game::WebGame;
use crate::contest::{self, RUNGS, Star, Void};
use crate::{Error, Options, ShotKind, Side};
use js_sys::Object;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// A person's match against a built-in opponent, as the options that start it.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ContestOptions {
    #[tsify(type = "Mode")]
    mode: &'static str,
    left: String,
    right: String,
    difficulty: String,
    points: u32,
    seed: Option<u32>,
}

impl ContestOptions {
    pub(super) fn of(options: &Options) -> ContestOptions {
        ContestOptions {
            mode: options.mode.name(),
            left: options.player_text(Side::Left),
            right: options.player_text(Side::Right),
            difficulty: options.main_difficulty().to_string(),
            points: options.points.unwrap_or(options.mode.rules().points),
            seed: options.seed,
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct RungEntry {
    id: &'static str,
    shot: &'static str,
    options: ContestOptions,
    /// The seed and the position in which its puzzle has just been answered.
    answer: (u32, String),
}

pub fn rung_entries() -> Vec<RungEntry> {
    let entry = |rung: &contest::Rung| {
        let (seed, angle) = rung.practice;
        let answer = (seed, rung.puzzle().position(angle).to_string());
        let options = ContestOptions::of(&rung.options());
        RungEntry { id: rung.id, shot: rung.shot.name(), options, answer }
    };
    RUNGS.iter().map(entry).collect()
}

#[wasm_bindgen]
pub fn rung_seed(index: usize, from: u32) -> u32 {
    RUNGS[index].seed_from(from)
}

/// `beaten` has the ids of the rungs that have been won.
#[wasm_bindgen]
pub fn open_rungs(beaten: Vec<String>) -> usize {
    contest::open_rungs(|id| beaten.iter().any(|won| won == id))
}

#[wasm_bindgen]
pub fn challenge(
    #[wasm_bindgen(unchecked_param_type = "ContestOptions")] target: &Object,
    year: u16,
    month: u8,
    day: u8,
) -> Result<(), Error> {
    fill(target, &ContestOptions::of(&contest::challenge(year, month, day)?));
    Ok(())
}

#[wasm_bindgen(js_class = Game)]
impl WebGame {
    /// The speed that has made the match void, if one has.
    pub fn void_speed(&self) -> Option<f64> {
        let Void::Speed(speed) = self.game.conduct().void? else { return None };
        Some(speed)
    }

    #[wasm_bindgen(unchecked_return_type = r#""speed" | "bot" | "position" | undefined"#)]
    pub fn void_cause(&self) -> Option<String> {
        let cause = match self.game.conduct().void? {
            Void::Speed(_) => "speed",
            Void::Bot => "bot",
            Void::Position => "position",
        };
        Some(cause.into())
    }

    pub fn note_branch(&mut self) {
        self.game.note_branch();
    }

    pub fn used_overlay(&self) -> bool {
        self.game.conduct().used_overlay
    }

    pub fn used_landing_guide(&self) -> bool {
        self.game.conduct().used_landing_guide
    }

    /// Whether the ball in flight was returned with the kind of shot that has this name.
    pub fn is_latest_shot(&self, name: &str) -> bool {
        let kind = ShotKind::ALL.into_iter().find(|kind| kind.name() == name);
        self.game.latest_shot().zip(kind).is_some_and(|(shot, kind)| shot.is(kind))
    }

    /// The stars that the match would earn on a rung.
    pub fn stars(&self) -> Vec<String> {
        let is_earned = |star: &Star| star.is_earned(self.game.world(), self.game.conduct());
        Star::ALL.into_iter().filter(is_earned).map(|star| star.name().into()).collect()
    }
}
