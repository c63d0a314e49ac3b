use super::{Guess, History};
use crate::sim::{Side, World};

/// The receiver's guesses and paddle over the current approach, against where the ball really lands.
pub struct Plot<'a> {
    pub side: Side,
    pub start: u32,
    pub end: u32,
    pub landing: f64,
    pub guesses: &'a [Guess],
    pub trail: &'a [(u32, f64)],
}

impl<'a> Plot<'a> {
    pub fn of(world: &World, history: &'a History) -> Option<Plot<'a>> {
        let approach = history.approach.as_ref().filter(|it| world.rules.has_paddle(it.side))?;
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
            trail: &approach.trail,
        })
    }
}
