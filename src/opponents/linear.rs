//! One line, one bounce: after "Pong IA".
//!
//! When the ball is sent its way it solves the ball's line, reflects it at the first wall, and
//! never thinks again. A second bounce usually fools it.

use super::adaptive::straight_to_face;
use super::{
    Agent, Figure, Head, Mood, Parameter, Prediction, Profile, Remarks, Setup, StateAgent,
    Thinking, Unit,
};
use crate::sim::court::{BOTTOM, TOP, lerp, point};
use crate::sim::{Ball, Command, Point, Rng, Side, View};

const PARAMETERS: [Parameter; 1] = [Parameter::new("bounces", [0.0, 9.0], 1.0, Unit::Bounces)];

pub const PROFILE: Profile = Profile {
    name: "linear",
    remarks: Some(Remarks {
        gloat: "Geometry never fails.",
        sulk: "My ruler must be bent.",
        wonder: "Just one bounce, please?",
    }),
    about: "Solves one line with one bounce, so a second bounce usually fools it.",
    head: Head { crown: [0b00000000011, 0b00000111111, 0b11111111111], chin: 0b11111111111 },
    voice: 12,
    strength: 2,
    parameters: &PARAMETERS,
    watches_other_side: false,
    create,
    ..Profile::DEFAULT
};

#[derive(Clone)]
struct Linear {
    /// How many bounces it can allow for.
    max_bounces: u32,
    solution: Option<Solution>,
}

#[derive(Clone, Copy)]
struct Solution {
    /// The ball as it was when it was sent this way.
    ball: Ball,
    /// It is off the court if the ball has more bounces to make than were allowed for.
    y: f64,
}

fn create(setup: Setup) -> Option<Agent> {
    let [bounces] = PARAMETERS.each_ref().map(|parameter| setup.value(parameter));
    Some(Agent::State(Box::new(Linear { max_bounces: bounces as u32, solution: None })))
}

impl Linear {
    /// Returns where the ball's line ends, and tells `bounce` of each place where it is reflected.
    fn solve(&self, ball: &Ball, side: Side, mut bounce: impl FnMut(Point)) -> Point {
        let mut from = ball.at();
        let mut end = straight_to_face(ball, side);
        for _ in 0..self.max_bounces {
            let wall = end.y.clamp(TOP, BOTTOM);
            if wall == end.y {
                break;
            }
            from = point(lerp(from.x, end.x, (wall - from.y) / (end.y - from.y)), wall);
            bounce(from);
            end.y = 2.0 * wall - end.y;
        }
        end
    }
}

impl StateAgent for Linear {
    fn command(&mut self, view: &View, _: &mut Rng) -> Command {
        if !view.ball_is_coming() {
            self.solution = None;
            return view.toward(view.ball().y, false);
        }
        let solution = self.solution.unwrap_or_else(|| {
            let ball = *view.ball();
            Solution { ball, y: self.solve(&ball, view.side, |_| {}).y }
        });
        self.solution = Some(solution);
        view.toward(solution.y, false)
    }

    fn forget_ball(&mut self) {
        self.solution = None;
    }

    fn prediction(&self) -> Option<Prediction> {
        self.solution.map(|solution| Prediction::exactly(solution.y))
    }

    fn parameters(&self, _: &View) -> Vec<f64> {
        vec![self.max_bounces.into()]
    }

    fn explain(&self, view: &View, thinking: &mut Thinking) {
        let Some(Solution { ball, y }) = self.solution else {
            let ball = view.ball().at();
            thinking.mark("ball's height", Figure::Level(ball, point(view.side.face(), ball.y)));
            thinking.say("Keeping level with the ball for now.");
            return;
        };
        let mut corners = vec![ball.at()];
        let end = self.solve(&ball, view.side, |wall| corners.push(wall));
        for &wall in &corners[1..] {
            thinking.mark("the bounce", Figure::Cross(wall));
            thinking.note("The ball's line meets a wall at x {0}.", &[wall.x]);
        }
        let bounces = corners.len() - 1;
        corners.push(end);
        for stretch in corners.windows(2) {
            thinking.mark("path it expects", Figure::Line(stretch[0], stretch[1]));
        }
        thinking.mark("its guess", Figure::Guess(end));
        thinking.note("It expects the ball at y {0}.", &[y]);

        let is_line_true = view.straight_line_error(&ball) <= view.paddle().reach();
        match bounces {
            1 if !(TOP..=BOTTOM).contains(&y) => {
                thinking.feel(Mood::Guessing, "I can't count two bounces. The corner?")
            }
            _ if !(TOP..=BOTTOM).contains(&y) => {
                thinking.feel(Mood::Guessing, "My line leaves the court. The corner?")
            }
            _ if !is_line_true => thinking.feel(Mood::Guessing, "I drew my line. Will it hold?"),
            0 => thinking.feel(Mood::Sure, "It comes straight, so I wait there."),
            1 => thinking.feel(Mood::Sure, "One bounce, and I wait there."),
            _ => thinking.feel(Mood::Sure, "Now I know where it lands."),
        }
    }
}
