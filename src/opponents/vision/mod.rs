//! Plays from pixels: after Robin T. White's computer-vision Pong AI.
//!
//! Frames are all that it gets: no positions, speeds or rules. Each goes through five steps.
//!
//! 1. `blobs` separates the foreground and labels its connected components; `speckle` drops noise.
//! 2. `paddle` finds each paddle in a strip at its end; `tracker` finds the ball.
//! 3. `track` averages the last five sightings into a direction.
//! 4. `ray` casts that direction to the paddle's face, folding it at the walls.
//! 5. `steering` presses up or down, allowing for however the paddle lags or glides.
//!
//! Every measure is a share of the court or of what it has seen, so any Pong will do.

mod area;
mod blobs;
mod paddle;
mod ray;
mod speckle;
mod steering;
mod track;
mod tracker;

pub use area::Area;

use super::{Agent, Figure, Head, Mood, PixelAgent, Prediction, Profile, Remarks, Thinking};
use crate::scene::Frame;
use crate::sim::court::{point, sign};
use crate::sim::{Command, Point, Side};
use blobs::Segmenter;
use paddle::PaddleFinder;
use ray::Ray;
use speckle::SpeckleFilter;
use steering::Steering;
use tracker::Tracker;

pub const PROFILE: Profile = Profile {
    name: "vision",
    remarks: Some(Remarks {
        gloat: "Picture perfect.",
        sulk: "It was all a blur.",
        wonder: "Is that dot still the ball?",
    }),
    about: "Sees only pixels: it finds the ball, casts a ray, and attacks with its ends.",
    head: Head { crown: [0b01110001110, 0b01010001010, 0b11111111111], chin: 0b00111111100 },
    voice: 9,
    strength: 4,
    create: |setup| Some(Agent::Pixels(Box::new(Vision::new(setup.side, Style::Predict)))),
    ..Profile::DEFAULT
};

pub const FOLLOW_PROFILE: Profile = Profile {
    name: "vision:follow",
    remarks: Some(Remarks {
        gloat: "Caught it! Again!",
        sulk: "Wait for me, ball!",
        wonder: "Does it never get tired?",
    }),
    about: "Sees only pixels, and just chases the ball's height.",
    title: Some("Chaser"),
    head: Head { crown: [0b00001110000, 0b00001010000, 0b00111111100], chin: 0b11011111011 },
    voice: 5,
    strength: 3,
    create: |setup| Some(Agent::Pixels(Box::new(Vision::new(setup.side, Style::Follow)))),
    ..Profile::DEFAULT
};

/// The aim offset is how far from its middle it meets the ball, as a share of half its length.
/// Games differ in how much they forgive, so it grows with each return and drops at a miss.
const INITIAL_AIM_OFFSET: f64 = 0.72;
const MAX_AIM_OFFSET: f64 = 0.95;
const AIM_OFFSET_GAIN_PER_RETURN: f64 = 0.012;
const AIM_OFFSET_KEPT_AFTER_A_MISS: f64 = 0.7;
/// A ball that has not come back this many frames after it was due is a miss.
const OVERDUE: f64 = 15.0;
/// A ball that has longer than this to fly can still gather enough speed to spoil a straight line.
const FRAMES_TO_BE_SURE: f64 = 90.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Predict,
    Follow,
}

/// What it made of one frame, in the frame's pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sight {
    /// −1 for up, 1 for down, 0 to stay.
    pub press: f64,
    /// `None` while the ball is out of sight.
    pub ball: Option<Point>,
    /// Where it expects the ball at its face.
    pub target: Option<f64>,
}

#[derive(Clone)]
pub struct Vision {
    side: Side,
    style: Style,
    segmenter: Segmenter,
    speckle_filter: SpeckleFilter,
    my_paddle: PaddleFinder,
    their_paddle: PaddleFinder,
    tracker: Tracker,
    ray: Option<Ray>,
    steering: Steering,
    aim_offset: f64,
    sight: Sight,
    /// What it was last asked to look at. Nothing that it has learnt holds for another size.
    court: Area,
}

impl Vision {
    pub fn new(side: Side, style: Style) -> Vision {
        Vision {
            side,
            style,
            segmenter: Segmenter::default(),
            speckle_filter: SpeckleFilter::default(),
            my_paddle: PaddleFinder::new(side),
            their_paddle: PaddleFinder::new(side.other()),
            tracker: Tracker::default(),
            ray: None,
            steering: Steering::default(),
            aim_offset: INITIAL_AIM_OFFSET,
            sight: Sight::default(),
            court: Area::default(),
        }
    }

    /// Looks at the `court` within a frame, and decides.
    pub fn see(&mut self, frame: &Frame, court: Area) -> Sight {
        self.look(frame, court);
        self.steering.remember(self.sight.press);
        self.sight
    }

