//! Finds where a picture differs from the one before, so that only that need be repainted.
//!
//! The screen is cut into tiles, and each keeps a hash of the shapes that touch it. A tile
//! whose hash has changed is damaged.

use super::{Form, Shape};
use crate::sim::Point;
use crate::sim::court::{blend, point};

/// Across and down. A row of tiles is one bit mask.
const TILES: u32 = u32::BITS;
/// Screen units. The grid starts one tile before the screen, and ends beyond its longer side.
const TILE: f64 = 22.0;
/// The outermost tiles reach this far, to take in any letterbox.
const BEYOND_ANY_CANVAS: f64 = 10_000.0;
/// A line is taken in this many pieces, or a slanted one would damage its whole box.
const LINE_PIECES: u32 = 12;

/// The tiles that one shape touches in one row.
struct Strip {
    shape: usize,
    row: usize,
    columns: u32,
}

#[derive(Default)]
pub struct Damage {
    /// The top left and bottom right corners of each area to wipe.
    pub patches: Vec<(Point, Point)>,
    /// For each shape, whether it must be painted again. A block's paint must be kept inside the
    /// patches; any other shape lies wholly inside them.
    pub touched: Vec<bool>,
    hashes: Vec<u32>,
    strips: Vec<Strip>,
}

impl Damage {
    /// Compares these shapes with those of the last call. Paint can reach `spill` beyond a
    /// shape's two points.
    pub fn assess(&mut self, shapes: &[Shape], spill: f64) {
        let earlier = std::mem::replace(&mut self.hashes, vec![0; (TILES * TILES) as usize]);
        self.strips.clear();
        self.touched.clear();
        for shape in shapes {
            self.add(shape, spill);
        }
        let mut rows = [0; TILES as usize];
        for (tile, (old, new)) in (0..).zip(earlier.iter().zip(&self.hashes)) {
            rows[(tile / TILES) as usize] |= u32::from(old != new) << (tile % TILES);
        }
        while self.spread(shapes, &mut rows) {}
        self.patches.clear();
        for (row, columns) in (0..).zip(&rows) {
            self.add_patches(row, *columns);
        }
    }

    fn add(&mut self, shape: &Shape, spill: f64) {
        let tile = |at: f64| ((at / TILE + 1.0) as u32).min(TILES - 1);
        let span = |a: f64, b: f64| tile(a.min(b) - spill)..tile(a.max(b) + spill) + 1;
        let (Shape { from, to, .. }, digest) = (shape, digest(shape));
        let pieces = if matches!(shape.form, Form::Line { .. }) { LINE_PIECES } else { 1 };
        let mut start = *from;
        for piece in 0..pieces {
            let share = f64::from(piece + 1) / f64::from(pieces);
            let end = point(blend(from.x, to.x, share), blend(from.y, to.y, share));
            let across = span(start.x, end.x);
            for row in span(start.y, end.y) {
                let mut strip = Strip { shape: self.touched.len(), row: row as usize, columns: 0 };
                for column in across.clone() {
                    mix(&mut self.hashes[(row * TILES + column) as usize], digest);
                    strip.columns |= 1 << column;
                }
                self.strips.push(strip);
            }
            start = end;
        }
        self.touched.push(false);
    }

    /// Only a block can be painted in part, so any other shape that touches damage spreads it.
    /// Returns whether anything changed.
    fn spread(&mut self, shapes: &[Shape], rows: &mut [u32]) -> bool {
        let mut changed = false;
        for &Strip { shape, row, columns } in &self.strips {
            let (touched, damaged) = (&mut self.touched[shape], &mut rows[row]);
            let before = (*touched, *damaged);
            *touched |= *damaged & columns != 0;
            if *touched && !matches!(shapes[shape].form, Form::Block) {
                *damaged |= columns;
                changed |= before != (true, *damaged);
            }
        }
        changed
    }

