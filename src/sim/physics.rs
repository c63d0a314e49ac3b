//! The one physics that every mode shares. The ball is swept through a tick and its contacts
//! are resolved in time order, so no speed takes it through anything.

use super::court::{BOTTOM, Side, Sides, TICK, TOP, sign};
use super::{Ball, Paddle};

/// A ball with less room than this between a paddle's edge and a wall is pinched.
const PINCH_GAP: f64 = 2.0;
/// How much faster than a paddle's edge a ball leaves it, at the least; units a second.
const SHOVE: f64 = 20.0;
/// The most contacts resolved in one tick. A pinched ball at the speed cap needs only nine.
const MAX_CONTACTS: u32 = 32;

/// What stands at one end of the court during one tick.
#[derive(Clone, Copy, Default)]
pub struct End {
    /// The paddle as the tick starts.
    pub from: Paddle,
    /// The paddle as the tick ends. A pinched ball can hold it back.
    pub to: Paddle,
    /// A wall or a shield returns whatever the paddle does not.
    pub closed: bool,
}

/// What the ball has just bounced off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contact {
    Wall,
    ClosedEnd,
    Edge,
    /// `offset` runs from −1 at the paddle's top to 1 at its bottom.
    Face {
        side: Side,
        offset: f64,
    },
}

/// Moves the ball for one tick if it can touch nothing, as in nearly every tick. If this returns
/// false, `sweep` must move it.
#[inline]
pub fn glide(ball: &mut Ball) -> bool {
    let x = ball.x + ball.dx * TICK;
    let y = ball.y + ball.dy * TICK;
    let in_open_court = x > Side::Left.face() && x < Side::Right.face() && y > TOP && y < BOTTOM;
    if in_open_court {
        ball.x = x;
        ball.y = y;
    }
    in_open_court
}

/// Moves the ball for one tick. `bounced` may change its speed after each plain reflection.
pub fn sweep(ball: &mut Ball, ends: &mut Sides<End>, bounced: &mut dyn FnMut(&mut Ball, Contact)) {
    let mut time_left = TICK;
    for _ in 0..MAX_CONTACTS {
        // Only the end that the ball flies toward matters, so a serve clears its own paddle.
        let side = ball.bound_for();
        let end = &mut ends[side];
        let to_wall = time_to((if ball.dy < 0.0 { TOP } else { BOTTOM }) - ball.y, ball.dy);
        let to_paddle = if ball.missed {
            time_to_edge(ball, end, time_left)
        } else {
            time_to(side.face() - ball.x, ball.dx)
        };
        let wait = to_wall.min(to_paddle);
        ball.drift(wait.min(time_left));
        ball.y = ball.y.clamp(TOP, BOTTOM);
        if wait > time_left {
            return;
        }
        time_left -= wait;

        let contact = if to_wall <= to_paddle {
            ball.dy = -ball.dy;
            Some(Contact::Wall)
        } else if ball.missed {
            meet_edge(ball, end, time_left)
        } else {
            meet_face(ball, side, end, time_left)
        };
        if let Some(contact) = contact {
            bounced(ball, contact);
            ball.cap_speed();
        }
    }
}

/// Seconds to cover a distance. It is 0 if rounding has left the ball a hair past the line.
fn time_to(distance: f64, speed: f64) -> f64 {
    if speed == 0.0 { f64::INFINITY } else { (distance / speed).max(0.0) }
}

impl End {
    /// The paddle with `time_left` seconds of the tick to go.
    fn paddle(&self, time_left: f64) -> Paddle {
        self.to.lerp(&self.from, time_left / TICK)
    }

    /// The speed of the top edge (`way` −1) or the bottom edge (1).
    fn edge_speed(&self, way: f64) -> f64 {
        (edge(&self.to, way) - edge(&self.from, way)) / TICK
    }
}

/// The y of the ball's centre when it touches the top edge (`way` −1) or the bottom edge (1).
fn edge(paddle: &Paddle, way: f64) -> f64 {
    paddle.y + way * paddle.reach()
}

fn meet_face(ball: &mut Ball, side: Side, end: &End, time_left: f64) -> Option<Contact> {
    let paddle = end.paddle(time_left);
    let offset = (ball.y - paddle.y) / paddle.reach();
    let touches = paddle.height > 0.0 && offset.abs() <= 1.0;
    if !touches && !end.closed {
        ball.missed = true;
        return None;
    }
    ball.x = side.face();
    ball.dx = -ball.dx;
    Some(if touches { Contact::Face { side, offset } } else { Contact::ClosedEnd })
}

fn time_to_edge(ball: &Ball, end: &End, time_left: f64) -> f64 {
    let paddle = end.paddle(time_left);
    let way = sign(ball.y - paddle.y);
    let closing = ball.dy - end.edge_speed(way);
    if paddle.height == 0.0 || closing * way >= 0.0 {
        return f64::INFINITY;
    }
    let wait = time_to(edge(&paddle, way) - ball.y, closing);
    let mut then = *ball;
    then.drift(wait);
    if then.is_out() { f64::INFINITY } else { wait }
}

fn meet_edge(ball: &mut Ball, end: &mut End, time_left: f64) -> Option<Contact> {
    let paddle = end.paddle(time_left);
    let way = sign(ball.y - paddle.y);
    let wall = if way < 0.0 { TOP } else { BOTTOM };
    let room = |paddle: &Paddle| (wall - edge(paddle, way)) * way;
    if room(&paddle).min(room(&end.to)) < PINCH_GAP {
        // The ball holds the paddle back, and slides out along the wall.
        end.from = paddle;
        end.to = paddle;
        let was_moving = std::mem::take(&mut ball.dy) != 0.0;
        return was_moving.then_some(Contact::Edge);
    }
    ball.dy = way * ball.dy.abs().max(end.edge_speed(way) * way + SHOVE);
    Some(Contact::Edge)
}
