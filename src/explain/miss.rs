//! Why a paddle missed. A cause is named only if the match's own figures bear it out.

use super::{Advice, Approach, Guess, Hindrance};
use crate::opponents::{Note, Opponent, Prediction};
use crate::sim::court::{BOTTOM, PADDLE_HEIGHT, TICK, TOP, lerp, seconds, sign};
use crate::sim::power::{SMASH_SPEED_UP, SPRINT_PACE};
use crate::sim::{Paddle, Side, View, World};

/// The ball must be out of sight for this share of an approach to take the blame.
const MIN_BLIND_SHARE: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    WornAway,
    /// It had `distance` to go and could cover `range`, at a sprint if `sprinting`.
    TooFar {
        distance: f64,
        range: f64,
        sprinting: bool,
    },
    /// It would have had the time, at the ball's usual speed.
    Smash,
    LostSight {
        seconds: f64,
    },
    /// It solved for fewer bounces than there were.
    UncountedBounce,
    /// Standing on its last guess, it would still have missed.
    WrongGuess {
        guess: f64,
    },
    Hindered {
        by: Hindrance,
        seconds: f64,
    },
    /// Its guess came right with this little time left, and too far to go.
    LateGuess {
        seconds: f64,
        distance: f64,
    },
    /// At full length it would have reached.
    Shortened {
        height: f64,
    },
    /// Its guess was good enough, but it stood this far from it.
    OffItsGuess {
        error: f64,
        gap: f64,
    },
    /// It had the time. Nothing else is known.
    OutOfPlace,
}

#[derive(Clone, Copy, Debug)]
pub struct Miss {
    pub side: Side,
    pub tick: u32,
    /// Where the ball crossed the paddle's face.
    pub y: f64,
    pub cause: Cause,
    pub advice: Option<Advice>,
    /// How much further the paddle had to go.
    pub shortfall: f64,
}

/// The moment at which the ball crossed the paddle's face, and the approach that led to it.
struct Crossing<'a> {
    world: &'a World,
    approach: &'a Approach,
    ball_y: f64,
    paddle: Paddle,
    /// How far the paddle could have walked in the whole approach, if nothing had hindered it.
    walk: f64,
    /// How far it could really have walked.
    hindered_walk: f64,
    /// The seconds that the approach took.
    time: f64,
}

impl<'a> Crossing<'a> {
    fn new(world: &'a World, approach: &'a Approach) -> Crossing<'a> {
        let Approach { side, before, .. } = *approach;
        // The ball crossed the face this share of a tick ago.
        let overshoot = (world.ball.x - side.face()) / (world.ball.dx * TICK);
        let arrival = View::new(world, side).follow(before.ball, &mut |_| {});
        let paddle = world.paddles[side];
        Crossing {
            world,
            approach,
            ball_y: arrival.map_or(world.ball.y, |arrival| arrival.ball.y),
            paddle: Paddle { y: lerp(paddle.y, before.y, overshoot), ..paddle },
            walk: approach.walking_range - before.free_step * overshoot,
            hindered_walk: approach.hindered_range - before.step * overshoot,
            time: seconds(world.tick - approach.start),
        }
    }

    /// How far a paddle at this y would have had to go to touch the ball.
    fn gap_from(&self, paddle_y: f64) -> f64 {
        (self.ball_y - paddle_y).abs() - self.paddle.reach()
    }

    /// How much further the paddle had to go.
    fn shortfall(&self) -> f64 {
        self.gap_from(self.paddle.y).max(0.0)
    }

    /// Where a paddle that obeys a guess stands. The walls may keep it from the guess itself.
    fn stance_for(&self, guess: f64) -> f64 {
        Paddle::near(guess, self.paddle.height).y
    }

    fn is_wrong(&self, guess: f64) -> bool {
        self.gap_from(self.stance_for(guess)) > 0.0
    }

    /// Whether the paddle could still have got there once nothing hindered it any more.
    fn had_time_after_hindrances(&self) -> bool {
        let recovery = self.approach.recovery;
        self.gap_from(recovery.paddle_y) <= self.walk - recovery.walking_range
    }

    fn seconds_of(&self, hindrance: Hindrance) -> f64 {
        seconds(self.approach.setbacks[hindrance as usize].ticks)
    }

    /// One that alone cost more than the shortfall, or else the longest, if together they did.
    fn hindrance_to_blame(&self) -> Option<Hindrance> {
        if self.had_time_after_hindrances() {
            return None;
        }
        let suffered = || Hindrance::ALL.into_iter().filter(|&by| self.seconds_of(by) > 0.0);
        let way_to_ball = sign(self.ball_y - self.paddle.y);
        let cost = |by: Hindrance| self.approach.setbacks[by as usize].lost * way_to_ball;
        if let Some(decisive) = suffered().find(|&by| cost(by) > self.shortfall()) {
            return Some(decisive);
        }
        let distance = self.gap_from(self.approach.start_y);
        if self.hindered_walk < distance && distance <= self.walk {
            return suffered().max_by(|&a, &b| self.seconds_of(a).total_cmp(&self.seconds_of(b)));
        }
        None
    }

    /// The guess that put the last wrong one right, if it came too late to be reached.
    fn late_correction(&self) -> Option<&Guess> {
        let guesses = &self.approach.guesses;
        let last_wrong = guesses.iter().rposition(|guess| self.is_wrong(guess.y))?;
        let correction = guesses.get(last_wrong + 1)?;
        let range_left = self.walk - correction.walking_range;
        (self.gap_from(correction.paddle_y) > range_left).then_some(correction)
    }

    /// The first cause that fits, from what no player could help down to the receiver's own faults.
    fn cause(&self, prediction: Option<Prediction>) -> Cause {
        let Crossing { world, approach, paddle, walk, .. } = *self;
        let distance = self.gap_from(approach.start_y);
        let range = if world.rules.power { walk * SPRINT_PACE } else { walk };
        let wrong = prediction.filter(|prediction| self.is_wrong(prediction.guess));
        let has_good_guess = prediction.is_some() && wrong.is_none();

        if paddle.height == 0.0 {
            Cause::WornAway
        } else if approach.is_smash && walk < distance && distance <= walk * SMASH_SPEED_UP {
            Cause::Smash
        } else if distance > range {
            Cause::TooFar { distance, range, sprinting: world.rules.power }
        } else if seconds(approach.unseen) > MIN_BLIND_SHARE * self.time && !has_good_guess {
            Cause::LostSight { seconds: seconds(approach.unseen) }
        } else if let Some(wrong) = wrong {
            let left_the_court = !(TOP..=BOTTOM).contains(&wrong.estimate);
            if left_the_court && approach.bounces > 0 {
                Cause::UncountedBounce
            } else {
                Cause::WrongGuess { guess: wrong.guess }
            }
        } else if let Some(by) = self.hindrance_to_blame() {
            Cause::Hindered { by, seconds: self.seconds_of(by) }
        } else if distance > walk && !self.had_time_after_hindrances() {
            Cause::TooFar { distance, range: walk, sprinting: false }
        } else if let Some(guess) = self.late_correction() {
            Cause::LateGuess {
                seconds: seconds(world.tick + 1 - guess.tick),
                distance: self.gap_from(guess.paddle_y),
            }
        } else if self.shortfall() < (PADDLE_HEIGHT - paddle.height) / 2.0 {
            Cause::Shortened { height: paddle.height }
        } else if let Some(prediction) = prediction {
            let stance = self.stance_for(prediction.guess);
            Cause::OffItsGuess {
                error: (stance - self.ball_y).abs(),
                gap: (stance - paddle.y).abs(),
            }
        } else {
            Cause::OutOfPlace
        }
    }
}

