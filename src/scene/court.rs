//! What every mode shows: walls, net, scores, paddles and ball.

use super::power::{draw_items, draw_paddle_effects};
use super::{Color, Scene};
use crate::sim::court::{BALL_RADIUS, CENTRE, HEIGHT, PADDLE_WIDTH, WALL, WIDTH, lerp, point};
use crate::sim::{Paddle, Phase, Point, Side, Sides, World};

const NET_DASHES: u32 = 13;
const NET_WIDTH: f64 = 4.0;
const SCORE_CELL: f64 = 9.0;
/// A score's distance from the net, and from the top.
const SCORE_AT: Point = point(62.0, 56.0);

const SOLO_SCORE_AT: Point = point(CENTRE.x, SCORE_AT.y + 20.0);

/// Where the moving things are drawn, which can be between two ticks.
#[derive(Clone, Copy)]
pub struct Pose {
    pub ball: Point,
    pub paddles: Sides<Paddle>,
}

impl Pose {
    pub fn of(world: &World) -> Pose {
        Pose { ball: point(world.ball.x, world.ball.y), paddles: world.paddles }
    }

    /// A `share` of the way from this pose to the world's.
    pub fn toward(&self, world: &World, share: f64) -> Pose {
        // A ball that is put back for a serve does not travel there.
        let travel = if world.phase == Phase::Serve { 1.0 } else { share };
        Pose {
            ball: point(
                lerp(self.ball.x, world.ball.x, travel),
                lerp(self.ball.y, world.ball.y, travel),
            ),
            paddles: Sides::each(|side| self.paddles[side].lerp(&world.paddles[side], share)),
        }
    }
}

pub fn draw_world(scene: &mut Scene, world: &World, pose: &Pose) {
    draw_court(scene, world);
    draw_scores(scene, world);
    draw_pieces(scene, world, pose, Sides::default());
}

/// The walls and the net.
pub fn draw_court(scene: &mut Scene, world: &World) {
    let wall = Color::Wall.into();
    for y in [WALL / 2.0, HEIGHT - WALL / 2.0] {
        scene.rect(point(CENTRE.x, y), WIDTH, WALL, wall);
    }
    if world.rules.solo {
        scene.rect(point(Side::Right.lane(), CENTRE.y), WALL, HEIGHT, wall);
        return;
    }
    let pitch = (HEIGHT - 2.0 * WALL) / f64::from(NET_DASHES);
    for dash in 0..NET_DASHES {
        let y = WALL + (f64::from(dash) + 0.5) * pitch;
        scene.rect(point(CENTRE.x, y), NET_WIDTH, pitch / 2.0, Color::Net.into());
    }
}

pub fn draw_scores(scene: &mut Scene, world: &World) {
    for side in Side::BOTH.into_iter().filter(|&side| world.rules.has_paddle(side)) {
        let centre = place_of_score(scene, world, side);
        scene.number(world.score[side], centre, SCORE_CELL, Color::of_score(side).into());
    }
}

/// On the screen. No lens moves it.
fn place_of_score(scene: &Scene, world: &World, side: Side) -> Point {
    scene.turn(if world.rules.solo { SOLO_SCORE_AT } else { score_centre(side) })
}

/// What moves. `give` is how far each paddle's face has been pressed in by a hit.
pub fn draw_pieces(scene: &mut Scene, world: &World, pose: &Pose, give: Sides<f64>) {
    if let Some(power) = &world.power {
        draw_items(scene, power);
    }
    for side in Side::BOTH {
        if world.rules.has_paddle(side) {
            let paddle = pose.paddles[side];
            let width = PADDLE_WIDTH - give[side];
            let centre = point(side.inset(width / 2.0), paddle.y);
            scene.rect(centre, width, paddle.height, Color::of(side).into());
            if let Some(power) = &world.power {
                draw_paddle_effects(scene, side, &paddle, &power.stats[side]);
            }
        }
    }
    if world.phase != Phase::Over {
        let smashed = world.power.as_ref().is_some_and(|power| power.smashed_at.is_some());
        let color = if smashed { Color::Harm } else { Color::Ball };
        scene.rect(pose.ball, 2.0 * BALL_RADIUS, 2.0 * BALL_RADIUS, color.into());
    }
}

pub fn score_centre(side: Side) -> Point {
    point(CENTRE.x + side.outward() * SCORE_AT.x, SCORE_AT.y)
}

/// Two opposite corners, on the screen, of the room that a side's score takes.
pub fn score_bounds(scene: &Scene, world: &World, side: Side) -> (Point, Point) {
    let centre = place_of_score(scene, world, side);
    let digits = world.score[side].checked_ilog10().unwrap_or(0) + 1;
    let half = point(2.0 * f64::from(digits) * SCORE_CELL, 3.0 * SCORE_CELL);
    (point(centre.x - half.x, centre.y - half.y), point(centre.x + half.x, centre.y + half.y))
}
