//! Puts a match's whole picture together: the world, with whichever overlays are on.

use super::corner::Corner;
use super::feedback::{draw_feedback, draw_footprints};
use super::marks::draw_figure;
use crate::opponents::{Figure, Thinking};
use crate::options::{Overlay, Overlays};
use crate::play::History;
use crate::scene::{Camera, GAUGES_HEIGHT, Pose, Scene, draw_world};
use crate::sim::{Side, World};

/// How a picture is wanted.
#[derive(Clone, Copy)]
pub struct Look {
    /// A quarter turn, which puts a lone person at the bottom.
    pub turned: bool,
    /// Sparks and glows on hits and points.
    pub feedback: bool,
    /// The height of captions, in court units. At 0 there are none.
    pub text_size: f64,
}

/// What a picture is of.
pub struct Subject<'a> {
    pub world: &'a World,
    pub pose: Pose,
    pub history: &'a History,
    pub overlays: Overlays,
    /// The side that a quarter turn puts at the bottom.
    pub near: Side,
    /// Each computer's name and thinking.
    pub thinkers: Vec<(String, Thinking)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LegendEntry {
    pub glyph: &'static str,
    pub meaning: &'static str,
    pub owner: Option<Side>,
}

#[derive(Default)]
pub struct Picture {
    pub scene: Scene,
    /// One entry for each kind of mark in the scene. Only drawing a mark adds one.
    pub legend: Vec<LegendEntry>,
}

impl Picture {
    pub fn draw(&mut self, subject: &Subject, look: Look, camera: &mut Camera) {
        let Subject { world, pose, history, overlays, .. } = subject;
        self.scene.shapes.clear();
        self.legend.clear();
        self.scene.bottom = look.turned.then_some(subject.near);
        if overlays.has(Overlay::Footprints) {
            draw_footprints(&mut self.scene, history);
        }
        for (name, thinking) in &subject.thinkers {
            self.draw_thinking(name, thinking, world, look, camera);
        }
        // The truth is drawn after the guesses, so that none of them can hide it.
        if overlays.has(Overlay::Predictions) {
            self.draw_thinking("", &true_path(world, pose), world, look, camera);
        }
        draw_world(&mut self.scene, world, pose);
        if look.feedback {
            draw_feedback(&mut self.scene, world, pose, history);
        }
    }

    fn draw_thinking(
        &mut self,
        name: &str,
        thinking: &Thinking,
        world: &World,
        look: Look,
        camera: &mut Camera,
    ) {
        let taken = if world.rules.power { GAUGES_HEIGHT + 4.0 } else { 0.0 };
        let mut corner =
            Corner { side: thinking.owner.unwrap_or(Side::Left), taken, text_size: look.text_size };
        if thinking.owner.is_some() && look.text_size > 0.0 {
            corner.captions(&mut self.scene, name, &thinking.caption);
        }
        for mark in &thinking.marks {
            let shapes_before = self.scene.shapes.len();
            let seen = if mark.figure == Figure::Inset { camera.recent(world) } else { &[] };
            let glyph =
                draw_figure(&mut self.scene, mark.figure, thinking.scale, &mut corner, seen);
            let entry = LegendEntry { glyph, meaning: mark.meaning, owner: mark.owner };
            if self.scene.shapes.len() > shapes_before && !self.legend.contains(&entry) {
                self.legend.push(entry);
            }
        }
    }
}

fn true_path(world: &World, pose: &Pose) -> Thinking {
    let mut path = Thinking::new(None);
    let mut from = pose.ball;
    let mut extend = |to, lands| {
        path.mark("True path", Figure::Path(from, to, lands));
        from = to;
    };
    if let Some(arrival) = world.arrival(&mut |bounce| extend(bounce, false)) {
        extend(arrival.ball.at(), true);
    }
    path
}
