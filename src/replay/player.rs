//! Who played a side, as a replay's header tells it.

use crate::sim::Side;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Person,
    Opponent,
    Script,
}

impl Kind {
    const ALL: [Kind; 3] = [Kind::Person, Kind::Opponent, Kind::Script];

    pub fn name(self) -> &'static str {
        match self {
            Kind::Person => "person",
            Kind::Opponent => "opponent",
            Kind::Script => "script",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub kind: Kind,
    /// Empty for a person with no name.
    pub name: String,
}

/// From this tick until the side's next handover, its commands are this player's.
#[derive(Clone, Debug, PartialEq)]
pub struct Handover {
    pub tick: u32,
    pub player: Player,
}

impl Handover {
    /// Such as `right 0 opponent adaptive:3`.
    pub fn to_line(&self, side: Side) -> String {
        let Player { kind, name } = &self.player;
        let space = if name.is_empty() { "" } else { " " };
        format!("{} {} {}{space}{name}\n", side.name(), self.tick, kind.name())
    }

    pub fn from_line(line: &str) -> Option<(Side, Handover)> {
        let mut words = line.splitn(4, ' ');
        let side = words.next()?;
        let tick = words.next()?;
        let kind = words.next()?;
        let name = words.next().unwrap_or("");
        let side = Side::BOTH.into_iter().find(|known| known.name() == side)?;
        let kind = Kind::ALL.into_iter().find(|known| known.name() == kind)?;
        let handover =
            Handover { tick: tick.parse().ok()?, player: Player { kind, name: name.into() } };
        (name.len() <= 100 && !name.contains(char::is_control)).then_some((side, handover))
    }
}
