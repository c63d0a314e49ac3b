//! One match's world, and the tick that moves it on.

use super::court::{PADDLE_HEIGHT, TICK, ticks};
use super::event::EventLog;
use super::forecast::{Flight, Landing, LandingMemo, forecast};
use super::hash::Hasher;
use super::physics::{Contact, End, glide, sweep};
use super::power::Power;
use super::rules::{Rules, Serve, Strike};
use super::{
    Arrival, Ball, Command, Event, EventKind, Mode, Paddle, Point, Position, Rng, Side, Sides,
};

pub const SERVE_WAIT: u32 = ticks(1.0);
/// So that no rally lasts for ever, the paddles shrink to nothing between these two times.
const SHRINKING_STARTS: u32 = ticks(90.0);
const PADDLES_GONE: u32 = ticks(150.0);

/// Where a match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The ball waits to be served.
    Serve,
    /// The ball is in play.
    Rally,
    /// The match has ended.
    Over,
}

#[derive(Clone)]
pub struct World {
    pub mode: Mode,
    pub rules: &'static Rules,
    pub tick: u32,
    pub phase: Phase,
    pub score: Sides<u32>,
    pub winner: Option<Side>,
    pub ball: Ball,
    /// In `solo` the right one is unused.
    pub paddles: Sides<Paddle>,
    /// Returns so far in this rally.
    pub hits: u32,
    pub power: Option<Box<Power>>,
    /// Where the ball last touched anything.
    pub last_bounce: Point,
    pub points_to_win: u32,
    /// Ticks since the phase began.
    clock: u32,
    serve: Serve,
    /// The ball was put where it is by a position, and nobody has returned it yet.
    is_ball_placed: bool,
    rng: Rng,
}

impl World {
    pub fn new(mode: Mode, points: Option<u32>, seed: u32) -> World {
        let rules = mode.rules();
        let mut world = World {
            mode,
            rules,
            tick: 0,
            phase: Phase::Serve,
            score: Sides::default(),
            winner: None,
            ball: Ball::default(),
            paddles: Sides::default(),
            hits: 0,
            power: rules.power.then(Box::default),
            last_bounce: Point::default(),
            points_to_win: points.filter(|_| !rules.solo).unwrap_or(rules.points),
            clock: 0,
            serve: Serve::default(),
            is_ball_placed: false,
            rng: Rng::for_world(seed),
        };
        world.set_up_serve(None);
        world
    }

    /// Puts a new world in mid-rally. Later points are served as usual.
    pub fn start_from(&mut self, position: &Position) {
        self.phase = Phase::Rally;
        self.hits = position.hits;
        for side in Side::BOTH.into_iter().filter(|&side| self.rules.has_paddle(side)) {
            self.paddles[side] = Paddle::near(position.paddles[side], PADDLE_HEIGHT);
            self.score[side] = position.score[side].min(self.points_to_win - 1);
        }
        self.put_ball(position.ball);
    }

    /// Starts a new flight.
    pub fn put_ball(&mut self, ball: Ball) {
        self.is_ball_placed = true;
        let side = ball.bound_for();
        let is_past_face = (ball.x - side.face()) * side.outward() > 0.0;
        self.ball = Ball { missed: is_past_face && self.rules.has_paddle(side), ..ball };
        self.last_bounce = ball.at();
    }

    pub fn position(&self) -> Position {
        let paddles = Sides::each(|side| self.paddles[side].y);
        Position { ball: self.ball, paddles, score: self.score, hits: self.hits }
    }

    /// Gives a copy of the world other random numbers, so that playing it tells nothing of the real one's.
    pub fn reseed(&mut self, rng: Rng) {
        self.rng = rng;
    }

    /// Whether chance has had a part in it since then.
    pub fn has_used_chance(&self) -> bool {
        self.rng.has_mattered
    }

