//! Plans ahead: a one-ply search over the returns that it could make.
//!
//! It knows where the ball will land. It tries each return that it can still reach by running
//! the rules forward, and picks the one that leaves the other paddle the least time to spare.
//! Then it waits midway between the replies that could come back.

use super::{Agent, Figure, Head, Mood, Prediction, Profile, Remarks, StateAgent, Thinking};
use crate::sim::court::{CENTRE, point, seconds, ticks};
use crate::sim::modes::AIMS;
use crate::sim::{Arrival, Ball, Command, Paddle, Point, Rng, View};

pub const PROFILE: Profile = Profile {
    name: "champion",
    remarks: Some(Remarks {
        gloat: "I saw that long ago.",
        sulk: "That was not in my list.",
        wonder: "A worthy rival, at last?",
    }),
    about: "Tries every return in its head, and plays the hardest one to reach.",
    head: Head { crown: [0b10000100001, 0b11001110011, 0b11111111111], chin: 0b01111111110 },
    voice: 7,
    strength: 5,
    create: |_| Some(Agent::State(Box::new(Champion::default()))),
    ..Profile::DEFAULT
};

/// It plans again this often, because the other paddle keeps moving.
const RETHINK_EVERY: u32 = ticks(0.25);
/// Seconds by which a new choice must beat the old one, so that it does not dither.
const HYSTERESIS: f64 = 0.05;

/// One way to return the ball.
#[derive(Clone, Copy)]
struct Shot {
    /// Where the paddle must stand.
    stance: f64,
    /// The way to push at the moment of contact, for spin.
    push: f64,
    /// The ball as it leaves.
    ball: Ball,
    /// The ball as it reaches the next face.
    arrival: Arrival,
}

impl Shot {
    fn is_like(&self, ball: &Ball) -> bool {
        self.ball.dx == ball.dx && self.ball.dy == ball.dy
    }

    /// Seconds that the receiver would have left after getting there. Below 0, it wins the point.
    fn time_to_spare(&self, receiver: &View) -> f64 {
        let paddle = receiver.paddle();
        let distance = (self.arrival.ball.y - paddle.y).abs() - paddle.reach();
        seconds(self.arrival.ticks) - distance / receiver.speed(false)
    }
}

/// Each different return that the viewer's paddle can make within `range` of where it is.
fn shots(view: &View, incoming: &Arrival, range: f64) -> Vec<Shot> {
    let paddle = view.paddle();
    let mut shots: Vec<Shot> = Vec::new();
    for aim in AIMS {
        let stance = Paddle::near(incoming.ball.y - aim * paddle.reach(), paddle.height).y;
        if (stance - paddle.y).abs() > range {
            continue;
        }
        for push in [0.0, -1.0, 1.0] {
            let ball =
                view.imagine_return(incoming, (incoming.ball.y - stance) / paddle.reach(), push);
            if !shots.iter().any(|shot| shot.is_like(&ball))
                && let Some(arrival) = view.follow(ball, &mut |_| {})
            {
                shots.push(Shot { stance, push, ball, arrival });
            }
        }
    }
    shots
}

#[derive(Clone, Default)]
struct Champion {
    /// The ball when it last thought.
    ball: Ball,
    rethink_at: u32,
    /// The y and the tick at which the ball will reach its own face.
    contact: Option<(f64, u32)>,
    /// Its own returns while the ball comes; the other side's while it goes.
    shots: Vec<Shot>,
    choice: Option<Shot>,
    waiting_place: Option<f64>,
}

impl Champion {
    fn think(&mut self, view: &View) {
        let earlier = self.choice;
        let ball = *view.ball();
        let rethink_at = view.tick() + RETHINK_EVERY;
        *self = Champion { ball, rethink_at, ..Champion::default() };
        match view.follow(*view.ball(), &mut |_| {}) {
            Some(arrival) if arrival.side == view.side => {
                self.choose_return(view, &arrival, earlier)
            }
            Some(arrival) => self.choose_waiting_place(view, &arrival),
            None => {}
        }
    }

