//! Two or three words beside each kind of mark, for its first seconds and whenever time stands still.

use super::marks::Drawn;
use super::text::{LEADING, Rectangle, Typesetter};
use crate::opponents::Mark;
use crate::scene::{Color, Form};
use crate::sim::court::{point, ticks};
use crate::sim::{Point, Side};

/// A label goes once its mark has been on show for this long.
const LIFETIME: u32 = ticks(6.0);
/// A longer step between two pictures is a seek, in which nobody has read anything.
const MAX_STEP: u32 = ticks(0.25);
/// From a mark to its label.
const GAP: f64 = 14.0;
/// A label tries this many rows above and below its mark's own, the nearest first.
const MAX_ROWS_AWAY: i32 = 16;

/// One kind of mark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LegendEntry {
    pub glyph: &'static str,
    pub meaning: &'static str,
    pub owner: Option<Side>,
}

struct Label {
    entry: LegendEntry,
    /// It is `None` while no such mark is in the picture.
    mark: Option<Drawn>,
    ticks_shown: u32,
}

#[derive(Default)]
pub struct Labels {
    labels: Vec<Label>,
    tick: u32,
}

impl Labels {
    pub fn entries(&self) -> impl Iterator<Item = LegendEntry> {
        self.labels.iter().map(|label| label.entry)
    }

    /// Starts a new picture.
    pub fn begin(&mut self, tick: u32) {
        let step = tick.checked_sub(self.tick).filter(|&step| step <= MAX_STEP).unwrap_or(0);
        self.tick = tick;
        for label in &mut self.labels {
            if label.mark.take().is_some() {
                label.ticks_shown += step;
            }
        }
    }

    pub fn note(&mut self, mark: &Mark, drawn: Drawn) {
        let entry = LegendEntry { glyph: drawn.glyph, meaning: mark.meaning, owner: mark.owner };
        match self.labels.iter_mut().find(|label| label.entry == entry) {
            Some(label) if label.mark.is_some_and(|earlier| earlier.length >= drawn.length) => {}
            Some(label) => label.mark = Some(drawn),
            None => self.labels.push(Label { entry, mark: Some(drawn), ticks_shown: 0 }),
        }
    }

    pub fn draw(&self, typesetter: &mut Typesetter) {
        // No label may hide the place that another points at.
        for mark in self.labels.iter().filter_map(|label| label.mark) {
            typesetter.keep_clear_of(mark.anchor);
        }
        for label in &self.labels {
            let is_due = typesetter.look.is_still
                || typesetter.look.keeps_labels
                || label.ticks_shown < LIFETIME;
            if let Some(mark) = label.mark.filter(|_| is_due) {
                let text = typesetter.translate(label.entry.meaning);
                draw_label(typesetter, &text, mark.anchor, mark.color);
            }
        }
    }
}

/// Puts a label in the nearest free room to a place on the court. With none near, it is left out.
pub fn draw_label(typesetter: &mut Typesetter, text: &str, place: Point, color: Color) {
    let text_size = typesetter.look.text_size;
    let size = point(typesetter.width(text), LEADING * text_size);
    let anchor = typesetter.scene.place(place);
    let inward = typesetter.inward_from(anchor).x;
    let field = typesetter.field;
    for row in (0..=MAX_ROWS_AWAY).flat_map(|away| [-away, away]) {
        for way in [inward, -inward] {
            // A mark in a paddle's lane is further than the gap from where text may go.
            let x = (anchor.x + way * GAP).clamp(field.corner.x + 1.0, field.far_corner().x - 1.0);
            let near_end = point(x, anchor.y + f64::from(row) * (size.y + 1.0));
            let top = near_end.y - size.y / 2.0;
            let far_x = near_end.x + way * size.x;
            let room = Rectangle::between(point(near_end.x, top), point(far_x, top + size.y));
            if !typesetter.claim(room) {
                continue;
            }
            let leader = Form::Line { dashed: false, stroke: 0.8 };
            typesetter.scene.add(leader, anchor, near_end, color.faded(0.7));
            typesetter.scene.block(room.corner, room.far_corner(), Color::Background.faded(0.7));
            let start = point(near_end.x, near_end.y - text_size / 2.0);
            typesetter.write(text, start, far_x, color.into());
            return;
        }
    }
}
