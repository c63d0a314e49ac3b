//! Sprints and uses items: after the Goblin Rules Football development blog.
//!
//! It aims as `adaptive` does, and outside `power` does no more than that.

mod items;
mod sprint;

use super::adaptive::Adaptive;
use super::{Opponent, Prediction, Profile, Reader, Thinking};
use crate::sim::{Command, View};
use items::ItemPlan;
use sprint::SprintPlan;

pub const PROFILE: Profile = Profile {
    name: "tactician",
    about: "Aims like adaptive, and in power also sprints and picks its items by rule.",
    legend: &[
        ["estimate", "Its estimate"],
        ["guess", "Its guess"],
        ["band", "Error range"],
        ["plan", "Sprint"],
        ["spot", "Bottle cast"],
    ],
    seat: |seating| {
        let aim = Adaptive::new(seating)?;
        Some(Opponent::Reader(Box::new(Tactician {
            aim,
            sprint: SprintPlan::Walking,
            items: ItemPlan::default(),
        })))
    },
    ..Profile::PLAIN
};

#[derive(Clone)]
struct Tactician {
    aim: Adaptive,
    sprint: SprintPlan,
    items: ItemPlan,
}

impl Reader for Tactician {
    fn command(&mut self, view: &View) -> Command {
        let mut command = self.aim.command(view);
        if let Some(power) = view.power() {
            let target =
                self.aim.prediction().filter(|_| command.movement != 0).map(|aim| aim.guess);
            command.sprint = self.sprint.decide(view, power, target, self.aim.chance());
            command.use_item =
                self.items.decide(view, &power.athletes[view.side], self.aim.chance());
        }
        command
    }

    fn prediction(&self) -> Option<Prediction> {
        self.aim.prediction()
    }

    fn think_aloud(&self, view: &View, thinking: &mut Thinking) {
        self.aim.think_aloud(view, thinking);
        if let Some(power) = view.power() {
            self.sprint.think_aloud(view, self.aim.prediction(), thinking);
            self.items.think_aloud(view, &power.athletes[view.side], thinking);
        }
    }

    fn duplicate(&self) -> Box<dyn Reader> {
        Box::new(self.clone())
    }
}

#[cfg(test)]
mod tests;
