//! How an opponent shows its working: generic marks and short lines of text.

use crate::sim::court::{lerp, point};
use crate::sim::{Point, Side};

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

/// Something drawn over the court, with what it means and whose it is. The legend is made of these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub figure: Figure,
    pub meaning: &'static str,
    /// `None` for what is simply true, such as the ball's path.
    pub owner: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// A stretch of the ball's true path, and whether the ball lands at its end.
    Path(Point, Point, bool),
    /// A stretch of the path that it expects.
    Line(Point, Point),
    /// A stretch of something that it has chosen to do.
    Plan(Point, Point),
    /// A stretch of something that it weighed and dropped.
    Option(Point, Point),
    Arrow(Point, Point),
    /// A line across the court, at which something will happen.
    Threshold(Point, Point),
    Estimate(Point),
    Guess(Point),
    /// Reaches this far above and below the point.
    Band(Point, f64),
    /// A circle of this radius.
    Spot(Point, f64),
    /// By its top left and bottom right corners.
    Box(Point, Point),
    /// Like a box, around something that it has seen and ignores.
    Scenery(Point, Point),
    /// The share of the wait until its next decision that is still to go.
    Timer(f64),
    /// A small copy of the frame that it was given.
    Inset,
    /// One of a network's inputs, from about −1 to 1.
    Input {
        row: usize,
        name: &'static str,
        value: f64,
    },
    /// One of its hidden units, which fires if its value is above 0.
    Unit {
        layer: usize,
        index: usize,
        value: f64,
    },
    /// One of the probabilities that it gives.
    Output {
        row: usize,
        name: &'static str,
        share: f64,
    },
}

#[derive(Clone)]
pub struct Thinking {
    pub owner: Option<Side>,
    /// How many court units make one unit of its marks.
    pub scale: f64,
    pub marks: Vec<Mark>,
    /// A few words for the court.
    pub caption: String,
    /// Whole sentences for the inspector.
    pub notes: Vec<String>,
}

impl Thinking {
    pub fn new(owner: Option<Side>) -> Thinking {
        Thinking { owner, scale: 1.0, marks: Vec::new(), caption: String::new(), notes: Vec::new() }
    }

    /// What a bot may show: a caption, a y that it heads for, and a path.
    pub fn of_script(side: Side, caption: &str, target: Option<f64>, path: &[Point]) -> Thinking {
        let mut thinking = Thinking::new(Some(side));
        thinking.say(caption);
        for stretch in path.windows(2) {
            thinking.mark("Predicted path", Figure::Line(stretch[0], stretch[1]));
        }
        if let Some(y) = target {
            thinking.mark("Its target", Figure::Guess(point(side.face(), y)));
        }
        thinking
    }

    /// `meaning` is what the legend says of it, in two or three words.
    pub fn mark(&mut self, meaning: &'static str, figure: Figure) {
        self.marks.push(Mark { figure, meaning, owner: self.owner });
    }

    pub fn say(&mut self, caption: &str) {
        self.caption = caption.into();
    }

    pub fn note(&mut self, note: impl ToString) {
        self.notes.push(note.to_string());
    }

    /// Marks the straight line `from` → `to` as it looks when folded between two walls.
    pub fn mark_folded(
        &mut self,
        meaning: &'static str,
        mut from: Point,
        mut to: Point,
        top: f64,
        bottom: f64,
    ) {
        const MAX_FOLDS: u32 = 40;
        for _ in 0..MAX_FOLDS {
            if (top..=bottom).contains(&to.y) {
                self.mark(meaning, Figure::Line(from, to));
                return;
            }
            let wall = if to.y < top { top } else { bottom };
            let bounce = point(lerp(from.x, to.x, (wall - from.y) / (to.y - from.y)), wall);
            self.mark(meaning, Figure::Line(from, bounce));
            from = bounce;
            to.y = 2.0 * wall - to.y;
        }
    }
}
