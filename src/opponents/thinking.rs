//! How an opponent shows its working: generic marks and short lines of text.

use crate::sim::Point;
use crate::sim::court::{blend, point};

/// Where an opponent expects the ball to reach its face.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prediction {
    /// The y that it worked out.
    pub estimate: f64,
    /// The y that it acts on, after any deliberate error.
    pub guess: f64,
}

impl Prediction {
    pub(crate) fn exactly(y: f64) -> Prediction {
        Prediction { estimate: y, guess: y }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// A stretch of the path that it expects.
    Line(Point, Point),
    /// A stretch of something that it has chosen to do.
    Plan(Point, Point),
    /// A stretch of something that it weighed and dropped.
    Option(Point, Point),
    Arrow(Point, Point),
    Estimate(Point),
    Guess(Point),
    /// Reaches this far above and below the point.
    Band(Point, f64),
    /// A circle of this radius.
    Spot(Point, f64),
    /// By its top left and bottom right corners.
    Box(Point, Point),
}

#[derive(Default)]
pub struct Thinking {
    pub marks: Vec<Mark>,
    /// A few words for the court.
    pub caption: String,
    /// Whole sentences for the inspector.
    pub notes: Vec<String>,
    /// The share of the wait until it next decides that is still to go.
    pub timer: Option<f64>,
}

impl Thinking {
    pub fn mark(&mut self, mark: Mark) {
        self.marks.push(mark);
    }

    pub fn say(&mut self, caption: &str) {
        self.caption = caption.into();
    }

    pub fn note(&mut self, note: std::fmt::Arguments) {
        self.notes.push(std::fmt::format(note));
    }

    /// Marks the straight line `from` → `to` as it looks when folded between two walls.
    pub fn mark_folded(&mut self, mut from: Point, mut to: Point, top: f64, bottom: f64) {
        const MOST_FOLDS: u32 = 40;
        for _ in 0..MOST_FOLDS {
            if (top..=bottom).contains(&to.y) {
                return self.mark(Mark::Line(from, to));
            }
            let wall = if to.y < top { top } else { bottom };
            let bounce = point(blend(from.x, to.x, (wall - from.y) / (to.y - from.y)), wall);
            self.mark(Mark::Line(from, bounce));
            (from, to.y) = (bounce, 2.0 * wall - to.y);
        }
    }
}
