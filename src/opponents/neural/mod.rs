//! The opponent that nobody told how to play. `src/learn/` trained its weights.

mod file;
pub mod network;
pub mod senses;

use super::{Agent, Bar, Difficulty, Figure, Head, Mood, Profile, Remarks, StateAgent, Thinking};
use crate::sim::court::point;
use crate::sim::{Command, Rng, View};
use network::{INPUTS, Network};
use senses::{ACTION_NAMES, INPUT_NAMES, TICKS_PER_DECISION, command_for, observe};
use std::sync::Arc;

pub const PROFILE: Profile = Profile {
    name: "neural",
    remarks: Some(Remarks {
        gloat: "No idea why that worked!",
        sulk: "I never trained for that.",
        wonder: "Have I seen this before?",
    }),
    about: "A small neural network, which learned to play by trial and error.",
    head: Head { crown: [0b10100100101, 0b01010101010, 0b01111111110], chin: 0b01010101010 },
    voice: -12,
    has_presets: true,
    strength: 3,
    create: |setup| {
        let network = Network::decode(include_bytes!("trained.pongnet")).ok()?;
        Some(Agent::State(Box::new(Neural::new(network, setup.difficulty))))
    },
    ..Profile::DEFAULT
};

const STAY: usize = 1;
/// The length of the arrow for a move that it is certain of.
const ARROW_LENGTH: f64 = 56.0;

#[derive(Clone)]
struct Neural {
    network: Arc<Network>,
    /// The chance that it skips a decision, and carries on as it was.
    hesitancy: f64,
    /// What it saw at its last decision.
    inputs: [f32; INPUTS],
    action: usize,
}

impl Neural {
    fn new(network: Network, difficulty: Difficulty) -> Neural {
        let hesitancy = match difficulty {
            Difficulty::Easy => 0.45,
            Difficulty::Normal => 0.2,
            Difficulty::Hard | Difficulty::Level(_) => 0.0,
        };
        Neural { network: Arc::new(network), hesitancy, inputs: [0.0; INPUTS], action: STAY }
    }
}

impl StateAgent for Neural {
    fn command(&mut self, view: &View, rng: &mut Rng) -> Command {
        if view.tick().is_multiple_of(TICKS_PER_DECISION) && !rng.happens(self.hesitancy) {
            self.inputs = observe(view);
            self.action = self.network.forward(&self.inputs).best_action();
        }
        command_for(self.action)
    }

    fn explain(&self, view: &View, thinking: &mut Thinking) {
        explain_network(&self.network, &self.inputs, view, thinking);
    }
}

/// Shows what any network makes of some inputs.
pub fn explain_network(
    network: &Network,
    inputs: &[f32; INPUTS],
    view: &View,
    thinking: &mut Thinking,
) {
    let bar = |(label, &value): (&str, &f32)| Bar { label: label.into(), value: value.into() };
    let units = network.forward(inputs);
    let policy = units.policy();
    let win_chance = units.win_chance();
    thinking.inputs = INPUT_NAMES.into_iter().zip(inputs).map(bar).collect();
    thinking.layers =
        units.layers[1..3].iter().map(|layer| layer[..network.width].to_vec()).collect();
    thinking.bars = ACTION_NAMES.into_iter().zip(&policy).map(bar).collect();
    thinking.bars.push(bar(("its odds", &win_chance)));
    thinking.note("It takes the likeliest move, ten times a second.", &[]);

    let [up, stay, down] = policy.map(f64::from);
    let from = point(view.side.inset(28.0), view.paddle().y);
    for urge in [-up, down] {
        let to = point(from.x, from.y + ARROW_LENGTH * urge);
        thinking.mark("urge to move", Figure::Arrow(from, to));
    }
    thinking.mark("urge to stay", Figure::Spot(from, 7.0 * stay));
    if !view.ball_is_coming() {
        thinking.say("No plan, only habits.");
    } else if win_chance >= 0.5 {
        thinking.feel(Mood::Sure, "Trusting my habits. This feels good.");
    } else {
        thinking.feel(Mood::Guessing, "Trusting my habits. This feels bad.");
    }
}
