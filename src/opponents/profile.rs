//! What describes an opponent, and what it is told as it is created.

use super::{Agent, Head};
use crate::sim::Side;
use std::fmt;

/// One entry of the [`roster`](crate::roster).
pub struct Profile {
    /// What the `left` and `right` options call it.
    pub name: &'static str,
    /// One plain sentence on how it plays.
    pub about: &'static str,
    /// What people see it called, if that is not its name with a capital.
    pub(crate) title: Option<&'static str>,
    pub(crate) head: Head,
    /// Its hits end on a second note, this many semitones from the first.
    pub(crate) voice: i8,
    /// Whether `hard` makes any difference to it.
    pub(crate) has_presets: bool,
    /// From 1 to 5, for the menu: the more often it beats the arena's model players, the higher.
    pub(crate) strength: u8,
    /// The range of what may follow its name and a colon, if anything may.
    pub(crate) settings: Option<[&'static str; 2]>,
    /// Completes "It had time to get there, but …", for an opponent that makes no guess.
    pub(crate) flaw: &'static str,
    /// Gives `None` for a setting that it does not accept.
    pub(crate) create: fn(Setup) -> Option<Agent>,
}

impl Profile {
    /// The values for whichever fields a profile leaves out.
    pub(super) const DEFAULT: Profile = Profile {
        name: "",
        about: "",
        title: None,
        head: Head::PLAIN,
        voice: 2,
        has_presets: false,
        strength: 3,
        settings: None,
        flaw: "was in the wrong place",
        create: |_| None,
    };
}

/// How well an opponent plays.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Difficulty {
    /// A beginner can beat any opponent.
    Easy,
    /// Each opponent as it is described.
    #[default]
    Normal,
    /// It sharpens `adaptive`, `tactician` and `neural`. The rest are at their best already.
    Hard,
    /// From 1 to `MAX_LEVEL`, in small steps. It gives any opponent a limited attention.
    Level(u32),
}

impl Difficulty {
    /// The hardest level.
    pub const MAX_LEVEL: u32 = 20;
    /// The level whose attention an opponent has on `Easy`.
    pub(crate) const EASY_LEVEL: u32 = 4;
}

impl fmt::Display for Difficulty {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Difficulty::Easy => formatter.write_str("easy"),
            Difficulty::Normal => formatter.write_str("normal"),
            Difficulty::Hard => formatter.write_str("hard"),
            Difficulty::Level(level) => write!(formatter, "{level}"),
        }
    }
}

/// What an opponent is told as it is created.
pub struct Setup {
    pub side: Side,
    /// The number after its name and a colon.
    pub setting: Option<f64>,
    pub difficulty: Difficulty,
}
