use super::court::{BALL_RADIUS, CENTRE, HEIGHT, PADDLE_HEIGHT, WALL, lerp};

/// A paddle: 12 wide, and flush with its end of the court.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paddle {
    /// Its centre.
    pub y: f64,
    /// Its length; 0 once a very long rally has worn it away.
    pub height: f64,
}

impl Default for Paddle {
    fn default() -> Self {
        Paddle { y: CENTRE.y, height: PADDLE_HEIGHT }
    }
}

impl Paddle {
    /// A paddle as near to `y` as the walls allow.
    #[inline]
    pub(crate) fn near(y: f64, height: f64) -> Paddle {
        let limit = WALL + height / 2.0;
        Paddle { y: y.clamp(limit, HEIGHT - limit), height }
    }

    /// How far from its centre the ball's centre can be, and still touch.
    pub(crate) fn reach(&self) -> f64 {
        self.height / 2.0 + BALL_RADIUS
    }

    pub(crate) fn lerp(&self, to: &Paddle, share: f64) -> Paddle {
        Paddle { y: lerp(self.y, to.y, share), height: lerp(self.height, to.height, share) }
    }
}
