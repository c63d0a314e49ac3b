use super::{Analyst, Guess};
use crate::sim::{Side, World};

/// The receiver's guesses and paddle over the current approach, against where the ball really lands.
pub struct Plot<'a> {
    pub side: Side,
    pub start: u32,
    pub end: u32,
    pub landing: f64,
    pub guesses: &'a [Guess],
    /// The paddle's places, each a tick and a y.
    pub trail: &'a [(u32, f64)],
}

impl<'a> Plot<'a> {
    pub fn of(world: &World, analyst: &'a Analyst) -> Option<Plot<'a>> {
        let approach = analyst.approach.as_ref()?;
        if !world.rules.has_paddle(approach.side) {
            return None;
        }
        let (end, landing) = match world.arrival(&mut |_| {}) {
            Some(arrival) => (world.tick + arrival.ticks, arrival.ball.y),
            None => analyst.miss.map(|miss| (miss.tick, miss.y))?,
        };
        Some(Plot {
            side: approach.side,
            start: approach.start,
            end,
            landing,
            guesses: &approach.guesses,
            trail: &approach.trail,
        })
    }
}