    /// Plays one tick, and adds what happened to `events`.
    pub fn step(&mut self, commands: &Sides<Command>, events: &mut Vec<Event>) {
        if self.phase == Phase::Over {
            return;
        }
        self.tick += 1;
        self.clock += 1;
        let log = &mut EventLog { tick: self.tick, events };
        let paddles_before = self.paddles;
        self.move_paddle(Side::Left, &commands.left, log);
        self.move_paddle(Side::Right, &commands.right, log);
        if self.phase == Phase::Rally {
            self.ball.accelerate(self.rules.acceleration);
            if !glide(&mut self.ball) {
                self.sweep_ball(paddles_before, commands, log);
            }
        } else if self.clock == SERVE_WAIT {
            self.ball = self.serve.ball;
            self.phase = Phase::Rally;
            self.clock = 0;
            log.add(EventKind::Serve, self.serve.server);
        }
        if let Some(power) = &mut self.power {
            // No pickup spawns once the paddles shrink, or shields could keep a rally alive for ever.
            let spawning = self.phase == Phase::Rally && self.clock < SHRINKING_STARTS;
            power.step(commands, &self.ball, &self.paddles, spawning, &mut self.rng, log);
        }
        if self.ball.is_out() {
            self.end_rally(log);
        }
    }

    // Left to itself the compiler makes this a call, and a tick then takes a tenth longer.
    #[inline(always)]
    fn move_paddle(&mut self, side: Side, command: &Command, log: &mut EventLog) {
        let mut pace = command.share();
        let mut height = PADDLE_HEIGHT * self.wear();
        if !self.rules.has_paddle(side) {
            pace = 0.0;
            height = 0.0;
        } else if let Some(power) = &mut self.power {
            pace = power.stats[side].stride(side, *command, log);
            height *= power.stats[side].length;
        }
        let y = self.paddles[side].y + pace * self.rules.paddle_speed * TICK;
        self.paddles[side] = Paddle::near(y, height);
    }

    /// The share of their length that a long rally has left the paddles.
    fn wear(&self) -> f64 {
        if self.clock <= SHRINKING_STARTS {
            return 1.0;
        }
        let to_go = f64::from(PADDLES_GONE) - f64::from(self.clock);
        let share = to_go / f64::from(PADDLES_GONE - SHRINKING_STARTS);
        if self.rules.solo { 1.0 } else { share.clamp(0.0, 1.0) }
    }

    fn sweep_ball(&mut self, before: Sides<Paddle>, commands: &Sides<Command>, log: &mut EventLog) {
        let mut ends = Sides::each(|side| {
            let is_shielded =
                self.power.as_ref().is_some_and(|power| power.stats[side].is_shielded());
            End {
                from: before[side],
                to: self.paddles[side],
                closed: is_shielded || !self.rules.has_paddle(side),
            }
        });
        let mut ball = self.ball;
        sweep(&mut ball, &mut ends, &mut |ball, contact| self.bounce(ball, contact, commands, log));
        self.ball = ball;
        self.paddles = Sides { left: ends.left.to, right: ends.right.to };
    }

    fn bounce(
        &mut self,
        ball: &mut Ball,
        contact: Contact,
        commands: &Sides<Command>,
        log: &mut EventLog,
    ) {
        self.last_bounce = ball.at();
        let uneven = self.rules.unevenness;
        // A paddle's edge has already set the speed that carries the ball clear, so that is kept.
        if uneven > 0.0 && contact != Contact::Edge {
            let reflected = if contact == Contact::Wall { &mut ball.dy } else { &mut ball.dx };
            *reflected *= self.rng.between(1.0 - uneven, 1.0 + uneven);
        }
        let Contact::Face { side, offset } = contact else {
            log.add(EventKind::Wall, None);
            return;
        };
        self.hits += 1;
        (self.rules.strike)(ball, Strike { offset, push: commands[side].push(), hit: self.hits });
        log.add(EventKind::Hit, side);
        if let Some(power) = &mut self.power {
            power.strike(side, ball, log);
        }
        let was_ball_placed = std::mem::take(&mut self.is_ball_placed);
        if self.rules.solo {
            if was_ball_placed {
                super::modes::bring_up_to_pace(ball);
            }
            self.award_point(side, log);
        }
    }

