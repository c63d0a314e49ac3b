//! How an opponent shows its working: marks on the court, one sentence, and figures for the mind panel.

use super::{Mood, Note};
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

/// Something drawn over the court, with what it means and whose it is. Labels and the legend are made of these.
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
    /// A height that it keeps its eye on.
    Level(Point, Point),
    /// Where its paddle is going.
    Arrow(Point, Point),
    /// Where it thinks that the ball is going.
    Heading(Point, Point),
    /// A line across the court, at which something will happen.
    Threshold(Point, Point),
    /// The place on its side that it heads for.
    Guess(Point),
    /// Its doubt, which opens along a straight line to this far above and below the end. It is drawn folded at the walls.
    Cone(Point, Point, f64),
    /// The distance between two places that ought to be the same.
    Gap(Point, Point),
    /// A place on its own side that the ball might come to.
    Chance(Point),
    Cross(Point),
    /// A dot of this radius.
    Spot(Point, f64),
    /// Sights around something that it is tracking.
    Sights(Point),
    /// By its top left and bottom right corners.
    Box(Point, Point),
    /// Like a box, around something that it has seen and ignores.
    Scenery(Point, Point),
    /// The way that a return would leave one part of a paddle.
    Aim(Point, Point),
    /// The stretch of its lane that a paddle can get to in time.
    Reach(Point, Point),
}

/// A named amount.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub label: String,
    pub value: f64,
}

#[derive(Clone, Default)]
pub struct Thinking {
    pub owner: Option<Side>,
    /// How many court units make one unit of its marks.
    pub scale: f64,
    /// At most three kinds at once, which is all that a player can take in.
    pub marks: Vec<Mark>,
    /// Any more, which only the board shows.
    pub details: Vec<Mark>,
    /// What it is doing, as one plain sentence with no numbers in it.
    pub caption: String,
    pub mood: Mood,
    /// The rest is for the mind panel. These are whole sentences, and may have figures.
    pub notes: Vec<Note>,
    /// The share of the wait until its next look that is still to go.
    pub timer: Option<f64>,
    /// Whether it plays from a frame of pixels.
    pub has_camera: bool,
    /// A network's inputs, from about −1 to 1.
    pub inputs: Vec<Bar>,
    /// A network's hidden units. Each fires if its value is above 0.
    pub layers: Vec<Vec<f32>>,
    /// Probabilities, or anything else from 0 to 1.
    pub bars: Vec<Bar>,
}

impl Thinking {
    pub fn new(owner: Option<Side>) -> Thinking {
        Thinking { owner, scale: 1.0, ..Thinking::default() }
    }

    /// What a bot may show: a caption, a y that it heads for, and a path.
    pub fn of_script(side: Side, caption: &str, target: Option<f64>, path: &[Point]) -> Thinking {
        let mut thinking = Thinking::new(Some(side));
        thinking.say(caption);
        for stretch in path.windows(2) {
            thinking.mark("path it expects", Figure::Line(stretch[0], stretch[1]));
        }
        if let Some(y) = target {
            thinking.mark("its target", Figure::Guess(point(side.face(), y)));
            thinking.mood = Mood::Sure;
        }
        thinking
    }

    /// `meaning` is the mark's label, in two or three words.
    pub fn mark(&mut self, meaning: &'static str, figure: Figure) {
        self.marks.push(Mark { figure, meaning, owner: self.owner });
    }

    /// A mark that only the board shows.
    pub fn detail(&mut self, meaning: &'static str, figure: Figure) {
        self.details.push(Mark { figure, meaning, owner: self.owner });
    }

    /// Leaves a kind of mark to the board, to make room for another.
    pub fn demote(&mut self, meaning: &str) {
        self.details.extend(self.marks.extract_if(.., |mark| mark.meaning == meaning));
    }

    pub fn say(&mut self, caption: &str) {
        self.caption = caption.into();
    }

    /// Says something, with a face to match.
    pub fn feel(&mut self, mood: Mood, caption: &str) {
        self.mood = mood;
        self.say(caption);
    }

    /// `text` has a gap for each of the figures: `{0}`, `{1}` and so on.
    pub fn note(&mut self, text: &'static str, figures: &[f64]) {
        self.notes.push(Note::new(text, figures));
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

/// What a computer is thinking, as plain data in court units.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Thought {
    /// One plain sentence.
    pub text: String,
    /// `watching`, `sure`, `guessing`, `tired` or `caught`.
    pub mood: &'static str,
    /// The y that it heads for, which may lie off the court.
    pub target: Option<f64>,
    /// The x and y of each corner of the path that it expects or has chosen.
    pub path: Vec<(f64, f64)>,
    /// Named amounts from 0 to 1.
    pub bars: Vec<(String, f64)>,
}

impl From<Thinking> for Thought {
    fn from(thinking: Thinking) -> Thought {
        let on_court = |at: Point| (at.x * thinking.scale, at.y * thinking.scale);
        let mut target = None;
        let mut path = Vec::new();
        for mark in &thinking.marks {
            match mark.figure {
                Figure::Guess(at) => target = Some(on_court(at).1),
                Figure::Line(from, to) | Figure::Plan(from, to) => {
                    if path.is_empty() {
                        path.push(on_court(from));
                    }
                    // Another line, such as a bottle's, is no part of the same path.
                    if path.last() == Some(&on_court(from)) {
                        path.push(on_court(to));
                    }
                }
                _ => {}
            }
        }
        let bars = thinking.bars.into_iter().map(|bar| (bar.label, bar.value)).collect();
        Thought { text: thinking.caption, mood: thinking.mood.name(), target, path, bars }
    }
}
