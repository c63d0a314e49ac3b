//! The state and the events as JavaScript has them. These lists are the only ones: the readers in
//! `build/readers.js` and the types in `types/generated.d.ts` are made from them.

use super::wire::{Generated, NEXT, Wire, names, object};
use crate::{
    Ball, Event, EventKind, Item, Landing, Mode, PaddleState, Phase, Placed, Prediction, Side,
    Sides, State, roster,
};
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;

names!(Side as Side, Side::BOTH.map(Side::name), |side| side);
names!(Mode as Mode, Mode::ALL.map(Mode::name), |mode| mode);
names!(Item as Item, Item::ALL.map(Item::name), |item| item);
names!(Phase as Phase, ["serve", "rally", "over"], |phase| phase);
names!(EventKind as EventType, EventKind::NAMES, |kind| kind.index());

object!(State as State, |state| {
    tick: u32 = state.tick,
    seed: u32 = state.seed,
    phase: Phase = state.phase,
    score: Sides<u32> = state.score,
    winner: Option<Side> = state.winner,
    /// Its speed is 0 while it waits for a serve.
    ball: Ball = state.ball,
    paddles: Sides<Option<PaddleState>> = state.paddles,
    /// Where the ball will reach the next paddle's face, if no chance or item intervenes.
    landing: Option<Landing> = state.landing,
    /// Null for a person, and while the ball is not coming.
    predictions: Sides<Option<Prediction>> = state.predictions,
    /// Of the world alone, not of who plays it.
    hash: Hash = Hash(state.hash_bits),
    /// False once a live match has outgrown a replay's limits.
    recording: bool = state.recording,
} optional {
    /// In `power`: the items that wait to be hit by the ball.
    pickups: Vec<Placed> = state.pickups,
    /// In `power`: what has been thrown, in the air or on the ground.
    hazards: Vec<Placed> = state.hazards,
});

object!(Sides<u32> as Score, |score| {
    left: u32 = score.left,
    right: u32 = score.right,
});

object!(Ball as Ball, |ball| {
    x: f64 = ball.x,
    y: f64 = ball.y,
    dx: f64 = ball.dx,
    dy: f64 = ball.dy,
});

object!(Sides<Option<PaddleState>> as Paddles, |paddles| {
    left: PaddleState = paddles.left.expect("every mode has a left paddle"),
    /// Null in `solo`.
    right: Option<PaddleState> = paddles.right,
});

object!(PaddleState as Paddle, |paddle| {
    y: f64 = paddle.y,
    height: f64 = paddle.height,
} optional {
    /// In `power`: 0 to 100.
    stamina: f64 = paddle.resources.map(|resources| resources.stamina),
    /// In `power`: 0 to 100.
    health: f64 = paddle.resources.map(|resources| resources.health),
    /// In `power`: what is in each slot.
    items: [Option<Item>; 2] = paddle.resources.map(|resources| resources.items),
});

object!(Landing as Landing, |landing| {
    side: Side = landing.side,
    y: f64 = landing.y,
});

object!(Sides<Option<Prediction>> as Predictions, |predictions| {
    left: Option<Prediction> = predictions.left,
    right: Option<Prediction> = predictions.right,
});

object!(Prediction as Prediction, |prediction| {
    /// The y that an opponent works out.
    estimate: f64 = prediction.estimate,
    /// The y that it acts on, after its error.
    guess: f64 = prediction.guess,
});

object!(Placed as Placed, |placed| {
    item: Item = placed.item,
    x: f64 = placed.x,
    y: f64 = placed.y,
});

object!(Event as GameEvent, |event| {
    r#type: EventKind = event.kind,
    /// The scorer of a `point`, the winner when `ended`; null where no side applies.
    side: Option<Side> = event.side,
    tick: u32 = event.tick,
} optional {
    /// For `pickup` and `use`.
    item: Item = event.kind.item(),
});

/// It arrives as sixteen hexadecimal digits, or as no text at all.
struct Hash(Option<u64>);

impl Wire for Hash {
    fn write(&self, row: &mut Vec<f64>) {
        // A float holds only half of a hash exactly.
        self.0.map(|bits| [(bits >> 32) as u32, bits as u32]).write(row);
    }
    fn reader(_: &mut Generated) -> String {
        format!("({NEXT} ? toHex({NEXT}) + toHex({NEXT}) : \"\")")
    }
    fn typescript(_: &mut Generated) -> String {
        "string".into()
    }
}

/// Holds the latest value that has been written. Its first number is how many follow.
#[derive(Default)]
pub struct Row(Vec<f64>);

impl Row {
    /// Returns the row's address, which is good until the next is written.
    pub fn write(&mut self, value: &impl Wire) -> *const f64 {
        self.0.clear();
        self.0.push(0.0);
        value.write(&mut self.0);
        self.0[0] = (self.0.len() - 1) as f64;
        self.0.as_ptr()
    }
}

/// The inside of a JavaScript function that has `row`, `at`, `readList` and `toHex`, for the build to wrap.
#[cfg(feature = "catalogue")]
#[wasm_bindgen]
pub fn generate_readers() -> String {
    let mut generated = Generated::default();
    let state = State::reader(&mut generated);
    let events = <Vec<Event>>::reader(&mut generated);
    let functions: Vec<String> = generated.functions.into_values().collect();
    let functions = functions.join("\n");
    format!("{functions}\nconst state = () => {state};\nconst events = () => {events};")
}

#[cfg(feature = "catalogue")]
#[wasm_bindgen]
pub fn generate_types() -> String {
    let mut generated = Generated::default();
    State::typescript(&mut generated);
    Event::typescript(&mut generated);
    Mode::typescript(&mut generated);
    let mut players = vec![format!("{:?}", crate::setup::HUMAN)];
    for profile in roster() {
        players.push(format!("{:?}", profile.name));
        players.extend(profile.settings.map(|_| format!("`{}:${{number}}`", profile.name)));
        if !profile.parameters.is_empty() {
            players.push(format!("`{}:${{string}}=${{number}}`", profile.name));
        }
    }
    generated.add_union("Player", players);
    generated.types.into_values().collect::<Vec<_>>().join("\n\n")
}

/// The names of the fields of the state, and of each object in it.
pub fn field_names() -> BTreeMap<&'static str, Vec<String>> {
    let mut generated = Generated::default();
    State::typescript(&mut generated);
    generated.fields
}
