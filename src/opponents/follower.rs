//! An imperfect mirror: after Peter Prevos's Pong in R.
//!
//! It copies the ball's vertical speed, except when its attention lapses. It never looks at
//! where the ball is, so the lapses add up.

use super::{
    Agent, Figure, Head, Mood, Parameter, Profile, Remarks, Setup, StateAgent, Thinking, Unit,
};
use crate::sim::court::{point, ticks};
use crate::sim::{Command, Rng, View};

const PARAMETERS: [Parameter; 1] = [Parameter::new("skill", [0.0, 1.0], 0.87, Unit::Probability)];

pub const PROFILE: Profile = Profile {
    name: "follower",
    remarks: Some(Remarks {
        gloat: "I just followed it!",
        sulk: "Oops. I blinked.",
        wonder: "Am I still in line?",
    }),
    about: "Mirrors the ball's movement, but has lapses that it never corrects.",
    head: Head { crown: [0b00000000000, 0b11000000011, 0b11111111111], chin: 0b00111111100 },
    voice: -5,
    strength: 1,
    parameters: &PARAMETERS,
    watches_other_side: false,
    settings: Some(["0", "1"]),
    create,
    ..Profile::DEFAULT
};

const INTERVAL: u32 = ticks(0.05);

#[derive(Clone)]
struct Follower {
    /// The probability that it pays attention through an interval.
    skill: f64,
    ticks_in_rally: u32,
    lapses: u32,
    /// One bit for each recent interval, newest lowest; set for a lapse.
    recent_lapses: u8,
}

fn create(setup: Setup) -> Option<Agent> {
    let [skill] = PARAMETERS.each_ref().map(|parameter| setup.value(parameter));
    let skill = setup.setting.unwrap_or(skill);
    let follower = Follower { skill, ticks_in_rally: 0, lapses: 0, recent_lapses: 0 };
    (skill <= 1.0).then(|| Agent::State(Box::new(follower)))
}

impl Follower {
    fn is_lapsing(&self) -> bool {
        self.recent_lapses & 1 == 1
    }
}

impl StateAgent for Follower {
    fn command(&mut self, view: &View, rng: &mut Rng) -> Command {
        if !view.in_rally() {
            self.ticks_in_rally = 0;
            self.lapses = 0;
            self.recent_lapses = 0;
            return view.toward(view.ball().y, false);
        }
        if self.ticks_in_rally.is_multiple_of(INTERVAL) {
            let lapse = !rng.happens(self.skill);
            self.lapses += u32::from(lapse);
            self.recent_lapses = self.recent_lapses << 1 | u8::from(lapse);
        }
        self.ticks_in_rally += 1;
        if self.is_lapsing() {
            Command::STAY
        } else {
            Command::moving(view.ball().dy / view.speed(false))
        }
    }

    fn parameters(&self, _: &View) -> Vec<f64> {
        vec![self.skill]
    }

    fn explain(&self, view: &View, thinking: &mut Thinking) {
        let ball = view.ball();
        let paddle = view.paddle();
        let face = view.side.face();
        let drift = (paddle.y - ball.y).abs();
        let beside = view.side.inset(24.0);
        thinking.mark("ball's height", Figure::Level(ball.at(), point(face, ball.y)));
        thinking.mark("its drift", Figure::Gap(point(beside, paddle.y), point(beside, ball.y)));
        // Each lapse floats away from the paddle, so that one can be seen for longer than it lasts.
        for age in (0..u8::BITS).filter(|age| self.recent_lapses >> age & 1 == 1) {
            let x = view.side.inset(38.0 + 9.0 * f64::from(age));
            thinking.mark("a lapse", Figure::Spot(point(x, paddle.y), 3.0));
        }
        if drift > paddle.reach() {
            thinking.feel(Mood::Guessing, "Still copying, but I have drifted off.");
        } else {
            thinking.feel(Mood::Watching, "Copying the ball's every move.");
        }
        let percent = 100.0 * self.skill;
        thinking.note("Every 50 ms it copies the ball's speed, {0} % of the time.", &[percent]);
        thinking
            .note("Lapses so far: {0}. It is {1} units out of line.", &[self.lapses.into(), drift]);
    }
}
