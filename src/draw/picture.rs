//! Puts a match's whole picture together: the world, with whichever overlays are on.

use super::aim::aiming_aids;
use super::caption::Caption;
use super::feedback::{draw_feedback, draw_footprints, draw_pointer, give};
use super::labels::{Labels, LegendEntry};
use super::marks::draw_mark;
use super::odds::{draw_odds_bar, write_odds};
use super::text::Typesetter;
use super::{Look, Subject, Thinker};
use crate::opponents::{Figure, Mark, Thinking};
use crate::scene::{Pose, Scene, draw_court, draw_pieces};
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
        let is_shown = |thinker: &&Thinker| overlays.shows_thinking_of(thinker.side);
        self.scene.shapes.clear();
        self.scene.bottom = look.turned.then_some(subject.near);
        self.labels.begin(world.tick);
        // Marks lie over the walls, so that a line which runs on through one is seen to.
        draw_court(&mut self.scene, world);
        if overlays.has(Overlay::Footprints) {
            draw_footprints(&mut self.scene, history);
        }
        if let Some(odds) = subject.odds {
            draw_odds_bar(&mut self.scene, odds);
        }
        for thinker in subject.thinkers.iter().filter(is_shown) {
            let Thinking { marks, details, scale, .. } = &thinker.thinking;
            if overlays.has(Overlay::Inspector) {
                self.draw_marks(details, *scale);
            }
            self.draw_marks(marks, *scale);
        }
        if let Some(side) = subject.challenger {
            self.draw_marks(&aiming_aids(subject, side).marks, 1.0);
        }
        // The truth is drawn after the guesses, so that none of them can hide it.
        if subject.shows_true_path {
            self.draw_marks(&true_path(world, pose).marks, 1.0);
        }
        if look.text_size > 0.0 {
            let mut typesetter = Typesetter::new(&mut self.scene, world, look);
            for thinker in &subject.thinkers {
                self.captions[thinker.side].draw(
                    &mut typesetter,
                    thinker,
                    world,
                    is_shown(&thinker),
                );
            }
            if let Some(odds) = subject.odds {
                write_odds(&mut typesetter, odds);
            }
            if look.is_still {
                typesetter.keep_clear_of(pose.ball);
            }
            self.labels.draw(&mut typesetter);
        } else {
            self.captions = Sides::default();
        }
        let give = if look.feedback { give(world, history) } else { Sides::default() };
        draw_pieces(&mut self.scene, world, pose, give);
        if look.feedback {
            draw_feedback(&mut self.scene, world, pose, history);
            for side in Side::BOTH {
                if let Some(y) = subject.pointers[side].filter(|_| !look.is_still) {
                    draw_pointer(&mut self.scene, side, y);
                }
            }
        }
    }

    fn draw_marks(&mut self, marks: &[Mark], scale: f64) {
        for mark in marks {
            let shapes_before = self.scene.shapes.len();
            let drawn = draw_mark(&mut self.scene, mark, scale);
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
