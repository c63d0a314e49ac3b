//! Puts a match's whole picture together: the world, with whichever overlays are on.

use super::aim::aiming_aids;
use super::caption::{Caption, Thinker};
use super::feedback::{draw_feedback, draw_footprints};
use super::labels::Labels;
use super::marks::draw_figure;
use super::text::Typesetter;
use crate::opponents::{Figure, Thinking};
use crate::options::{Overlay, Overlays};
use crate::play::History;
use crate::scene::{Pose, Scene, draw_world};
use crate::sim::{Side, Sides, World};

/// How a picture is wanted.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    /// A quarter turn, which puts a lone person at the bottom.
    pub turned: bool,
    /// Sparks and glows on hits and points, and faces that move.
    pub feedback: bool,
    /// Whether the computers have their faces even with the overlay off.
    pub faces: bool,
    /// There is time to read, so every mark has its label.
    pub is_still: bool,
    /// The height of text, in court units. At 0 there is none, and no face.
    pub text_size: f64,
    /// Gives a label or a sentence in the player's language, if there is a translation.
    pub translate: &'a dyn Fn(&str) -> Option<String>,
}

#[cfg(any(test, feature = "online"))]
impl Look<'_> {
    pub const PLAIN: Look<'static> = Look {
        turned: false,
        feedback: false,
        faces: false,
        is_still: false,
        text_size: 13.0,
        translate: &|_| None,
    };
}

/// What a picture is of.
pub struct Subject<'a> {
    pub world: &'a World,
    pub pose: Pose,
    pub history: &'a History,
    pub overlays: Overlays,
    /// The side that a quarter turn puts at the bottom.
    pub near: Side,
    pub thinkers: Vec<Thinker>,
    pub shows_true_path: bool,
    /// The person who is shown how to aim.
    pub challenger: Option<Side>,
    /// How far each paddle moved in the latest tick.
    pub strides: Sides<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LegendEntry {
    pub glyph: &'static str,
    pub meaning: &'static str,
    pub owner: Option<Side>,
}

/// It remembers the pictures before it, so that text stays long enough to be read.
#[derive(Default)]
pub struct Picture {
    pub scene: Scene,
    labels: Labels,
    captions: Sides<Caption>,
}

impl Picture {
    /// One entry for each kind of mark that has been drawn in this match.
    pub fn legend(&self) -> impl Iterator<Item = LegendEntry> {
        self.labels.entries()
    }

    pub fn draw(&mut self, subject: &Subject, look: &Look) {
        let Subject { world, pose, history, overlays, .. } = subject;
        let shows_thinking = overlays.has(Overlay::Predictions);
        self.scene.shapes.clear();
        self.scene.bottom = look.turned.then_some(subject.near);
        self.labels.begin(world.tick);
        if overlays.has(Overlay::Footprints) {
            draw_footprints(&mut self.scene, history);
        }
        for thinker in subject.thinkers.iter().filter(|_| shows_thinking) {
            self.draw_marks(&thinker.thinking);
        }
        if let Some(side) = subject.challenger {
            self.draw_marks(&aiming_aids(subject, side));
        }
        // The truth is drawn after the guesses, so that none of them can hide it.
        if subject.shows_true_path {
            self.draw_marks(&true_path(world, pose));
        }
        if look.text_size > 0.0 {
            let mut typesetter = Typesetter::new(&mut self.scene, world, look);
            for thinker in &subject.thinkers {
                self.captions[thinker.side].draw(&mut typesetter, thinker, world, shows_thinking);
            }
            self.labels.draw(&mut typesetter);
        }
        draw_world(&mut self.scene, world, pose);
        if look.feedback {
            draw_feedback(&mut self.scene, world, pose, history);
        }
    }

    fn draw_marks(&mut self, thinking: &Thinking) {
        for mark in &thinking.marks {
            let shapes_before = self.scene.shapes.len();
            let drawn = draw_figure(&mut self.scene, mark.figure, thinking.scale);
            if self.scene.shapes.len() > shapes_before {
                self.labels.note(mark, drawn);
            }
        }
    }
}

fn true_path(world: &World, pose: &Pose) -> Thinking {
    let mut path = Thinking::new(None);
    let mut from = pose.ball;
    let mut extend = |to, lands| {
        path.mark("true path", Figure::Path(from, to, lands));
        from = to;
    };
    if let Some(arrival) = world.arrival(&mut |bounce| extend(bounce, false)) {
        extend(arrival.ball.at(), true);
    }
    path
}
