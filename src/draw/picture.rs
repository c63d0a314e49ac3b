//! Puts a match's whole picture together: the world, with whichever overlays are on.

use super::aim::aiming_aids;
use super::caption::Caption;
use super::fan::{arrow_tip, draw_arrow, draw_fan, label_fan};
use super::feedback::{draw_feedback, draw_footprints, draw_pointer, give};
use super::ghosts::{draw_ghosts, label_ghosts};
use super::labels::{Labels, LegendEntry};
use super::marks::draw_mark;
use super::odds::{draw_odds_bar, write_odds};
use super::text::Typesetter;
use super::unfolded::Unfolded;
use super::{Look, Subject, Thinker};
use crate::opponents::{Figure, Mark, Thinking};
use crate::scene::{Lens, Pose, Scene, draw_court, draw_pieces, draw_scores};
use crate::setup::{Handle, Overlay};
use crate::sim::court::point;
use crate::sim::{Point, Position, Side, Sides, World};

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
        let unfolded = subject.unfolded.and_then(Unfolded::of);
        self.scene.lens = unfolded.as_ref().map_or(Lens::default(), Unfolded::lens);
        // Marks lie over the walls, so that a line which runs on through one is seen to.
        draw_court(&mut self.scene, world);
        if subject.has_scores {
            draw_scores(&mut self.scene, world);
        }
        if let Some(fan) = subject.fan {
            draw_fan(&mut self.scene, fan);
        }
        if let Some(unfolded) = &unfolded {
            unfolded.draw(&mut self.scene, world);
        }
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
        if let Some(origin) = subject.origin {
            self.draw_marks(&path_so_far(origin, world).marks, 1.0);
        }
        if subject.shows_true_path {
            self.draw_marks(&true_path(world, pose).marks, 1.0);
        }
        if let Some(ball) = subject.arrow {
            draw_arrow(&mut self.scene, ball);
        }
        if look.text_size > 0.0 {
            self.write(subject, look, unfolded.as_ref());
        } else {
            self.captions = Sides::default();
        }
        let give = if look.feedback { give(world, history) } else { Sides::default() };
        draw_pieces(&mut self.scene, world, pose, give);
        draw_ghosts(&mut self.scene, &subject.ghosts);
        if look.feedback {
            draw_feedback(&mut self.scene, world, pose, history);
            for side in Side::BOTH {
                if let Some(y) = subject.pointers[side].filter(|_| !look.is_still) {
                    draw_pointer(&mut self.scene, side, y);
                }
            }
        }
    }

    /// Sets all the text. What comes first has the first choice of room.
    fn write(&mut self, subject: &Subject, look: &Look, unfolded: Option<&Unfolded>) {
        let typesetter = &mut Typesetter::new(&mut self.scene, subject.world, look);
        for thinker in &subject.thinkers {
            let has_words = subject.overlays.shows_thinking_of(thinker.side);
            self.captions[thinker.side].draw(typesetter, thinker, subject.world, has_words);
        }
        if let Some(odds) = subject.odds {
            write_odds(typesetter, odds);
        }
        if look.is_still {
            typesetter.keep_clear_of(subject.pose.ball);
        }
        if let Some(ball) = subject.arrow {
            typesetter.keep_clear_of(arrow_tip(ball));
        }
        label_ghosts(typesetter, &subject.ghosts);
        if let Some(fan) = subject.fan {
            label_fan(typesetter, fan);
        }
        if let Some(unfolded) = unfolded {
            unfolded.label(typesetter);
        }
        self.labels.draw(typesetter);
    }

    /// Where a handle is in the latest picture, as shares of its width and its height.
    pub fn place_of(&self, handle: Handle, position: &Position) -> Point {
        let place = self.scene.place(match handle {
            Handle::Ball => position.ball.at(),
            Handle::Speed => arrow_tip(position.ball),
            Handle::Paddle(side) => point(side.lane(), position.paddles[side]),
        });
        point(place.x / self.scene.size().x, place.y / self.scene.size().y)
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

/// The way that the ball has come since it set off. Once it has arrived, that is the whole of its flight.
fn path_so_far(origin: &World, world: &World) -> Thinking {
    let mut corners = vec![origin.ball.at()];
    let arrival = origin.arrival(&mut |bounce| corners.push(bounce));
    if world.is_in_flight() && world.hits == origin.hits {
        corners.retain(|corner| (world.ball.x - corner.x) * origin.ball.dx > 0.0);
        corners.push(world.ball.at());
    } else {
        corners.extend(arrival.map(|arrival| arrival.ball.at()));
    }
    let mut path = Thinking::new(None);
    for stretch in corners.windows(2) {
        path.mark("path so far", Figure::Option(stretch[0], stretch[1]));
    }
    path
}
