//! Looking ahead by running the real physics, with no paddles and no chance.

use super::court::{Point, Side, Sides};
use super::physics::{Contact, End, glide, sweep};
use super::rules::Rules;
use super::{Ball, Paddle};

/// Where the ball will reach the next paddle's face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Landing {
    /// The side whose paddle it reaches.
    pub side: Side,
    /// The height of the ball's centre there.
    pub y: f64,
}

#[derive(Clone, Copy)]
pub struct Arrival {
    pub side: Side,
    /// The ball at the face, just reflected.
    pub ball: Ball,
    /// How many ticks from now, counting the one in which it arrives.
    pub ticks: u32,
}

/// Follows the ball to the next paddle's face, telling `bounce` of each bounce on the way.
pub fn forecast(mut ball: Ball, rules: &Rules, bounce: &mut dyn FnMut(Point)) -> Option<Arrival> {
    if ball.missed || ball.dx == 0.0 {
        return None;
    }
    let gone = Paddle { y: 0.0, height: 0.0 };
    let mut ends = Sides::each(|_| End { from: gone, to: gone, closed: true });
    let mut arrival = None;
    let mut ticks = 0;
    while arrival.is_none() {
        ticks += 1;
        ball.accelerate(rules.acceleration);
        if glide(&mut ball) {
            continue;
        }
        sweep(&mut ball, &mut ends, &mut |ball, contact| {
            let side = ball.bound_for().other();
            if contact == Contact::ClosedEnd && rules.has_paddle(side) {
                arrival = Some(Arrival { side, ball: *ball, ticks });
            } else if arrival.is_none() {
                bounce(ball.at());
            }
        });
    }
    arrival
}

/// Remembers the landing. The forecast is the real physics, so it holds until the ball next bounces.
#[derive(Default)]
pub struct LandingMemo {
    flight: Option<Flight>,
    landing: Option<Landing>,
}

/// What tells one flight of the ball, from a bounce to the next, from any other.
#[derive(Clone, Copy, PartialEq)]
pub struct Flight {
    pub last_bounce: Point,
    pub points_played: u32,
    pub hits: u32,
    pub is_in_play: bool,
}

impl LandingMemo {
    /// This flight's landing. `find` is called only if the flight is a new one.
    pub fn get(
        &mut self,
        flight: Flight,
        find: impl FnOnce() -> Option<Landing>,
    ) -> Option<Landing> {
        if self.flight != Some(flight) {
            self.flight = Some(flight);
            self.landing = find();
        }
        self.landing
    }
}
