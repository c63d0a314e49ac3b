//! A network at work, under its owner's captions: inputs, then hidden units, then outputs.

use super::corner::Corner;
use crate::scene::{Color, Form, Panel, Scene};
use crate::sim::court::point;

// Lengths are in rows, so that the diagram grows with its labels.
const ROWS: usize = 8;
const INPUT_BARS: f64 = 4.4;
const UNITS: f64 = 7.0;
const LAYER_WIDTH: f64 = 2.6;
const OUTPUT_BARS: f64 = 12.2;
const BAR_LENGTH: f64 = 2.0;
const WIDTH: f64 = 17.0;
/// The court units that the score takes from the top of a corner.
const SCORE_DEPTH: f64 = 60.0;

pub struct Diagram {
    /// It runs rightward in either corner.
    panel: Panel,
    row: f64,
    has_labels: bool,
}

impl Diagram {
    pub fn new(scene: &Scene, corner: &Corner) -> Diagram {
        let row = corner.text_size.clamp(10.0, if scene.bottom.is_some() { 22.0 } else { 16.0 });
        let taken =
            if scene.bottom.is_some() { corner.taken } else { corner.taken.max(SCORE_DEPTH) };
        let panel = scene.panel(corner.side, taken + 4.0, ROWS as f64 * row);
        let left = panel.at(if panel.way < 0.0 { WIDTH * row } else { 0.0 }, 0.0);
        Diagram { panel: Panel { corner: left, way: 1.0 }, row, has_labels: corner.text_size > 0.0 }
    }

    /// A strip of one row, between two distances from the left.
    fn strip(&self, scene: &mut Scene, row: f64, [from, to]: [f64; 2], color: Color, opacity: f64) {
        let at = |along: f64, down: f64| self.panel.at(along * self.row, (row + down) * self.row);
        scene.block(at(from, 0.25), at(to, 0.75), color.faded(opacity));
    }

    fn label(&self, scene: &mut Scene, row: f64, [from, to]: [f64; 2], name: &str) {
        if self.has_labels {
            let [from, to] = [point(from, row + 0.1), point(to, row + 0.95)]
                .map(|at| self.panel.at(at.x * self.row, at.y * self.row));
            scene.add(Form::Text(name.into()), from, to, Color::Foreground.faded(0.75));
        }
    }

    pub fn input(&self, scene: &mut Scene, row: usize, name: &str, value: f64) {
        let row = row as f64;
        let half = BAR_LENGTH / 2.0;
        let zero = INPUT_BARS + half;
        self.label(scene, row, [INPUT_BARS - 0.3, 0.0], name);
        self.strip(scene, row, [zero - half, zero + half], Color::Guard, 0.25);
        self.strip(scene, row, [zero, zero + half * value.clamp(-1.0, 1.0)], Color::Guard, 1.0);
    }

    pub fn unit(&self, scene: &mut Scene, layer: usize, index: usize, value: f64) {
        let left = UNITS + LAYER_WIDTH * layer as f64 + 0.62 * (index / ROWS) as f64;
        let (color, opacity) = match value {
            0.0 => (Color::Foreground, 0.12),
            _ => (Color::Estimate, (0.4 + value / 2.0).min(1.0)),
        };
        self.strip(scene, (index % ROWS) as f64, [left, left + 0.5], color, opacity);
    }

    pub fn output(&self, scene: &mut Scene, row: usize, name: &str, share: f64) {
        let row = 1.5 + row as f64;
        let end = OUTPUT_BARS + BAR_LENGTH;
        self.strip(scene, row, [OUTPUT_BARS, end], Color::Guess, 0.25);
        self.strip(scene, row, [OUTPUT_BARS, OUTPUT_BARS + BAR_LENGTH * share], Color::Guess, 1.0);
        self.label(scene, row, [end + 0.3, WIDTH], name);
    }
}
