//! Thinking to shapes. A mark's colour says whose it is, and its shape what it means. What is only
//! believed is dashed, and what is true or decided is solid.

use super::cone::folded_cone;
use crate::opponents::{Figure, Mark};
use crate::scene::{Color, Scene};
use crate::sim::court::{CENTRE, HEIGHT, PADDLE_HEIGHT, PADDLE_WIDTH, WIDTH, lerp, point, sign};
use crate::sim::{Paddle, Point, Side};

/// Line widths. An expected path is the wider, so that it shows on both sides of the true one.
const THIN: f64 = 1.2;
const WIDE: f64 = 2.6;

/// What a label and the legend need to know of a figure.
#[derive(Clone, Copy)]
pub struct Drawn {
    /// The name of its picture in the legend.
    pub glyph: &'static str,
    pub color: Color,
    /// Where on the court its label points.
    pub anchor: Point,
    /// Of several marks with one meaning, the longest gets the label.
    pub length: f64,
}

/// `scale` turns the thinker's units into court units.
pub fn draw_mark(scene: &mut Scene, mark: &Mark, scale: f64) -> Drawn {
    let mut pen = Pen { scene, scale, color: mark.owner.map_or(Color::Ball, Color::of) };
    match mark.figure {
        Figure::Path(from, to, lands) => pen.path(from, to, lands),
        Figure::Line(from, to) => pen.line("line", from, to, WIDE, true),
        Figure::Plan(from, to) => pen.line("plan", from, to, WIDE, false),
        Figure::Option(from, to) => pen.faint_line("option", from, to, THIN, 0.3),
        Figure::Aim(from, to) => pen.faint_line("aim", from, to, THIN, 0.5),
        Figure::Reach(from, to) => pen.faint_line("reach", from, to, 6.0, 0.25),
        Figure::Level(from, to) => pen.dots("level", from, to, 2.0),
        Figure::Threshold(from, to) => pen.dots("threshold", from, to, 4.0),
        Figure::Arrow(from, to) => pen.arrow(from, to),
        Figure::Heading(from, to) => pen.heading(from, to),
        Figure::Gap(from, to) => pen.gap(from, to),
        Figure::Guess(place) => pen.dashed_paddle(place),
        Figure::Cone(from, to, spread) => pen.cone(from, to, spread),
        Figure::Chance(place) => pen.chance(place),
        Figure::Cross(place) => pen.cross(place),
        Figure::Spot(place, radius) => pen.spot(place, radius),
        Figure::Sights(place) => pen.sights(place),
        Figure::Box(from, to) => pen.frame(from, to),
        Figure::Scenery(from, to) => pen.shade(from, to),
    }
}

struct Pen<'a> {
    scene: &'a mut Scene,
    scale: f64,
    color: Color,
}

fn middle(from: Point, to: Point) -> Point {
    point(lerp(from.x, to.x, 0.5), lerp(from.y, to.y, 0.5))
}

fn distance(from: Point, to: Point) -> f64 {
    ((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y)).sqrt()
}

