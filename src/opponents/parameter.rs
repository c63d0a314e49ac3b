//! The numbers by which an opponent can be made differently. Each declares its own in one table, which
//! the options, their errors, `opponents()` and the manual all read.

/// One of an opponent's parameters, as in `adaptive:reaction=0.5`.
#[derive(Debug)]
#[non_exhaustive]
pub struct Parameter {
    /// What the `left` and `right` options call it.
    pub name: &'static str,
    /// The least that it may be.
    pub min: f64,
    /// The most that it may be.
    pub max: f64,
    /// What it is at the start of a match on `normal`, unless it is given.
    pub default: f64,
    /// What it counts.
    pub unit: Unit,
}

/// What a [`Parameter`] counts.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Unit {
    /// Of game time.
    Seconds,
    /// The court is 640 by 480 of these.
    Units,
    /// From 0 to 1.
    Probability,
    /// A whole number of them.
    Bounces,
}

impl Unit {
    /// Its name in JavaScript.
    pub fn name(self) -> &'static str {
        match self {
            Unit::Seconds => "seconds",
            Unit::Units => "units",
            Unit::Probability => "probability",
            Unit::Bounces => "bounces",
        }
    }
}

impl Parameter {
    /// `range` is the least and the most that it may be.
    pub(crate) const fn new(name: &'static str, range: [f64; 2], default: f64, unit: Unit) -> Self {
        Parameter { name, min: range[0], max: range[1], default, unit }
    }

    pub(crate) fn accepts(&self, value: f64) -> bool {
        (self.min..=self.max).contains(&value)
            && (self.unit != Unit::Bounces || value.fract() == 0.0)
    }

    /// Such as "a number from 0 to 3 (seconds)".
    pub(crate) fn describe(&self) -> String {
        let kind = if self.unit == Unit::Bounces { "a whole number" } else { "a number" };
        format!("{kind} from {} to {} ({})", self.min, self.max, self.unit.name())
    }
}
