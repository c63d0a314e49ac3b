//! What the inspector shows.

use super::Game;
use crate::opponents::Thinking;
use crate::sim::{Event, Side};

pub struct Inspection<'a> {
    /// The ticks on the tape.
    pub length: u32,
    pub points: &'a [Event],
    pub plot: Option<Plot<'a>>,
    /// Why the last ball to get past a paddle did.
    pub miss: Option<String>,
}

/// The receiver's guesses over the current approach, against where the ball really lands.
pub struct Plot<'a> {
    pub side: Side,
    pub start: u32,
    pub end: u32,
    pub landing: f64,
    pub guesses: &'a [(u32, f64)],
}

const OVERRULED_LIVE: &str = "A script has this seat.";
const OVERRULED_ON_TAPE: &str = "Thinking hidden: today it would\nnot make the recorded moves.";

impl Game {
    pub(crate) fn inspect(&self) -> Inspection<'_> {
        let miss = self.now.history.last_miss.map(|miss| {
            let player = self.options.player(miss.side);
            match player.profile {
                _ if self.scripted[miss.side]
                    || (player.profile.is_some() && self.now.seats[miss.side].overruled) =>
                {
                    miss.sentence("script or recording", "was in the wrong place")
                }
                Some(profile) => miss.sentence(&player.name, profile.flaw),
                None => {
                    miss.sentence(&player.name, "had time to get there, but was in the wrong place")
                }
            }
        });
        Inspection { length: self.tape.ticks, points: &self.points, plot: self.plot(), miss }
    }

    fn plot(&self) -> Option<Plot<'_>> {
        let (world, history) = (&self.now.world, &self.now.history);
        let approach =
            history.approach.as_ref().filter(|approach| world.rules.has_paddle(approach.side))?;
        let (end, landing) = match world.arrival(&mut |_| {}) {
            Some(arrival) => (world.tick + arrival.ticks, arrival.ball.y),
            None => history.last_miss.map(|miss| (miss.tick, miss.y))?,
        };
        Some(Plot {
            side: approach.side,
            start: approach.start,
            end,
            landing,
            guesses: &approach.guesses,
        })
    }

    /// A computer's thinking, or a line that says why it is hidden.
    pub(crate) fn thinking(&self, side: Side) -> Option<Thinking> {
        let seat = &self.now.seats[side];
        let hidden = || {
            let why = if self.scripted[side] { OVERRULED_LIVE } else { OVERRULED_ON_TAPE };
            Thinking { caption: why.into(), ..Thinking::default() }
        };
        seat.is_computer().then(|| seat.thinking(&self.now.world, side).unwrap_or_else(hidden))
    }
}