    fn choose_return(&mut self, view: &View, incoming: &Arrival, earlier: Option<Shot>) {
        self.contact = Some((incoming.ball.y, view.tick() + incoming.ticks));
        // The last tick is for the push; half a unit forgives the rounding of a command.
        let range = view.speed(false) * seconds(incoming.ticks - 1) + 0.5;
        self.shots = shots(view, incoming, range);
        let mut least = f64::INFINITY;
        for shot in &self.shots {
            let hysteresis =
                if earlier.is_some_and(|old| old.is_like(&shot.ball)) { HYSTERESIS } else { 0.0 };
            let spare = shot.time_to_spare(&view.across()) - hysteresis;
            if spare < least {
                least = spare;
                self.choice = Some(*shot);
            }
        }
    }

    fn choose_waiting_place(&mut self, view: &View, outgoing: &Arrival) {
        self.shots = shots(&view.across(), outgoing, f64::INFINITY);
        let mut highest = f64::INFINITY;
        let mut lowest = f64::NEG_INFINITY;
        for reply in &self.shots {
            highest = highest.min(reply.arrival.ball.y);
            lowest = lowest.max(reply.arrival.ball.y);
        }
        self.waiting_place = Some((highest + lowest) / 2.0);
        // The replies stay the same until the ball bounces, so there is no need to plan again.
        self.rethink_at = u32::MAX;
    }

    fn destination(&self) -> f64 {
        let landing = self.contact.map(|(y, _)| y);
        self.choice.map(|shot| shot.stance).or(landing).or(self.waiting_place).unwrap_or(CENTRE.y)
    }
}

impl StateAgent for Champion {
    fn command(&mut self, view: &View, _: &mut Rng) -> Command {
        if !self.ball.heads_like(view.ball()) || view.tick() >= self.rethink_at {
            self.think(view);
        }
        match (self.choice, self.contact) {
            (Some(shot), Some((_, tick))) if tick == view.tick() + 1 => Command::moving(shot.push),
            _ => view.toward(self.destination(), false),
        }
    }

    fn forget_ball(&mut self) {
        *self = Champion::default();
    }

    fn prediction(&self) -> Option<Prediction> {
        self.contact.map(|(y, _)| Prediction::exactly(y))
    }

    fn explain(&self, view: &View, thinking: &mut Thinking) {
        for shot in &self.shots {
            let chosen = self.choice.is_some_and(|choice| choice.is_like(&shot.ball));
            let mut from = shot.ball.at();
            let landing = shot.arrival.ball.at();
            let mut draw_to = |to: Point| {
                if chosen {
                    thinking.mark("shot it chose", Figure::Plan(from, to));
                } else {
                    thinking.mark("other shots", Figure::Option(from, to));
                }
                from = to;
            };
            if self.contact.is_some() {
                view.follow(shot.ball, &mut draw_to);
                draw_to(landing);
            } else {
                thinking.mark("possible replies", Figure::Chance(landing));
            }
        }
        thinking.mark("its target", Figure::Guess(point(view.side.face(), self.destination())));
        match (self.choice, self.contact) {
            (Some(shot), _) => {
                thinking.feel(Mood::Sure, "Lining up the hardest shot to reach.");
                thinking.note("Returns that it has tried: {0}.", &[self.shots.len() as f64]);
                let y = shot.arrival.ball.y;
                let spare = shot.time_to_spare(&view.across());
                if shot.arrival.side != view.side {
                    let text =
                        "Its return lands at y {0}, where the other paddle has {1} s to spare.";
                    thinking.note(text, &[y, spare]);
                }
            }
            (None, Some(_)) => thinking.feel(Mood::Tired, "So far away! Just trying to reach it."),
            (None, None) => thinking.say("Waiting between the possible replies."),
        }
        thinking.note("It heads for y {0}.", &[self.destination()]);
    }
}
