//! The court's measures and its two sides. Lengths are court units, y runs down, and a
//! position is always a centre.

use std::ops::{Index, IndexMut};

pub const WIDTH: f64 = 640.0;
pub const HEIGHT: f64 = 480.0;
pub const CENTRE: Point = Point { x: WIDTH / 2.0, y: HEIGHT / 2.0 };
pub const WALL: f64 = 12.0;
pub const BALL_RADIUS: f64 = 5.0;
pub const PADDLE_WIDTH: f64 = 12.0;
pub const PADDLE_HEIGHT: f64 = 60.0;
/// The highest that the ball's centre gets.
pub const TOP: f64 = WALL + BALL_RADIUS;
/// The lowest that the ball's centre gets.
pub const BOTTOM: f64 = HEIGHT - TOP;
/// The ball's top speed on each axis, in units a second.
pub const SPEED_CAP: f64 = 2000.0;

pub const TICKS_PER_SECOND: f64 = 120.0;
/// The length of a tick, in seconds.
pub const TICK: f64 = 1.0 / TICKS_PER_SECOND;

/// The nearest whole number of ticks.
pub const fn ticks(seconds: f64) -> u32 {
    (seconds * TICKS_PER_SECOND + 0.5) as u32
}

pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) * TICK
}

/// −1, 0 or 1. Unlike `signum`, it gives 0 for zero.
pub fn sign(value: f64) -> f64 {
    if value > 0.0 {
        1.0
    } else if value < 0.0 {
        -1.0
    } else {
        0.0
    }
}

pub fn lerp(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

/// Where a line that ends at `y` really ends if it bounces between `top` and `bottom`.
pub fn fold(y: f64, top: f64, bottom: f64) -> f64 {
    let there_and_back = 2.0 * (bottom - top);
    let along = y - top - ((y - top) / there_and_back).floor() * there_and_back;
    bottom - (along - (bottom - top)).abs()
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

/// One end of the court.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The end at x 0.
    Left,
    /// The end at x 640.
    Right,
}

impl Side {
    /// Left, then right.
    pub const BOTH: [Side; 2] = [Side::Left, Side::Right];

    /// The side across the court.
    pub fn other(self) -> Side {
        match self {
            Side::Left => Side::Right,
            Side::Right => Side::Left,
        }
    }

    /// `left` or `right`.
    pub fn name(self) -> &'static str {
        match self {
            Side::Left => "left",
            Side::Right => "right",
        }
    }

    /// The sign of dx for a ball that comes toward this side.
    pub(crate) fn outward(self) -> f64 {
        match self {
            Side::Left => -1.0,
            Side::Right => 1.0,
        }
    }

    /// The x that lies `distance` in from this side's end.
    pub(crate) fn inset(self, distance: f64) -> f64 {
        CENTRE.x + self.outward() * (CENTRE.x - distance)
    }

    /// The x at which the ball's centre meets this side's paddle.
    pub(crate) fn face(self) -> f64 {
        self.inset(PADDLE_WIDTH + BALL_RADIUS)
    }

    /// The x of the middle of this side's paddle.
    pub(crate) fn lane(self) -> f64 {
        self.inset(PADDLE_WIDTH / 2.0)
    }
}

/// One value for each side. Index it with a [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sides<T> {
    /// The left side's.
    pub left: T,
    /// The right side's.
    pub right: T,
}

impl<T> Sides<T> {
    #[inline]
    pub(crate) fn each(mut make: impl FnMut(Side) -> T) -> Self {
        Sides { left: make(Side::Left), right: make(Side::Right) }
    }
}

impl<T> Index<Side> for Sides<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Left => &self.left,
            Side::Right => &self.right,
        }
    }
}

impl<T> IndexMut<Side> for Sides<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Left => &mut self.left,
            Side::Right => &mut self.right,
        }
    }
}
