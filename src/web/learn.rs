//! Training, as the worker of learn.html calls it.

use super::{fill, read_entries};
use crate::learn::{evaluate, policy_map};
use crate::opponents::neural::network::Network;
use crate::sim::court::point;
use crate::{Error, Recipe, Trainer};
use js_sys::Object;
use serde::Serialize;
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

#[wasm_bindgen(js_name = Trainer)]
pub struct WebTrainer {
    trainer: Trainer,
}

#[wasm_bindgen(js_class = Trainer)]
impl WebTrainer {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string[][]")] choices: JsValue,
    ) -> Result<WebTrainer, Error> {
        let mut recipe = Recipe::default();
        for (name, value) in read_entries(choices) {
            recipe = recipe.with(&name, &value)?;
        }
        Ok(WebTrainer { trainer: Trainer::new(&recipe) })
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
    let evaluation = evaluate(&Network::decode(network)?)?;
    fill(target, &Score { ticks: 0.0, returned: evaluation.returned, won: evaluation.won });
    Ok(())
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