    fn look(&mut self, frame: &Frame, court: Area) {
        if court != self.court {
            *self = Vision { court, ..Vision::new(self.side, self.style) };
        }
        self.segmenter.segment(frame, court);
        let field = self.segmenter.field;
        let blobs = &mut self.segmenter.blobs;
        self.speckle_filter.apply(blobs, frame, self.segmenter.background);
        self.tracker.mark_what_moved(blobs);
        let mine = self.my_paddle.find(frame, field, blobs);
        let theirs = self.their_paddle.find(frame, field, blobs);
        let ball = self.tracker.find_ball(blobs, field, [mine, theirs]);

        self.sight = Sight { ball, ..Sight::default() };
        let earlier = self.ray.take();
        if let Some(paddle) = mine {
            if self.style == Style::Predict {
                self.ray = Ray::cast(&self.tracker, field, paddle, self.side, earlier);
                self.sight.target = self.ray.map(|ray| ray.target);
                self.adjust_aim_offset(earlier);
            } else {
                self.sight.target = ball.or(self.tracker.extrapolate(field)).map(|ball| ball.y);
            }
            self.steering.observe(paddle, field);
            let half = paddle.height() / 2.0;
            // `clamp` would panic on a frame whose paddle is longer than its court.
            let stance =
                self.stance(paddle, field).min(field.bottom() - half).max(field.top() + half);
            self.sight.press = self.steering.toward(stance, paddle);
        }
    }

    /// Raises the aim offset after a return, and lowers it after a miss.
    fn adjust_aim_offset(&mut self, earlier: Option<Ray>) {
        if earlier.is_some_and(|ray| ray.frames.abs() <= OVERDUE) {
            match self.ray {
                None => {
                    self.aim_offset =
                        MAX_AIM_OFFSET.min(self.aim_offset + AIM_OFFSET_GAIN_PER_RETURN)
                }
                Some(ray) if ray.frames < -OVERDUE => {
                    self.aim_offset *= AIM_OFFSET_KEPT_AFTER_A_MISS
                }
                Some(_) => {}
            }
        }
    }

    /// Where its paddle's middle should be.
    fn stance(&self, paddle: Area, field: Area) -> f64 {
        let Some(ray) = self.ray else {
            // A chaser that has lost the ball stays: it may be touching it.
            let waiting_place = if self.style == Style::Follow { paddle } else { field };
            return self.sight.target.unwrap_or(waiting_place.centre().y);
        };
        // It attacks with whichever end is nearer, by less when its aim or its paddle is unsteady.
        let offset = self.aim_offset * paddle.height() / 2.0
            - self.steering.tolerance(paddle)
            - ray.uncertainty;
        let attack = ray.target + sign(paddle.centre().y - ray.target) * offset.max(0.0);
        if self.steering.can_cover(attack - paddle.centre().y, ray.frames) {
            attack
        } else {
            ray.target
        }
    }
}

impl PixelAgent for Vision {
    fn command(&mut self, frame: &Frame) -> Command {
        Command::moving(self.see(frame, Area::whole(frame)).press)
    }

    fn forget_ball(&mut self) {
        self.tracker = Tracker::default();
        self.ray = None;
    }

    fn watch(&mut self, frame: &Frame) {
        self.look(frame, Area::whole(frame));
        self.steering.remember(0.0);
    }

    fn prediction(&self) -> Option<Prediction> {
        self.ray.map(|ray| Prediction::exactly(ray.target))
    }

    fn sees_ball(&self) -> bool {
        self.sight.ball.is_some()
    }

    fn explain(&self, thinking: &mut Thinking) {
        /// How many frames of the ball's travel the arrow shows.
        const ARROW_FRAMES: f64 = 8.0;
        let blobs = &self.segmenter.blobs;
        let paddles = [self.my_paddle.last_seen, self.their_paddle.last_seen];
        for blob in blobs {
            let from = blob.bounds.top_left();
            let to = blob.bounds.bottom_right();
            if paddles.contains(&Some(blob.bounds)) {
                thinking.detail("a paddle", Figure::Box(from, to));
            } else if self.sight.ball != Some(blob.centroid()) {
                thinking.detail("other shapes", Figure::Scenery(from, to));
            }
        }
        if let Some(ray) = self.ray {
            thinking.mark_folded("path it expects", ray.from, ray.unfolded, ray.top, ray.bottom);
        }
        if let Some(ball) = self.sight.ball {
            thinking.mark("the ball", Figure::Sights(ball));
            if let Some(Point { x, y }) = self.tracker.ball().map(|track| track.velocity) {
                let ahead = point(ball.x + x * ARROW_FRAMES, ball.y + y * ARROW_FRAMES);
                thinking.mark("ball's direction", Figure::Heading(ball, ahead));
                if self.ray.is_some() {
                    thinking.demote("ball's direction");
                }
            }
        }
        if let Some(y) = self.sight.target
            && let Some(paddle) = self.my_paddle.last_seen
        {
            let x = self.ray.map_or(paddle.centre().x, |ray| ray.unfolded.x);
            thinking.mark("its target", Figure::Guess(point(x, y)));
        }
        // It loses the ball for a moment whenever that crosses the net, and carries on as it was.
        if self.tracker.ball().is_none() {
            thinking.feel(Mood::Guessing, "I can't see the ball. Looking…");
        } else if self.style == Style::Follow {
            thinking.say("I see the ball, and just chase it.");
        } else if self.ray.is_some_and(|ray| ray.frames > FRAMES_TO_BE_SURE) {
            thinking.feel(Mood::Guessing, "It's far off. I'll go about there.");
        } else if self.ray.is_some() {
            thinking.feel(Mood::Sure, "I see where it heads. Going there.");
        } else {
            thinking.say("Watching from the middle.");
        }
        thinking.note("Shapes that it sees: {0}.", &[blobs.len() as f64]);
    }
}

#[cfg(test)]
mod tests;
