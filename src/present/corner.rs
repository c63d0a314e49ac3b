//! A thinker's corner of the court: its name, its caption, its timer and what it sees.

use crate::scene::{Color, Form, Panel, Scene, Shape};
use crate::sim::court::{HEIGHT, WIDTH, point};
use crate::sim::{Point, Side};

/// A caption is wrapped to this width, which keeps it clear of the score.
const MAX_TEXT_WIDTH: f64 = 192.0;
/// The width of an average letter, as a share of its height.
const LETTER_WIDTH: f64 = 0.5;
const INSET_SCALE: f64 = 0.175;

/// Stacks things in a corner, each beyond the last.
pub struct Corner {
    pub side: Side,
    /// The height that is in use already.
    pub taken: f64,
    pub text_size: f64,
}

impl Corner {
    pub fn captions(&mut self, scene: &mut Scene, name: &str, caption: &str) {
        let max_letters = (MAX_TEXT_WIDTH / (LETTER_WIDTH * self.text_size)) as usize;
        let mut lines = vec![name.to_string()];
        caption.lines().for_each(|line| wrap(line, max_letters, &mut lines));
        let leading = 1.35 * self.text_size;
        let height = leading * lines.len() as f64;
        let panel = scene.panel(self.side, self.taken, height);
        for (row, line) in lines.into_iter().enumerate() {
            let top = leading * row as f64;
            let from = panel.at(0.0, top);
            let to = panel.at(MAX_TEXT_WIDTH, top + self.text_size);
            let paint = Color::Foreground.faded(if row == 0 { 1.0 } else { 0.75 });
            scene.add(Form::Text(line), from, to, paint);
        }
        self.taken += height;
    }

    pub fn timer(&mut self, scene: &mut Scene, share: f64) {
        let panel = scene.panel(self.side, self.taken, 8.0);
        let size = point(6.0 * self.text_size, 4.0);
        scene.gauge(panel, point(0.0, 0.0), size, share, Color::Estimate);
        self.taken += 8.0;
    }

    /// `seen` is the blocks from which a pixel agent's frame was filled.
    pub fn inset(&mut self, scene: &mut Scene, seen: &[Shape]) {
        let mut panel = scene.panel(self.side, self.taken + 8.0, HEIGHT * INSET_SCALE);
        // On a turned court the score is beyond the captions, so the inset takes the other corner.
        if scene.bottom.is_some() {
            let Point { x, y } = scene.panel(self.side, 0.0, HEIGHT * INSET_SCALE).corner;
            panel = Panel { corner: point(HEIGHT - x, y), way: -1.0 };
        }
        let corner = panel.at(if panel.way < 0.0 { WIDTH * INSET_SCALE } else { 0.0 }, 0.0);
        let shrink =
            |at: Point| point(corner.x + at.x * INSET_SCALE, corner.y + at.y * INSET_SCALE);
        scene.block(corner, shrink(point(WIDTH, HEIGHT)), Color::Guard.faded(0.2));
        // The icons that are cut out of tiles would be specks at this size.
        for block in seen.iter().filter(|block| block.paint.color != Color::Background) {
            scene.block(
                shrink(block.from),
                shrink(block.to),
                Color::Foreground.faded(0.8 * block.paint.opacity),
            );
        }
    }
}

fn wrap(text: &str, max_letters: usize, lines: &mut Vec<String>) {
    let first = lines.len();
    for word in text.split(' ') {
        match lines[first..].last_mut() {
            Some(line) if line.len() + 1 + word.len() <= max_letters => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
}
