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
    /// Its name in JavaScript, such as `hit`.
    pub fn name(self) -> &'static str {
        ["serve", "hit", "wall", "point", "ended", "pickup", "use", "damage", "fatigue"]
            [self.parts().0]
    }

    /// Its place in the enum, and its item if it has one.
    pub(crate) fn parts(self) -> (usize, Option<Item>) {
        match self {
            EventKind::Serve => (0, None),
            EventKind::Hit => (1, None),
            EventKind::Wall => (2, None),
            EventKind::Point => (3, None),
            EventKind::Ended => (4, None),
            EventKind::Pickup(item) => (5, Some(item)),
            EventKind::Use(item) => (6, Some(item)),
            EventKind::Damage => (7, None),
            EventKind::Fatigue => (8, None),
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
