//! Who has each side of a game, and their input.

use super::Game;
use crate::Error;
use crate::play::Input;
use crate::setup::{Kind, Seat};
use crate::sim::Side;

impl Game {
    /// Replaces what a person's side is asking for. A `use_item` is kept until a tick takes it.
    pub fn input(&mut self, side: Side, input: Input) -> Result<(), Error> {
        self.check_is_live(side)?;
        if let Some(held) = self.table.input(side) {
            return held.replace(input);
        }
        let name = self.table.seats[side].label();
        let side = side.name();
        Err(Error::new(&format!(
            "the {side} side is played by {name}: only a human's side takes input"
        )))
    }

    /// Gives a side to the network in a `.pongnet` file. An empty name stands for the default.
    pub fn set_network(&mut self, side: Side, bytes: &[u8], name: &str) -> Result<(), Error> {
        self.hand_over(side, Some(Seat::network(bytes)?.named(name)))
    }

    /// Gives a side to anyone but a built-in opponent, or with `None`, back to whoever the options chose.
    pub(crate) fn hand_over(&mut self, side: Side, seat: Option<Seat>) -> Result<(), Error> {
        self.check_is_live(side)?;
        let options = self.options();
        let seat = seat.map_or_else(|| options.seat(side), |seat| options.complete(side, seat));
        self.timeline.recording.hand_over(side, &seat);
        self.introduce(side, seat.clone());
        self.table.seat(side, seat);
        self.study = Default::default();
        Ok(())
    }

    /// Gives the whole of a bot or a network, of which a record has only the name.
    pub(crate) fn introduce(&mut self, side: Side, seat: Seat) {
        if seat.kind() == Kind::Script {
            self.latest_scripts[side] = Some(seat);
        }
    }

    fn check_is_live(&self, side: Side) -> Result<(), Error> {
        if self.file.is_some() {
            Err(Error::new("a replay takes no input: it plays its recorded commands"))
        } else if self.world().rules.has_paddle(side) {
            Ok(())
        } else {
            Err(Error::bad("side", "left in solo", side.name()))
        }
    }

    /// Who drives a side at the present.
    pub(crate) fn present_seat(&self, side: Side) -> &Seat {
        &self.table.seats[side]
    }

    /// Who drives a side at the tick on show.
    pub(crate) fn seat(&self, side: Side) -> Seat {
        self.seat_at(side, self.timeline.tick())
    }

    pub(super) fn seat_at(&self, side: Side, tick: u32) -> Seat {
        if tick >= self.length() && !self.is_finished() {
            return self.present_seat(side).clone();
        }
        let latest_move = tick.saturating_sub(1);
        let recorded = self.timeline.recording.seat(side, latest_move);
        let chosen = self.options().seat(side);
        let whole = match recorded.kind() {
            // Its label may be its parameters, which are longer than any name.
            Kind::Opponent if chosen.is_like(recorded) => Some(chosen),
            Kind::Opponent => Some(chosen.named(recorded.label())),
            Kind::Script => self.latest_scripts[side].clone(),
            Kind::Person => None,
        };
        whole.filter(|seat| seat.is_like(recorded)).unwrap_or_else(|| recorded.clone())
    }

    /// The side that a quarter turn puts at the bottom. It does not change in mid-match.
    pub(crate) fn near_side(&self) -> Side {
        let is_person_here = |side| self.options().seat(side).is_person_here();
        let has_right_paddle = self.world().rules.has_paddle(Side::Right);
        if has_right_paddle && is_person_here(Side::Right) && !is_person_here(Side::Left) {
            Side::Right
        } else {
            Side::Left
        }
    }

    /// What a person at this device is asking of a side.
    #[cfg(feature = "online")]
    pub(crate) fn held_input(&mut self, side: Side) -> Option<&mut Input> {
        self.table.input(side)
    }

    /// Gives a side to a person at another device, before the match has begun.
    #[cfg(feature = "online")]
    pub(crate) fn seat_friend(&mut self, side: Side) {
        let friend = Seat::of(crate::setup::Player::Friend).named(self.present_seat(side).label());
        let options = &mut self.timeline.recording.replay.options;
        *options = options.with_seat(side, friend.clone());
        self.table.seat(side, friend);
    }
}
