//! Traces of what has just happened.

use crate::analysis::Footprint;
use crate::scene::{Color, Scene};
use crate::sim::court::{CENTRE, HEIGHT, WALL, point};
use crate::sim::{Point, Side};
use std::collections::VecDeque;

const SPARK_SECONDS: f64 = 0.25;
const GLOW_SECONDS: f64 = 0.7;

/// The older a footprint is, the fainter it is drawn.
pub fn draw_footprints(scene: &mut Scene, footprints: &VecDeque<Footprint>) {
    for (index, hasher) in footprints.iter().enumerate() {
        // Only five opacities are used, because each change of opacity slows the canvas.
        let paint = Color::Ball.faded(0.2 + 0.1 * (index * 5 / footprints.len()) as f64);
        if hasher.bounce {
            scene.outline(hasher.at, 9.0, 9.0, 1.5, paint);
        } else {
            scene.rect(hasher.at, 3.0, 3.0, paint);
        }
    }
}

/// Sparks are faint and small, because a fast rally makes several a second.
pub fn draw_sparks(scene: &mut Scene, side: Side, at: Point, seconds_ago: f64) {
    let age = seconds_ago / SPARK_SECONDS;
    if age < 1.0 {
        let reach = 8.0 + 22.0 * age;
        for (out, along) in [(0.4, -0.9), (0.9, -0.4), (0.9, 0.4), (0.4, 0.9)] {
            let spark = point(at.x - side.outward() * out * reach, at.y + along * reach);
            scene.rect(spark, 3.0, 3.0, Color::of(side).faded(0.7 * (1.0 - age)));
        }
    }
}

/// The goal that let the ball in glows once, in the scorer's colour.
pub fn draw_point_glow(scene: &mut Scene, scorer: Side, seconds_ago: f64) {
    let age = seconds_ago / GLOW_SECONDS;
    if age < 1.0 {
        for depth in [8.0, 18.0, 30.0] {
            let centre = point(scorer.other().inset(depth / 2.0), CENTRE.y);
            scene.rect(
                centre,
                depth,
                HEIGHT - 2.0 * WALL,
                Color::of(scorer).faded(0.1 * (1.0 - age)),
            );
        }
    }
}
