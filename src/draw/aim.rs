//! Marks that teach a person to aim. None of them tells where a coming ball will land.

use super::Subject;
use crate::opponents::{Figure, Thinking};
use crate::sim::court::{BOTTOM, TOP, point, seconds, sign, ticks};
use crate::sim::{Arrival, Side, View};

/// Places on a paddle, from −1 at its top to 1 at its bottom: one for each of `arcade`'s angles.
const OFFSETS: [f64; 7] = [-0.875, -0.625, -0.375, 0.0, 0.375, 0.625, 0.875];
const RAY_LENGTH: f64 = 24.0;
/// How long the other paddle's reach is shown after a hit.
const REACH_TICKS: u32 = ticks(1.2);

pub fn aiming_aids(subject: &Subject, side: Side) -> Thinking {
    let mut aids = Thinking::new(None);
    let view = View::new(subject.world, side);
    let Some(arrival) = subject.world.arrival(&mut |_| {}) else { return aids };
    let has_just_hit = subject.history.last_hit.is_some_and(|(hit, _)| {
        hit.side == Some(side) && subject.world.hits > 0 && view.tick() - hit.tick < REACH_TICKS
    });
    if arrival.side == side {
        mark_returns(&mut aids, subject, &view, &arrival);
    } else if has_just_hit {
        mark_reach(&mut aids, &view.across(), &arrival);
    }
    aids
}

/// The way that the ball would leave each part of the paddle, if that goes on moving as it is.
fn mark_returns(aids: &mut Thinking, subject: &Subject, view: &View, arrival: &Arrival) {
    let paddle = subject.pose.paddles[view.side];
    let push = sign(subject.strides[view.side]);
    let is_spun = subject.world.mode.has_spin();
    let meaning = if is_spun { "move to spin" } else { "ends hit steeply" };
    let offsets = if is_spun { &[-0.5, 0.0, 0.5][..] } else { &OFFSETS };
    for &offset in offsets {
        let ball = view.imagine_return(arrival, offset, push);
        let scale = RAY_LENGTH / (ball.dx * ball.dx + ball.dy * ball.dy).sqrt();
        let from = point(view.side.face(), paddle.y + offset * paddle.reach());
        let to = point(from.x + ball.dx * scale, from.y + ball.dy * scale);
        aids.mark(meaning, Figure::Aim(from, to));
    }
}

fn mark_reach(aids: &mut Thinking, receiver: &View, arrival: &Arrival) {
    let paddle = receiver.paddle();
    let reach = paddle.reach() + receiver.speed(false) * seconds(arrival.ticks);
    let end =
        |way: f64| point(receiver.side.inset(3.0), (paddle.y + way * reach).clamp(TOP, BOTTOM));
    aids.mark("its reach", Figure::Reach(end(-1.0), end(1.0)));
}
