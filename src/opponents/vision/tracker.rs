//! Step 2, for the ball: of the small, compact shapes, the one that keeps crossing the court.
//! A dash of the net can look just like it, so movement decides wherever it can.

use super::Area;
use super::blobs::Blob;
use super::track::{Bounce, Track};
use crate::sim::Point;
use crate::sim::court::{fold, point};

const MAX_TRACKS: usize = 6;
/// Frames for which a track coasts, and for which a shape's place is remembered.
const MEMORY: u32 = 40;
/// Comparing every pair of shapes is affordable up to this many.
const MAX_SHAPES_TO_COMPARE: usize = 200;

#[derive(Clone, Default)]
pub struct Tracker {
    frame: u32,
    /// Each box seen lately, with the frame in which it was last seen; sorted.
    places: Vec<(u64, u32)>,
    /// The likeliest to be the ball comes first.
    tracks: Vec<Track>,
    /// Where the ball has been seen to turn, top and bottom, if not at the walls that are drawn.
    hidden_walls: [Option<f64>; 2],
    /// The last turn at the top and at the bottom. Two turns at one height reveal a hidden wall.
    odd_turns: [f64; 2],
}

fn looks_like_a_ball(blob: &Blob, field: Area) -> bool {
    let width = blob.bounds.width();
    let height = blob.bounds.height();
    let long = width.max(height);
    let short = width.min(height);
    long <= 3.2 * short && long <= field.width().max(field.height()) / 9.0 && blob.solidity() > 0.55
}

impl Tracker {
    /// Starts a new frame, and flags each blob that is somewhere that no blob has been lately.
    pub fn mark_what_moved(&mut self, blobs: &mut [Blob]) {
        self.frame = self.frame.wrapping_add(1);
        let frame = self.frame;
        self.places.retain(|&(_, seen)| frame.wrapping_sub(seen) <= MEMORY);
        for blob in blobs {
            let key = blob.bounds.key();
            match self.places.binary_search_by_key(&key, |&(key, _)| key) {
                Ok(known) => self.places[known].1 = frame,
                Err(gap) => {
                    blob.moved = true;
                    // The limit keeps noise from filling the memory.
                    if self.places.len() < 2048 {
                        self.places.insert(gap, (key, frame));
                    }
                }
            }
        }
    }

    /// Where the ball is, if it can be seen.
    pub fn find_ball(
        &mut self,
        blobs: &mut [Blob],
        field: Area,
        paddles: [Option<Area>; 2],
    ) -> Option<Point> {
        let is_candidate =
            |blob: &Blob| looks_like_a_ball(blob, field) && !paddles.contains(&Some(blob.bounds));
        let frame = self.frame;
        self.tracks
            .retain(|track| track.frames_unseen(frame) <= MEMORY.into() && !blobs.is_empty());
        for blob in blobs.iter_mut() {
            blob.moved &= is_candidate(blob);
        }
        self.extend_tracks(blobs, field);
        self.start_tracks(blobs);

        let standing = |bounds: Area| blobs.iter().find(|blob| blob.bounds == bounds);
        let ball = match self.ball() {
            Some(track) => standing(track.bounds),
            None => most_isolated(blobs, &is_candidate),
        };
        ball.map(Blob::centroid)
    }

    /// Gives each track the nearest blob that moved and could be it.
    fn extend_tracks(&mut self, blobs: &mut [Blob], field: Area) {
        for index in 0..self.tracks.len() {
            let track = &mut self.tracks[index];
            // It has not moved: the frame is a repeat, the ball is slow, or it is scenery.
            if blobs.iter().any(|blob| blob.bounds == track.bounds) {
                continue;
            }
            let mut nearest = None;
            let mut least = f64::INFINITY;
            for blob in blobs.iter_mut().filter(|blob| blob.moved) {
                if let Some(mismatch) =
                    track.mismatch(blob, self.frame, field).filter(|&by| by < least)
                {
                    nearest = Some(blob);
                    least = mismatch;
                }
            }
            if let Some(blob) = nearest {
                blob.moved = false;
                if let Some(bounce) = track.extend(blob, self.frame, field).filter(|_| index == 0) {
                    self.learn_wall(bounce, field);
                }
            }
        }
        // One pass of a bubble sort a frame keeps so few tracks in order.
        let rank = |track: &Track| {
            let unseen = track.frames_unseen(self.frame);
            track.travelled / (16.0 + unseen * unseen)
        };
        for index in (1..self.tracks.len()).rev() {
            if rank(&self.tracks[index]) > rank(&self.tracks[index - 1]) {
                self.tracks.swap(index, index - 1);
            }
        }
    }

