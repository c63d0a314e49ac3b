//! A cone of doubt, folded at the walls as the ball's path is.

use crate::sim::Point;
use crate::sim::court::{BOTTOM, TOP, lerp, point};

const MAX_FOLDS: usize = 40;

/// The cone opens from `from` to `spread` above and below `to`, which may lie beyond a wall. Each
/// piece is a polygon that lies between two bounces.
pub fn folded_cone(from: Point, to: Point, spread: f64) -> Vec<Vec<Point>> {
    let span = BOTTOM - TOP;
    let triangle = [from, point(to.x, to.y - spread), point(to.x, to.y + spread)];
    // Beyond each wall lies a mirror image of the court. The real one is number 0.
    let court_at = |y: f64| ((y - TOP) / span).floor() as i32;
    let first = court_at(from.y.min(to.y - spread));
    let last = court_at(from.y.max(to.y + spread));
    let piece_in = |court: i32| {
        let top = TOP + f64::from(court) * span;
        let below_top = clip(&triangle, |corner| corner.y - top);
        let piece = clip(&below_top, |corner| top + span - corner.y);
        let fold = |Point { x, y }| {
            point(x, if court % 2 == 0 { TOP + (y - top) } else { BOTTOM - (y - top) })
        };
        piece.into_iter().map(fold).collect()
    };
    (first..=last).take(MAX_FOLDS).map(piece_in).collect()
}

/// The part of a polygon where `depth` is 0 or more, by Sutherland and Hodgman's method.
fn clip(polygon: &[Point], depth: impl Fn(Point) -> f64) -> Vec<Point> {
    let mut kept = Vec::new();
    for (index, &from) in polygon.iter().enumerate() {
        let to = polygon[(index + 1) % polygon.len()];
        if depth(from) >= 0.0 {
            kept.push(from);
        }
        if depth(from) * depth(to) < 0.0 {
            let share = depth(from) / (depth(from) - depth(to));
            kept.push(point(lerp(from.x, to.x, share), lerp(from.y, to.y, share)));
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area(polygon: &[Point]) -> f64 {
        let next = polygon.iter().cycle().skip(1);
        polygon.iter().zip(next).map(|(a, b)| a.x * b.y - b.x * a.y).sum::<f64>().abs() / 2.0
    }

    #[test]
    fn folding_keeps_all_of_a_cone_and_puts_it_between_the_walls() {
        for end in [240.0, 450.0, -300.0, 1500.0] {
            let pieces = folded_cone(point(23.0, 100.0), point(623.0, end), 80.0);
            let total: f64 = pieces.iter().map(|piece| area(piece)).sum();
            assert!((total - 600.0 * 80.0).abs() < 1e-6, "{end}");
            let court = TOP - 1e-9..=BOTTOM + 1e-9;
            assert!(pieces.iter().flatten().all(|corner| court.contains(&corner.y)));
        }
    }
}
