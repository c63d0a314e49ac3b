//! One line, one bounce: after "Pong IA".
//!
//! When the ball is sent its way it solves the ball's line, reflects it at the first wall, and
//! never thinks again. A second bounce fools it.

use super::adaptive::straight_to_face;
use super::{Agent, Figure, Prediction, Profile, StateAgent, Thinking};
use crate::sim::court::{BOTTOM, TOP, lerp, point};
use crate::sim::{Command, Point, View};

pub const PROFILE: Profile = Profile {
    name: "linear",
    about: "Solves one line with one bounce, so a second bounce fools it.",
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
    fn command(&mut self, view: &View) -> Command {
        if !view.ball_is_coming() {
            self.solution = None;
            return view.toward(view.ball().y, false);
        }
        let solution = self.solution.get_or_insert_with(|| solve(view));
        view.toward(solution.end.y, false)
    }

    fn prediction(&self) -> Option<Prediction> {
        self.solution.map(|solution| Prediction::exactly(solution.end.y))
    }

    fn explain(&self, view: &View, thinking: &mut Thinking) {
        let Some(Solution { start, wall, end }) = self.solution else {
            thinking.mark(
                "Ball's height",
                Figure::Option(view.ball().at(), point(view.side.face(), view.ball().y)),
            );
            thinking.say("following the ball");
            return;
        };
        thinking.say("straight here");
        if let Some(wall) = wall {
            thinking.say("one bounce");
            thinking.mark("Predicted path", Figure::Line(start, wall));
            thinking.mark("Wall point", Figure::Spot(wall, 9.0));
            thinking.note(format!("The ball's line meets a wall at x {:.0}.", wall.x));
        }
        let reachable = end.y.clamp(TOP, BOTTOM);
        let from = wall.unwrap_or(start);
        let mut to = end;
        if reachable != end.y {
            thinking.say("its line leaves the court");
            to = point(lerp(from.x, end.x, (reachable - from.y) / (end.y - from.y)), reachable);
        }
        thinking.mark("Predicted path", Figure::Line(from, to));
        thinking.mark("Estimated landing", Figure::Estimate(point(end.x, reachable)));
        thinking.note(format!("It expects the ball at y {:.0}.", end.y));
    }
}
