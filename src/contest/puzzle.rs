//! A puzzle: the ball lies on your paddle, and you choose its angle. The seed fixes the opponent's
//! random draws, so each angle wins or loses for certain.

use crate::explain::{Budget, Mover, Rollout, Scratch, Tally};
use crate::scene::Camera;
use crate::setup::{OpponentChoice, Player};
use crate::sim::court::{BOTTOM, PADDLE_HEIGHT, TOP};
use crate::sim::{Ball, Mode, Paddle, Position, Rng, Side, Sides, World};
use crate::{Options, Seat};
use std::ops::{Range, RangeInclusive};

/// An aim is a whole number of degrees below the level, and at most this many either way.
pub const WIDEST_ANGLE: i32 = 62;
pub const ANGLES: RangeInclusive<i32> = -WIDEST_ANGLE..=WIDEST_ANGLE;
/// The ball and the opponent's paddle start at least this far from a wall.
const MARGIN: f64 = 30.0;
/// That paddle starts at most this far above or below the ball.
const SPREAD: f64 = 60.0;

#[derive(Clone)]
pub struct Puzzle {
    pub mode: Mode,
    pub opponent: OpponentChoice,
    pub seed: u32,
    pub ball_y: f64,
    pub speed: f64,
    pub opponent_y: f64,
}

impl Puzzle {
    /// Lays one out at random. It need not have an answer.
    pub fn draw(mode: Mode, opponent: OpponentChoice, speeds: Range<f64>, seed: u32) -> Puzzle {
        let mut rng = Rng::from_seed(seed.into());
        let ball_y = rng.between(TOP + MARGIN, BOTTOM - MARGIN).round();
        let near_ball = ball_y + rng.between(-SPREAD, SPREAD).round();
        let opponent_y = near_ball.clamp(TOP + MARGIN, BOTTOM - MARGIN);
        let speed = rng.between(speeds.start, speeds.end).round();
        Puzzle { mode, opponent, seed, ball_y, speed, opponent_y }
    }

    /// The same ball for someone else.
    pub fn against(&self, opponent: OpponentChoice) -> Puzzle {
        Puzzle { opponent, ..self.clone() }
    }

    pub fn position(&self, angle: i32) -> Position {
        let (sine, cosine) = sine_and_cosine(angle);
        let ball =
            Ball::new(Side::Left.face(), self.ball_y, self.speed * cosine, self.speed * sine);
        let left = Paddle::near(self.ball_y, PADDLE_HEIGHT).y;
        let paddles = Sides { left, right: self.opponent_y };
        Position { paddles, ..Position::of_ball(ball) }.rounded()
    }

    /// The match in which the ball has just been sent off at an angle.
    pub fn options(&self, angle: i32) -> Options {
        let seat = Seat::of(Player::Opponent(self.opponent.clone()));
        let options = Options::default().with_mode(self.mode).with_seed(self.seed);
        let options = options.with_seat(Side::Right, seat).with_position(self.position(angle));
        options.expect("a ball on the paddle's face is clear of the paddle")
    }

    fn rollout(&self, angle: i32) -> Rollout {
        let mut world = World::new(self.mode, None, self.seed);
        world.start_from(&self.position(angle));
        let opponent = self.opponent.create(Side::Right, self.seed);
        let mut opponent = opponent.expect("its choice has been checked");
        opponent.meet_ball(&world, &mut Camera::default());
        let movers = Sides { left: Mover::Unknown, right: Mover::Opponent(opponent) };
        Rollout::new(&world, movers, Side::Right).expect("the ball is on its way to an opponent")
    }

    pub fn wins(&self, angle: i32, scratch: &mut Scratch) -> bool {
        let mut budget = Budget::UNLIMITED;
        self.rollout(angle).play(&mut budget, scratch) == Some(false)
    }

    /// The share of other random draws under which an angle wins.
    pub fn chance(&self, angle: i32, samples: u32, scratch: &mut Scratch) -> f64 {
        1.0 - Tally::new(self.rollout(angle), samples).finish(scratch)
    }

    #[cfg(test)]
    pub fn shot(&self, angle: i32) -> crate::Shot {
        crate::Shot::foreseen(&self.rollout(angle).world)
    }
}

/// By turning one degree at a time, which gives the same bits everywhere.
fn sine_and_cosine(degrees: i32) -> (f64, f64) {
    const SINE: f64 = 0.017_452_406_437_283_51;
    const COSINE: f64 = 0.999_847_695_156_391_3;
    let turn = |(sine, cosine), _| (sine * COSINE + cosine * SINE, cosine * COSINE - sine * SINE);
    let (sine, cosine): (f64, f64) = (0..degrees.abs()).fold((0.0, 1.0), turn);
    (sine.copysign(degrees.into()), cosine)
}

/// The longest run of neighbouring angles in a sorted list.
pub fn widest_window(winners: &[i32]) -> &[i32] {
    let windows = winners.chunk_by(|angle, next| angle + 1 == *next);
    windows.max_by_key(|window| window.len()).unwrap_or_default()
}
