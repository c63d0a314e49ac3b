//! A scene is a list of shapes, placed on a screen that may be turned a quarter.

use super::{Color, Paint};
use crate::sim::court::{CENTRE, HEIGHT, WIDTH, point};
use crate::sim::{Point, Side};

/// What a shape's two points stand for.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// Its top left and bottom right corners. The world itself is drawn with these alone.
    Block,
    /// Two opposite corners. It has a stroke of this width.
    Outline(f64),
    /// Two opposite corners.
    DashedOutline,
    /// Its first corner and its last. It is filled, and these are all its corners.
    Polygon(Vec<Point>),
    /// Its ends. It has a stroke of this width.
    Line { dashed: bool, stroke: f64 },
    /// Two opposite corners of the square around it.
    Ring,
    /// The top corner that it starts from, left or right, and the furthest that it may reach.
    Text(String),
}

/// In screen units: court units, after any quarter turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub form: Form,
    pub from: Point,
    pub to: Point,
    pub paint: Paint,
}

/// An upright area in one side's corner, for gauges and captions.
#[derive(Clone, Copy)]
pub struct Panel {
    pub corner: Point,
    /// 1 if it runs rightward from its corner, −1 if leftward.
    pub way: f64,
}

impl Panel {
    /// The screen position that lies `along` and `down` from the corner.
    pub fn at(&self, along: f64, down: f64) -> Point {
        point(self.corner.x + self.way * along, self.corner.y + down)
    }
}

const PANEL_MARGIN: f64 = 28.0;

/// A view from further away, which takes in more than the court.
#[derive(Clone, Copy, PartialEq)]
pub struct Lens {
    pub zoom: f64,
    /// The y that is in the middle of the picture.
    pub centre_y: f64,
}

impl Default for Lens {
    fn default() -> Lens {
        Lens { zoom: 1.0, centre_y: CENTRE.y }
    }
}

#[derive(Default)]
pub struct Scene {
    pub lens: Lens,
    pub shapes: Vec<Shape>,
    /// When the court is turned a quarter, the side that is at the bottom.
    pub bottom: Option<Side>,
}

impl Scene {
    pub fn size(&self) -> Point {
        if self.bottom.is_some() { point(HEIGHT, WIDTH) } else { point(WIDTH, HEIGHT) }
    }

    /// From the court to the screen.
    pub fn place(&self, at: Point) -> Point {
        let Lens { zoom, centre_y } = self.lens;
        // The sums would change a place by a hair, and the frame that a pixel agent sees must not change.
        if self.lens == Lens::default() {
            return self.turn(at);
        }
        self.turn(point(CENTRE.x + (at.x - CENTRE.x) * zoom, CENTRE.y + (at.y - centre_y) * zoom))
    }

    /// The same without the lens.
    pub fn turn(&self, at: Point) -> Point {
        match self.bottom {
            None => at,
            Some(Side::Left) => point(at.y, WIDTH - at.x),
            Some(Side::Right) => point(HEIGHT - at.y, at.x),
        }
    }

    /// Room of this `height` in a side's corner.
    pub fn panel(&self, side: Side, height: f64) -> Panel {
        let size = self.size();
        let y =
            if self.bottom == Some(side) { size.y - PANEL_MARGIN - height } else { PANEL_MARGIN };
        if self.bottom.is_none() && side == Side::Right {
            Panel { corner: point(size.x - PANEL_MARGIN, y), way: -1.0 }
        } else {
            Panel { corner: point(PANEL_MARGIN, y), way: 1.0 }
        }
    }

    pub fn add(&mut self, form: Form, from: Point, to: Point, paint: Paint) {
        self.shapes.push(Shape { form, from, to, paint });
    }

    /// A block between any two opposite corners on the screen.
    pub fn block(&mut self, a: Point, b: Point, paint: Paint) {
        let (left, right) = if a.x < b.x { (a.x, b.x) } else { (b.x, a.x) };
        let (top, bottom) = if a.y < b.y { (a.y, b.y) } else { (b.y, a.y) };
        if left < right && top < bottom {
            self.add(Form::Block, point(left, top), point(right, bottom), paint);
        }
    }

    /// A gauge in a panel, filled to `share`.
    pub fn gauge(&mut self, panel: Panel, from: Point, size: Point, share: f64, color: Color) {
        for (share, opacity) in [(1.0, 0.25), (share, 1.0)] {
            let to = panel.at(from.x + size.x * share, from.y + size.y);
            self.block(panel.at(from.x, from.y), to, color.faded(opacity));
        }
    }

    /// Two opposite corners, on the screen, of a rectangle on the court.
    fn corners(&self, centre: Point, width: f64, height: f64) -> (Point, Point) {
        let corner = |way: f64| self.place(point(centre.x + way * width, centre.y + way * height));
        (corner(-0.5), corner(0.5))
    }

    /// A rectangle on the court.
    pub fn rect(&mut self, centre: Point, width: f64, height: f64, paint: Paint) {
        let (from, to) = self.corners(centre, width, height);
        self.block(from, to, paint);
    }

    /// The outline of a rectangle on the court.
    pub fn outline(&mut self, centre: Point, width: f64, height: f64, stroke: f64, paint: Paint) {
        let (from, to) = self.corners(centre, width, height);
        self.add(Form::Outline(stroke), from, to, paint);
    }

    pub fn dashed_outline(&mut self, centre: Point, width: f64, height: f64, paint: Paint) {
        let (from, to) = self.corners(centre, width, height);
        self.add(Form::DashedOutline, from, to, paint);
    }

    /// A filled shape on the court.
    pub fn polygon(&mut self, corners: &[Point], paint: Paint) {
        let corners: Vec<_> = corners.iter().map(|&corner| self.place(corner)).collect();
        if let [first, _, .., last] = corners[..] {
            self.add(Form::Polygon(corners), first, last, paint);
        }
    }

    /// A line on the court.
    pub fn line(&mut self, from: Point, to: Point, dashed: bool, stroke: f64, paint: Paint) {
        self.add(Form::Line { dashed, stroke }, self.place(from), self.place(to), paint);
    }

    /// A circle on the court.
    pub fn ring(&mut self, centre: Point, radius: f64, paint: Paint) {
        let (from, to) = self.corners(centre, 2.0 * radius, 2.0 * radius);
        self.add(Form::Ring, from, to, paint);
    }
}
