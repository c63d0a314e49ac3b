//! Puts a match's whole picture together: the world, with whichever overlays are on.

use super::aim::aiming_aids;
use super::caption::Caption;
use super::feedback::{draw_feedback, draw_footprints};
use super::labels::{Labels, LegendEntry};
use super::marks::draw_figure;
use super::text::Typesetter;
use super::{Look, Subject};
use crate::opponents::{Figure, Thinking};
use crate::scene::{Pose, Scene, draw_world};
use crate::setup::Overlay;
use crate::sim::{Side, Sides, World};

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

    /// The sentence that a side had in the latest picture. It is empty if no text was drawn.
    pub fn sentence(&self, side: Side) -> &str {
        self.captions[side].sentence()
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
        } else {
            self.captions = Sides::default();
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