impl Pen<'_> {
    fn on_court(&self, at: Point) -> Point {
        point(at.x * self.scale, at.y * self.scale)
    }

    fn drawn_at(&self, glyph: &'static str, anchor: Point) -> Drawn {
        Drawn { glyph, color: self.color, anchor, length: 0.0 }
    }

    fn drawn_between(&self, glyph: &'static str, from: Point, to: Point) -> Drawn {
        let from = self.on_court(from);
        let mut to = self.on_court(to);
        // A line can run on through a wall, and its label must point at the part that is in sight.
        let edge = to.y.clamp(0.0, HEIGHT);
        if edge != to.y && from.y != to.y {
            to = point(lerp(from.x, to.x, (edge - from.y) / (to.y - from.y)), edge);
        }
        Drawn { glyph, color: self.color, anchor: middle(from, to), length: distance(from, to) }
    }

    fn line(
        &mut self,
        glyph: &'static str,
        from: Point,
        to: Point,
        width: f64,
        dashed: bool,
    ) -> Drawn {
        self.scene.line(self.on_court(from), self.on_court(to), dashed, width, self.color.into());
        self.drawn_between(glyph, from, to)
    }

    fn faint_line(
        &mut self,
        glyph: &'static str,
        from: Point,
        to: Point,
        width: f64,
        opacity: f64,
    ) -> Drawn {
        self.scene.line(from, to, false, width, self.color.faded(opacity));
        self.drawn_between(glyph, from, to)
    }

    fn path(&mut self, from: Point, to: Point, lands: bool) -> Drawn {
        const OPACITY: f64 = 0.65;
        if lands {
            self.scene.ring(to, 8.0, self.color.faded(OPACITY));
        }
        self.faint_line("path", from, to, THIN, OPACITY)
    }

    fn dots(&mut self, glyph: &'static str, from: Point, to: Point, size: f64) -> Drawn {
        const SPACING: f64 = 16.0;
        let length = distance(from, to);
        // They are counted from the far end, so that they hold still as the near end moves.
        for dot in 0..(length / SPACING).ceil() as u32 {
            let share = f64::from(dot) * SPACING / length;
            let at = point(lerp(to.x, from.x, share), lerp(to.y, from.y, share));
            self.scene.rect(at, size, size, self.color.faded(0.7));
        }
        self.drawn_between(glyph, from, to)
    }

    fn arrow(&mut self, from: Point, to: Point) -> Drawn {
        const BARB: f64 = 7.0;
        let length = distance(from, to);
        if length > BARB {
            let x = (to.x - from.x) / length * BARB;
            let y = (to.y - from.y) / length * BARB;
            self.scene.line(from, to, false, 2.5, self.color.into());
            for way in [-0.7, 0.7] {
                let barb = point(to.x - x + way * y, to.y - y - way * x);
                self.scene.line(to, barb, false, 2.5, self.color.into());
            }
        }
        self.drawn_between("arrow", from, to)
    }

    /// A line with a knob on its end.
    fn heading(&mut self, from: Point, to: Point) -> Drawn {
        self.scene.rect(self.on_court(to), 6.0, 6.0, self.color.into());
        self.line("heading", from, to, THIN, false)
    }

    /// A line with a bar across each end, as on a plan.
    fn gap(&mut self, from: Point, to: Point) -> Drawn {
        for end in [from, to] {
            self.scene.rect(end, 12.0, 2.0, self.color.into());
        }
        self.line("gap", from, to, 2.0, false)
    }

    /// Where its paddle would stand. It is a little larger, so that it still shows once the paddle is there.
    fn dashed_paddle(&mut self, at: Point) -> Drawn {
        const MARGIN: f64 = 3.0;
        let Point { x, y } = self.on_court(at);
        let side = if x < CENTRE.x { Side::Left } else { Side::Right };
        let y = Paddle::near(y, PADDLE_HEIGHT).y;
        let width = PADDLE_WIDTH + MARGIN;
        let centre = point(side.inset(1.0 + width / 2.0), y);
        self.scene.dashed_outline(centre, width, PADDLE_HEIGHT + 2.0 * MARGIN, self.color.into());
        self.drawn_at("guess", point(side.face(), y))
    }

    fn cone(&mut self, from: Point, to: Point, spread: f64) -> Drawn {
        let pieces = folded_cone(from, to, spread);
        for piece in &pieces {
            self.scene.polygon(piece, self.color.faded(0.13));
        }
        // Its label points at the corner of its mouth that is nearest to the middle.
        let mouth = pieces.iter().flatten().filter(|corner| corner.x == to.x);
        let from_middle = |corner: &Point| (corner.y - CENTRE.y).abs();
        let corner = mouth.min_by(|a, b| from_middle(a).total_cmp(&from_middle(b)));
        self.drawn_at("cone", corner.copied().unwrap_or(from))
    }

    /// A short thick dash that sticks out from a paddle's lane.
    fn chance(&mut self, at: Point) -> Drawn {
        let centre = point(at.x + sign(CENTRE.x - at.x) * 8.0, at.y);
        self.scene.rect(centre, 20.0, 4.0, self.color.faded(0.55));
        self.drawn_at("chance", centre)
    }

    fn cross(&mut self, at: Point) -> Drawn {
        for way in [-8.0, 8.0] {
            let from = point(at.x - 8.0, at.y - way);
            self.scene.line(from, point(at.x + 8.0, at.y + way), false, 2.5, self.color.into());
        }
        self.drawn_at("cross", at)
    }

    fn spot(&mut self, at: Point, radius: f64) -> Drawn {
        let at = self.on_court(at);
        let size = 2.0 * radius * self.scale;
        self.scene.rect(at, size, size, self.color.into());
        self.drawn_at("spot", at)
    }

    fn sights(&mut self, at: Point) -> Drawn {
        let at = self.on_court(at);
        for way in [-14.0, 14.0] {
            self.scene.rect(point(at.x + way, at.y), 9.0, 2.5, self.color.into());
            self.scene.rect(point(at.x, at.y + way), 2.5, 9.0, self.color.into());
        }
        self.drawn_at("sights", at)
    }

    /// The corners of a box a little larger than this one, kept on the court.
    fn around(&self, from: Point, to: Point) -> (Point, Point) {
        const MARGIN: f64 = 2.5;
        let inside = |x: f64, y: f64| point(x.clamp(1.0, WIDTH - 1.0), y.clamp(1.0, HEIGHT - 1.0));
        let from = self.on_court(from);
        let to = self.on_court(to);
        (inside(from.x - MARGIN, from.y - MARGIN), inside(to.x + MARGIN, to.y + MARGIN))
    }

    fn frame(&mut self, from: Point, to: Point) -> Drawn {
        let (from, to) = self.around(from, to);
        self.scene.outline(middle(from, to), to.x - from.x, to.y - from.y, 1.0, self.color.into());
        self.drawn_at("box", middle(from, to))
    }

    fn shade(&mut self, from: Point, to: Point) -> Drawn {
        let (from, to) = self.around(from, to);
        // A turned court sets its scores and gauges upright, so they are not where a frame has them.
        if self.scene.bottom.is_none() {
            self.scene.rect(middle(from, to), to.x - from.x, to.y - from.y, self.color.faded(0.3));
        }
        self.drawn_at("scenery", middle(from, to))
    }
}