impl Miss {
    /// `world` is at the tick in which the ball got past.
    pub fn of(world: &World, approach: &Approach, opponent: Option<&Opponent>) -> Miss {
        let crossing = Crossing::new(world, approach);
        // A guess that it never got to act on is not to blame.
        let is_unaware = opponent.is_some_and(Opponent::is_unaware);
        let prediction = if is_unaware { None } else { approach.prediction };
        Miss {
            side: approach.side,
            tick: world.tick,
            y: crossing.ball_y,
            cause: crossing.cause(prediction),
            advice: Advice::for_miss(approach, crossing.ball_y),
            shortfall: crossing.shortfall(),
        }
    }

    /// The cause in one word, which the page has a plain sentence for in every language.
    pub fn reason(&self) -> &'static str {
        match self.cause {
            Cause::WornAway | Cause::Shortened { .. } => "short",
            Cause::TooFar { .. } => "far",
            Cause::Smash => "smash",
            Cause::LostSight { .. } => "blind",
            Cause::UncountedBounce => "bounce",
            Cause::WrongGuess { .. } => "guess",
            Cause::Hindered { by: Hindrance::Inattention, .. } => "doze",
            Cause::Hindered { by: Hindrance::Fatigue, .. } => "tired",
            Cause::Hindered { .. } => "item",
            Cause::LateGuess { .. } => "late",
            Cause::OffItsGuess { .. } | Cause::OutOfPlace => "place",
        }
    }

    /// The figures behind that cause, where it has any.
    pub fn figures(&self) -> Option<Note> {
        let note = match self.cause {
            Cause::TooFar { distance, range, sprinting: false } => {
                Note::new("Distance to go: {0}. Time for: {1}.", &[distance, range])
            }
            Cause::TooFar { distance, range, sprinting: true } => {
                Note::new("Distance to go: {0}. Time for: {1}, at a sprint.", &[distance, range])
            }
            Cause::LostSight { seconds } | Cause::Hindered { seconds, .. } => {
                Note::new("That lasted {0} s.", &[seconds])
            }
            Cause::WrongGuess { guess } if (TOP..=BOTTOM).contains(&guess) => {
                Note::new("It guessed y {0}, and the ball came at y {1}.", &[guess, self.y])
            }
            Cause::LateGuess { seconds, distance } => {
                Note::new("It had {0} s left, and {1} still to go.", &[seconds, distance])
            }
            Cause::Shortened { height } => {
                Note::new("Its length was {0}, down from {1}.", &[height, PADDLE_HEIGHT])
            }
            Cause::OffItsGuess { error, gap } => Note::new(
                "Its guess was only {0} off, but it stood {1} from its guess.",
                &[error, gap],
            ),
            _ => return None,
        };
        Some(note)
    }
}
