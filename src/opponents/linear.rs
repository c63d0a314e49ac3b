//! One line, one bounce: after "Pong IA".
//!
//! When the ball is sent its way it solves the ball's line, reflects it at the first wall, and
//! never thinks again. A second bounce fools it.

use super::adaptive::straight_to_face;
use super::{Agent, Figure, Prediction, Profile, StateAgent, Thinking};
use crate::sim::court::{BOTTOM, TOP, clamp, lerp, point};
use crate::sim::{Command, Point, View};
use crate::words::whole;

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
    let (start, end) = (ball.at(), straight_to_face(ball, view.side));
    let wall_y = clamp(end.y, TOP, BOTTOM);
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
        view.toward(self.solution.get_or_insert_with(|| solve(view)).end.y, false)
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
            return thinking.say("following the ball");
        };
        thinking.say("straight here");
        if let Some(wall) = wall {
            thinking.say("one bounce");
            thinking.mark("Predicted path", Figure::Line(start, wall));
            thinking.mark("Wall point", Figure::Spot(wall, 9.0));
            thinking.note(format_args!("The ball's line meets a wall at x {}.", whole(wall.x)));
        }
        let reachable = clamp(end.y, TOP, BOTTOM);
        let (from, mut to) = (wall.unwrap_or(start), end);
        if reachable != end.y {
            thinking.say("its line leaves the court");
            to = point(lerp(from.x, end.x, (reachable - from.y) / (end.y - from.y)), reachable);
        }
        thinking.mark("Predicted path", Figure::Line(from, to));
        thinking.mark("Estimated landing", Figure::Estimate(point(end.x, reachable)));
        thinking.note(format_args!("It expects the ball at y {}.", whole(end.y)));
    }
}
