//! Thinking to shapes. Every kind of mark has its own shape, so that colour is never needed
//! to tell two apart.

use crate::opponents::Figure;
use crate::scene::{Color, Scene};
use crate::sim::Point;
use crate::sim::court::{BOTTOM, CENTRE, HEIGHT, TOP, WIDTH, lerp, point, sign};

/// Line widths. An expected path is the wider, so that it shows on both sides of the true one.
const THIN: f64 = 1.6;
const WIDE: f64 = 3.6;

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
pub fn draw_figure(scene: &mut Scene, figure: Figure, scale: f64) -> Drawn {
    let mut pen = Pen { scene, scale };
    match figure {
        Figure::Path(from, to, lands) => pen.path(from, to, lands),
        Figure::Line(from, to) => pen.line("line", from, to, Color::Estimate, WIDE, true),
        Figure::Plan(from, to) => pen.line("plan", from, to, Color::Guess, WIDE, false),
        Figure::Option(from, to) => pen.option(from, to),
        Figure::Aim(from, to) => pen.line("aim", from, to, Color::Buff, THIN, false),
        Figure::Reach(from, to) => pen.line("reach", from, to, Color::Guard, 6.0, false),
        Figure::Level(from, to) => pen.dots("level", from, to, Color::Foreground, 2.0),
        Figure::Threshold(from, to) => pen.dots("threshold", from, to, Color::Harm, 5.0),
        Figure::Arrow(from, to) => pen.arrow(from, to),
        Figure::Heading(from, to) => pen.heading(from, to),
        Figure::Gap(from, to) => pen.gap(from, to),
        Figure::Estimate(place) => pen.square(place),
        Figure::Guess(place) => pen.pointer(place),
        Figure::Band(place, reach) => pen.band(place, reach),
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
}

fn middle(from: Point, to: Point) -> Point {
    point(lerp(from.x, to.x, 0.5), lerp(from.y, to.y, 0.5))
}

fn distance(from: Point, to: Point) -> f64 {
    ((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y)).sqrt()
}

fn drawn_at(glyph: &'static str, color: Color, anchor: Point) -> Drawn {
    Drawn { glyph, color, anchor, length: 0.0 }
}

impl Pen<'_> {
    fn on_court(&self, at: Point) -> Point {
        point(at.x * self.scale, at.y * self.scale)
    }

    fn drawn_between(&self, glyph: &'static str, color: Color, from: Point, to: Point) -> Drawn {
        Drawn { glyph, color, anchor: self.on_court(middle(from, to)), length: distance(from, to) }
    }

    fn line(
        &mut self,
        glyph: &'static str,
        from: Point,
        to: Point,
        color: Color,
        width: f64,
        dashed: bool,
    ) -> Drawn {
        self.scene.line(self.on_court(from), self.on_court(to), dashed, width, color.into());
        self.drawn_between(glyph, color, from, to)
    }

    fn path(&mut self, from: Point, to: Point, lands: bool) -> Drawn {
        if lands {
            self.scene.ring(to, 10.0, Color::Truth.into());
        }
        self.line("path", from, to, Color::Truth, THIN, false)
    }

    fn option(&mut self, from: Point, to: Point) -> Drawn {
        self.scene.line(from, to, true, THIN, Color::Foreground.faded(0.35));
        self.drawn_between("option", Color::Foreground, from, to)
    }

    fn dots(
        &mut self,
        glyph: &'static str,
        from: Point,
        to: Point,
        color: Color,
        size: f64,
    ) -> Drawn {
        const SPACING: f64 = 16.0;
        let length = distance(from, to);
        // They are counted from the far end, so that they hold still as the near end moves.
        for dot in 0..(length / SPACING).ceil() as u32 {
            let share = f64::from(dot) * SPACING / length;
            let at = point(lerp(to.x, from.x, share), lerp(to.y, from.y, share));
            self.scene.rect(at, size, size, color.faded(0.7));
        }
        self.drawn_between(glyph, color, from, to)
    }

    fn arrow(&mut self, from: Point, to: Point) -> Drawn {
        const BARB: f64 = 7.0;
        let length = distance(from, to);
        if length > BARB {
            let x = (to.x - from.x) / length * BARB;
            let y = (to.y - from.y) / length * BARB;
            self.scene.line(from, to, false, 2.5, Color::Guess.into());
            for way in [-0.7, 0.7] {
                let barb = point(to.x - x + way * y, to.y - y - way * x);
                self.scene.line(to, barb, false, 2.5, Color::Guess.into());
            }
        }
        self.drawn_between("arrow", Color::Guess, from, to)
    }

    /// A line with a knob on its end.
    fn heading(&mut self, from: Point, to: Point) -> Drawn {
        self.scene.rect(self.on_court(to), 6.0, 6.0, Color::Harm.into());
        self.line("heading", from, to, Color::Harm, THIN, false)
    }

    /// A line with a bar across each end, as on a plan.
    fn gap(&mut self, from: Point, to: Point) -> Drawn {
        for end in [from, to] {
            self.scene.rect(end, 12.0, 2.0, Color::Harm.into());
        }
        self.line("gap", from, to, Color::Harm, 2.0, false)
    }

    fn square(&mut self, at: Point) -> Drawn {
        let at = self.on_court(at);
        self.scene.outline(at, 10.0, 10.0, 2.5, Color::Estimate.into());
        drawn_at("estimate", Color::Estimate, at)
    }

    /// A stepped triangle that points at a place on a paddle's face.
    fn pointer(&mut self, at: Point) -> Drawn {
        let Point { x, y } = self.on_court(at);
        let inward = sign(CENTRE.x - x);
        let y = y.clamp(TOP, BOTTOM);
        for step in [0.0, 1.0, 2.0, 3.0] {
            let centre = point(x + inward * (10.0 + 4.0 * step), y);
            self.scene.rect(centre, 4.0, 4.0 + 5.0 * step, Color::Guess.into());
        }
        drawn_at("guess", Color::Guess, point(x + inward * 18.0, y))
    }

    fn band(&mut self, at: Point, reach: f64) -> Drawn {
        let Point { x, y } = self.on_court(at);
        let top = (y - reach * self.scale).clamp(TOP, BOTTOM);
        let bottom = (y + reach * self.scale).clamp(TOP, BOTTOM);
        self.scene.rect(
            point(x, (top + bottom) / 2.0),
            10.0,
            bottom - top,
            Color::Guess.faded(0.32),
        );
        drawn_at("band", Color::Guess, point(x, if y < CENTRE.y { bottom } else { top }))
    }

    /// A short thick dash that sticks out from a paddle's lane.
    fn chance(&mut self, at: Point) -> Drawn {
        let centre = point(at.x + sign(CENTRE.x - at.x) * 8.0, at.y);
        self.scene.rect(centre, 20.0, 4.0, Color::Foreground.faded(0.55));
        drawn_at("chance", Color::Foreground, centre)
    }

    fn cross(&mut self, at: Point) -> Drawn {
        for way in [-8.0, 8.0] {
            let from = point(at.x - 8.0, at.y - way);
            self.scene.line(
                from,
                point(at.x + 8.0, at.y + way),
                false,
                2.5,
                Color::Estimate.into(),
            );
        }
        drawn_at("cross", Color::Estimate, at)
    }

    fn spot(&mut self, at: Point, radius: f64) -> Drawn {
        let at = self.on_court(at);
        let size = 2.0 * radius * self.scale;
        self.scene.rect(at, size, size, Color::Estimate.into());
        drawn_at("spot", Color::Estimate, at)
    }

    fn sights(&mut self, at: Point) -> Drawn {
        let at = self.on_court(at);
        for way in [-14.0, 14.0] {
            self.scene.rect(point(at.x + way, at.y), 9.0, 2.5, Color::Guard.into());
            self.scene.rect(point(at.x, at.y + way), 2.5, 9.0, Color::Guard.into());
        }
        drawn_at("sights", Color::Guard, at)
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
        self.scene.outline(
            middle(from, to),
            to.x - from.x,
            to.y - from.y,
            1.0,
            Color::Guard.into(),
        );
        drawn_at("box", Color::Guard, middle(from, to))
    }

    fn shade(&mut self, from: Point, to: Point) -> Drawn {
        let (from, to) = self.around(from, to);
        // A turned court sets its scores and gauges upright, so they are not where a frame has them.
        if self.scene.bottom.is_none() {
            self.scene.rect(
                middle(from, to),
                to.x - from.x,
                to.y - from.y,
                Color::Guard.faded(0.3),
            );
        }
        drawn_at("scenery", Color::Guard, middle(from, to))
    }
}
