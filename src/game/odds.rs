//! Questions about the ball in flight. Each plays copies of the real players forward, with their
//! memories as they stand and fresh random numbers, and leaves the match as it is.

use super::Game;
use crate::Error;
use crate::explain::{
    Grid, Mover, Odds, Receivers, Return, Rollout, Scratch, chance_of_return, returns,
};
use crate::play::Snapshot;
use crate::setup::Player;
use crate::sim::{Side, Sides};

impl Game {
    /// The chance that the opponent or network which the ball is going to returns it. It is `None` for
    /// a person or a script, and while no ball is in flight.
    pub fn odds(&self) -> Option<Odds> {
        let side = self.world().receiver();
        let chance = chance_of_return(self.rollout(side)?, &mut Scratch::default());
        Some(Odds { side, chance })
    }

    /// Each different return for the side that the ball is going to. There are none unless the other
    /// side is an opponent or a network.
    pub fn shots(&self) -> Vec<Return> {
        let rollout = self.rollout(self.world().receiver().other());
        rollout.map_or(Vec::new(), |rollout| returns(&rollout, &mut Scratch::default()))
    }

    /// The chance of a miss if the ball had each cell's speed, row by row. A cell is NaN where
    /// [`Game::odds`] would have no answer, or the ball would cross at under 20 units a second.
    pub fn miss_map(&self, grid: &Grid) -> Result<Vec<f32>, Error> {
        let receivers = Receivers(Sides::each(|side| self.rollout(side)));
        receivers.miss_map(grid, &mut Scratch::default())
    }

    pub(crate) fn rollout(&self, receiver: Side) -> Option<Rollout> {
        self.rollout_from(&self.timeline.now, receiver)
    }

    /// The same for an earlier moment of the same players.
    pub(super) fn rollout_from(&self, moment: &Snapshot, receiver: Side) -> Option<Rollout> {
        Rollout::new(&moment.world, Sides::each(|side| self.mover(moment, side)), receiver)
    }

    pub(super) fn mover(&self, moment: &Snapshot, side: Side) -> Mover {
        match self.seat_at(side, moment.world.tick).player {
            Player::Opponent(_) => {
                moment.built_in(side).cloned().map_or(Mover::Unknown, Mover::Opponent)
            }
            Player::Network(network) => Mover::network(network, &moment.observations[side]),
            _ => Mover::Unknown,
        }
    }
}
