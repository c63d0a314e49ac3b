//! Reaction time and error: the opponent of Jake Gordon's JavaScript Pong tutorial.
//!
//! It draws a straight line from the ball to its own face, spoils the answer on purpose, and
//! looks again only when its reaction time has passed or the ball has bounced.

use super::{
    Agent, Difficulty, Figure, Head, Mood, Parameter, Prediction, Profile, Remarks, Setup,
    StateAgent, Thinking, Unit,
};
use crate::sim::court::{BOTTOM, PADDLE_WIDTH, TOP, WIDTH, fold, point, seconds, ticks};
use crate::sim::{Ball, Command, Point, Rng, Side, View};

/// A parameter that is given holds for the whole match. One that is not follows its level.
pub const PARAMETERS: [Parameter; 2] = [
    Parameter::new("reaction", [0.0, 3.0], 1.0, Unit::Seconds),
    Parameter::new("error", [0.0, 400.0], 120.0, Unit::Units),
];

pub const PROFILE: Profile = Profile {
    name: "adaptive",
    remarks: Some(Remarks {
        gloat: "Close enough, as I thought.",
        sulk: "Hm. I'll look harder now.",
        wonder: "Where will this one go?",
    }),
    about: "Predicts with a delay and an error, and sharpens when it is behind.",
    head: Head { crown: [0b00000100000, 0b00000100000, 0b01111111110], chin: 0b01111111110 },
    voice: 4,
    has_presets: true,
    strength: 2,
    parameters: &PARAMETERS,
    watches_other_side: false,
    settings: Some(["0", "16"]),
    create: |setup| Some(Agent::State(Box::new(Adaptive::new(setup)?))),
    ..Profile::DEFAULT
};

const MIDDLE_LEVEL: i32 = 8;
const WORST_LEVEL: i32 = 16;
const LEVELS_PER_DIFFICULTY: i32 = 4;
/// The paddle rests when it is this near to its guess, so that it does not jitter.
const DEAD_ZONE: f64 = 5.0;
const MAX_SIGHTINGS: usize = 8;

/// Where the ball's straight line meets a face, as if there were no walls.
pub(super) fn straight_to_face(ball: &Ball, side: Side) -> Point {
    point(side.face(), ball.y + ball.dy * (side.face() - ball.x) / ball.dx)
}

#[derive(Clone)]
pub struct Adaptive {
    pinned_level: Option<i32>,
    handicap: i32,
    pinned_reaction: Option<f64>,
    pinned_error: Option<f64>,
    look: Option<Look>,
    /// Where the coming ball was at its latest looks, newest first. Only the overlay reads them.
    sightings: [Option<Point>; MAX_SIGHTINGS],
}

/// One look at the ball, and what came of it.
#[derive(Clone, Copy)]
struct Look {
    ball: Ball,
    prediction: Prediction,
    error_range: f64,
    /// The ticks that have passed since the look.
    age: u32,
    reaction_time: u32,
    /// The ball has been away since, so this look says nothing of where it is going now.
    is_stale: bool,
}

impl Adaptive {
    pub fn new(setup: Setup) -> Option<Adaptive> {
        let is_level = |setting: f64| setting.fract() == 0.0 && setting <= WORST_LEVEL.into();
        if !setup.setting.is_none_or(is_level) {
            return None;
        }
        let pinned_level = setup.setting.map(|level| level as i32);
        let handicap = match setup.difficulty {
            Difficulty::Easy => LEVELS_PER_DIFFICULTY,
            Difficulty::Normal => 0,
            Difficulty::Hard => -LEVELS_PER_DIFFICULTY,
            // From the middle level at the lowest difficulty, to the sharpest at the highest.
            Difficulty::Level(level) => {
                -(level as i32) * MIDDLE_LEVEL / Difficulty::MAX_LEVEL as i32
            }
        };
        let [pinned_reaction, pinned_error] = PARAMETERS.each_ref().map(|it| setup.given(it));
        let sightings = [None; MAX_SIGHTINGS];
        Some(Adaptive {
            pinned_level,
            handicap,
            pinned_reaction,
            pinned_error,
            look: None,
            sightings,
        })
    }

    /// The ticks between looks: 0.2 s at level 0, and 0.1 s more for each level.
    fn reaction_time(&self, view: &View) -> u32 {
        let by_level = ticks(0.2) + ticks(0.1) * self.level(view) as u32;
        self.pinned_reaction.map_or(by_level, ticks)
    }

