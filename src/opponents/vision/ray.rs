//! Step 4: from the ball along its direction, folded at the walls, to the paddle's face.

use super::Area;
use super::tracker::Tracker;
use crate::sim::court::{fold, lerp, point};
use crate::sim::{Point, Side};

/// How much of each frame's answer goes into the target. The rest is the last target.
const SMOOTHING: f64 = 0.3;

#[derive(Clone, Copy)]
pub struct Ray {
    pub from: Point,
    /// Its end at the face, before folding.
    pub unfolded: Point,
    pub top: f64,
    pub bottom: f64,
    /// Its end at the face, folded and steadied.
    pub target: f64,
    /// How many pixels the target has been wandering.
    pub uncertainty: f64,
    /// The frames left until the ball arrives.
    pub frames: f64,
}

impl Ray {
    /// `None` unless the ball is coming.
    pub fn cast(
        tracker: &Tracker,
        field: Area,
        paddle: Area,
        side: Side,
        earlier: Option<Ray>,
    ) -> Option<Ray> {
        let ball = tracker.ball().filter(|ball| ball.velocity.x * side.outward() > 0.0)?;
        let face = paddle.centre().x - side.outward() * (paddle.width() + ball.size.x) / 2.0;
        let from = ball.last.at;
        let flight = ((face - from.x) / ball.velocity.x).max(0.0);
        let unfolded = point(face, from.y + ball.velocity.y * flight);
        let (top, bottom) = tracker.walls(field);
        let mut target = fold(unfolded.y, top, bottom);
        if !target.is_finite() {
            return None;
        }

        let mut uncertainty = paddle.height() / 2.0;
        if let Some(earlier) =
            earlier.filter(|earlier| (earlier.target - target).abs() < paddle.height())
        {
            uncertainty =
                lerp(earlier.uncertainty, (earlier.target - target).abs(), SMOOTHING / 2.0);
            target = lerp(earlier.target, target, SMOOTHING);
        }
        let frames = flight - ball.frames_unseen(tracker.frame());
        Some(Ray { from, unfolded, top, bottom, target, uncertainty, frames })
    }
}
