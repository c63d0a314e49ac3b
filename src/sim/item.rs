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

impl Item {
    /// A pickup is drawn from this list by index, so its order is part of the rules.
    pub(crate) const ALL: [Item; 11] = {
        use Item::*;
        [Lightning, Shield, Speed, Energy, Heal, Wide, Banana, Glue, Bomb, Smash, Bottle]
    };

    /// Its name in JavaScript, such as `banana`.
    pub fn name(self) -> &'static str {
        match self {
            Item::Lightning => "lightning",
            Item::Shield => "shield",
            Item::Speed => "speed",
            Item::Energy => "energy",
            Item::Heal => "heal",
            Item::Wide => "wide",
            Item::Banana => "banana",
            Item::Glue => "glue",
            Item::Bomb => "bomb",
            Item::Smash => "smash",
            Item::Bottle => "bottle",
        }
    }
}
