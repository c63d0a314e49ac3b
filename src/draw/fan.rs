//! The miss map, as a fan around the ball, and the arrow that points into it. Its rings and their
//! labels say that it is a map of speeds, and not of places.

use super::labels::draw_label;
use super::text::Typesetter;
use crate::explain::{ARROW_SECONDS, Fan};
use crate::scene::{Color, Scene};
use crate::sim::court::{HEIGHT, WIDTH, point};
use crate::sim::{Ball, Point};

/// A cell has one of this many shades, beyond the faintest. Each change of shade slows the canvas.
const SHADES: u32 = 5;
const RINGS: u32 = 3;
const STRETCHES_IN_RING: i32 = 24;

pub fn draw_fan(scene: &mut Scene, fan: &Fan) {
    for shade in 0..=SHADES {
        draw_shade(scene, fan, shade);
    }
    for ring in 1..=RINGS {
        draw_ring(scene, fan, Fan::TOP_SPEED * f64::from(ring) / f64::from(RINGS));
    }
}

/// Neighbours in a row are drawn as one block.
fn draw_shade(scene: &mut Scene, fan: &Fan, shade: u32) {
    let has_shade = |&(_, chance): &(Point, f32)| (chance * SHADES as f32).round() as u32 == shade;
    let mut runs: Vec<(Point, Point)> = Vec::new();
    for (speed, _) in fan.cells().filter(has_shade) {
        match runs.last_mut() {
            Some((_, end)) if *end == point(speed.x - fan.way * Fan::CELL_SPEED, speed.y) => {
                *end = speed
            }
            _ => runs.push((speed, speed)),
        }
    }
    let paint = Color::Guard.faded(0.06 + 0.6 * f64::from(shade) / f64::from(SHADES));
    let half_cell = Fan::CELL_SPEED / 2.0;
    for (first, last) in runs {
        let from = fan.place_of(point(first.x - fan.way * half_cell, first.y - half_cell));
        let to = fan.place_of(point(last.x + fan.way * half_cell, last.y + half_cell));
        scene.block(scene.place(from), scene.place(to), paint);
    }
}

fn draw_ring(scene: &mut Scene, fan: &Fan, speed: f64) {
    let corner = |index: i32| {
        // Even steps of slope would crowd together at the ends, so they grow toward them.
        let share = 2.0 * f64::from(index) / f64::from(STRETCHES_IN_RING) - 1.0;
        let slope = Fan::MAX_SLOPE * share * (0.5 + 0.5 * share * share);
        let across = speed / (1.0 + slope * slope).sqrt();
        point(fan.way * across, slope * across)
    };
    for index in 0..STRETCHES_IN_RING {
        let ends = [corner(index), corner(index + 1)];
        if ends.iter().all(|&end| fan.is_on_court(end)) {
            let [from, to] = ends.map(|end| fan.place_of(end));
            scene.line(from, to, false, 1.0, Color::Foreground.faded(0.25));
        }
    }
}

pub fn label_fan(typesetter: &mut Typesetter, fan: &Fan) {
    for (meaning, share) in [("slow", 1.0 / f64::from(RINGS)), ("fast", 1.0)] {
        let speed = point(fan.way * share * Fan::TOP_SPEED, 0.0);
        if fan.is_on_court(speed) {
            let text = typesetter.translate(meaning);
            draw_label(typesetter, &text, fan.place_of(speed), Color::Guard);
        }
    }
}

/// Where a ball's arrow ends. One that would leave the picture is cut short, so that its tip can be reached.
pub fn arrow_tip(ball: Ball) -> Point {
    const MARGIN: f64 = 10.0;
    let seconds_within = |place: f64, speed: f64, size: f64| {
        let room = if speed < 0.0 { place - MARGIN } else { size - MARGIN - place };
        room / speed.abs()
    };
    let seconds = ARROW_SECONDS
        .min(seconds_within(ball.x, ball.dx, WIDTH))
        .min(seconds_within(ball.y, ball.dy, HEIGHT));
    point(ball.x + ball.dx * seconds, ball.y + ball.dy * seconds)
}

pub fn draw_arrow(scene: &mut Scene, ball: Ball) {
    const HEAD: f64 = 13.0;
    let tip = arrow_tip(ball);
    let way = point(ball.dx / ball.speed(), ball.dy / ball.speed());
    let neck = point(tip.x - HEAD * way.x, tip.y - HEAD * way.y);
    let barb = |side: f64| point(neck.x + side * way.y, neck.y - side * way.x);
    scene.line(ball.at(), neck, false, 2.5, Color::Ball.into());
    scene.polygon(&[tip, barb(-HEAD / 2.0), barb(HEAD / 2.0)], Color::Ball.into());
}
