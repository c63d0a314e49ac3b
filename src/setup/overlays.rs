//! The words of the `debug` option.

use super::pick;
use crate::Error;
use crate::sim::Side;
use std::fmt;

const OVERLAYS: [(&str, Overlay); 10] = [
    ("predictions", Overlay::Predictions),
    ("predictions:left", Overlay::LeftPredictions),
    ("predictions:right", Overlay::RightPredictions),
    ("odds", Overlay::Odds),
    ("misses", Overlay::Misses),
    ("unfolded", Overlay::Unfolded),
    ("landing", Overlay::Landing),
    ("footprints", Overlay::Footprints),
    ("stats", Overlay::Stats),
    ("inspector", Overlay::Inspector),
];

/// The core draws all but `Stats`, which is the element's.
#[derive(Clone, Copy)]
pub enum Overlay {
    Predictions,
    LeftPredictions,
    RightPredictions,
    /// A bar of the chance that the ball in flight is returned.
    Odds,
    /// The miss map, as a fan around the ball.
    Misses,
    /// The ball's path as one straight line through mirrored courts.
    Unfolded,
    /// The true path of a ball that is coming to a person who plays a computer.
    Landing,
    Footprints,
    Stats,
    /// The board, which shows every mark that an opponent has.
    Inspector,
}

/// The set of overlays that are on.
#[derive(Clone, Copy, Default)]
pub struct Overlays {
    is_on: [bool; OVERLAYS.len()],
}

impl Overlays {
    pub fn names() -> [&'static str; OVERLAYS.len()] {
        OVERLAYS.map(|(name, _)| name)
    }

    pub fn parse(text: &str) -> Result<Overlays, Error> {
        let mut overlays = Overlays::default();
        for word in text.split([',', ' ']).filter(|&word| !matches!(word, "" | "none")) {
            let overlay = pick("debug", &OVERLAYS, word)?;
            overlays.is_on[overlay as usize] = true;
        }
        Ok(overlays)
    }

    pub fn has(self, overlay: Overlay) -> bool {
        self.is_on[overlay as usize]
    }

    pub fn shows_thinking_of(self, side: Side) -> bool {
        let own = match side {
            Side::Left => Overlay::LeftPredictions,
            Side::Right => Overlay::RightPredictions,
        };
        self.has(Overlay::Predictions) || self.has(own)
    }

    pub fn shows_thinking(self) -> bool {
        Side::BOTH.into_iter().any(|side| self.shows_thinking_of(side))
    }
}

impl fmt::Display for Overlays {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let shown = OVERLAYS.iter().filter(|&&(_, overlay)| self.has(overlay));
        let names: Vec<&str> = shown.map(|&(name, _)| name).collect();
        formatter.write_str(&names.join(" "))
    }
}
