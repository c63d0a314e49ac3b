//! Sets text on the court, where it covers nothing that a player needs to see. All of it is in screen units.

use super::Look;
use crate::scene::{Form, GAUGES_SIZE, Paint, Scene, score_bounds};
use crate::sim::court::{CENTRE, HEIGHT, WALL, WIDTH, point};
use crate::sim::power::PICKUP_RADIUS;
use crate::sim::{Point, Side, World};

/// From one line to the next, as a multiple of the text's size.
pub const LEADING: f64 = 1.25;
/// Text keeps this far from each end, which leaves room for a paddle and the marks at its face.
const LANE: f64 = 24.0;

#[derive(Clone, Copy, Debug)]
pub struct Rectangle {
    pub corner: Point,
    pub size: Point,
}

impl Rectangle {
    /// From any two opposite corners.
    pub fn between(a: Point, b: Point) -> Rectangle {
        let corner = point(a.x.min(b.x), a.y.min(b.y));
        Rectangle { corner, size: point((a.x - b.x).abs(), (a.y - b.y).abs()) }
    }

    pub fn far_corner(&self) -> Point {
        point(self.corner.x + self.size.x, self.corner.y + self.size.y)
    }

    pub fn overlaps(&self, other: &Rectangle) -> bool {
        let end = self.far_corner();
        let other_end = other.far_corner();
        let across = self.corner.x < other_end.x && other.corner.x < end.x;
        across && self.corner.y < other_end.y && other.corner.y < end.y
    }

    fn contains(&self, other: &Rectangle) -> bool {
        let end = self.far_corner();
        let other_end = other.far_corner();
        let across = self.corner.x <= other.corner.x && other_end.x <= end.x;
        across && self.corner.y <= other.corner.y && other_end.y <= end.y
    }
}

pub struct Typesetter<'a> {
    pub scene: &'a mut Scene,
    pub look: &'a Look<'a>,
    /// The part of the court between the walls and the paddles' lanes.
    pub field: Rectangle,
    taken: Vec<Rectangle>,
}

impl<'a> Typesetter<'a> {
    pub fn new(scene: &'a mut Scene, world: &World, look: &'a Look) -> Typesetter<'a> {
        let on_screen = |from, to| Rectangle::between(scene.place(from), scene.place(to));
        // A court that has been zoomed out leaves all the rest of the picture for text.
        let corners = [point(LANE, WALL), point(WIDTH - LANE, HEIGHT - WALL)];
        let field = Rectangle::between(scene.turn(corners[0]), scene.turn(corners[1]));
        let net = on_screen(point(CENTRE.x - 5.0, 0.0), point(CENTRE.x + 5.0, HEIGHT));
        let mut taken = vec![net];
        for side in Side::BOTH {
            let (from, to) = score_bounds(scene, world, side);
            taken.push(Rectangle::between(from, to));
            // A paddle is outside the field, unless the court has been zoomed out.
            let paddle = world.paddles[side];
            let from = point(side.inset(0.0), paddle.y - paddle.reach());
            taken.push(on_screen(from, point(side.face(), paddle.y + paddle.reach())));
        }
        if let Some(power) = &world.power {
            for side in Side::BOTH {
                let panel = scene.panel(side, GAUGES_SIZE.y);
                taken
                    .push(Rectangle::between(panel.corner, panel.at(GAUGES_SIZE.x, GAUGES_SIZE.y)));
            }
            for pickup in &power.pickups {
                let corner = |way: f64| point(pickup.at.x + way, pickup.at.y + way);
                taken.push(on_screen(corner(-PICKUP_RADIUS), corner(PICKUP_RADIUS)));
            }
        }
        Typesetter { scene, look, field, taken }
    }

    /// Keeps text off a place on the court.
    pub fn keep_clear_of(&mut self, place: Point) {
        const CLEARANCE: f64 = 9.0;
        let Point { x, y } = self.scene.place(place);
        let corner = |way: f64| point(x + way * CLEARANCE, y + way * CLEARANCE);
        self.taken.push(Rectangle::between(corner(-1.0), corner(1.0)));
    }

    /// Takes some room, if it is free. Returns whether it was.
    pub fn claim(&mut self, room: Rectangle) -> bool {
        let is_free =
            self.field.contains(&room) && !self.taken.iter().any(|taken| taken.overlaps(&room));
        if is_free {
            self.taken.push(room);
        }
        is_free
    }

    /// The way from a place toward the middle of the screen: 1 or −1 on each axis.
    pub fn inward_from(&self, at: Point) -> Point {
        let size = self.scene.size();
        let way = |at: f64, size: f64| if at < size / 2.0 { 1.0 } else { -1.0 };
        point(way(at.x, size.x), way(at.y, size.y))
    }

    pub fn translate(&self, english: &str) -> String {
        (self.look.translate)(english).unwrap_or_else(|| english.into())
    }

    /// An estimate, which needs no font. The painter squeezes any text that is wider.
    pub fn width(&self, text: &str) -> f64 {
        let ems: f64 = text.chars().map(|letter| if is_wide(letter) { 1.0 } else { 0.54 }).sum();
        ems * self.look.text_size
    }

    /// Breaks a text into lines: between words, or anywhere in a script that has no spaces.
    pub fn wrap(&self, text: &str, max_width: f64) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_inclusive(|letter| letter == ' ' || is_wide(letter)) {
            let is_punctuation = word.starts_with(['。', '、', '，', '！', '？', '…', '!', '?']);
            let fits = |line: &str| self.width(line) + self.width(word.trim_end()) <= max_width;
            match lines.last_mut() {
                Some(line) if is_punctuation || fits(line) => line.push_str(word),
                _ => lines.push(word.into()),
            }
        }
        lines
    }

    /// Writes one line from `start` toward `end_x`, which is to its left for text that is aligned right.
    pub fn write(&mut self, text: &str, start: Point, end_x: f64, paint: Paint) {
        let end = point(end_x, start.y + self.look.text_size);
        self.scene.add(Form::Text(text.trim_end().into()), start, end, paint);
    }
}

/// Chinese and Japanese characters are square.
fn is_wide(letter: char) -> bool {
    letter >= '\u{2e80}'
}
