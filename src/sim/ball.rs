use super::court::{BALL_RADIUS, CENTRE, Point, SPEED_CAP, Side, TICK, point};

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

    pub(crate) fn speed(&self) -> f64 {
        (self.dx * self.dx + self.dy * self.dy).sqrt()
    }

    /// The side that it flies toward.
    pub(crate) fn bound_for(&self) -> Side {
        if self.dx < 0.0 { Side::Left } else { Side::Right }
    }

    /// Whether it goes the same way on both axes as another. Every bounce ends that.
    pub(crate) fn heads_like(&self, other: &Ball) -> bool {
        let alike = |a: f64, b: f64| a * b > 0.0 || a == b;
        alike(self.dx, other.dx) && alike(self.dy, other.dy)
    }

    pub(crate) fn is_out(&self) -> bool {
        (self.x - CENTRE.x).abs() > CENTRE.x + BALL_RADIUS
    }

    /// One tick's growth of each component, away from zero.
    #[inline]
    pub(crate) fn accelerate(&mut self, per_second: f64) {
        let gain = per_second * TICK;
        self.dx += gain.copysign(self.dx);
        if self.dy != 0.0 {
            self.dy += gain.copysign(self.dy);
        }
        self.cap_speed();
    }

    pub(crate) fn cap_speed(&mut self) {
        self.dx = self.dx.clamp(-SPEED_CAP, SPEED_CAP);
        self.dy = self.dy.clamp(-SPEED_CAP, SPEED_CAP);
    }

    pub(crate) fn drift(&mut self, seconds: f64) {
        self.x += self.dx * seconds;
        self.y += self.dy * seconds;
    }
}
