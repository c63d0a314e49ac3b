//! Step 1: foreground from background, the walls, and the 8-connected components.
//!
//! One pass turns each row into runs of foreground, and joins each run to those that it
//! touches in the row above.

use super::Area;
use crate::scene::Frame;
use crate::sim::Point;
use crate::sim::court::point;

/// Colours that differ by more than this, in any channel, are different.
const CONTRAST: u8 = 32;
/// A frame that needs more labels than this is noise, and counts as blank.
const MAX_LABELS: usize = 2048;
/// Speckle may need this many labels more, for each pixel of the court.
const SPECKLE_LABELS_PER_PIXEL: f64 = 0.002;
/// A top or bottom wall lies within this share of the court's height from its edge.
const WALL_ZONE: f64 = 0.3;

pub type Colour = [u8; 4];

pub fn differ(a: Colour, b: Colour) -> bool {
    (0..4).any(|channel| a[channel].abs_diff(b[channel]) > CONTRAST)
}

#[derive(Clone, Copy)]
pub struct Blob {
    pub bounds: Area,
    /// It has not been in just this place lately.
    pub moved: bool,
    pub pixels: f64,
    /// The sum of its pixels' centres.
    moment: Point,
    /// The label of a blob that it turned out to be part of, or else its own.
    parent: usize,
}

impl Blob {
    pub fn centroid(&self) -> Point {
        point(self.moment.x / self.pixels, self.moment.y / self.pixels)
    }

    /// The share of its box that it fills: 1 for a rectangle, 0.79 for a disc.
    pub fn solidity(&self) -> f64 {
        self.pixels / (self.bounds.width() * self.bounds.height())
    }

    fn absorb(&mut self, other: Blob) {
        self.bounds = self.bounds.union(other.bounds);
        self.pixels += other.pixels;
        self.moment = point(self.moment.x + other.moment.x, self.moment.y + other.moment.y);
    }
}

#[derive(Clone, Copy)]
struct Run {
    start: u16,
    end: u16,
    label: usize,
}

#[derive(Clone, Default)]
pub struct Segmenter {
    pub blobs: Vec<Blob>,
    /// The court, less any walls and borders.
    pub field: Area,
    pub background: Colour,
    row: Vec<Run>,
    above: Vec<Run>,
}

impl Segmenter {
    pub fn segment(&mut self, frame: &Frame, court: Area) {
        let background = median_colour(frame, court);
        self.background = background;
        self.field = inside_borders(frame, court, background);
        self.blobs.clear();
        self.above.clear();
        let Area { x0, x1, .. } = self.field;
        let max_labels =
            MAX_LABELS + (SPECKLE_LABELS_PER_PIXEL * court.width() * court.height()) as usize;
        for y in court.y0..court.y1 {
            let pixels = &frame.pixels[usize::from(y) * frame.width..][x0.into()..x1.into()];
            self.find_runs(pixels, background);
            let depth = (f64::from(y) - court.top()) / court.height();
            if !self.row_is_a_line() {
                self.label_row(y);
            } else if depth < WALL_ZONE {
                // Whatever is above a top wall is not in play.
                self.field.y0 = y + 1;
                self.blobs.clear();
                self.above.clear();
            } else if depth > 1.0 - WALL_ZONE {
                self.field.y1 = y;
                break;
            }
            if self.blobs.len() > max_labels {
                self.blobs.clear();
                return;
            }
        }
        // Only the blobs that are their own parents are whole. The rest were merged into them.
        let mut labels = 0..;
        self.blobs.retain(|blob| labels.next() == Some(blob.parent));
    }

    /// Fills `self.row` with the stretches of these pixels that are not background.
    fn find_runs(&mut self, pixels: &[Colour], background: Colour) {
        self.row.clear();
        let mut x = 0;
        while let Some(&colour) = pixels.get(x) {
            let start = self.field.x0 + x as u16;
            x += count_same(&pixels[x..], colour);
            let end = self.field.x0 + x as u16;
            if colour != background && differ(colour, background) {
                match self.row.last_mut() {
                    Some(run) if run.end == start => run.end = end,
                    _ => self.row.push(Run { start, end, label: 0 }),
                }
            }
        }
    }

    /// Whether the row is part of a solid or dashed line across the court.
    fn row_is_a_line(&self) -> bool {
        let mut filled = 0;
        let mut widest_gap = 0;
        let mut x = self.field.x0;
        for run in &self.row {
            filled += run.end - run.start;
            widest_gap = widest_gap.max(run.start - x);
            x = run.end;
        }
        let share = |pixels: u16| f64::from(pixels) / self.field.width();
        share(filled) > 0.6
            || (share(filled) > 0.4 && share(widest_gap.max(self.field.x1 - x)) < 0.06)
    }

