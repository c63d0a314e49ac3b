use super::Item;
use super::Side;

/// Something that happened in a match.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// Whom it happened to, where that applies.
    pub side: Option<Side>,
    /// The first tick whose state shows it.
    pub tick: u32,
}

/// The kinds of [`Event`], and what each one's side means.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum EventKind {
    /// The ball set off. The side is the server, where one serves from an end.
    Serve,
    /// The side returned the ball off its paddle's face.
    Hit,
    /// The ball bounced off a wall, a shield, or a paddle's top or bottom edge.
    Wall,
    /// The side scored.
    Point,
    /// The match is over. The side is the winner; `solo` has none.
    Ended,
    /// The side collected an item.
    Pickup(Item),
    /// The side used an item.
    Use(Item),
    /// The side lost health.
    Damage,
    /// The side ran out of stamina.
    Fatigue,
}

impl EventKind {
    /// Each kind's name, in the order of `index`.
    pub(crate) const NAMES: [&str; 9] =
        ["serve", "hit", "wall", "point", "ended", "pickup", "use", "damage", "fatigue"];

    /// Its name in JavaScript, such as `hit`.
    pub fn name(self) -> &'static str {
        EventKind::NAMES[self.index()]
    }

    pub(crate) fn index(self) -> usize {
        match self {
            EventKind::Serve => 0,
            EventKind::Hit => 1,
            EventKind::Wall => 2,
            EventKind::Point => 3,
            EventKind::Ended => 4,
            EventKind::Pickup(_) => 5,
            EventKind::Use(_) => 6,
            EventKind::Damage => 7,
            EventKind::Fatigue => 8,
        }
    }

    pub(crate) fn item(self) -> Option<Item> {
        match self {
            EventKind::Pickup(item) | EventKind::Use(item) => Some(item),
            _ => None,
        }
    }
}

/// Collects the events of one tick.
pub struct EventLog<'a> {
    pub tick: u32,
    pub events: &'a mut Vec<Event>,
}

impl EventLog<'_> {
    pub fn add(&mut self, kind: EventKind, side: impl Into<Option<Side>>) {
        self.events.push(Event { kind, side: side.into(), tick: self.tick });
    }
}
