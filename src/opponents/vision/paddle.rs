//! Step 2, for a paddle: the tall, solid shape in the strip at one end.

use super::Area;
use super::blobs::{Blob, Colour, differ};
use crate::scene::Frame;
use crate::sim::Side;

/// The strip's share of the field's width.
const STRIP: f64 = 0.3;

#[derive(Clone, Copy)]
pub struct PaddleFinder {
    side: Side,
    pub last_seen: Option<Area>,
    colour: Colour,
    /// It has slid along its lane, which a digit 1 never does.
    has_slid: bool,
}

fn same_lane(a: Area, b: Area) -> bool {
    a.x0.abs_diff(b.x0) <= 1 && a.x1.abs_diff(b.x1) <= 1
}

impl PaddleFinder {
    pub fn new(side: Side) -> PaddleFinder {
        PaddleFinder { side, last_seen: None, colour: [0; 4], has_slid: false }
    }

    pub fn find(&mut self, frame: &Frame, field: Area, blobs: &[Blob]) -> Option<Area> {
        let mut best = None;
        let mut best_score = 0.0;
        for blob in blobs {
            let score = self.score(blob, field);
            if score > best_score {
                best = Some(blob.bounds);
                best_score = score;
            }
        }
        if let Some(last) = self.last_seen
            && !best.is_some_and(|best| same_lane(best, last))
            && (self.has_slid || best.is_none_or(|best| best.height() < last.height() / 2.0))
            && let Some(touching_something) = self.find_by_colour(frame, field, last, blobs)
        {
            self.last_seen = Some(touching_something);
            return self.last_seen;
        }
        let found = best?;
        self.has_slid = self.last_seen.is_some_and(|last| {
            same_lane(found, last)
                && (self.has_slid || (found.y0 != last.y0 && found.y1 != last.y1))
        });
        self.colour =
            frame.pixels[found.centre().y as usize * frame.width + found.centre().x as usize];
        self.last_seen = best;
        best
    }

    /// How much a blob looks like the paddle; 0 if not at all.
    fn score(&self, blob: &Blob, field: Area) -> f64 {
        let bounds = blob.bounds;
        let inset =
            0.5 - self.side.outward() * (bounds.centre().x - field.centre().x) / field.width();
        let length = bounds.height() / field.height();
        let is_tall = bounds.height() >= 1.4 * bounds.width() && (0.035..0.7).contains(&length);
        if inset > STRIP || !is_tall || blob.solidity() < 0.7 {
            return 0.0;
        }
        let familiar = self.has_slid && self.last_seen.is_some_and(|last| same_lane(bounds, last));
        let bonus = if familiar {
            8.0
        } else if blob.moved {
            2.0
        } else {
            1.0
        };
        length * (1.0 - 2.5 * inset) * bonus
    }

    /// A paddle that touches something is part of a larger blob, but is still the longest
    /// stretch of its own colour down its lane.
    fn find_by_colour(
        &self,
        frame: &Frame,
        field: Area,
        last: Area,
        blobs: &[Blob],
    ) -> Option<Area> {
        let mut longest = Area { y1: last.y0, ..last };
        let mut y0 = field.y0;
        let x = last.centre().x as usize;
        for y in field.y0..field.y1 {
            if differ(frame.pixels[usize::from(y) * frame.width + x], self.colour) {
                y0 = y + 1;
            } else if y + 1 - y0 > longest.y1 - longest.y0 {
                longest = Area { y0, y1: y + 1, ..last };
            }
        }
        let plausible = (0.5..2.0).contains(&(longest.height() / last.height()));
        (plausible && !blobs.is_empty()).then_some(longest)
    }
}
