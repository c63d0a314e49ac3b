//! What describes an opponent, and what it is told as it is created.

use super::Agent;
use crate::sim::{Rng, Side};

/// One entry of the [`roster`](crate::roster).
pub struct Profile {
    /// What the `left` and `right` options call it.
    pub name: &'static str,
    /// One plain sentence on how it plays.
    pub about: &'static str,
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
        settings: None,
        flaw: "was in the wrong place",
        create: |_| None,
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// What an opponent is told as it is created.
pub struct Setup {
    pub side: Side,
    /// The number after its name and a colon.
    pub setting: Option<f64>,
    pub difficulty: Difficulty,
    pub rng: Rng,
}
