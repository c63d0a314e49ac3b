//! The one list of opponents, which feeds the options, the menu and the arena.

use super::{Profile, adaptive, champion, follower, linear, neural, tactician, vision};

static ROSTER: &[Profile] = &[
    adaptive::PROFILE,
    linear::PROFILE,
    follower::PROFILE,
    vision::PROFILE,
    vision::FOLLOW_PROFILE,
    tactician::PROFILE,
    champion::PROFILE,
    neural::PROFILE,
];

/// Every computer opponent.
pub fn roster() -> &'static [Profile] {
    ROSTER
}

pub fn find(name: &str) -> Option<&'static Profile> {
    ROSTER.iter().find(|profile| profile.name == name)
}
