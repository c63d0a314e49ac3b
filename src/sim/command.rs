use super::court::sign;

/// One of the two places in which a side holds an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// Slot 0.
    First,
    /// Slot 1.
    Second,
}

impl Slot {
    pub(crate) const BOTH: [Slot; 2] = [Slot::First, Slot::Second];
}

/// All that anyone can ask of a paddle in one tick: person, opponent, script or recording.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Command {
    /// −127 (up at full speed) to 127 (down).
    pub movement: i8,
    pub sprint: bool,
    pub use_item: Option<Slot>,
}

const FULL_SPEED: f64 = 127.0;

impl Command {
    pub const STAY: Command = Command { movement: 0, sprint: false, use_item: None };

    /// Moves at a share of full speed, from −1 (up) to 1.
    pub fn moving(share: f64) -> Command {
        let steps = share.clamp(-1.0, 1.0) * FULL_SPEED;
        Command { movement: (steps + 0.5_f64.copysign(steps)) as i8, ..Command::STAY }
    }

    pub fn share(&self) -> f64 {
        f64::from(self.movement) / FULL_SPEED
    }

    /// The way that the paddle is told to go, if at more than half speed; else 0.
    pub fn push(self) -> f64 {
        if self.share().abs() > 0.5 { sign(self.share()) } else { 0.0 }
    }
}
