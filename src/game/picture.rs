//! Puts a match's whole picture together: the world, with whichever overlays are on.

use super::{Game, Moment};
use crate::overlay;
use crate::scene::{Camera, GAUGES_HEIGHT, Scene, draw_world};
use crate::sim::court::seconds;
use crate::sim::{Event, Side};

/// How a picture is wanted.
#[derive(Clone, Copy)]
pub struct Look {
    /// A quarter turn, which puts a lone person at the bottom.
    pub turned: bool,
    /// Sparks and glows on hits and points.
    pub feedback: bool,
    /// In court units.
    pub text_size: f64,
}

impl Game {
    /// The side that a quarter turn puts at the bottom.
    pub(crate) fn near_side(&self) -> Side {
        let seats = &self.now.seats;
        let only_right_is_human = seats.left.is_computer() && !seats.right.is_computer();
        if only_right_is_human && !self.now.world.rules.solo { Side::Right } else { Side::Left }
    }

    /// Replaces the scene's shapes.
    pub(crate) fn draw(&mut self, scene: &mut Scene, look: Look) {
        scene.shapes.clear();
        scene.bottom = look.turned.then(|| self.near_side());
        let Moment { world, history, .. } = &self.now;
        let pose = self.before.toward(world, self.clock.share());
        if self.options.debug.footprints() {
            overlay::draw_footprints(scene, &history.footprints());
        }
        if self.options.debug.predictions() {
            overlay::draw_true_path(scene, world, pose.ball);
        }
        draw_world(scene, world, &pose);
        if look.feedback {
            if let Some((Event { side: Some(side), tick, .. }, at)) = history.last_hit {
                overlay::draw_sparks(scene, side, at, seconds(world.tick - tick));
            }
            if let Some(Event { side: Some(side), tick, .. }) = history.last_point {
                overlay::draw_point_glow(scene, side, seconds(world.tick - tick));
            }
        }
        if self.options.debug.predictions() {
            for side in Side::BOTH {
                self.draw_thinking(scene, side, look);
            }
        }
    }

    fn draw_thinking(&mut self, scene: &mut Scene, side: Side, look: Look) {
        let Some(thinking) = self.thinking(side) else { return };
        let (world, is_watcher) = (&self.now.world, self.now.seats[side].is_watcher());
        overlay::draw_marks(scene, &thinking.marks, if is_watcher { Camera::SCALE } else { 1.0 });
        let (name, gauges) = (
            self.options.player(side).name,
            if world.rules.power { GAUGES_HEIGHT + 4.0 } else { 0.0 },
        );
        let taken = overlay::draw_captions(scene, side, &name, &thinking, gauges, look.text_size);
        if is_watcher {
            overlay::draw_inset(scene, side, taken, self.camera.recent(world));
        }
    }
}
