//! A computer's face and its one sentence, at its own end of the court.

use super::Thinker;
use super::text::{LEADING, Rectangle, Typesetter};
use crate::opponents::{Bar, FACE_SIZE, Mood, Thinking};
use crate::scene::{Color, GAUGES_SIZE, Panel};
use crate::sim::court::{point, ticks};
use crate::sim::{Side, World};

/// An opponent can change its mind many times a second, and nobody reads that fast.
const MIN_TICKS_ON_SHOW: u32 = ticks(0.6);
/// The widths that it tries. The first stops short of the Pause button, and the last of any pickup.
const WIDTHS: [f64; 3] = [232.0, 176.0, 130.0];
const TURNED_WIDTHS: [f64; 2] = [370.0, 240.0];
const MARGIN: f64 = 6.0;
/// The ball passes over a face, and must not be lost in it.
const FACE_OPACITY: f64 = 0.45;
/// The marks at a paddle's face reach about this far into the court.
const MARKS_DEPTH: f64 = 26.0;
/// This keeps a face clear of a guess that is in the corner.
const CORNER_INSET: f64 = 14.0;

/// What is on show for one side.
#[derive(Default)]
pub struct Caption {
    sentence: String,
    mood: Mood,
    since: u32,
}

impl Caption {
    pub fn sentence(&self) -> &str {
        &self.sentence
    }

    pub fn draw(
        &mut self,
        typesetter: &mut Typesetter,
        thinker: &Thinker,
        world: &World,
        has_words: bool,
    ) {
        self.follow(thinker, world.tick, typesetter.look.is_still);
        if typesetter.look.has_cards {
            return;
        }
        let color = Color::of_caption(thinker.side);
        let sentence = match (has_words, thinker.is_bot) {
            (false, _) => String::new(),
            (true, true) => self.sentence.clone(),
            (true, false) => typesetter.translate(&self.sentence),
        };
        let bars = if has_words && thinker.is_bot { &thinker.thinking.bars[..] } else { &[] };
        let text_size = typesetter.look.text_size;
        let leading = LEADING * text_size;
        let face_size = (2.0 * text_size).clamp(33.0, 44.0);
        self.draw_face(typesetter, thinker, world, face_size);
        let indent = face_size + MARGIN;
        let widths = if typesetter.look.turned { &TURNED_WIDTHS[..] } else { &WIDTHS };
        for &width in widths {
            let lines = typesetter.wrap(&sentence, width - indent);
            let height = face_size.max(leading * (lines.len() + bars.len()) as f64);
            let panel = place(typesetter, thinker.side, world, height);
            if !typesetter.claim(Rectangle::between(panel.corner, panel.at(width, height))) {
                continue;
            }
            let top = (height - leading * (lines.len() + bars.len()) as f64) / 2.0;
            for (row, line) in lines.iter().enumerate() {
                let start = panel.at(indent, top + leading * row as f64);
                typesetter.write(line, start, panel.at(width, 0.0).x, color.into());
            }
            for (row, bar) in bars.iter().enumerate() {
                let corner = panel.at(indent, top + leading * (lines.len() + row) as f64);
                draw_bar(typesetter, Panel { corner, ..panel }, width - indent, bar, color);
            }
            return;
        }
    }

    fn follow(&mut self, thinker: &Thinker, tick: u32, is_still: bool) {
        let Thinking { caption, mood, .. } = &thinker.thinking;
        let is_changed = *caption != self.sentence || *mood != self.mood;
        let is_being_read = (self.since..self.since + MIN_TICKS_ON_SHOW).contains(&tick);
        let is_urgent =
            is_still || thinker.is_bot || self.sentence.is_empty() || *mood == Mood::CaughtOut;
        if is_changed && (is_urgent || !is_being_read) {
            *self = Caption { sentence: caption.clone(), mood: *mood, since: tick };
        }
    }

    fn draw_face(&self, typesetter: &mut Typesetter, thinker: &Thinker, world: &World, size: f64) {
        const SHAKE_TICKS: u32 = ticks(0.5);
        let panel = place(typesetter, thinker.side, world, size);
        let pixel = size / FACE_SIZE as f64;
        let mut corner = Rectangle::between(panel.corner, panel.at(size, size)).corner;
        let age = world.tick - self.since;
        if self.mood == Mood::CaughtOut && typesetter.look.feedback && age < SHAKE_TICKS {
            corner.x += pixel * f64::from(age / ticks(0.125) % 2);
        }
        let rows = thinker.head.face(self.mood);
        typesetter.scene.bitmap(
            &rows,
            FACE_SIZE as u32,
            corner,
            pixel,
            Color::of_caption(thinker.side).faded(FACE_OPACITY),
        );
    }
}

/// Room of this height at a side's end: along the bottom wall, or on a turned court, beyond its gauges.
fn place(typesetter: &Typesetter, side: Side, world: &World, height: f64) -> Panel {
    let mut panel = typesetter.scene.panel(side, height);
    let inset = if world.rules.power { GAUGES_SIZE.y + MARGIN } else { MARKS_DEPTH };
    match typesetter.scene.bottom {
        None => {
            panel.corner.x -= side.outward() * CORNER_INSET;
            panel.corner.y = typesetter.field.far_corner().y - MARGIN - height;
        }
        Some(bottom) if bottom == side => panel.corner.y -= inset,
        Some(_) => panel.corner.y += inset,
    }
    panel
}

fn draw_bar(typesetter: &mut Typesetter, panel: Panel, width: f64, bar: &Bar, color: Color) {
    let text_size = typesetter.look.text_size;
    let size = point(0.4 * width, 0.6 * text_size);
    typesetter.scene.gauge(panel, point(0.0, 0.2 * text_size), size, bar.value, color);
    let start = panel.at(size.x + MARGIN, 0.0);
    typesetter.write(&bar.label, start, panel.at(width, 0.0).x, color.into());
}
