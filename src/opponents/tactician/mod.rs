//! Sprints and uses items. It is based on the Goblin Rules Football development blog.
//!
//! It aims as `adaptive` does, and outside `power` does no more than that.

mod items;
mod sprint;

use super::adaptive::{Adaptive, PARAMETERS};
use super::{Agent, Head, Prediction, Profile, Remarks, StateAgent, Thinking};
use crate::sim::{Command, Rng, View};
use items::ItemPlan;
use sprint::SprintPlan;

pub const PROFILE: Profile = Profile {
    name: "tactician",
    remarks: Some(Remarks {
        gloat: "All according to plan.",
        sulk: "A tactical retreat.",
        wonder: "What are you plotting?",
    }),
    about: "Aims like Adaptive, and in Power also sprints and picks its items by rule.",
    head: Head { crown: [0b00011111000, 0b00011111000, 0b11111111111], chin: 0b00011111000 },
    voice: -2,
    has_presets: true,
    strength: 3,
    parameters: &PARAMETERS,
    watches_other_side: false,
    uses_items: true,
    create: |setup| {
        let aim = Adaptive::new(setup)?;
        Some(Agent::State(Box::new(Tactician {
            aim,
            sprint: SprintPlan::Walking,
            items: ItemPlan::default(),
        })))
    },
    ..Profile::DEFAULT
};

#[derive(Clone)]
struct Tactician {
    aim: Adaptive,
    sprint: SprintPlan,
    items: ItemPlan,
}

impl StateAgent for Tactician {
    fn command(&mut self, view: &View, rng: &mut Rng) -> Command {
        let mut command = self.aim.command(view, rng);
        if let Some(power) = view.power() {
            let is_moving = command.movement != 0;
            let target = self.aim.target().filter(|_| is_moving);
            command.sprint = self.sprint.decide(view, power, target, rng);
            command.use_item = self.items.decide(view, &power.stats[view.side], rng);
        }
        command
    }

    fn forget_ball(&mut self) {
        self.aim.forget_ball();
    }

    fn prediction(&self) -> Option<Prediction> {
        self.aim.prediction()
    }

    fn parameters(&self, view: &View) -> Vec<f64> {
        self.aim.parameters(view)
    }

    fn explain(&self, view: &View, thinking: &mut Thinking) {
        self.aim.explain(view, thinking);
        thinking.demote("its doubt");
        if let Some(power) = view.power() {
            self.sprint.explain(view, &power.stats[view.side], self.aim.prediction(), thinking);
            self.items.explain(view, &power.stats[view.side], thinking);
        }
    }
}

#[cfg(test)]
mod tests;
