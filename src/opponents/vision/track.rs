//! Step 3: one moving shape's sightings, and the direction that they give.

use super::Area;
use super::blobs::Blob;
use crate::sim::Point;
use crate::sim::court::{lerp, point};

const SIGHTINGS: usize = 5;
/// Sightings are kept at least this share of the field's width apart. Five neighbouring frames
/// of a slow ball would give a direction made of rounding.
const SPACING: f64 = 1.0 / 44.0;
/// A smoothed shape's centroid wobbles by less than this many pixels.
const WOBBLE: f64 = 0.6;

#[derive(Clone, Copy, Default)]
pub struct Sighting {
    pub at: Point,
    pub frame: u32,
}

#[derive(Clone, Copy, Default)]
pub struct Track {
    pub last: Sighting,
    pub bounds: Area,
    pub size: Point,
    /// Its velocity, in pixels a frame.
    pub velocity: Point,
    /// How far it has moved across the court. Scenery that flickers gets nowhere.
    pub travelled: f64,
    /// Its sightings since it last turned, oldest first.
    sightings: [Sighting; SIGHTINGS],
    count: usize,
    /// The velocity is the one from before a wall, mirrored, until there is a better one.
    mirrored: bool,
}

/// The ball was seen to turn at a wall.
pub struct Bounce {
    /// The furthest that it was seen to go.
    pub y: f64,
    /// How much further it may have gone unseen: negative at the top wall.
    pub unseen: f64,
}

impl Track {
    pub fn new(blob: &Blob, frame: u32) -> Track {
        let last = Sighting { at: blob.centroid(), frame };
        let size = point(blob.bounds.width(), blob.bounds.height());
        Track {
            last,
            bounds: blob.bounds,
            size,
            sightings: [last; SIGHTINGS],
            count: 1,
            ..Track::default()
        }
    }

    pub fn frames_unseen(&self, frame: u32) -> f64 {
        frame.wrapping_sub(self.last.frame).into()
    }

    /// Where it would be by now, with no walls.
    pub fn extrapolate(&self, frame: u32) -> Point {
        let frames = self.frames_unseen(frame);
        point(self.last.at.x + self.velocity.x * frames, self.last.at.y + self.velocity.y * frames)
    }

    /// Whether its direction rests on enough sightings to be trusted.
    pub fn is_settled(&self) -> bool {
        self.count >= 3 || self.mirrored
    }

    /// How far a blob is from where this was expected, if it could be this at all.
    pub fn mismatch(&self, blob: &Blob, frame: u32, field: Area) -> Option<f64> {
        let alike = |seen: f64, known: f64| (seen - known).abs() < 1.6 + known / 7.0;
        let distance =
            |to: Point| (blob.centroid().x - to.x).abs() + (blob.centroid().y - to.y).abs();
        let speed = self.velocity.x.abs() + self.velocity.y.abs();
        let range = if self.count > 1 || self.mirrored {
            2.5 * speed * (self.frames_unseen(frame) + 2.0) + 2.0 * self.size.x
        } else {
            field.width() / 6.0
        };
        let same_size =
            alike(blob.bounds.width(), self.size.x) && alike(blob.bounds.height(), self.size.y);
        (same_size && distance(self.last.at) <= range).then(|| distance(self.extrapolate(frame)))
    }

    /// Takes in a new sighting, and says whether the ball has just turned at a wall.
    pub fn extend(&mut self, blob: &Blob, frame: u32, field: Area) -> Option<Bounce> {
        let now = Sighting { at: blob.centroid(), frame };
        let before = self.last.at;
        let frames = self.frames_unseen(frame);
        let step = point(now.at.x - before.x, now.at.y - before.y);
        let reversed = |step: f64, speed: f64| step * speed < 0.0 && step.abs() > WOBBLE;
        let turned_back = reversed(step.x, self.velocity.x);
        let off_a_wall = !turned_back
            && self.is_settled()
            && reversed(step.y, self.velocity.y)
            && self.is_steep();
        let bounce = off_a_wall.then_some(Bounce { y: before.y, unseen: self.velocity.y * frames });

        if turned_back || off_a_wall || self.has_left_its_line(now.at) {
            self.sightings[0] = now;
            self.count = 1;
            self.mirrored = off_a_wall;
            self.velocity = if off_a_wall {
                point(self.velocity.x, -self.velocity.y)
            } else {
                point(step.x / frames, step.y / frames)
            };
        } else {
            self.add_sighting(now, field);
        }
        self.travelled = (self.travelled + step.x.abs()).min(2.0 * field.width());
        self.size = point(
            lerp(self.size.x, blob.bounds.width(), 0.2),
            lerp(self.size.y, blob.bounds.height(), 0.2),
        );
        self.last = now;
        self.bounds = blob.bounds;
        bounce
    }

    fn is_steep(&self) -> bool {
        self.velocity.y.abs() > 0.15 * self.velocity.x.abs()
    }

    /// Catches a turn that happened out of sight.
    fn has_left_its_line(&self, at: Point) -> bool {
        let from = self.sightings[self.count - 1].at;
        let expected = (at.x - from.x) * self.velocity.y / self.velocity.x;
        let slope = (self.velocity.y / self.velocity.x).abs();
        let tolerance = 1.5 * (1.0 + slope) + self.size.y / 4.0 + 0.2 * expected.abs();
        self.is_settled() && (at.y - from.y - expected).abs() > tolerance
    }

    fn add_sighting(&mut self, now: Sighting, field: Area) {
        let newest = self.sightings[self.count - 1].at;
        if (now.at.x - newest.x).abs() + (now.at.y - newest.y).abs() / 4.0
            >= SPACING * field.width()
        {
            if self.count == SIGHTINGS {
                self.sightings.copy_within(1.., 0);
                self.count -= 1;
            }
            self.sightings[self.count] = now;
            self.count += 1;
        }
        self.mirrored &= self.count < 4;
        if !self.mirrored {
            // The average of the steps between sightings is the whole way over the whole time.
            let oldest = self.sightings[0];
            let frames = f64::from(now.frame.wrapping_sub(oldest.frame));
            self.velocity =
                point((now.at.x - oldest.at.x) / frames, (now.at.y - oldest.at.y) / frames);
        }
    }
}
