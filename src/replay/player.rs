//! Who played a side, as a replay's header tells it.

use crate::setup::{Kind, Seat};
use crate::sim::Side;

/// From this tick until the side's next handover, its commands are this player's.
#[derive(Clone)]
pub struct Handover {
    pub tick: u32,
    pub seat: Seat,
}

impl Handover {
    /// Such as `right 0 opponent adaptive:3`.
    pub fn to_line(&self, side: Side) -> String {
        let name = self.seat.label();
        let space = if name.is_empty() { "" } else { " " };
        format!("{} {} {}{space}{name}\n", side.name(), self.tick, self.seat.kind().name())
    }

    pub fn from_line(line: &str) -> Option<(Side, Handover)> {
        let mut words = line.splitn(4, ' ');
        let side = words.next()?;
        let tick = words.next()?;
        let kind = words.next()?;
        let name = words.next().unwrap_or("");
        let side = Side::BOTH.into_iter().find(|known| known.name() == side)?;
        let kind = Kind::ALL.into_iter().find(|known| known.name() == kind)?;
        let handover = Handover { tick: tick.parse().ok()?, seat: Seat::recorded(kind, name) };
        (name.len() <= 100 && !name.contains(char::is_control)).then_some((side, handover))
    }
}
