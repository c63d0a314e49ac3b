//! The one list of opponents, which feeds the options, the menu and the arena.

use super::{Opponent, adaptive, champion, follower, linear, tactician, vision};
use crate::sim::{Chance, Side};

static ROSTER: &[Profile] = &[
    adaptive::PROFILE,
    linear::PROFILE,
    follower::PROFILE,
    vision::PROFILE,
    vision::FOLLOW_PROFILE,
    tactician::PROFILE,
    champion::PROFILE,
];

/// Every computer opponent.
pub fn roster() -> &'static [Profile] {
    ROSTER
}

/// One entry of the [`roster`].
pub struct Profile {
    /// What the `left` and `right` options call it.
    pub name: &'static str,
    /// One plain sentence on how it plays.
    pub about: &'static str,
    /// The range of what may follow its name and a colon, if anything may.
    pub(crate) settings: Option<[&'static str; 2]>,
    /// Each kind of mark that it makes, and what that means for this opponent.
    pub(crate) legend: &'static [[&'static str; 2]],
    /// Completes "It …" for a miss that no wrong guess explains.
    pub(crate) flaw: &'static str,
    /// Gives `None` for a setting that it does not accept.
    pub(crate) seat: fn(Seating) -> Option<Opponent>,
}

impl Profile {
    /// What most profiles leave as it is.
    pub(super) const PLAIN: Profile = Profile {
        name: "",
        about: "",
        settings: None,
        legend: &[],
        flaw: "did not get there in time",
        seat: |_| None,
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// What an opponent is told as it takes its seat.
pub struct Seating {
    pub side: Side,
    /// The number after its name and a colon.
    pub setting: Option<f64>,
    pub difficulty: Difficulty,
    pub chance: Chance,
}

pub fn find(name: &str) -> Option<&'static Profile> {
    ROSTER.iter().find(|profile| profile.name == name)
}
