//! A model of a person, for calibrating difficulty. It is late to react and its aim is noisy.
//! Its figures were chosen to be plausible, and were not measured from people.

use pong::{Game, Input, Phase, Side, Slot};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub struct Skill {
    /// The seconds from seeing something to acting on it, and so between corrections.
    reaction: f64,
    /// The standard deviation of its aim at a ball as slow as a serve, in court units.
    aim_error: f64,
    /// What each second that the ball has still to fly adds to that.
    error_per_second: f64,
}

/// A beginner, a middle player and an expert.
pub const SKILLS: [Skill; 3] = [
    Skill { reaction: 0.40, aim_error: 22.0, error_per_second: 30.0 },
    Skill { reaction: 0.28, aim_error: 16.5, error_per_second: 20.0 },
    Skill { reaction: 0.18, aim_error: 12.0, error_per_second: 12.0 },
];

/// About the speed of a serve, in court units a second. A faster ball is harder to judge.
const EASY_SPEED: f64 = 300.0;

/// Plays the left side to the end of the match.
pub fn play(game: &mut Game, skill: &Skill, seed: u32) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let mut decided = Input::default();
    let mut bias = None;
    while let state = game.state()
        && state.phase != Phase::Over
    {
        // What it decided at its last look reaches its hands only now.
        game.input(Side::Left, decided).expect("the left side is a person's");
        let ball = state.ball;
        let paddle = state.paddles.left.expect("every mode has a left paddle");
        decided = match state.landing.filter(|landing| landing.side == Side::Left) {
            Some(landing) => {
                let seconds_left = (ball.x / ball.dx).abs();
                let hardness = ((ball.dx * ball.dx + ball.dy * ball.dy).sqrt() / EASY_SPEED).sqrt();
                // It misjudges one approach in one way throughout, and by less as the ball nears.
                let error = skill.aim_error * hardness
                    + skill.error_per_second * (seconds_left - 2.0 * skill.reaction).max(0.0);
                let target =
                    landing.y + error * *bias.get_or_insert_with(|| standard_normal(&mut random));
                let has_stamina = paddle.resources.is_some_and(|it| it.stamina > 30.0);
                Input::toward(target).sprinting(has_stamina && (target - paddle.y).abs() > 100.0)
            }
            None => {
                bias = None;
                let slot = if random.random() { Slot::First } else { Slot::Second };
                Input::toward(240.0).using(random.random_bool(0.2).then_some(slot))
            }
        };
        game.advance((120.0 * skill.reaction) as u32);
    }
}

/// The sum of twelve uniform numbers is near enough, and is the same on every platform.
fn standard_normal(random: &mut Xoshiro256PlusPlus) -> f64 {
    (0..12).map(|_| random.random::<f64>()).sum::<f64>() - 6.0
}