    fn award_point(&mut self, side: Side, log: &mut EventLog) {
        self.score[side] += 1;
        log.add(EventKind::Point, side);
    }

    fn end_rally(&mut self, log: &mut EventLog) {
        if !self.rules.solo {
            let scorer = self.ball.bound_for().other();
            self.award_point(scorer, log);
            if self.score[scorer] < self.points_to_win {
                self.set_up_serve(Some(scorer));
                return;
            }
            self.winner = Some(scorer);
        }
        self.phase = Phase::Over;
        log.add(EventKind::Ended, self.winner);
    }

    fn set_up_serve(&mut self, scorer: Option<Side>) {
        self.serve = (self.rules.serve)(scorer, &mut self.rng);
        self.ball = Ball { dx: 0.0, dy: 0.0, ..self.serve.ball };
        self.phase = Phase::Serve;
        self.clock = 0;
        self.hits = 0;
        if let Some(power) = &mut self.power {
            power.clear_court();
        }
    }

    /// The ball as it will leave at the serve that is being waited for. No opponent may know it.
    pub fn next_serve(&self) -> Ball {
        self.serve.ball
    }

    /// Whether a side would win the match with the next point.
    pub fn is_match_point(&self, side: Side) -> bool {
        self.phase != Phase::Over && self.score[side] + 1 == self.points_to_win
    }

    /// Whether the ball has been served, and has not got past a paddle.
    pub fn is_in_flight(&self) -> bool {
        self.phase == Phase::Rally && !self.ball.missed
    }

    /// The side whose paddle the ball reaches next.
    pub fn receiver(&self) -> Side {
        self.rules.receiver_of(self.ball.dx)
    }

    pub fn paddle(&self, side: Side) -> Option<Paddle> {
        self.rules.has_paddle(side).then_some(self.paddles[side])
    }

    /// Where and when the ball next reaches a paddle's face, unless chance or an item intervenes.
    pub fn arrival(&self, bounce: &mut dyn FnMut(Point)) -> Option<Arrival> {
        forecast(self.ball, self.rules, bounce)
    }

    pub fn landing(&self, memo: &mut LandingMemo) -> Option<Landing> {
        let flight = Flight {
            last_bounce: self.last_bounce,
            points_played: self.score.left + self.score.right,
            hits: self.hits,
            is_in_play: self.is_in_flight(),
        };
        memo.get(flight, || {
            let arrival = self.arrival(&mut |_| {})?;
            Some(Landing { side: arrival.side, y: arrival.ball.y })
        })
    }

    /// Equal for two worlds only if they stand alike and will go on alike. Released replays are
    /// checked against it, so what it takes in must not change for the matches that they hold.
    pub fn hash(&self) -> u64 {
        // Every field is named, here and in `Power`, so that a new one cannot be left out unnoticed.
        let World {
            mode,
            tick,
            phase,
            score,
            ball: Ball { x, y, dx, dy, missed },
            paddles: Sides { left, right },
            hits,
            power,
            points_to_win,
            clock,
            serve: Serve { ball: serve, server: _ },
            rng,
            // These follow from the fields above, or are only ever drawn.
            rules: _,
            is_ball_placed: _,
            winner: _,
            last_bounce: _,
        } = self;
        let mut hasher = Hasher::default();
        hasher.add_counts(&[*mode as u32, *points_to_win, *phase as u32, *tick]);
        hasher.add_counts(&[*clock, *hits, score.left, score.right, u32::from(*missed)]);
        hasher.add(&[*x, *y, *dx, *dy, serve.dx, serve.dy]);
        for &Paddle { y, height } in [left, right] {
            hasher.add(&[y, height]);
        }
        hasher.add(&[rng.clone().between(0.0, 1.0)]);
        if let Some(power) = power {
            power.hash(&mut hasher);
        }
        hasher.finish()
    }
}
