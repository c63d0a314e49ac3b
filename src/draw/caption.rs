//! A computer's face and its one sentence, beside its score.

use super::Thinker;
use super::text::{LEADING, Rectangle, Typesetter};
use crate::opponents::{Bar, FACE_SIZE, Mood, Thinking};
use crate::scene::{Color, GAUGES_SIZE, Panel, score_bounds};
use crate::sim::court::{BOTTOM, TOP, WIDTH, fold, lerp, point, ticks};
use crate::sim::{Point, Side, World};

/// An opponent can change its mind many times a second, and nobody reads that fast.
const MIN_TICKS_ON_SHOW: u32 = ticks(0.6);
/// The shares of the room beside the score that it tries. The second stops short of any pickup.
const WIDTHS: [f64; 2] = [1.0, 0.66];
/// The ball's path is tried at this many places, to see whether it runs under the words.
const PATH_STEPS: u32 = 80;
const MARGIN: f64 = 6.0;
const FACE_OPACITY: f64 = 0.6;
/// It begins to fade when the ball is this near, and has this much of its opacity left under the ball.
const FADING_DISTANCE: f64 = 50.0;
const OPACITY_UNDER_BALL: f64 = 0.2;

/// What is on show for one side.
#[derive(Default)]
pub struct Caption {
    sentence: String,
    mood: Mood,
    since: u32,
}

impl Caption {
    pub fn sentence(&self) -> &str {
        &self.sentence
    }

    pub fn draw(
        &mut self,
        typesetter: &mut Typesetter,
        thinker: &Thinker,
        world: &World,
        has_words: bool,
    ) {
        self.follow(thinker, world.tick, typesetter.look.is_still);
        if typesetter.look.has_cards {
            return;
        }
        let color = Color::of_caption(thinker.side);
        let sentence = match (has_words, thinker.is_bot) {
            (false, _) => String::new(),
            (true, true) => self.sentence.clone(),
            (true, false) => typesetter.translate(&self.sentence),
        };
        let bars = if has_words && thinker.is_bot { &thinker.thinking.bars[..] } else { &[] };
        let text_size = typesetter.look.text_size;
        let leading = LEADING * text_size;
        let face_size = (2.0 * text_size).clamp(33.0, 44.0);
        let indent = face_size + MARGIN;
        let (mut panel, full_width) = place(typesetter, thinker.side, world);
        if typesetter.look.is_still && typesetter.look.keeps_labels && !typesetter.look.turned {
            panel = clear_of_path(typesetter, world, panel, full_width);
        }
        let mut face_panel = panel;
        for share in WIDTHS {
            // The pickups lie about the net, so it is the part nearest to the net that is given up.
            let width = share * full_width;
            let skipped = if typesetter.look.turned { 0.0 } else { full_width - width };
            let panel = Panel { corner: panel.at(skipped, 0.0), ..panel };
            let lines = typesetter.wrap(&sentence, width - indent);
            let text_height = leading * (lines.len() + bars.len()) as f64;
            let height = face_size.max(text_height);
            let room = Rectangle::between(panel.corner, panel.at(width, height));
            if !typesetter.claim(room) {
                continue;
            }
            face_panel = panel;
            // In a still picture there is time to find the ball, and the words are there to be read.
            let ball = typesetter.scene.place(world.ball.at());
            let opacity = if typesetter.look.is_still { 1.0 } else { opacity_in(room, ball) };
            let top = (height - text_height) / 2.0;
            for (row, line) in lines.iter().enumerate() {
                let start = panel.at(indent, top + leading * row as f64);
                typesetter.write(line, start, panel.at(width, 0.0).x, color.faded(opacity));
            }
            for (row, bar) in bars.iter().enumerate() {
                let corner = panel.at(indent, top + leading * (lines.len() + row) as f64);
                draw_bar(typesetter, Panel { corner, ..panel }, width - indent, bar, color);
            }
            break;
        }
        let room = Rectangle::between(face_panel.corner, face_panel.at(face_size, face_size));
        self.draw_face(typesetter, thinker, world, room);
    }

    fn follow(&mut self, thinker: &Thinker, tick: u32, is_still: bool) {
        let Thinking { caption, mood, .. } = &thinker.thinking;
        let is_changed = *caption != self.sentence || *mood != self.mood;
        let is_being_read = (self.since..self.since + MIN_TICKS_ON_SHOW).contains(&tick);
        let is_urgent =
            is_still || thinker.is_bot || self.sentence.is_empty() || *mood == Mood::CaughtOut;
        if is_changed && (is_urgent || !is_being_read) {
            *self = Caption { sentence: caption.clone(), mood: *mood, since: tick };
        }
    }

