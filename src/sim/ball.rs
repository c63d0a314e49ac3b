use super::court::{BALL_RADIUS, CENTRE, Point, SPEED_CAP, Side, TICK, point, sign, within};

/// The ball: a square of side 10.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ball {
    /// Its centre, across the court.
    pub x: f64,
    /// Its centre, down the court.
    pub y: f64,
    /// Units a second to the right; 0 while it waits for a serve.
    pub dx: f64,
    /// Units a second down.
    pub dy: f64,
    /// It has crossed a paddle's face without touching it, so the point is lost.
    pub(crate) missed: bool,
}

impl Ball {
    pub(crate) fn new(x: f64, y: f64, dx: f64, dy: f64) -> Ball {
        Ball { x, y, dx, dy, missed: false }
    }

    pub(crate) fn at(&self) -> Point {
        point(self.x, self.y)
    }

    /// The side that it flies toward.
    #[inline(always)]
    pub(crate) fn bound_for(&self) -> Side {
        if self.dx < 0.0 { Side::Left } else { Side::Right }
    }

    /// The sign of each component. Every bounce changes it.
    #[inline(always)]
    pub(crate) fn heading(&self) -> (f64, f64) {
        (sign(self.dx), sign(self.dy))
    }

    #[inline(always)]
    pub(crate) fn is_out(&self) -> bool {
        (self.x - CENTRE.x).abs() > CENTRE.x + BALL_RADIUS
    }

    /// One tick's growth of each component, away from zero.
    #[inline(always)]
    pub(crate) fn accelerate(&mut self, per_second: f64) {
        self.dx += sign(self.dx) * per_second * TICK;
        self.dy += sign(self.dy) * per_second * TICK;
        self.cap_speed();
    }

    #[inline(always)]
    pub(crate) fn cap_speed(&mut self) {
        self.dx = within(self.dx, -SPEED_CAP, SPEED_CAP);
        self.dy = within(self.dy, -SPEED_CAP, SPEED_CAP);
    }

    #[inline(always)]
    pub(crate) fn drift(&mut self, seconds: f64) {
        self.x += self.dx * seconds;
        self.y += self.dy * seconds;
    }
}
