//! Training, as the worker of learn.html calls it.

use crate::learn::{exam, policy_map};
use crate::opponents::neural::network::Network;
use crate::{Error, Progress, Recipe, Trainer};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct RawTrainer {
    trainer: Trainer,
    latest: Option<Progress>,
}

#[wasm_bindgen]
impl RawTrainer {
    /// `choices` holds each name and then its value, with a NUL after each.
    #[wasm_bindgen(constructor)]
    pub fn new(choices: &str) -> Result<RawTrainer, Error> {
        let (mut words, mut recipe) = (choices.split(['\0']), Recipe::default());
        while let (Some(name), Some(value)) = (words.next(), words.next()) {
            recipe = recipe.with(name, value)?;
        }
        Ok(RawTrainer { trainer: Trainer::new(&recipe), latest: None })
    }

    /// The ticks so far and the exam's two shares, or nothing once the run is over.
    pub fn lesson(&mut self) -> Result<Option<Vec<f64>>, Error> {
        self.latest = self.trainer.next().transpose()?;
        Ok(self.latest.as_ref().map(|it| vec![it.ticks as f64, it.returned, it.won]))
    }

    pub fn network(&self) -> Option<Vec<u8>> {
        self.latest.as_ref().map(|it| it.network.clone())
    }
}

#[wasm_bindgen]
pub fn examine(network: &[u8]) -> Result<Vec<f64>, Error> {
    Ok(exam(&Network::decode(network)?)?.to_vec())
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
    Ok(policy_map(&Network::decode(network)?, [columns, rows], paddle_y, [dx, dy]).concat())
}