    fn draw_face(
        &self,
        typesetter: &mut Typesetter,
        thinker: &Thinker,
        world: &World,
        room: Rectangle,
    ) {
        const SHAKE_TICKS: u32 = ticks(0.5);
        let pixel = room.size.x / FACE_SIZE as f64;
        let opacity = FACE_OPACITY * opacity_in(room, typesetter.scene.place(world.ball.at()));
        let mut corner = room.corner;
        let age = world.tick - self.since;
        if self.mood == Mood::CaughtOut && typesetter.look.feedback && age < SHAKE_TICKS {
            corner.x += pixel * f64::from(age / ticks(0.125) % 2);
        }
        let rows = thinker.head.face(self.mood);
        typesetter.scene.bitmap(
            &rows,
            FACE_SIZE as u32,
            corner,
            pixel,
            Color::of_caption(thinker.side).faded(opacity),
        );
    }
}

/// Whatever the ball passes over fades, so that the ball is never lost in it. `ball` is on the screen.
fn opacity_in(room: Rectangle, ball: Point) -> f64 {
    lerp(OPACITY_UNDER_BALL, 1.0, (gap_to(room, ball) / FADING_DISTANCE).min(1.0))
}

fn gap_to(room: Rectangle, place: Point) -> f64 {
    let end = room.far_corner();
    let gap_across = (place.x - place.x.clamp(room.corner.x, end.x)).abs();
    let gap_down = (place.y - place.y.clamp(room.corner.y, end.y)).abs();
    gap_across.max(gap_down)
}

/// The room that runs from a side's score toward the edge of the screen, and its width.
fn place(typesetter: &Typesetter, side: Side, world: &World) -> (Panel, f64) {
    let (from, to) = score_bounds(typesetter.scene, world, side);
    let field = typesetter.field;
    let is_turned = typesetter.look.turned;
    let is_rightward = if is_turned { from.x < field.size.x / 2.0 } else { side == Side::Right };
    let mut panel = if is_rightward {
        Panel { corner: point(to.x + 2.0 * MARGIN, from.y + MARGIN), way: 1.0 }
    } else {
        Panel { corner: point(from.x - 2.0 * MARGIN, from.y + MARGIN), way: -1.0 }
    };
    // The gauges of `power` are there on a wide court, and its pickups are on a turned one.
    if world.rules.power {
        let gauges = typesetter.scene.panel(side, GAUGES_SIZE.y);
        let is_at_bottom = typesetter.scene.bottom == Some(side);
        let shift = if is_at_bottom { -GAUGES_SIZE.y } else { GAUGES_SIZE.y + MARGIN };
        panel.corner.y = gauges.corner.y + shift;
        if is_turned {
            panel = Panel { corner: point(gauges.corner.x, panel.corner.y), way: 1.0 };
        }
    }
    let edge = if panel.way > 0.0 { field.far_corner().x } else { field.corner.x };
    (panel, (edge - panel.corner.x).abs() - MARGIN)
}

/// On the board the path is the subject, so the words go to the foot of the court if less of it is there.
fn clear_of_path(typesetter: &Typesetter, world: &World, at_top: Panel, width: f64) -> Panel {
    let leading = LEADING * typesetter.look.text_size;
    let height = 4.0 * leading;
    // The odds have the last two lines.
    let y = typesetter.field.far_corner().y - height - 2.0 * leading;
    let at_foot = Panel { corner: point(at_top.corner.x, y), ..at_top };
    let points_under = |panel: Panel| {
        let room = Rectangle::between(panel.corner, panel.at(width, height));
        let mut ball = world.ball;
        let mut count = 0;
        for _ in 0..PATH_STEPS {
            ball.drift((WIDTH / ball.dx).abs() / f64::from(PATH_STEPS));
            let place = typesetter.scene.place(point(ball.x, fold(ball.y, TOP, BOTTOM)));
            count += u32::from(gap_to(room, place) == 0.0);
        }
        count
    };
    if points_under(at_foot) < points_under(at_top) { at_foot } else { at_top }
}

fn draw_bar(typesetter: &mut Typesetter, panel: Panel, width: f64, bar: &Bar, color: Color) {
    let text_size = typesetter.look.text_size;
    let size = point(0.4 * width, 0.6 * text_size);
    typesetter.scene.gauge(panel, point(0.0, 0.2 * text_size), size, bar.value, color);
    let start = panel.at(size.x + MARGIN, 0.0);
    typesetter.write(&bar.label, start, panel.at(width, 0.0).x, color.into());
}
