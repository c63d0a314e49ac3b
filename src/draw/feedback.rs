//! The weight of what has just happened. Nothing here flashes: each effect fades out once.

use crate::opponents::LONG_RALLY;
use crate::play::{History, Touch};
use crate::scene::{Color, Pose, Scene, score_centre};
use crate::sim::court::{
    BALL_RADIUS, BOTTOM, CENTRE, HEIGHT, PADDLE_WIDTH, TOP, WALL, fold, point, seconds,
};
use crate::sim::{Ball, Event, Phase, Point, Side, Sides, World};

const SPARK_SECONDS: f64 = 0.3;
const GLOW_SECONDS: f64 = 0.8;
const GIVE_SECONDS: f64 = 0.15;
/// How far a hit presses a paddle's face in.
const GIVE: f64 = 4.0;
/// The tail covers this much of the ball's flight, so it grows with its speed.
const TAIL_SECONDS: f64 = 0.13;

/// The older a footprint is, the fainter it is drawn.
pub fn draw_footprints(scene: &mut Scene, History { footprints, .. }: &History) {
    for (index, footprint) in footprints.iter().enumerate() {
        // Only five opacities are used, because each change of opacity slows the canvas.
        let paint = Color::Ball.faded(0.2 + 0.1 * (index * 5 / footprints.len()) as f64);
        if footprint.is_bounce {
            scene.outline(footprint.at, 9.0, 9.0, 1.5, paint);
        } else {
            scene.rect(footprint.at, 3.0, 3.0, paint);
        }
    }
}

/// How far each paddle is still pressed in by the latest hit.
pub fn give(world: &World, history: &History) -> Sides<f64> {
    let mut give = Sides::default();
    if let Some((Event { side: Some(side), tick, .. }, _)) = history.last_hit {
        give[side] = GIVE * (1.0 - seconds(world.tick - tick) / GIVE_SECONDS).max(0.0);
    }
    give
}

pub fn draw_feedback(scene: &mut Scene, world: &World, pose: &Pose, history: &History) {
    let age = |tick: u32, lifetime: f64| {
        Some(seconds(world.tick - tick) / lifetime).filter(|&age| age < 1.0)
    };
    if let Some((Event { side: Some(side), tick, .. }, at)) = history.last_hit
        && let Some(age) = age(tick, SPARK_SECONDS)
    {
        let force = 1.0 + f64::from(world.hits.min(3 * LONG_RALLY)) / f64::from(2 * LONG_RALLY);
        draw_sparks(scene, side, at, age, force);
        let paddle = pose.paddles[side];
        let swell = 10.0 * age;
        let halo = Color::of(side).faded(0.35 * (1.0 - age));
        scene.rect(
            point(side.inset((PADDLE_WIDTH + swell) / 2.0), paddle.y),
            PADDLE_WIDTH + swell,
            paddle.height + swell,
            halo,
        );
    }
    if let Some(Event { tick, .. }) = history.last_point
        && let Some(age) = age(tick, GLOW_SECONDS)
        && let Some((scorer, streak)) = history.story.streak()
    {
        draw_point(scene, scorer, streak, age);
    }
    if world.phase == Phase::Rally {
        draw_tail(scene, world, pose.ball, history.touch());
    }
    for side in
        Side::BOTH.into_iter().filter(|&side| world.is_match_point(side) && world.score[side] > 0)
    {
        let Point { x, y } = scene.place(score_centre(side));
        scene.block(
            point(x - 14.0, y + 29.0),
            point(x + 14.0, y + 33.0),
            Color::of_score(side).into(),
        );
    }
}

/// It answers the hand at once, so that a slow paddle is seen to be on its way, and not to lag.
pub fn draw_pointer(scene: &mut Scene, side: Side, y: f64) {
    let y = y.clamp(TOP, BOTTOM);
    let tip = point(side.inset(PADDLE_WIDTH + 4.0), y);
    let base = |way: f64| point(side.inset(PADDLE_WIDTH + 12.0), y + way * 5.0);
    scene.polygon(&[tip, base(-1.0), base(1.0)], Color::of(side).faded(0.6));
}

/// Sparks are faint and small, because a fast rally makes several a second.
fn draw_sparks(scene: &mut Scene, side: Side, at: Point, age: f64, force: f64) {
    let reach = 8.0 + 22.0 * age * force;
    for (out, along) in [(0.4, -0.9), (0.9, -0.4), (1.2, 0.0), (0.9, 0.4), (0.4, 0.9)] {
        let spark = point(at.x - side.outward() * out * reach, at.y + along * reach);
        scene.rect(spark, 3.0, 3.0, Color::of(side).faded(0.7 * (1.0 - age)));
    }
}

/// The goal that let the ball in glows, more deeply with each point of a streak, and the score ripples.
fn draw_point(scene: &mut Scene, scorer: Side, streak: u32, age: f64) {
    for band in 1..=2 + streak.min(5) {
        let depth = 11.0 * f64::from(band);
        let centre = point(scorer.other().inset(depth / 2.0), CENTRE.y);
        scene.rect(centre, depth, HEIGHT - 2.0 * WALL, Color::of(scorer).faded(0.09 * (1.0 - age)));
    }
    let size = 56.0 + 28.0 * age;
    scene.outline(
        score_centre(scorer),
        size,
        size,
        2.0,
        Color::of_score(scorer).faded(0.6 * (1.0 - age)),
    );
}

/// It reaches back along the ball's line, but no further than the last bounce. That of a steep return
/// is longer, and that of a spun one is twisted. Both have the colour of whoever made them.
fn draw_tail(scene: &mut Scene, world: &World, ball: Point, touch: Touch) {
    const TWISTS: u32 = 5;
    let Ball { dx, dy, .. } = world.ball;
    let since_bounce = (ball.x - world.last_bounce.x) / dx;
    let length = if touch == Touch::Plain { TAIL_SECONDS } else { 1.6 * TAIL_SECONDS };
    let seconds_back = since_bounce.min(length);
    if seconds_back.is_nan() || seconds_back <= 0.0 {
        return;
    }
    let across = BALL_RADIUS / (dx * dx + dy * dy).sqrt();
    // `back` runs from 0 at the ball to 1 at the tip, and `beside` from −1 to 1 across the ball.
    let place = |back: f64, beside: f64| {
        let x = ball.x - dx * back * seconds_back + beside * across * dy;
        let y = ball.y - dy * back * seconds_back - beside * across * dx;
        point(x, y)
    };
    let wedge = [place(1.0, 0.0), place(0.0, -1.0), place(0.0, 1.0)];
    let hitter = Color::of(world.ball.bound_for().other());
    match touch {
        Touch::Plain => scene.polygon(&wedge, Color::Ball.faded(0.25)),
        Touch::Steep => scene.polygon(&wedge, hitter.faded(0.5)),
        Touch::Spun => {
            for twist in 1..=TWISTS {
                let back = f64::from(twist) / f64::from(TWISTS);
                let beside = fold(1.4 * f64::from(twist) - 9.0 * seconds(world.tick), -1.0, 1.0);
                let size = 5.0 - 3.0 * back;
                scene.rect(place(back, beside), size, size, hitter.faded(0.6));
            }
        }
    }
}
