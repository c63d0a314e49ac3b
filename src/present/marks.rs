//! Thinking to shapes. Every kind of mark has its own shape, so that colour is never needed
//! to tell two apart.

use super::corner::Corner;
use super::diagram::Diagram;
use crate::opponents::Figure;
use crate::scene::{Color, Paint, Scene, Shape};
use crate::sim::Point;
use crate::sim::court::{BOTTOM, CENTRE, HEIGHT, TOP, WIDTH, lerp, point, sign};

/// Line widths. An expected path is the wider, so that it shows on both sides of the true one.
const THIN: f64 = 1.6;
const WIDE: f64 = 3.6;

/// Draws a figure, and returns the name of its glyph in the legend. `scale` turns the thinker's
/// units into court units, and `seen` is for an inset.
pub fn draw_figure(
    scene: &mut Scene,
    figure: Figure,
    scale: f64,
    corner: &mut Corner,
    seen: &[Shape],
) -> &'static str {
    let at = |at: Point| point(at.x * scale, at.y * scale);
    let estimate = Paint::from(Color::Estimate);
    let guess = Paint::from(Color::Guess);
    let (glyph, ()) = match figure {
        Figure::Path(from, to, lands) => ("path", draw_path(scene, from, to, lands)),
        Figure::Line(from, to) => ("line", scene.line(at(from), at(to), true, WIDE, estimate)),
        Figure::Plan(from, to) => ("plan", scene.line(at(from), at(to), false, THIN, guess)),
        Figure::Option(from, to) => {
            ("option", scene.line(at(from), at(to), true, THIN, Color::Foreground.faded(0.35)))
        }
        Figure::Threshold(from, to) => ("threshold", scene.line(from, to, true, THIN, guess)),
        Figure::Arrow(from, to) => ("arrow", draw_arrow(scene, at(from), at(to), guess)),
        Figure::Estimate(place) => {
            ("estimate", scene.outline(at(place), 10.0, 10.0, 2.5, estimate))
        }
        Figure::Guess(place) => ("guess", draw_pointer(scene, at(place), guess)),
        Figure::Band(place, reach) => ("band", draw_band(scene, at(place), reach * scale)),
        Figure::Spot(place, radius) => ("spot", scene.ring(at(place), radius * scale, estimate)),
        Figure::Box(from, to) => ("box", draw_box(scene, at(from), at(to), 1.0)),
        // A turned court sets its scores and gauges upright, so they are not where a frame has them.
        Figure::Scenery(..) if scene.bottom.is_some() => ("scenery", ()),
        Figure::Scenery(from, to) => ("scenery", draw_box(scene, at(from), at(to), 0.45)),
        Figure::Timer(share) => ("timer", corner.timer(scene, share)),
        Figure::Inset => ("inset", corner.inset(scene, seen)),
        Figure::Input { row, name, value } => {
            ("input", Diagram::new(scene, corner).input(scene, row, name, value))
        }
        Figure::Unit { layer, index, value } => {
            ("unit", Diagram::new(scene, corner).unit(scene, layer, index, value))
        }
        Figure::Output { row, name, share } => {
            ("output", Diagram::new(scene, corner).output(scene, row, name, share))
        }
    };
    glyph
}

fn draw_path(scene: &mut Scene, from: Point, to: Point, lands: bool) {
    scene.line(from, to, false, THIN, Color::Truth.into());
    if lands {
        scene.ring(to, 10.0, Color::Truth.into());
    }
}

fn draw_box(scene: &mut Scene, from: Point, to: Point, opacity: f64) {
    const MARGIN: f64 = 2.5;
    let inside = |x: f64, y: f64| point(x.clamp(1.0, WIDTH - 1.0), y.clamp(1.0, HEIGHT - 1.0));
    let from = inside(from.x - MARGIN, from.y - MARGIN);
    let to = inside(to.x + MARGIN, to.y + MARGIN);
    let centre = point(lerp(from.x, to.x, 0.5), lerp(from.y, to.y, 0.5));
    scene.outline(centre, to.x - from.x, to.y - from.y, 1.0, Color::Guard.faded(opacity));
}

fn draw_arrow(scene: &mut Scene, from: Point, to: Point, paint: Paint) {
    const BARB: f64 = 7.0;
    let dx = to.x - from.x;
    let dy = to.y - from.y;
    let length = (dx * dx + dy * dy).sqrt();
    if length > BARB {
        let x = dx / length * BARB;
        let y = dy / length * BARB;
        scene.line(from, to, false, THIN, paint);
        for way in [-0.6, 0.6] {
            scene.line(to, point(to.x - x + way * y, to.y - y - way * x), false, THIN, paint);
        }
    }
}

/// A stepped triangle that points at a place on a paddle's face.
fn draw_pointer(scene: &mut Scene, at: Point, paint: Paint) {
    let inward = sign(CENTRE.x - at.x);
    let y = at.y.clamp(TOP, BOTTOM);
    for step in [0.0, 1.0, 2.0, 3.0] {
        scene.rect(point(at.x + inward * (10.0 + 3.0 * step), y), 3.0, 3.0 + 4.0 * step, paint);
    }
}

fn draw_band(scene: &mut Scene, at: Point, reach: f64) {
    let [top, bottom] = [-reach, reach].map(|offset| (at.y + offset).clamp(TOP, BOTTOM));
    scene.rect(point(at.x, (top + bottom) / 2.0), 10.0, bottom - top, Color::Guess.faded(0.28));
    for y in [top, bottom] {
        scene.rect(point(at.x, y), 10.0, 1.5, Color::Guess.into());
    }
}
