//! The opponent that nobody told how to play. `src/learn/` trained its weights.

mod file;
pub mod network;
pub mod senses;

use super::{Agent, Difficulty, Figure, Profile, StateAgent, Thinking};
use crate::sim::{Command, Rng, View};
use network::{ACTIONS, INPUTS, Network};
use senses::{ACTION_NAMES, INPUT_NAMES, TICKS_PER_DECISION, command_for, observe};
use std::sync::Arc;

pub const PROFILE: Profile = Profile {
    name: "neural",
    about: "A small neural network, which learned to play by trial and error.",
    strength: 3,
    flaw: "its network chose the wrong moves",
    create: |setup| {
        let network = Network::decode(include_bytes!("trained.pongnet")).ok()?;
        Some(Agent::State(Box::new(Neural::new(network, setup.difficulty, setup.rng))))
    },
    ..Profile::DEFAULT
};

const STAY: usize = 1;

#[derive(Clone)]
pub struct Neural {
    network: Arc<Network>,
    /// The chance that it skips a decision, and carries on as it was.
    hesitancy: f64,
    rng: Rng,
    /// What it saw at its last decision.
    inputs: [f32; INPUTS],
    action: usize,
}

impl Neural {
    pub fn new(network: Network, difficulty: Difficulty, rng: Rng) -> Neural {
        let hesitancy = match difficulty {
            Difficulty::Easy => 0.45,
            Difficulty::Normal => 0.2,
            Difficulty::Hard | Difficulty::Level(_) => 0.0,
        };
        Neural { network: Arc::new(network), hesitancy, rng, inputs: [0.0; INPUTS], action: STAY }
    }

    /// It keeps to its present move until its next decision.
    pub fn replace_network(&mut self, network: Network) {
        self.network = Arc::new(network);
    }
}

impl StateAgent for Neural {
    fn command(&mut self, view: &View) -> Command {
        if view.tick().is_multiple_of(TICKS_PER_DECISION) && !self.rng.happens(self.hesitancy) {
            self.inputs = observe(view);
            self.action = self.network.forward(&self.inputs).best_action();
        }
        command_for(self.action)
    }

    fn explain(&self, _: &View, thinking: &mut Thinking) {
        let units = self.network.forward(&self.inputs);
        let width = self.network.width;
        let policy = units.policy().map(f64::from);
        let chance = f64::from(units.win_chance());
        for (row, (name, value)) in INPUT_NAMES.into_iter().zip(self.inputs).enumerate() {
            thinking.mark("Input", Figure::Input { row, name, value: value.into() });
        }
        for layer in 0..2 {
            for (index, &value) in units.layers[layer + 1][..width].iter().enumerate() {
                thinking.mark("Firing unit", Figure::Unit { layer, index, value: value.into() });
            }
        }
        for row in 0..ACTIONS {
            let name = ACTION_NAMES[row];
            let share = policy[row];
            thinking.mark("Probability", Figure::Output { row, name, share });
        }
        thinking
            .mark("Probability", Figure::Output { row: ACTIONS + 1, name: "win", share: chance });
        thinking.caption = format!("{:.0} % to win the point", 100.0 * chance);
        let [up, stay, down] = policy;
        thinking
            .note(format!("Up {up:.2}, stay {stay:.2}, down {down:.2}. It takes the likeliest."));
    }
}
