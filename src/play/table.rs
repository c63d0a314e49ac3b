//! Who drives each side at the present, and what each is asking for.

use super::{Input, Snapshot};
use crate::opponents::neural::senses::command_for;
use crate::setup::{Kind, Player, Seat};
use crate::sim::{Command, Side, Sides, View};

/// A script is asked for its input 60 times a second.
pub const TICKS_PER_SCRIPT_CALL: u32 = 2;

/// Whether scripts are asked for their inputs before the tick that follows this one.
pub fn are_scripts_due(tick: u32) -> bool {
    tick.is_multiple_of(TICKS_PER_SCRIPT_CALL)
}

#[derive(Clone)]
pub struct Table {
    pub seats: Sides<Seat>,
    inputs: Sides<Input>,
    /// The kinds of player that began the match.
    first_kinds: Sides<Kind>,
}

impl Table {
    pub fn new(seats: Sides<Seat>) -> Table {
        let first_kinds = Sides::each(|side| seats[side].kind());
        Table { seats, inputs: Sides::default(), first_kinds }
    }

    pub fn seat(&mut self, side: Side, seat: Seat) {
        self.seats[side] = seat;
        self.inputs[side] = Input::default();
    }

    pub fn kinds(&self) -> Sides<Kind> {
        Sides::each(|side| self.seats[side].kind())
    }

    /// Whether a bot or a network has taken a side that was not meant for one.
    pub fn has_intruder(&self) -> bool {
        self.kinds() != self.first_kinds
    }

    pub fn has_script(&self) -> bool {
        Side::BOTH.into_iter().any(|side| matches!(self.seats[side].player, Player::Script))
    }

    /// The input that a side steers by, if it takes any.
    pub fn input(&mut self, side: Side) -> Option<&mut Input> {
        self.seats[side].takes_input().then_some(&mut self.inputs[side])
    }

    /// The y that a person on this device is pointing at, if they steer that way.
    pub fn pointer(&self, side: Side) -> Option<f64> {
        self.inputs[side].target.filter(|_| self.seats[side].is_person_here())
    }

    /// A side's command for a new tick. `proposal` is what its built-in opponent would do.
    #[inline]
    pub fn command(&mut self, now: &Snapshot, side: Side, proposal: Command) -> Command {
        if let Player::Network(network) = &self.seats[side].player {
            return command_for(network.forward(&now.observations[side]).best_action());
        }
        self.input(side).map_or(proposal, |input| input.take_command(&View::new(&now.world, side)))
    }
}
