//! Why a paddle missed, worked out from the match's own figures.

use super::Approach;
use crate::opponents::Opponent;
use crate::sim::court::{BOTTOM, TOP, fold, seconds};
use crate::sim::{Side, World};
use crate::words::{hundredths, whole};

/// The share of an approach for which the ball must be out of sight to take the blame.
const BLINDNESS: f64 = 0.25;
/// A guess is as good as wrong when it is this near to the paddle's reach, since a paddle
/// rests that far from its guess.
const SLACK: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    WornAway,
    Helpless,
    TooFar {
        distance: f64,
        could_cover: f64,
    },
    LostSight {
        seconds: f64,
    },
    WrongGuess {
        guess: f64,
    },
    /// Its guess was wrong until this many seconds before the end.
    LateGuess {
        seconds: f64,
    },
    OutOfPlace,
}

#[derive(Clone, Copy)]
pub struct Miss {
    pub side: Side,
    pub tick: u32,
    /// Where the ball crossed the paddle's face.
    pub y: f64,
    pub cause: Cause,
    /// How much further the paddle had to go.
    shortfall: f64,
    /// The seconds that the approach took.
    time: f64,
    flaw: &'static str,
}

impl Miss {
    /// `world` is at the tick in which the ball got past.
    pub fn of(world: &World, approach: &Approach, opponent: Option<&Opponent>) -> Miss {
        let (side, ball) = (approach.side, world.ball);
        let paddle = world.paddles[side];
        let y = fold(ball.y - ball.dy * (ball.x - side.face()) / ball.dx, TOP, BOTTOM);
        let time = seconds(world.tick - approach.start);
        let (distance, could_cover) =
            ((y - approach.paddle_y).abs() - paddle.reach(), approach.paddle_speed * time);
        let last_wrong =
            approach.guesses.iter().rfind(|(_, guess)| (guess - y).abs() > paddle.reach() - SLACK);

        let cause = if paddle.height == 0.0 {
            Cause::WornAway
        } else if world.power.as_ref().is_some_and(|power| power.stats[side].is_helpless()) {
            Cause::Helpless
        } else if distance > could_cover {
            Cause::TooFar { distance, could_cover }
        } else if seconds(approach.unseen) > BLINDNESS * time {
            Cause::LostSight { seconds: seconds(approach.unseen).min(time) }
        } else {
            match last_wrong {
                Some(&(_, guess)) if last_wrong == approach.guesses.last() => {
                    Cause::WrongGuess { guess }
                }
                Some(&(tick, _)) => Cause::LateGuess { seconds: seconds(world.tick - tick) },
                None => Cause::OutOfPlace,
            }
        };
        let shortfall = ((y - paddle.y).abs() - paddle.reach()).max(1.0);
        let flaw = opponent
            .map_or("had time to get there, but was in the wrong place", |it| it.profile.flaw);
        Miss { side, tick: world.tick, y, cause, shortfall, time, flaw }
    }

    pub fn sentence(&self, player: &str) -> String {
        let why = match self.cause {
            Cause::WornAway => "the rally was so long that the paddle had worn away".into(),
            Cause::Helpless => "it was stunned or sliding when the ball arrived".into(),
            Cause::TooFar { distance, could_cover } => format!(
                "it had too far to travel, {} in {} s, when it can cover {}",
                whole(distance),
                hundredths(self.time),
                whole(could_cover),
            ),
            Cause::LostSight { seconds } => {
                format!(
                    "the ball was out of its sight for {} s of {}",
                    hundredths(seconds),
                    hundredths(self.time)
                )
            }
            Cause::WrongGuess { guess } => {
                format!("it guessed y {}, and the ball came at y {}", whole(guess), whole(self.y))
            }
            Cause::LateGuess { seconds } => format!(
                "its guess was still wrong {} s before the ball arrived",
                hundredths(seconds)
            ),
            Cause::OutOfPlace => format!("it {}", self.flaw),
        };
        format!(
            "The {} paddle ({player}) missed by {}: {why}.",
            self.side.name(),
            whole(self.shortfall)
        )
    }
}
