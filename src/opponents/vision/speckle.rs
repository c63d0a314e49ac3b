//! Drops noise, after shapes have been found and before they are tracked. A speck would pass for a
//! small ball, and one that touches a shape would make that shape seem to move.

use super::Area;
use super::blobs::{Blob, Colour, differ};
use crate::scene::Frame;

/// A shape of this many pixels or fewer may be a speck.
const MAX_SPECK_PIXELS: f64 = 3.0;
/// Evidence of speckle grows by two in each frame that shows some, and shrinks by one in others.
const ENOUGH_EVIDENCE: u32 = 6;
const MAX_EVIDENCE: u32 = 60;

/// Removes specks, but only after several noisy frames, since some Pongs have a tiny ball.
#[derive(Clone, Default)]
pub struct SpeckleFilter {
    /// The last frame's tiny shapes, in the order of their keys.
    earlier: Vec<Area>,
    evidence: u32,
}

impl SpeckleFilter {
    pub fn apply(&mut self, blobs: &mut Vec<Blob>, frame: &Frame, background: Colour) {
        let is_tiny = |blob: &Blob| blob.pixels <= MAX_SPECK_PIXELS;
        let tiny = || blobs.iter().filter(|blob| is_tiny(blob)).map(|blob| blob.bounds);
        let is_new = |area: &Area| {
            self.earlier.binary_search_by_key(&area.key(), |known| known.key()).is_err()
        };
        let mut newcomers = tiny().filter(is_new);
        // A tiny ball is one shape, and is never far from where it was. Anything else is speckle.
        let max_travel = frame.width as f64 / 10.0;
        let came_from_nearby = |area: Area| {
            self.earlier
                .iter()
                .any(|known| known.gap(area).x < max_travel && known.gap(area).y < max_travel)
        };
        let first_is_far = newcomers.next().is_some_and(|area| !came_from_nearby(area));
        let has_second = newcomers.next().is_some();
        let is_speckled = first_is_far || has_second;
        self.evidence = if is_speckled {
            MAX_EVIDENCE.min(self.evidence + 2)
        } else {
            self.evidence.saturating_sub(1)
        };

        self.earlier.clear();
        for area in tiny() {
            let place = self.earlier.partition_point(|known| known.key() < area.key());
            self.earlier.insert(place, area);
        }
        if self.evidence >= ENOUGH_EVIDENCE {
            blobs.retain(|blob| !is_tiny(blob));
            for blob in blobs {
                trim(&mut blob.bounds, frame, background);
            }
        }
    }
}

/// Takes off each edge of a box that has no two lit pixels side by side, and so is only specks.
fn trim(area: &mut Area, frame: &Frame, background: Colour) {
    let is_lit = |x: u16, y: u16| {
        differ(frame.pixels[usize::from(y) * frame.width + usize::from(x)], background)
    };
    let Area { x0, y0, x1, y1 } = *area;
    if x1 - x0 > 2 && y1 - y0 > 2 {
        let is_speck_row = |y| !(x0 + 1..x1).any(|x| is_lit(x, y) && is_lit(x - 1, y));
        let is_speck_column = |x| !(y0 + 1..y1).any(|y| is_lit(x, y) && is_lit(x, y - 1));
        *area = Area {
            x0: x0 + u16::from(is_speck_column(x0)),
            y0: y0 + u16::from(is_speck_row(y0)),
            x1: x1 - u16::from(is_speck_column(x1 - 1)),
            y1: y1 - u16::from(is_speck_row(y1 - 1)),
        };
    }
}
