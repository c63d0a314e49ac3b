//! What the board is told, and what it can do.

use super::fill;
use super::game::WebGame;
use super::minds::NoteReport;
use crate::explain::{ARROW_SECONDS, Advice, KeyMoment, Miss, Turn, Verdict};
use crate::setup::{Handle, parse_compared};
use crate::{Error, Game, Side};
use js_sys::Object;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// What is known of the flight on show.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Findings {
    /// The tick at which it began.
    start: Option<u32>,
    /// Whom it is for.
    #[tsify(type = "Side")]
    receiver: &'static str,
    /// The odds of each compared opponent, as it began.
    ghosts: Vec<Option<f64>>,
    is_returned: bool,
    miss: Option<Explanation>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Explanation {
    tick: u32,
    #[tsify(type = "Side")]
    side: &'static str,
    #[tsify(
        type = r#""short" | "far" | "smash" | "blind" | "bounce" | "guess" | "doze" | "tired" | "item" | "late" | "place""#
    )]
    reason: &'static str,
    /// How much further the paddle had to go.
    shortfall: f64,
    figures: Option<NoteReport>,
    /// What would have returned the ball, if anything would.
    #[tsify(type = r#""walk" | "sprint" | "middle" | null"#)]
    advice: Option<&'static str>,
}

impl Findings {
    fn of(game: &Game) -> Findings {
        let explain = |miss: Miss| Explanation {
            tick: miss.tick,
            side: miss.side.name(),
            reason: miss.reason(),
            shortfall: miss.shortfall.max(1.0),
            figures: miss.figures().map(NoteReport::from),
            advice: miss.advice.map(Advice::name),
        };
        let ghosts = game.ghosts().iter().map(|ghost| Some(ghost.tally.odds()?.chance));
        let verdict = game.verdict();
        Findings {
            start: game.flight_start(),
            receiver: game.world().rules.receiver_of(game.handled_position().ball.dx).name(),
            ghosts: ghosts.collect(),
            is_returned: matches!(verdict, Some(Verdict::Returned)),
            miss: if let Some(Verdict::Missed(miss)) = verdict {
                Some(explain(miss))
            } else {
                None
            },
        }
    }
}

/// A whole match, as far as it has been gone through.
#[derive(Default, Serialize, Tsify)]
pub struct MatchSurvey {
    tick: u32,
    moments: Vec<MomentReport>,
    /// Each is a tick, and the left side's lead from then on.
    leads: Vec<(u32, f64)>,
}

#[derive(Serialize, Tsify)]
struct MomentReport {
    tick: u32,
    #[tsify(type = "Side")]
    side: &'static str,
    #[tsify(type = r#""miss" | "save" | "shot""#)]
    kind: &'static str,
    /// For a better shot: its speed.
    dx: f64,
    dy: f64,
}

impl From<&KeyMoment> for MomentReport {
    fn from(&KeyMoment { tick, side, turn }: &KeyMoment) -> MomentReport {
        let plain = |kind| MomentReport { tick, side: side.name(), kind, dx: 0.0, dy: 0.0 };
        match turn {
            Turn::Miss => plain("miss"),
            Turn::Save => plain("save"),
            Turn::BetterShot(shot) => MomentReport { dx: shot.dx, dy: shot.dy, ..plain("shot") },
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct HandleReport {
    /// Its value. For the speed they are dx and dy, and a paddle has only y.
    x: f64,
    y: f64,
    /// Where it is in the latest picture, as shares of the width and the height.
    across: f64,
    down: f64,
    /// How much its value changes as it is dragged by one unit of an unzoomed court.
    gain: f64,
}

/// The `compare` option as it is properly written.
#[wasm_bindgen]
pub fn parse_compare(text: &str) -> Result<String, Error> {
    let names: Vec<String> = parse_compared(text)?.into_iter().map(|choice| choice.text).collect();
    Ok(names.join(" "))
}

/// A handle crosses as its index in the catalogue's list.
#[wasm_bindgen(js_class = Game)]
impl WebGame {
    pub fn keep_to_one_ball(&mut self) {
        self.game.keep_to_one_ball();
    }

    pub fn stop_at(&mut self, tick: u32) {
        self.game.stop_at(tick);
    }

    pub fn compare(&mut self, text: &str) -> Result<(), Error> {
        self.game.compare(text)
    }

    pub fn handled_position(&self) -> String {
        self.game.handled_position().to_string()
    }

    pub fn position_with(&self, handle: usize, x: f64, y: f64) -> String {
        self.game.position_with(Handle::ALL[handle], x, y).to_string()
    }

    pub fn parameters(&self, side: usize) -> Vec<f64> {
        self.game.parameters(Side::BOTH[side])
    }

    pub fn handle(
        &self,
        #[wasm_bindgen(unchecked_param_type = "HandleReport")] target: &Object,
        handle: usize,
    ) {
        let handle = Handle::ALL[handle];
        let position = self.game.handled_position();
        let place = self.picture.place_of(handle, &position);
        let gain = 1.0 / self.picture.scene.lens.zoom;
        let ball = position.ball;
        let (x, y, gain) = match handle {
            Handle::Ball => (ball.x, ball.y, gain),
            Handle::Speed => (ball.dx, ball.dy, gain / ARROW_SECONDS),
            Handle::Paddle(side) => (side.lane(), position.paddles[side], gain),
        };
        fill(target, &HandleReport { x, y, across: place.x, down: place.y, gain });
    }

    pub fn findings(&self, #[wasm_bindgen(unchecked_param_type = "Findings")] target: &Object) {
        fill(target, &Findings::of(&self.game));
    }

    pub fn survey(&self, #[wasm_bindgen(unchecked_param_type = "MatchSurvey")] target: &Object) {
        let report = self.game.survey().map(|survey| MatchSurvey {
            tick: survey.tick(),
            moments: survey.moments.iter().map(MomentReport::from).collect(),
            leads: survey.leads.clone(),
        });
        fill(target, &report.unwrap_or_default());
    }
}
