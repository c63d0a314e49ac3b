use crate::scene::Frame;
use crate::sim::Point;
use crate::sim::court::point;

/// A rectangle of whole pixels, from `x0`, `y0` up to but not including `x1`, `y1`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub x0: u16,
    pub y0: u16,
    pub x1: u16,
    pub y1: u16,
}

impl Area {
    pub fn whole(frame: &Frame) -> Area {
        Area { x0: 0, y0: 0, x1: frame.width as u16, y1: frame.height as u16 }
    }

    pub fn width(self) -> f64 {
        f64::from(self.x1) - f64::from(self.x0)
    }

    pub fn height(self) -> f64 {
        self.bottom() - self.top()
    }

    pub fn top(self) -> f64 {
        self.y0.into()
    }

    pub fn bottom(self) -> f64 {
        self.y1.into()
    }

    pub fn top_left(self) -> Point {
        point(self.x0.into(), self.top())
    }

    pub fn bottom_right(self) -> Point {
        point(self.x1.into(), self.bottom())
    }

    pub fn centre(self) -> Point {
        point(f64::from(self.x0) + self.width() / 2.0, self.top() + self.height() / 2.0)
    }

    pub fn union(self, other: Area) -> Area {
        Area {
            x0: self.x0.min(other.x0),
            y0: self.y0.min(other.y0),
            x1: self.x1.max(other.x1),
            y1: self.y1.max(other.y1),
        }
    }

    /// The empty space between two areas, across and down; negative where they overlap.
    pub fn gap(self, other: Area) -> Point {
        let both = self.union(other);
        point(
            both.width() - self.width() - other.width(),
            both.height() - self.height() - other.height(),
        )
    }

    /// Its four edges packed into one number, for sorting and searching.
    pub fn key(self) -> u64 {
        [self.y0, self.x0, self.y1, self.x1]
            .iter()
            .fold(0, |key, &edge| key << 16 | u64::from(edge))
    }
}
