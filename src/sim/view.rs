//! What one side may know of the world: what a person could see, and the rules.
//! It cannot change anything, and it never shows a future random number.

use super::court::{BOTTOM, TICK, TOP, sign};
use super::forecast::forecast;
use super::power::{Power, SMASH_SPEED_UP};
use super::rules::Strike;
use super::{Arrival, Ball, Command, Paddle, Phase, Point, Side, World};

#[derive(Clone, Copy)]
pub struct View<'a> {
    world: &'a World,
    pub side: Side,
}

impl<'a> View<'a> {
    pub fn new(world: &'a World, side: Side) -> Self {
        View { world, side }
    }

    /// The same moment, from across the court.
    pub fn across(&self) -> View<'a> {
        View::new(self.world, self.side.other())
    }

    pub fn tick(&self) -> u32 {
        self.world.tick
    }

    pub fn in_rally(&self) -> bool {
        self.world.phase == Phase::Rally
    }

    pub fn ball(&self) -> &'a Ball {
        &self.world.ball
    }

    pub fn ball_is_coming(&self) -> bool {
        self.world.ball.dx * self.side.outward() > 0.0
    }

    /// From the ball's centre to this side's face, across the court.
    pub fn ball_distance(&self) -> f64 {
        (self.side.face() - self.world.ball.x).abs()
    }

    pub fn paddle(&self) -> Paddle {
        self.world.paddles[self.side]
    }

    /// Points ahead; negative when behind, and 0 in `solo`.
    pub fn lead(&self) -> i32 {
        let score = self.world.score;
        if self.world.rules.solo {
            0
        } else {
            score[self.side] as i32 - score[self.side.other()] as i32
        }
    }

    /// Stamina, health and items, in the mode that has them.
    pub fn power(&self) -> Option<&'a Power> {
        self.world.power.as_deref()
    }

    /// The paddle's full speed just now, in units a second.
    pub fn speed(&self, sprint: bool) -> f64 {
        let pace = self.power().map_or(1.0, |power| power.stats[self.side].pace(sprint));
        self.world.rules.paddle_speed * pace
    }

    /// Heads for `y` at full speed, and eases the last step so as to land on it.
    pub fn toward(&self, y: f64, sprint: bool) -> Command {
        let share = (y - self.paddle().y) / (self.speed(sprint) * TICK);
        Command { sprint, ..Command::moving(share) }
    }

    /// Heads for `y` at full speed, and rests within `slack` of it.
    pub fn roughly_toward(&self, y: f64, slack: f64) -> Command {
        let gap = y - self.paddle().y;
        Command::moving(if gap.abs() > slack { sign(gap) } else { 0.0 })
    }

    /// How far from where its straight line meets this side's face a coming ball may really land,
    /// because it speeds up or the walls are uneven.
    pub fn straight_line_error(&self, ball: &Ball) -> f64 {
        let rules = self.world.rules;
        let distance = (self.side.face() - ball.x).abs();
        let across = ball.dx.abs();
        let straight_drop = ball.dy * distance / across;
        let meets_wall = !(TOP..=BOTTOM).contains(&(ball.y + straight_drop));
        if meets_wall && rules.unevenness > 0.0 {
            return rules.unevenness * straight_drop.abs();
        }
        let final_speed = (across * across + 2.0 * rules.acceleration * distance).sqrt();
        let seconds = 2.0 * distance / (across + final_speed);
        let mean_dy = ball.dy + sign(ball.dy) * rules.acceleration * seconds / 2.0;
        (mean_dy * seconds - straight_drop).abs()
    }

    /// Runs the rules forward on any ball, as far as the next paddle's face.
    pub fn follow(&self, ball: Ball, bounce: &mut dyn FnMut(Point)) -> Option<Arrival> {
        forecast(ball, self.world.rules, bounce)
    }

    /// What a smash that is ready will do to the speed across of its next return.
    pub fn smash_factor(&self) -> f64 {
        let is_ready = self.power().is_some_and(|power| power.stats[self.side].smash_ready);
        if is_ready { SMASH_SPEED_UP } else { 1.0 }
    }

    /// What an arriving ball would become if the rally's next return were made like this.
    pub fn imagine_return(&self, arrival: &Arrival, offset: f64, push: f64) -> Ball {
        let mut ball = arrival.ball;
        (self.world.rules.strike)(&mut ball, Strike { offset, push, hit: self.world.hits + 1 });
        ball.cap_speed();
        ball
    }
}