    fn start_tracks(&mut self, blobs: &[Blob]) {
        let newcomers = || blobs.iter().filter(|blob| blob.moved);
        // When many shapes appear at once, the picture has changed, and none of them is movement.
        if newcomers().count() < MAX_TRACKS {
            self.tracks.truncate(MAX_TRACKS - newcomers().count());
            self.tracks.extend(newcomers().map(|blob| Track::new(blob, self.frame)));
        }
    }

    /// Some Pongs turn the ball short of the picture's edge. Two such turns at one height show where.
    fn learn_wall(&mut self, Bounce { y, unseen }: Bounce, field: Area) {
        let (end, way) = if unseen < 0.0 { (0, -1.0) } else { (1, 1.0) };
        let size = self.tracks[0].size.y;
        let is_near_an_edge = (y - field.centre().y) * way > field.height() / 4.0;
        if is_near_an_edge && unseen.abs() < field.height() / 12.0 {
            let drawn = field.centre().y + way * (field.height() - size) / 2.0;
            let falls_short = (drawn - y - unseen) * way > size / 2.0 + 1.0;
            let is_repeat = (self.odd_turns[end] - y).abs() <= unseen.abs() + 1.0;
            self.odd_turns[end] = y;
            self.hidden_walls[end] = (falls_short && is_repeat).then_some(y + unseen / 4.0);
        }
    }

    /// The track that is taken for the ball.
    pub fn ball(&self) -> Option<&Track> {
        self.tracks.first().filter(|track| track.travelled > 1.0)
    }

    /// The highest and lowest that the ball's centre goes.
    pub fn walls(&self, field: Area) -> (f64, f64) {
        let radius = self.ball().map_or(0.0, |track| track.size.y / 2.0).min(field.height() / 4.0);
        let [top, bottom] = self.hidden_walls;
        (top.unwrap_or(field.top() + radius), bottom.unwrap_or(field.bottom() - radius))
    }

    /// Where the ball should be by now, seen or not.
    pub fn extrapolate(&self, field: Area) -> Option<Point> {
        let at = self.ball()?.extrapolate(self.frame);
        let (top, bottom) = self.walls(field);
        Some(point(at.x, fold(at.y, top, bottom)))
    }

    pub fn frame(&self) -> u32 {
        self.frame
    }
}

/// With no movement to go by: the squarest candidate that is not one of a row or a column, as
/// letters and the net's dashes are.
fn most_isolated<'a>(blobs: &'a [Blob], is_candidate: &dyn Fn(&Blob) -> bool) -> Option<&'a Blob> {
    if blobs.len() > MAX_SHAPES_TO_COMPARE {
        return None;
    }
    let mut best = None;
    let mut best_score = 0.0;
    for blob in blobs.iter().filter(|blob| is_candidate(blob)) {
        let me = blob.bounds;
        let width = blob.bounds.width();
        let height = blob.bounds.height();
        let is_company = |other: &Blob| {
            let gap = me.gap(other.bounds);
            let same_column = (me.x0, me.x1) == (other.bounds.x0, other.bounds.x1);
            other.bounds != me && (same_column || (gap.y < 0.0 && gap.x < height))
        };
        let squareness = width.min(height) / width.max(height);
        // A rectangle or a disc. A digit is neither as solid as the one nor as square as the other.
        let is_plain = blob.solidity() > 0.9 || (blob.solidity() > 0.7 && squareness > 0.75);
        let score = blob.solidity() * squareness;
        if score > best_score && is_plain && !blobs.iter().any(is_company) {
            best = Some(blob);
            best_score = score;
        }
    }
    best
}
