//! One line, one bounce: after "Pong IA".
//!
//! When the ball is sent its way it solves the ball's line, reflects it at the first wall, and
//! never thinks again. A second bounce fools it.

use super::adaptive::straight_to_face;
use super::{Agent, Figure, Head, Mood, Prediction, Profile, StateAgent, Thinking};
use crate::sim::court::{BOTTOM, TOP, lerp, point};
use crate::sim::{Command, Point, Rng, View};

pub const PROFILE: Profile = Profile {
    name: "linear",
    about: "Solves one line with one bounce, so a second bounce fools it.",
    head: Head { crown: [0b00000000011, 0b00000111111, 0b11111111111], chin: 0b11111111111 },
    voice: 12,
    strength: 2,
    create: |_| Some(Agent::State(Box::new(Linear::default()))),
    ..Profile::DEFAULT
};

#[derive(Clone, Default)]
struct Linear {
    solution: Option<Solution>,
}

#[derive(Clone, Copy)]
struct Solution {
    start: Point,
    wall: Option<Point>,
    end: Point,
}

fn solve(view: &View) -> Solution {
    let ball = view.ball();
    let start = ball.at();
    let end = straight_to_face(ball, view.side);
    let wall_y = end.y.clamp(TOP, BOTTOM);
    if wall_y == end.y {
        return Solution { start, wall: None, end };
    }
    let wall = point(ball.x + (wall_y - ball.y) * ball.dx / ball.dy, wall_y);
    Solution { start, wall: Some(wall), end: point(end.x, 2.0 * wall_y - end.y) }
}

impl StateAgent for Linear {
    fn command(&mut self, view: &View, _: &mut Rng) -> Command {
        if !view.ball_is_coming() {
            self.solution = None;
            return view.toward(view.ball().y, false);
        }
        let solution = self.solution.get_or_insert_with(|| solve(view));
        view.toward(solution.end.y, false)
    }

    fn forget_ball(&mut self) {
        self.solution = None;
    }

    fn prediction(&self) -> Option<Prediction> {
        self.solution.map(|solution| Prediction::exactly(solution.end.y))
    }

    fn explain(&self, view: &View, thinking: &mut Thinking) {
        let Some(Solution { start, wall, end }) = self.solution else {
            let ball = view.ball().at();
            thinking.mark("ball's height", Figure::Level(ball, point(view.side.face(), ball.y)));
            thinking.say("Keeping level with the ball for now.");
            return;
        };
        thinking.feel(Mood::Sure, "It comes straight, so I wait there.");
        if let Some(wall) = wall {
            thinking.feel(Mood::Sure, "One bounce, and I wait there.");
            thinking.mark("path it expects", Figure::Line(start, wall));
            thinking.mark("the bounce", Figure::Cross(wall));
            thinking.note(format!("The ball's line meets a wall at x {:.0}.", wall.x));
        }
        let reachable = end.y.clamp(TOP, BOTTOM);
        let from = wall.unwrap_or(start);
        let mut to = end;
        if reachable != end.y {
            thinking.feel(Mood::Guessing, "I can't count two bounces. The corner?");
            to = point(lerp(from.x, end.x, (reachable - from.y) / (end.y - from.y)), reachable);
        }
        thinking.mark("path it expects", Figure::Line(from, to));
        thinking.mark("its guess", Figure::Guess(point(end.x, reachable)));
        thinking.note(format!("It expects the ball at y {:.0}.", end.y));
    }
}
