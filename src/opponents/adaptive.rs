//! Reaction time and error: the opponent of Jake Gordon's JavaScript Pong tutorial.
//!
//! It draws a straight line from the ball to its own face, spoils the answer on purpose, and
//! looks again only when its reaction time has passed or the ball has bounced.

use super::{Difficulty, Mark, Opponent, Prediction, Profile, Reader, Seating, Thinking};
use crate::sim::court::{BOTTOM, PADDLE_WIDTH, TICK, TOP, WIDTH, fold, point, seconds, ticks};
use crate::sim::{Ball, Chance, Command, Point, Side, View};
use crate::words::{hundredths, whole};

pub const PROFILE: Profile = Profile {
    name: "adaptive",
    about: "Predicts with a delay and an error, and sharpens when it is behind.",
    settings: Some(["0", "16"]),
    legend: &[
        ["estimate", "Its estimate"],
        ["guess", "Its guess"],
        ["band", "Error range"],
        ["timer", "Reaction time"],
    ],
    seat: |seating| Some(Opponent::Reader(Box::new(Adaptive::new(seating)?))),
    ..Profile::PLAIN
};

const MIDDLE_LEVEL: i32 = 8;
const WORST_LEVEL: i32 = 16;
const LEVELS_PER_DIFFICULTY: i32 = 4;
/// It rests when this near to its guess.
const NEAR_ENOUGH: f64 = 5.0;

/// In ticks: 0.2 s at level 0, and 0.1 s more for each level.
fn reaction_time(level: i32) -> u32 {
    ticks(0.2) + ticks(0.1) * level as u32
}

/// The most that a guess is off when the ball is a whole court away.
fn greatest_error(level: i32) -> f64 {
    40.0 + 10.0 * f64::from(level)
}

/// Where the ball's straight line meets a face, as if there were no walls.
pub(super) fn straight_to_face(ball: &Ball, side: Side) -> Point {
    point(side.face(), ball.y + ball.dy * (side.face() - ball.x) / ball.dx)
}

#[derive(Clone)]
pub struct Adaptive {
    pinned_level: Option<i32>,
    handicap: i32,
    chance: Chance,
    look: Option<Look>,
}

/// One look at the ball, and what came of it.
#[derive(Clone, Copy)]
struct Look {
    ball: Ball,
    prediction: Prediction,
    error_range: f64,
    /// In ticks.
    age: u32,
    reaction_time: u32,
}

impl Adaptive {
    pub fn new(seating: Seating) -> Option<Adaptive> {
        let pinned_level = seating.setting.map(|level| level as i32);
        if pinned_level.map(f64::from) != seating.setting || pinned_level > Some(WORST_LEVEL) {
            return None;
        }
        let handicap = match seating.difficulty {
            Difficulty::Easy => LEVELS_PER_DIFFICULTY,
            Difficulty::Normal => 0,
            Difficulty::Hard => -LEVELS_PER_DIFFICULTY,
        };
        Some(Adaptive { pinned_level, handicap, chance: seating.chance, look: None })
    }

    /// 0 is the sharpest. A lead makes it slacker, which keeps a match close.
    pub fn level(&self, view: &View) -> i32 {
        let earned = MIDDLE_LEVEL + view.lead() + self.handicap;
        self.pinned_level.unwrap_or(0.max(earned).min(WORST_LEVEL))
    }

    pub fn chance(&mut self) -> &mut Chance {
        &mut self.chance
    }

    fn look_again(&mut self, view: &View) {
        let (ball, level) = (*view.ball(), self.level(view));
        let estimate = fold(straight_to_face(&ball, view.side).y, TOP, BOTTOM);
        let distance = (view.side.inset(PADDLE_WIDTH) - ball.x).abs();
        let error_range = greatest_error(level) * distance / WIDTH;
        let guess = estimate + self.chance.between(-error_range, error_range);
        self.look = Some(Look {
            ball,
            prediction: Prediction { estimate, guess },
            error_range,
            age: 0,
            reaction_time: reaction_time(level),
        });
    }
}

impl Reader for Adaptive {
    fn command(&mut self, view: &View) -> Command {
        if !view.in_rally() {
            self.look = None;
        }
        // Its last look is kept while the ball is away, and may serve for a moment when it returns.
        if !view.ball_is_coming() {
            return Command::STAY;
        }
        let ball = view.ball();
        match &mut self.look {
            Some(look) if look.ball.heads_like(ball) && look.age < look.reaction_time => {
                look.age += 1
            }
            _ if ball.missed => {}
            _ => self.look_again(view),
        }
        match &self.look {
            Some(look) => view.roughly_toward(look.prediction.guess, NEAR_ENOUGH),
            None => Command::STAY,
        }
    }

    fn patience(&self, view: &View, last: Command) -> u32 {
        let Some(look) = self.look.as_ref().filter(|_| view.ball_is_coming()) else {
            return u32::MAX;
        };
        let until_next_look = look.reaction_time - look.age;
        if last.movement == 0 {
            return until_next_look;
        }
        let to_go = (look.prediction.guess - view.paddle().y) * last.share() - NEAR_ENOUGH;
        until_next_look.min((to_go / (view.speed(false) * TICK)) as u32)
    }

    fn wait(&mut self, view: &View, ticks: u32) {
        if let Some(look) = self.look.as_mut().filter(|_| view.ball_is_coming()) {
            look.age += ticks;
        }
    }

    fn prediction(&self) -> Option<Prediction> {
        self.look.map(|look| look.prediction)
    }

    fn think_aloud(&self, view: &View, thinking: &mut Thinking) {
        let level = self.level(view);
        thinking.caption = format!("level {level} of {WORST_LEVEL}");
        let (delay, error) =
            (hundredths(seconds(reaction_time(level))), whole(greatest_error(level)));
        thinking.note(format_args!(
            "It reacts in {delay} s and errs by up to {error}. Level 0 is the sharpest."
        ));
        let Some(look) = self.look.filter(|_| view.ball_is_coming()) else {
            return thinking.note(format_args!("It stands still until the ball comes."));
        };
        let Prediction { estimate, guess } = look.prediction;
        let face = view.side.face();
        thinking.mark(Mark::Band(point(face, estimate), look.error_range));
        thinking.mark_folded(look.ball.at(), straight_to_face(&look.ball, view.side), TOP, BOTTOM);
        thinking.mark(Mark::Estimate(point(face, estimate)));
        thinking.mark(Mark::Guess(point(face, guess)));
        let to_go = look.reaction_time - look.age;
        thinking.timer = Some(f64::from(to_go) / f64::from(look.reaction_time));
        thinking.note(format_args!(
            "Estimate {} ± {}, guess {}. It looks again in {} s.",
            whole(estimate),
            whole(look.error_range),
            whole(guess),
            hundredths(seconds(to_go)),
        ));
    }

    fn duplicate(&self) -> Box<dyn Reader> {
        Box::new(self.clone())
    }
}
