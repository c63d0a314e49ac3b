//! Training, as the worker of learn.html calls it.

use super::state::Row;
use super::{fill, read_entries, read_input};
use crate::learn::{evaluate, policy_map, training_mode};
use crate::opponents::neural::network::Network;
use crate::sim::court::point;
use crate::sim::{Mode, World};
use crate::{Error, Input, Recipe, State, Trainer};
use js_sys::{Function, Object};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// How well a network plays, after training on this many ticks.
#[derive(Serialize, Tsify)]
struct Score {
    ticks: f64,
    /// The share of balls that it returned in its evaluation.
    returned: f64,
    /// The share of points that it won there.
    won: f64,
}

/// A bot's answer, as `www/core` has checked it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    amount: f64,
    is_target: bool,
    sprint: bool,
    slot: Option<usize>,
}

#[wasm_bindgen(js_name = Trainer)]
pub struct WebTrainer {
    trainer: Trainer,
}

#[wasm_bindgen(js_class = Trainer)]
impl WebTrainer {
    /// `start` is a network to go on from, and `rival` one to practise against.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string[][]")] choices: JsValue,
        start: Option<Vec<u8>>,
        rival: Option<Vec<u8>>,
    ) -> Result<WebTrainer, Error> {
        let mut recipe = Recipe::default();
        for (name, value) in read_entries(choices) {
            recipe = recipe.with(&name, &value)?;
        }
        if let Some(file) = start {
            recipe = recipe.starting_from(&file)?;
        }
        if let Some(file) = rival {
            recipe = recipe.against_network(&file)?;
        }
        Ok(WebTrainer { trainer: Trainer::new(&recipe) })
    }

    /// Makes a bot the teacher. `ask` is given an environment's number and the address of its state.
    /// If it gives no answer, the paddle stays.
    pub fn set_teacher(&mut self, ask: Function) {
        let mut row = Row::default();
        let script = move |environment: usize, world: &World| {
            let address = row.write(&State::of(world));
            let answer = ask.call2(&JsValue::NULL, &environment.into(), &(address as usize).into());
            let answer = answer.ok().and_then(|answer| serde_wasm_bindgen::from_value(answer).ok());
            let Some(Answer { amount, is_target, sprint, slot }) = answer else {
                return Input::default();
            };
            read_input(amount, is_target, sprint, slot)
        };
        self.trainer.script = Some(Box::new(script));
    }

    /// Trains for one iteration. Returns the network's file, or nothing once the run is over.
    pub fn iterate(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Score")] target: &Object,
    ) -> Result<Option<Vec<u8>>, Error> {
        let Some(progress) = self.trainer.next().transpose()? else { return Ok(None) };
        let ticks = progress.ticks as f64;
        fill(target, &Score { ticks, returned: progress.returned, won: progress.won });
        Ok(Some(progress.network))
    }
}

/// A file does not say how long its network trained, so its ticks are given as 0.
#[wasm_bindgen]
pub fn evaluate_network(
    #[wasm_bindgen(unchecked_param_type = "Score")] target: &Object,
    network: &[u8],
) -> Result<(), Error> {
    let (network, mode) = Network::decode_with_mode(network)?;
    let evaluation = evaluate(&network, mode.unwrap_or(Mode::Classic))?;
    fill(target, &Score { ticks: 0.0, returned: evaluation.returned, won: evaluation.won });
    Ok(())
}

/// The file in the present version, which says its mode. A stored run may have files of version 1.
#[wasm_bindgen]
pub fn network_with_mode(network: &[u8], mode: &str) -> Result<Vec<u8>, Error> {
    let file = Network::decode(network)?.encode(training_mode(mode)?);
    Ok(file.expect("weights from a file fit in one"))
}

/// Three probabilities for each cell.
#[wasm_bindgen]
pub fn map_policy(
    network: &[u8],
    columns: u32,
    rows: u32,
    paddle_y: f64,
    dx: f64,
    dy: f64,
) -> Result<Vec<f32>, Error> {
    Ok(policy_map(&Network::decode(network)?, columns, rows, paddle_y, point(dx, dy)).concat())
}
