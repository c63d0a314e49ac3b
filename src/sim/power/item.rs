/// What a pickup holds, in `power`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Item {
    /// Stuns the other paddle briefly.
    Lightning,
    /// Closes your goal for a few seconds, and blocks damage.
    Shield,
    /// A faster paddle for a while.
    Speed,
    /// Refills stamina and ends fatigue.
    Energy,
    /// Restores health.
    Heal,
    /// A longer paddle for a while.
    Wide,
    /// Lands in the other lane; a paddle that touches it slides on out of control.
    Banana,
    /// Lands in the other lane; slows a paddle that is in it.
    Glue,
    /// Lands in the other lane, and damages a paddle nearby when its fuse ends.
    Bomb,
    /// Your next return is much faster, and damages the paddle that stops it.
    Smash,
    /// Flies straight across; damages and briefly stuns a paddle that it hits.
    Bottle,
}

/// In the order of the enum.
const ITEMS: [(Item, &str, &str); 11] = [
    (Item::Lightning, "lightning", "Stuns the other paddle."),
    (Item::Shield, "shield", "Closes your goal and blocks damage."),
    (Item::Speed, "speed", "Makes you faster."),
    (Item::Energy, "energy", "Refills your stamina."),
    (Item::Heal, "heal", "Restores your health, and so your length."),
    (Item::Wide, "wide", "Makes you longer."),
    (Item::Banana, "banana", "Sends the other paddle sliding."),
    (Item::Glue, "glue", "Slows the other paddle."),
    (Item::Bomb, "bomb", "Hurts a paddle that stays near it."),
    (Item::Smash, "smash", "Makes your next return fast and harmful."),
    (Item::Bottle, "bottle", "Flies straight across, to hurt and stun."),
];

impl Item {
    /// Its name in JavaScript, such as `banana`.
    pub fn name(self) -> &'static str {
        ITEMS[self as usize].1
    }

    pub(crate) fn about(self) -> &'static str {
        ITEMS[self as usize].2
    }

    pub(crate) fn all() -> [Item; 11] {
        ITEMS.map(|(item, ..)| item)
    }
}
