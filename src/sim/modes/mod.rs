//! A mode is a small set of rules over the one physics.
//!
//! Stored replays depend on every number here and in `sim`: see docs/formats.md before
//! changing one.

mod arcade;
mod classic;
mod solo;

use super::rules::Rules;

pub use arcade::AIMS;
pub use solo::bring_up_to_pace;

/// A set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// The tutorial's game: a ball that speeds up, and spin from a moving paddle.
    #[default]
    Classic,
    /// The paddle's ends send the ball off steeply.
    Arcade,
    /// One paddle against three uneven walls.
    Solo,
    /// Arcade with stamina, health and items.
    Power,
}

impl Mode {
    /// Every mode.
    pub const ALL: [Mode; 4] = [Mode::Classic, Mode::Arcade, Mode::Solo, Mode::Power];

    /// What the `mode` option calls it.
    pub fn name(self) -> &'static str {
        self.rules().name
    }

    /// Whether a moving paddle spins the ball. Otherwise, where it meets the paddle sets its angle.
    pub fn has_spin(self) -> bool {
        self == Mode::Classic
    }

    pub(crate) fn rules(self) -> &'static Rules {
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
