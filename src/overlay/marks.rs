//! Thinking to shapes. Every kind of mark has its own shape, so that colour is never needed
//! to tell two apart.

use crate::opponents::{Mark, Thinking};
use crate::scene::{Form, Ink, Scene, Tint};
use crate::sim::court::{BOTTOM, CENTRE, TOP, blend, point, sign, within};
use crate::sim::{Point, Side, World};

/// Screen units. A longer caption is squeezed, to stay in its own half.
const WIDEST_TEXT: f64 = 270.0;

/// A solid line from the ball, and a ring where it will land.
pub fn draw_true_path(scene: &mut Scene, world: &World, ball: Point) {
    let mut from = ball;
    let mut draw_to =
        |to: Point| scene.line(std::mem::replace(&mut from, to), to, false, Ink::Truth.faded(0.6));
    if let Some(arrival) = world.arrival(&mut draw_to) {
        draw_to(arrival.ball.at());
        scene.ring(arrival.ball.at(), 10.0, Ink::Truth.into());
    }
}

/// `scale` is how many court units make one of the thinker's own.
pub fn draw_marks(scene: &mut Scene, marks: &[Mark], scale: f64) {
    let on_court = |at: Point| point(at.x * scale, at.y * scale);
    let (estimate, guess) = (Tint::from(Ink::Estimate), Tint::from(Ink::Guess));
    for &mark in marks {
        match mark {
            Mark::Line(from, to) => scene.line(on_court(from), on_court(to), true, estimate),
            Mark::Plan(from, to) => scene.line(on_court(from), on_court(to), false, guess),
            Mark::Option(from, to) => {
                scene.line(on_court(from), on_court(to), true, Ink::Foreground.faded(0.35))
            }
            Mark::Arrow(from, to) => draw_arrow(scene, on_court(from), on_court(to), guess),
            Mark::Estimate(at) => scene.outline(on_court(at), 10.0, 10.0, 2.5, estimate),
            Mark::Guess(at) => draw_pointer(scene, on_court(at), guess),
            Mark::Band(at, reach) => draw_band(scene, on_court(at), reach * scale),
            Mark::Spot(at, radius) => scene.ring(on_court(at), radius * scale, estimate),
            Mark::Box(from, to) => {
                let (from, to) = (on_court(from), on_court(to));
                let centre = point(blend(from.x, to.x, 0.5), blend(from.y, to.y, 0.5));
                scene.outline(
                    centre,
                    to.x - from.x + 5.0,
                    to.y - from.y + 5.0,
                    1.0,
                    Ink::Guard.into(),
                );
            }
        }
    }
}

fn draw_arrow(scene: &mut Scene, from: Point, to: Point, tint: Tint) {
    const BARB: f64 = 7.0;
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let length = (dx * dx + dy * dy).sqrt();
    if length > BARB {
        let (x, y) = (dx / length * BARB, dy / length * BARB);
        scene.line(from, to, false, tint);
        for way in [-0.6, 0.6] {
            scene.line(to, point(to.x - x + way * y, to.y - y - way * x), false, tint);
        }
    }
}

/// A stepped triangle that points at a place on a paddle's face.
fn draw_pointer(scene: &mut Scene, at: Point, tint: Tint) {
    let (inward, y) = (sign(CENTRE.x - at.x), within(at.y, TOP, BOTTOM));
    for step in [0.0, 1.0, 2.0, 3.0] {
        scene.rect(point(at.x + inward * (10.0 + 3.0 * step), y), 3.0, 3.0 + 4.0 * step, tint);
    }
}

fn draw_band(scene: &mut Scene, at: Point, reach: f64) {
    let [top, bottom] = [-reach, reach].map(|offset| within(at.y + offset, TOP, BOTTOM));
    scene.rect(point(at.x, (top + bottom) / 2.0), 10.0, bottom - top, Ink::Guess.faded(0.28));
    for y in [top, bottom] {
        scene.rect(point(at.x, y), 10.0, 1.5, Ink::Guess.into());
    }
}

/// The thinker's name, its caption and its timer, in its corner. Returns the room now taken there.
pub fn draw_captions(
    scene: &mut Scene,
    side: Side,
    name: &str,
    thinking: &Thinking,
    taken: f64,
    text_size: f64,
) -> f64 {
    let leading = 1.35 * text_size;
    let lines = || std::iter::once(name).chain(thinking.caption.split(['\n']));
    let text_height = leading * lines().count() as f64;
    let panel = scene.panel(side, taken, text_height + 8.0);
    for (row, line) in lines().enumerate() {
        let top = leading * row as f64;
        let (from, to) = (panel.at(0.0, top), panel.at(WIDEST_TEXT, top + text_size));
        let tint = Ink::Foreground.faded(if row == 0 { 1.0 } else { 0.75 });
        scene.add(Form::Text(line.into()), from, to, tint);
    }
    if let Some(share) = thinking.timer {
        scene.gauge(
            panel,
            point(0.0, text_height),
            point(6.0 * text_size, 4.0),
            share,
            Ink::Estimate,
        );
    }
    taken + text_height + 8.0
}
