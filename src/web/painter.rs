//! Fits a scene to a canvas: letterboxed, with every block on whole pixels. `www/core/canvas.js`
//! makes one canvas call for each shape that is written here.

use super::numbers::Numbers;
use crate::scene::{Form, Scene};
use crate::sim::Point;
use crate::sim::court::point;

/// In screen units.
const RING_STROKE: f64 = 1.6;

pub fn paint(scene: &Scene, width: f64, height: f64, row: &mut Numbers) {
    let size = scene.size();
    let scale = (width / size.x).min(height / size.y);
    let origin = point((width - size.x * scale) / 2.0, (height - size.y * scale) / 2.0);
    let place = |at: Point| point(origin.x + at.x * scale, origin.y + at.y * scale);
    let width_of = |stroke: f64| (stroke * scale).max(1.0);
    let round = |value: f64| (value + 0.5).floor();
    // The left, top, width and height of a box, on whole pixels and never thinner than one.
    let snap = |from: Point, to: Point, shift: f64| {
        let (x, y) = (round(from.x.min(to.x)), round(from.y.min(to.y)));
        [
            x - shift,
            y - shift,
            (round(from.x.max(to.x)) - x).max(1.0),
            (round(from.y.max(to.y)) - y).max(1.0),
        ]
    };

    row.put(&[scene.shapes.len() as f64]);
    for shape in &scene.shapes {
        let (from, to) = (place(shape.from), place(shape.to));
        let span = [from.x, from.y, to.x - from.x, to.y - from.y];
        let (form, stroke, bounds) = match &shape.form {
            Form::Block => (0.0, 0.0, snap(from, to, 0.0)),
            Form::Outline(stroke) => {
                // A stroke is sharp if its edges, not its middle, are on whole pixels.
                let stroke = round(stroke * scale).max(1.0);
                (1.0, stroke, snap(from, to, (stroke / 2.0).fract()))
            }
            Form::Line { dashed: false, stroke } => (2.0, width_of(*stroke), span),
            Form::Line { dashed: true, stroke } => (3.0, width_of(*stroke), span),
            Form::Ring => (4.0, width_of(RING_STROKE), span),
            Form::Text(_) => (5.0, 0.0, span),
        };
        row.put(&[form, (shape.paint.color as u8).into(), shape.paint.opacity, stroke]);
        row.put(&bounds);
        if let Form::Text(text) = &shape.form {
            row.put_text(text);
        }
    }
}