    /// Adds each run to the blob that it touches above, merging blobs if it touches several.
    fn label_row(&mut self, y: u16) {
        let mut first_above = 0;
        for run in &mut self.row {
            let bounds = Area { x0: run.start, y0: y, x1: run.end, y1: y + 1 };
            let pixels = bounds.width();
            let centre = bounds.centre();
            let moment = point(centre.x * pixels, centre.y * pixels);
            let piece = Blob { bounds, moved: false, pixels, moment, parent: self.blobs.len() };

            // Ends are exclusive, so runs whose ends are equal touch at a corner.
            while self.above.get(first_above).is_some_and(|above| above.end < run.start) {
                first_above += 1;
            }
            let mut joined = None;
            for above in self.above[first_above..].iter().take_while(|above| above.start <= run.end)
            {
                let root = root(&mut self.blobs, above.label);
                let label = *joined.get_or_insert(root);
                if label != root {
                    let other = self.blobs[root];
                    self.blobs[label].absorb(other);
                    self.blobs[root].parent = label;
                }
            }
            run.label = joined.unwrap_or(piece.parent);
            match joined {
                Some(label) => self.blobs[label].absorb(piece),
                None => self.blobs.push(piece),
            }
        }
        std::mem::swap(&mut self.row, &mut self.above);
    }
}

/// The label of the whole blob that a label belongs to: the "find" of union–find.
fn root(blobs: &mut [Blob], mut label: usize) -> usize {
    while blobs[label].parent != label {
        // Halving the path keeps every later search short.
        blobs[label].parent = blobs[blobs[label].parent].parent;
        label = blobs[label].parent;
    }
    label
}

/// How many pixels at the start are exactly `colour`. Nearly all of a frame's time goes here,
/// so it compares sixteen at once, in words that hold two each.
fn count_same(pixels: &[Colour], colour: Colour) -> usize {
    let one = u64::from(u32::from_ne_bytes(colour));
    let wanted = one << 32 | one;
    let (groups, _) = pixels.as_chunks::<16>();
    let mut count = 0;
    for group in groups {
        let mut differing_bits = 0;
        for &pair in group.as_flattened().as_chunks::<8>().0 {
            differing_bits |= u64::from_ne_bytes(pair) ^ wanted;
        }
        if differing_bits != 0 {
            break;
        }
        count += group.len();
    }
    count + pixels[count..].iter().take_while(|&&pixel| pixel == colour).count()
}

/// The pixel at a share of the way across and down an area.
fn sample(frame: &Frame, area: Area, across: f64, down: f64) -> Colour {
    let x = f64::from(area.x0) + across * area.width();
    let y = area.top() + down * area.height();
    frame.pixels[y as usize * frame.width + x as usize]
}

/// The background: each channel's median over a sparse grid.
fn median_colour(frame: &Frame, court: Area) -> Colour {
    const GRID: u8 = 10;
    let mut counts = [[0_u8; 256]; 4];
    for cell in 0..GRID * GRID {
        let share = |index: u8| (f64::from(index) + 0.5) / f64::from(GRID);
        let colour = sample(frame, court, share(cell % GRID), share(cell / GRID));
        for channel in 0..4 {
            counts[channel][usize::from(colour[channel])] += 1;
        }
    }
    let mut median = [0; 4];
    for (value, counts) in median.iter_mut().zip(&counts) {
        let mut seen = counts[0];
        while seen <= GRID * GRID / 2 {
            *value += 1;
            seen += counts[usize::from(*value)];
        }
    }
    median
}

/// The court without any solid upright lines or bars at its ends, which a paddle might touch.
fn inside_borders(frame: &Frame, court: Area, background: Colour) -> Area {
    let is_solid = |x0: u16| {
        let column = Area { x0, x1: x0 + 1, ..court };
        (4..=19).all(|row| differ(sample(frame, column, 0.0, f64::from(row) / 23.0), background))
    };
    let width = court.x1 - court.x0;
    // A border may stand a little way in from the edge, so the search goes on past a small gap.
    let border_depth = |column_at: &dyn Fn(u16) -> u16| {
        let mut border = 0;
        let mut depth = 0;
        while depth < width / 3 && depth <= border + width / 25 {
            depth += 1;
            if is_solid(column_at(depth)) {
                border = depth;
            }
        }
        border
    };
    let left = border_depth(&|depth| court.x0 + depth - 1);
    let right = border_depth(&|depth| court.x1 - depth);
    Area { x0: court.x0 + left, x1: court.x1 - right, ..court }
}