    /// The most that a guess is off when the ball is a whole court away.
    fn greatest_error(&self, view: &View) -> f64 {
        self.pinned_error.unwrap_or(40.0 + 10.0 * f64::from(self.level(view)))
    }

    /// 0 is the sharpest. A lead makes it slacker, which keeps a match close.
    pub fn level(&self, view: &View) -> i32 {
        let earned = MIDDLE_LEVEL + view.lead() + self.handicap;
        self.pinned_level.unwrap_or(earned.clamp(0, WORST_LEVEL))
    }

    /// The y that it heads for, even if that was its guess for an earlier ball.
    pub fn target(&self) -> Option<f64> {
        self.look.map(|look| look.prediction.guess)
    }

    fn look_again(&mut self, view: &View, rng: &mut Rng) {
        let ball = *view.ball();
        let estimate = fold(straight_to_face(&ball, view.side).y, TOP, BOTTOM);
        let distance = (view.side.inset(PADDLE_WIDTH) - ball.x).abs();
        let error_range = self.greatest_error(view) * distance / WIDTH;
        let guess = estimate + rng.between(-error_range, error_range);
        self.note_sighting(ball.at());
        self.look = Some(Look {
            ball,
            prediction: Prediction { estimate, guess },
            error_range,
            age: 0,
            reaction_time: self.reaction_time(view),
            is_stale: false,
        });
    }

    fn note_sighting(&mut self, place: Point) {
        let is_new_ball = self.look.is_none_or(|look| look.is_stale);
        if is_new_ball {
            self.sightings.fill(None);
        }
        self.sightings.rotate_right(1);
        self.sightings[0] = Some(place);
    }
}

impl StateAgent for Adaptive {
    fn command(&mut self, view: &View, rng: &mut Rng) -> Command {
        if !view.in_rally() {
            self.look = None;
        }
        // Its last look is kept while the ball is away, and may serve for a moment when it returns.
        if !view.ball_is_coming() {
            if let Some(look) = &mut self.look {
                look.is_stale = true;
            }
            return Command::STAY;
        }
        let ball = view.ball();
        match &mut self.look {
            Some(look) if look.ball.heads_like(ball) && look.age < look.reaction_time => {
                look.age += 1
            }
            _ if ball.missed => {}
            _ => self.look_again(view, rng),
        }
        match self.target() {
            Some(y) => view.roughly_toward(y, DEAD_ZONE),
            None => Command::STAY,
        }
    }

    fn forget_ball(&mut self) {
        self.look = None;
    }

    fn prediction(&self) -> Option<Prediction> {
        self.look.filter(|look| !look.is_stale).map(|look| look.prediction)
    }

    fn parameters(&self, view: &View) -> Vec<f64> {
        vec![seconds(self.reaction_time(view)), self.greatest_error(view)]
    }

    fn explain(&self, view: &View, thinking: &mut Thinking) {
        let delay = seconds(self.reaction_time(view));
        let error = self.greatest_error(view);
        thinking.note("It looks every {0} s, and is off by up to {1} units.", &[delay, error]);
        let Some(look) = self.look.filter(|_| view.ball_is_coming()) else {
            thinking.say("Standing still until the ball comes.");
            return;
        };
        let to_go = look.reaction_time - look.age;
        thinking.timer = Some(f64::from(to_go) / f64::from(look.reaction_time.max(1)));
        if look.is_stale {
            thinking.say("I haven't looked at this ball yet.");
            thinking.note("Until its next look, it stays with its guess for the last ball.", &[]);
            return;
        }
        if look.error_range + view.straight_line_error(&look.ball) > view.paddle().reach() {
            thinking.feel(Mood::Guessing, "Not sure yet. Going to my best guess.");
        } else {
            thinking.feel(Mood::Sure, "Now I know where it lands.");
        }
        let Prediction { estimate, guess } = look.prediction;
        let face = view.side.face();
        let unfolded = straight_to_face(&look.ball, view.side);
        thinking.mark("its guess", Figure::Guess(point(face, guess)));
        thinking.mark("its doubt", Figure::Cone(look.ball.at(), unfolded, look.error_range));
        for &place in self.sightings.iter().flatten() {
            thinking.detail("it looked here", Figure::Spot(place, 4.0));
        }
        thinking.mark_folded("path it expects", look.ball.at(), unfolded, TOP, BOTTOM);
        let range = look.error_range;
        thinking.note("It works out y {0} ± {1}, and guesses {2}.", &[estimate, range, guess]);
    }
}
