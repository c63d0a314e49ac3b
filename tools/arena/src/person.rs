//! A model of a person, for calibrating difficulty. It is late to react and its aim is noisy.
//! Its figures were chosen to be plausible, and were not measured from people.

use crate::aim::{FACE, Stroke, choose_end, choose_spin};
use pong::{EventKind, Game, Input, Phase, ShotKind, Side, Slot, State};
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

const TICKS_PER_SECOND: f64 = 120.0;
/// To spin the ball, it means to start moving this many seconds before contact.
const PUSH_SECONDS: f64 = 0.1;
/// How far a `classic` paddle goes in that time.
const PUSH_DISTANCE: f64 = 20.0;
/// The standard deviation of when it really starts, as a share of its reaction time.
const TIMING_ERROR: f64 = 0.125;

/// Whether it only returns the ball, or tries for one kind of shot.
#[derive(Clone, Copy)]
pub enum Style {
    Returns,
    /// In `classic`.
    Spins(ShotKind),
    /// In `arcade` and `power`.
    Angles(ShotKind),
}

/// What it has made up its mind to do.
#[derive(Clone, Copy, Default)]
struct Plan {
    input: Input,
    /// The way to push for spin, and the tick from which to do so.
    push: Option<(f64, f64)>,
}

/// It misjudges one approach in one way throughout. Each is in standard deviations.
#[derive(Clone, Copy)]
struct Bias {
    aim: f64,
    timing: f64,
}

struct Person<'a> {
    skill: &'a Skill,
    style: Style,
    random: Xoshiro256PlusPlus,
    bias: Option<Bias>,
}

/// One point of a match, from its serve, in seconds.
pub struct Point {
    pub start: f64,
    pub end: f64,
    pub is_won: bool,
}

/// Plays the left side to the end of the match.
pub fn play(game: &mut Game, skill: &Skill, style: Style, seed: u32) -> Vec<Point> {
    let random = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let mut person = Person { skill, style, random, bias: None };
    let mut plan = Plan::default();
    let mut points = Vec::new();
    let mut serve_tick = 0;
    while let state = game.state()
        && state.phase != Phase::Over
    {
        // What it decided at its last look reaches its hands only now.
        let next_plan = person.decide(&state);
        for tick in state.tick..state.tick + (TICKS_PER_SECOND * skill.reaction) as u32 {
            let push = plan.push.filter(|&(_, from)| f64::from(tick) >= from);
            let input = push.map_or(plan.input, |(way, _)| Input::moving(way));
            game.input(Side::Left, input).expect("the left side is a person's");
            plan.input = plan.input.using(None);
            for event in game.advance(1) {
                match event.kind {
                    EventKind::Serve => serve_tick = event.tick,
                    EventKind::Point => points.push(Point {
                        start: f64::from(serve_tick) / TICKS_PER_SECOND,
                        end: f64::from(event.tick) / TICKS_PER_SECOND,
                        is_won: event.side == Some(Side::Left),
                    }),
                    _ => {}
                }
            }
        }
        plan = next_plan;
    }
    points
}

impl Person<'_> {
    fn decide(&mut self, state: &State) -> Plan {
        let Some(landing) = state.landing.filter(|landing| landing.side == Side::Left) else {
            self.bias = None;
            let slot = if self.random.random() { Slot::First } else { Slot::Second };
            let input = Input::toward(240.0).using(self.random.random_bool(0.2).then_some(slot));
            return Plan { input, push: None };
        };
        let random = &mut self.random;
        let new_bias = || Bias { aim: standard_normal(random), timing: standard_normal(random) };
        let bias = *self.bias.get_or_insert_with(new_bias);
        let Skill { reaction, aim_error, error_per_second } = *self.skill;
        let ball = state.ball;
        let seconds_left = ((ball.x - FACE) / ball.dx).abs();
        let hardness = ((ball.dx * ball.dx + ball.dy * ball.dy).sqrt() / EASY_SPEED).sqrt();
        // It misjudges by less as the ball nears.
        let error =
            aim_error * hardness + error_per_second * (seconds_left - 2.0 * reaction).max(0.0);
        let expected_y = landing.y + error * bias.aim;

        let stroke = match self.style {
            Style::Returns => Stroke::default(),
            Style::Spins(kind) => choose_spin(state, expected_y, kind),
            Style::Angles(kind) => choose_end(state, expected_y, kind),
        };
        let target = expected_y - stroke.offset - stroke.push * PUSH_DISTANCE;
        let paddle = state.paddles.left.expect("every mode has a left paddle");
        let has_stamina = paddle.resources.is_some_and(|resources| resources.stamina > 30.0);
        let input =
            Input::toward(target).sprinting(has_stamina && (target - paddle.y).abs() > 100.0);
        let seconds_to_push = seconds_left - PUSH_SECONDS + TIMING_ERROR * reaction * bias.timing;
        let push_tick = f64::from(state.tick) + TICKS_PER_SECOND * seconds_to_push;
        Plan { input, push: (stroke.push != 0.0).then_some((stroke.push, push_tick)) }
    }
}

/// The sum of twelve uniform numbers is near enough, and is the same on every platform.
fn standard_normal(random: &mut Xoshiro256PlusPlus) -> f64 {
    (0..12).map(|_| random.random::<f64>()).sum::<f64>() - 6.0
}
