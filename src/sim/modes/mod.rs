//! A mode is a small set of rules over the one physics.
//!
//! Stored replays depend on every number here and in `sim`: see docs/formats.md before
//! changing one.

mod arcade;
mod classic;
mod solo;

use super::rules::Rules;

pub use arcade::ZONES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic,
    Arcade,
    Solo,
    Power,
}

impl Mode {
    pub const ALL: [Mode; 4] = [Mode::Classic, Mode::Arcade, Mode::Solo, Mode::Power];

    pub fn rules(self) -> &'static Rules {
        match self {
            Mode::Classic => &classic::RULES,
            Mode::Arcade => &arcade::RULES,
            Mode::Solo => &solo::RULES,
            Mode::Power => &POWER,
        }
    }
}

/// Arcade's bounce, with slower paddles and everything in `sim::power`.
static POWER: Rules =
    Rules { name: "power", points: 7, paddle_speed: 260.0, power: true, ..arcade::RULES };
