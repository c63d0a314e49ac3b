//! Why a paddle missed. A cause is named only if the match's own figures bear it out.

use super::{Approach, Hindrance};
use crate::opponents::Opponent;
use crate::sim::court::{BOTTOM, PADDLE_HEIGHT, TICK, TOP, lerp, seconds, sign};
use crate::sim::power::{MAX_GAUGE, SMASH_SPEED_UP, SPRINT_PACE};
use crate::sim::{Paddle, Side, View, World};
use crate::words::{hundredths, whole};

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
    /// It solved for one bounce, and there were more.
    SecondBounce,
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
        by_damage: bool,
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
    /// How much further the paddle had to go.
    pub shortfall: f64,
    /// The seconds that the approach took.
    time: f64,
    flaw: &'static str,
}

impl Miss {
    /// `world` is at the tick in which the ball got past.
    pub fn of(world: &World, approach: &Approach, opponent: Option<&Opponent>) -> Miss {
        let (side, ball, before) = (approach.side, world.ball, approach.before);
        // The ball crossed the face this share of a tick ago.
        let overshoot = (ball.x - side.face()) / (ball.dx * TICK);
        let y =
            View::new(world, side).follow(before.ball, &mut |_| {}).map_or(ball.y, |it| it.ball.y);
        let paddle =
            Paddle { y: lerp(world.paddles[side].y, before.y, overshoot), ..world.paddles[side] };
        let gap_from = |paddle_y: f64| (y - paddle_y).abs() - paddle.reach();
        let is_wrong = |guess: f64| gap_from(Paddle::near(guess, paddle.height).y) > 0.0;

        let (distance, shortfall) = (gap_from(approach.start_y), gap_from(paddle.y).max(0.0));
        let time = seconds(world.tick - approach.start);
        let walk = approach.walking_range - before.free_step * overshoot;
        let hindered_walk = approach.hindered_range - before.step * overshoot;
        let range = if world.rules.power { walk * SPRINT_PACE } else { walk };
        // A guess that it never got to act on is not to blame.
        let prediction =
            approach.prediction.filter(|_| !opponent.is_some_and(Opponent::is_unaware));
        let wrong = prediction.filter(|it| is_wrong(it.guess));
        let cost = |by: Hindrance| approach.setbacks[by as usize].lost * sign(y - paddle.y);
        let duration = |by: Hindrance| seconds(approach.setbacks[by as usize].ticks);
        // A hindrance is not to blame if there was still time to get there after it.
        let (recovered_at, range_by_then) = approach.recovery;
        let had_time_after = gap_from(recovered_at) <= walk - range_by_then;
        let hindrances =
            || Hindrance::ALL.into_iter().filter(|&by| duration(by) > 0.0 && !had_time_after);
        let hindrance = hindrances().find(|&by| cost(by) > shortfall).or_else(|| {
            let longest = hindrances().max_by(|&a, &b| duration(a).total_cmp(&duration(b)));
            longest.filter(|_| hindered_walk < distance && distance <= walk)
        });
        let correction = (approach.guesses.iter().rposition(|guess| is_wrong(guess.y)))
            .and_then(|last_wrong| approach.guesses.get(last_wrong + 1))
            .filter(|guess| gap_from(guess.paddle_y) > walk - guess.walking_range);

        let cause = if paddle.height == 0.0 {
            Cause::WornAway
        } else if approach.is_smash && walk < distance && distance <= walk * SMASH_SPEED_UP {
            Cause::Smash
        } else if distance > range {
            Cause::TooFar { distance, range, sprinting: world.rules.power }
        } else if seconds(approach.unseen) > MIN_BLIND_SHARE * time && wrong == prediction {
            Cause::LostSight { seconds: seconds(approach.unseen) }
        } else if let Some(wrong) = wrong {
            let left_the_court = !(TOP..=BOTTOM).contains(&wrong.estimate);
            if left_the_court && approach.bounces > 1 {
                Cause::SecondBounce
            } else {
                Cause::WrongGuess { guess: wrong.guess }
            }
        } else if let Some(by) = hindrance {
            Cause::Hindered { by, seconds: duration(by) }
        } else if distance > walk && !had_time_after {
            Cause::TooFar { distance, range: walk, sprinting: false }
        } else if let Some(guess) = correction {
            Cause::LateGuess {
                seconds: seconds(world.tick + 1 - guess.tick),
                distance: gap_from(guess.paddle_y),
            }
        } else if shortfall < (PADDLE_HEIGHT - paddle.height) / 2.0 {
            let by_damage =
                world.power.as_ref().is_some_and(|power| power.stats[side].health < MAX_GAUGE);
            Cause::Shortened { height: paddle.height, by_damage }
        } else if let Some(prediction) = prediction {
            let stance = Paddle::near(prediction.guess, paddle.height).y;
            Cause::OffItsGuess { error: (stance - y).abs(), gap: (stance - paddle.y).abs() }
        } else {
            Cause::OutOfPlace
        };
        let flaw = opponent.map_or("was in the wrong place", |it| it.profile.flaw);
        Miss { side, tick: world.tick, y, cause, shortfall, time, flaw }
    }

    /// `place` is where the paddle is on the screen, such as `left` or `top`.
    pub fn sentence(&self, place: &str, player: &str) -> String {
        let (time, y) = (hundredths(self.time), whole(self.y));
        let why = match self.cause {
            Cause::WornAway => "the rally was so long that the paddle had worn away".into(),
            Cause::TooFar { distance, range, sprinting } => {
                let gait = if sprinting { "sprint" } else { "cover" };
                format!(
                    "it had {} to go in {time} s, when it can {gait} {}",
                    whole(distance),
                    whole(range)
                )
            }
            Cause::Smash => format!("a smash left it only {time} s, too little to walk there"),
            Cause::LostSight { seconds } => {
                format!("the ball was out of its sight for {} s of {time}", hundredths(seconds))
            }
            Cause::SecondBounce => {
                "it allowed for one bounce, and the ball bounced a second time".into()
            }
            Cause::WrongGuess { guess } if (TOP..=BOTTOM).contains(&guess) => {
                format!("it guessed y {}, and the ball came at y {y}", whole(guess))
            }
            Cause::WrongGuess { .. } => {
                format!("its guess was at the wall, and the ball came at y {y}")
            }
            Cause::Hindered { by, seconds } => {
                let what = match by {
                    Hindrance::Lightning => "lightning stunned it",
                    Hindrance::Bottle => "a bottle stunned it",
                    Hindrance::Banana => "a banana sent it sliding",
                    Hindrance::Glue => "glue slowed it",
                    Hindrance::Fatigue => "fatigue slowed it",
                    Hindrance::Inattention => "it did not react to the ball",
                };
                format!("{what} for {} s", hundredths(seconds))
            }
            Cause::LateGuess { seconds, distance } => {
                format!(
                    "its guess came right only {} s before the ball, with {} still to go",
                    hundredths(seconds),
                    whole(distance)
                )
            }
            Cause::Shortened { height, by_damage } => {
                let what = if by_damage { "damage" } else { "the long rally" };
                format!("{what} had shortened it from 60 to {}", whole(height))
            }
            Cause::OffItsGuess { error, gap } => {
                format!(
                    "its guess was only {} off, but it stood {} from its guess",
                    whole(error),
                    whole(gap)
                )
            }
            Cause::OutOfPlace => format!("it had time to get there, but {}", self.flaw),
        };
        format!("The {place} paddle ({player}) missed by {}: {why}.", whole(self.shortfall).max(1))
    }
}
