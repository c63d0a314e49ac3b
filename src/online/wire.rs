//! What crosses the network, and what can be wrong with it.

use crate::sim::court::HEIGHT;
use crate::sim::{Command, Slot};
use crate::{Error, Input};

/// Why play cannot go on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// The other device sent something that no honest one would.
    Malformed,
    /// The two worlds differ.
    Desync,
    /// The other device's inputs have stopped coming.
    Silent,
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Error {
        let (code, message) = match fault {
            Fault::Malformed => {
                ("malformed", "the other device sent something that makes no sense")
            }
            Fault::Desync => ("desync", "the two devices no longer agree on the match"),
            Fault::Silent => ("silent", "the other device's inputs have stopped coming"),
        };
        Error::new(message).with_code(code)
    }
}

/// One frame's input: flags, then a movement or a target. A target is sent as it is, and not as a
/// command, because "the same again" is then a good guess, and a late paddle does not overshoot.
pub type Packed = (u8, i16);

const IS_TARGET: u8 = 1;
const SPRINT: u8 = 2;
const FIRST_SLOT: u8 = 4;
const SECOND_SLOT: u8 = 8;
/// A target's steps in one court unit.
const TARGET_STEPS: f64 = 8.0;

pub fn pack(input: Input) -> Packed {
    let flags = [
        (input.target.is_some(), IS_TARGET),
        (input.sprint, SPRINT),
        (input.use_item == Some(Slot::First), FIRST_SLOT),
        (input.use_item == Some(Slot::Second), SECOND_SLOT),
    ];
    let amount = match input.target {
        Some(y) => (y.clamp(0.0, HEIGHT) * TARGET_STEPS) as i16,
        None => Command::moving(input.movement).movement.into(),
    };
    (flags.iter().filter(|(is_set, _)| *is_set).map(|(_, flag)| flag).sum(), amount)
}

/// Any bits give an input, which moves a paddle no faster than a person can.
pub fn unpack((flags, amount): Packed) -> Input {
    let has = |flag| flags & flag != 0;
    let steering = if has(IS_TARGET) {
        Input::toward(f64::from(amount) / TARGET_STEPS)
    } else {
        Input::moving(f64::from(amount) / f64::from(i8::MAX))
    };
    let slot = has(FIRST_SLOT).then_some(Slot::First).or(has(SECOND_SLOT).then_some(Slot::Second));
    steering.sprinting(has(SPRINT)).using(slot)
}
