//! A second game, which goes its own way from the tick on show.

use super::Game;
use crate::contest::Void;
use crate::play::Table;
use crate::setup::{Kind, Player, Seat};
use crate::sim::{Position, Side, Sides};

impl Game {
    /// The present moment, with at most two decimals. It leaves out the players' memories and `power`'s items.
    pub fn position(&self) -> Position {
        self.world().position().rounded()
    }

    /// A new live game that shares this one's past up to the present tick, with the opponents' memories
    /// and the items. In a fork of a replay, whoever is not a built-in opponent takes input.
    pub fn fork(&self) -> Game {
        let mut timeline = self.timeline.fork();
        let mut table = self.table.clone();
        if self.file.is_some() {
            let has_mind = |side| timeline.now.built_in(side).is_some();
            table = Table::new(Sides::each(|side| self.live_seat(side, has_mind(side))));
        }
        for side in Side::BOTH {
            timeline.recording.hand_over(side, &table.seats[side]);
        }
        let mut fork = Game::on(timeline, table);
        fork.overlays = self.overlays;
        fork.latest_scripts = self.latest_scripts.clone();
        fork.script_thinking = self.script_thinking.clone();
        fork.conduct.void = Some(Void::Position);
        fork
    }

    /// Who can go on from where a recorded player left off.
    fn live_seat(&self, side: Side, has_mind: bool) -> Seat {
        let seat = self.seat(side);
        match (&seat.player, seat.kind()) {
            (Player::Opponent(_), _) if has_mind => seat,
            (Player::Network(_), _) => seat,
            (_, Kind::Script) => Seat::script().named(seat.label()),
            (_, Kind::Person) => Seat::person().named(seat.label()),
            // This version lacks that opponent, or would not have played as it did.
            (_, Kind::Opponent) => Seat::person(),
        }
    }
}
