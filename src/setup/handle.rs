//! Moving the pieces of a position by hand. Whatever is asked for, the result is one that can be played.

use crate::sim::court::{BOTTOM, PADDLE_HEIGHT, SPEED_CAP, TOP};
use crate::sim::{Ball, Paddle, Position, Side, Sides, World};

/// What can be dragged on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle {
    Ball,
    Speed,
    Paddle(Side),
}

impl Handle {
    pub const ALL: [Handle; 4] =
        [Handle::Ball, Handle::Speed, Handle::Paddle(Side::Left), Handle::Paddle(Side::Right)];

    /// What the `handles` option calls it.
    pub fn name(self) -> &'static str {
        match self {
            Handle::Ball => "ball",
            Handle::Speed => "speed",
            Handle::Paddle(side) => side.name(),
        }
    }
}

impl Position {
    /// What a board has until it is given another: a ball that bounces once.
    pub(crate) fn for_new_board() -> Position {
        Position::of_ball(Ball::new(90.0, 200.0, 300.0, 260.0))
    }

    /// For the speed, `x` and `y` are dx and dy. A paddle takes only `y`.
    pub(crate) fn with_handle(mut self, handle: Handle, x: f64, y: f64) -> Position {
        let x = x.round();
        let y = y.round();
        match handle {
            Handle::Ball => self.ball = Ball::new(x, y, self.ball.dx, self.ball.dy),
            Handle::Speed => self.ball = Ball::new(self.ball.x, self.ball.y, x, y),
            Handle::Paddle(side) => self.paddles[side] = y,
        }
        self
    }

    /// The nearest position that this world's match could start from.
    pub(crate) fn playable_in(&self, world: &World) -> Position {
        let Ball { x, y, dx, dy, .. } = self.ball;
        let ball = Ball::new(
            x.clamp(Side::Left.face(), Side::Right.face()),
            y.clamp(TOP, BOTTOM),
            dx.abs().clamp(Position::MIN_SPEED_ACROSS, SPEED_CAP).copysign(dx),
            dy.clamp(-SPEED_CAP, SPEED_CAP),
        );
        let most_points = (world.points_to_win - 1).min(Position::MAX_COUNT);
        let position = Position {
            ball,
            paddles: Sides::each(|side| Paddle::near(self.paddles[side], PADDLE_HEIGHT).y),
            score: Sides::each(|side| self.score[side].min(most_points)),
            hits: self.hits.min(Position::MAX_COUNT),
        };
        position.rounded()
    }
}
