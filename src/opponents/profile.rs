//! What describes an opponent, and what it is told as it is created.

use super::{Agent, Head, Parameter};
use crate::sim::Side;
use std::fmt;

/// One entry of the [`roster`](crate::roster).
pub struct Profile {
    /// What the `left` and `right` options call it.
    pub name: &'static str,
    /// One plain sentence on how it plays.
    pub about: &'static str,
    /// The numbers by which it can be made differently.
    pub parameters: &'static [Parameter],
    /// What people see it called, if that is not its name with a capital.
    pub(crate) title: Option<&'static str>,
    pub(crate) head: Head,
    /// Its hits end on a second note, this many semitones from the first.
    pub(crate) voice: i8,
    pub(crate) remarks: Option<super::Remarks>,
    /// Whether `hard` makes any difference to it.
    pub(crate) has_presets: bool,
    /// From 1 to 5, for the menu: the more often it beats the arena's model players, the higher.
    pub(crate) strength: u8,
    /// Whether the other paddle can make a difference to whether it returns a ball.
    pub(crate) watches_other_side: bool,
    /// Whether it ever uses one of `power`'s items.
    pub(crate) uses_items: bool,
    /// The range of a bare number that may follow its name and a colon, if one may.
    pub(crate) settings: Option<[&'static str; 2]>,
    /// Gives `None` for a setting that it does not accept.
    pub(crate) create: fn(Setup) -> Option<Agent>,
}

impl Profile {
    /// The values for whichever fields a profile leaves out.
    pub(super) const DEFAULT: Profile = Profile {
        name: "",
        about: "",
        parameters: &[],
        watches_other_side: true,
        uses_items: false,
        title: None,
        head: Head::PLAIN,
        voice: 2,
        remarks: None,
        has_presets: false,
        strength: 3,
        settings: None,
        create: |_| None,
    };

    /// What people see it called.
    pub fn title(&self) -> String {
        let capitalised = || self.name[..1].to_ascii_uppercase() + &self.name[1..];
        self.title.map_or_else(capitalised, String::from)
    }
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
    /// The bare number after its name and a colon.
    pub setting: Option<f64>,
    /// The parameters that have been given, by name. They have been checked against its table.
    pub parameters: Vec<(&'static str, f64)>,
    pub difficulty: Difficulty,
}

impl Setup {
    pub fn given(&self, parameter: &Parameter) -> Option<f64> {
        self.parameters.iter().find(|(name, _)| *name == parameter.name).map(|&(_, value)| value)
    }

    pub fn value(&self, parameter: &Parameter) -> f64 {
        self.given(parameter).unwrap_or(parameter.default)
    }
}