    fn add_patches(&mut self, row: u32, mut columns: u32) {
        let edge = |tile: u32| match tile {
            0 => -BEYOND_ANY_CANVAS,
            TILES => BEYOND_ANY_CANVAS,
            _ => (f64::from(tile) - 1.0) * TILE,
        };
        while columns != 0 {
            let start = columns.trailing_zeros();
            let end = start + (columns >> start).trailing_ones();
            self.patches.push((point(edge(start), edge(row)), point(edge(end), edge(row + 1))));
            columns &= u32::MAX.unbounded_shl(end);
        }
    }
}

fn mix(hash: &mut u32, value: u32) {
    const GOLDEN_RATIO: u32 = 0x9e37_79b9;
    *hash = (hash.rotate_left(13) ^ value).wrapping_mul(GOLDEN_RATIO);
}

fn digest(Shape { form, from, to, tint }: &Shape) -> u32 {
    let (style, text) = match form {
        Form::Block => (-1.0, ""),
        Form::Ring => (-2.0, ""),
        Form::Line { dashed } => (if *dashed { -3.0 } else { -4.0 }, ""),
        Form::Outline(stroke) => (*stroke, ""),
        Form::Text(text) => (0.0, text.as_str()),
    };
    let mut hash = tint.ink as u32;
    for number in &[style, from.x, from.y, to.x, to.y, tint.opacity] {
        mix(&mut hash, (*number as f32).to_bits());
    }
    for byte in text.as_bytes() {
        mix(&mut hash, (*byte).into());
    }
    hash
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{Ink, Scene};

    fn damage_between(draw: impl Fn(&mut Scene, f64), before: f64, after: f64) -> Damage {
        let mut damage = Damage::default();
        for y in [before, after] {
            let mut scene = Scene::default();
            draw(&mut scene, y);
            damage.assess(&scene.shapes, 2.0);
        }
        damage
    }

    fn is_wiped(damage: &Damage, x: f64, y: f64) -> bool {
        let holds =
            |(from, to): &(Point, Point)| from.x <= x && x < to.x && from.y <= y && y < to.y;
        damage.patches.iter().any(holds)
    }

    fn ball_and_wall(scene: &mut Scene, y: f64) {
        scene.rect(point(320.0, 6.0), 640.0, 12.0, Ink::Foreground.into());
        scene.rect(point(100.0, y), 10.0, 10.0, Ink::Ball.into());
    }

    #[test]
    fn a_still_picture_needs_no_paint() {
        let damage = damage_between(ball_and_wall, 200.0, 200.0);
        assert_eq!((damage.patches, damage.touched), (vec![], vec![false, false]));
    }

    #[test]
    fn a_moved_block_damages_where_it_was_and_is_but_no_more_of_a_wall() {
        let damage = damage_between(ball_and_wall, 200.0, 17.0);
        assert!(is_wiped(&damage, 100.0, 200.0) && is_wiped(&damage, 100.0, 17.0));
        assert!(!is_wiped(&damage, 100.0, 100.0) && !is_wiped(&damage, 400.0, 6.0));
        assert_eq!(damage.touched, [true, true]);
    }

    #[test]
    fn paint_far_outside_the_court_is_wiped_too() {
        let damage = damage_between(ball_and_wall, -90.0, 900.0);
        assert!(is_wiped(&damage, 100.0, -90.0) && is_wiped(&damage, 100.0, 900.0));
    }

    #[test]
    fn damage_spreads_along_lines_and_to_those_that_they_cross() {
        let draw = |scene: &mut Scene, y| {
            scene.line(point(300.0, 400.0), point(500.0, 200.0), true, Ink::Guess.into());
            scene.line(point(100.0, 100.0), point(450.0, 450.0), false, Ink::Truth.into());
            scene.ring(point(600.0, 50.0), 10.0, Ink::Truth.into());
            ball_and_wall(scene, y);
        };
        let damage = damage_between(draw, 100.0, 101.0);
        assert!(is_wiped(&damage, 450.0, 450.0) && is_wiped(&damage, 500.0, 200.0));
        assert!(!is_wiped(&damage, 120.0, 430.0), "a line's whole box is not damaged");
        assert_eq!(damage.touched, [true, true, false, false, true]);
    }
}
