//! One match's world, and the tick that moves it on.

use super::court::{PADDLE_HEIGHT, TICK, ticks, within};
use super::event::Log;
use super::fingerprint::Fingerprint;
use super::forecast::forecast;
use super::modes::{Rules, Serve, Strike};
use super::physics::{Contact, End, glide, sweep};
use super::power::Power;
use super::{Arrival, Ball, Chance, Command, Event, EventKind, Mode, Paddle, Point, Side, Sides};

const SERVE_WAIT: u32 = ticks(1.0);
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
    points_to_win: u32,
    /// Ticks since the phase began.
    pub(super) clock: u32,
    serve: Serve,
    chance: Chance,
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
            chance: Chance::for_world(seed),
        };
        world.set_up_serve(None);
        world
    }

    /// Plays one tick, and adds what happened to `events`.
    pub fn step(&mut self, commands: &Sides<Command>, events: &mut Vec<Event>) {
        if self.phase == Phase::Over {
            return;
        }
        self.tick += 1;
        self.clock += 1;
        let log = &mut Log { tick: self.tick, events };
        let (left, right) = (self.paddles.left, self.paddles.right);
        self.move_paddle(Side::Left, &commands.left, log);
        self.move_paddle(Side::Right, &commands.right, log);
        if self.phase == Phase::Rally {
            self.ball.accelerate(self.rules.acceleration);
            if !glide(&mut self.ball) {
                self.sweep_ball(Sides { left, right }, commands, log);
            }
        } else if self.clock == SERVE_WAIT {
            (self.ball, self.phase, self.clock) = (self.serve.ball, Phase::Rally, 0);
            log.add(EventKind::Serve, self.serve.server);
        }
        if let Some(power) = &mut self.power {
            // Pickups stop with the shrinking, or shields could keep a rally alive.
            let stocking = self.phase == Phase::Rally && self.clock < SHRINKING_STARTS;
            power.step(commands, &self.ball, &self.paddles, stocking, &mut self.chance, log);
        }
        if self.ball.is_out() {
            self.end_rally(log);
        }
    }

    /// Does what `step` would for up to `most` ticks, as long as all that happens is that things
    /// move. Returns how many it played.
    pub fn coast(&mut self, commands: &Sides<Command>, most: u32) -> u32 {
        let is_flying = self.phase == Phase::Rally;
        let last_quiet_tick = if is_flying { SHRINKING_STARTS } else { SERVE_WAIT - 1 };
        if self.rules.power || self.rules.solo {
            return 0;
        }
        let most = most.min(last_quiet_tick.saturating_sub(self.clock));
        let stride = |command: &Command| command.share() * self.rules.paddle_speed * TICK;
        let strides = Sides { left: stride(&commands.left), right: stride(&commands.right) };
        let (mut ball, Sides { mut left, mut right }) = (self.ball, self.paddles);
        let mut played = 0;
        while played < most {
            if is_flying {
                let mut next = ball;
                next.accelerate(self.rules.acceleration);
                if !glide(&mut next) {
                    break;
                }
                ball = next;
            }
            left = Paddle::near(left.y + strides.left, PADDLE_HEIGHT);
            right = Paddle::near(right.y + strides.right, PADDLE_HEIGHT);
            played += 1;
        }
        (self.ball, self.paddles) = (ball, Sides { left, right });
        (self.tick, self.clock) = (self.tick + played, self.clock + played);
        played
    }

    fn move_paddle(&mut self, side: Side, command: &Command, log: &mut Log) {
        let (mut pace, mut height) = (command.share(), PADDLE_HEIGHT * self.wear());
        if !self.rules.has_paddle(side) {
            (pace, height) = (0.0, 0.0);
        } else if let Some(power) = &mut self.power {
            pace = power.athletes[side].stride(side, *command, log);
            height *= power.athletes[side].length;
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
        if self.rules.solo { 1.0 } else { within(share, 0.0, 1.0) }
    }

    fn sweep_ball(&mut self, before: Sides<Paddle>, commands: &Sides<Command>, log: &mut Log) {
        let mut ends = Sides::each(|side| {
            let is_shielded =
                self.power.as_ref().is_some_and(|power| power.athletes[side].is_shielded());
            End {
                from: before[side],
                to: self.paddles[side],
                closed: is_shielded || !self.rules.has_paddle(side),
            }
        });
        let mut ball = self.ball;
        sweep(&mut ball, &mut ends, &mut |ball, contact| self.bounce(ball, contact, commands, log));
        (self.ball, self.paddles) = (ball, Sides { left: ends.left.to, right: ends.right.to });
    }

    fn bounce(&mut self, ball: &mut Ball, contact: Contact, told: &Sides<Command>, log: &mut Log) {
        self.last_bounce = ball.at();
        let uneven = self.rules.unevenness;
        // An edge has set the ball's speed so as to stay clear of it.
        if uneven > 0.0 && contact != Contact::Edge {
            let reflected = if contact == Contact::Wall { &mut ball.dy } else { &mut ball.dx };
            *reflected *= self.chance.between(1.0 - uneven, 1.0 + uneven);
        }
        let Contact::Face { side, offset } = contact else {
            return log.add(EventKind::Wall, None);
        };
        self.hits += 1;
        (self.rules.strike)(ball, Strike { offset, push: told[side].push(), hit: self.hits });
        log.add(EventKind::Hit, side);
        if let Some(power) = &mut self.power {
            power.strike(side, ball, log);
        }
        if self.rules.solo {
            self.award_point(side, log);
        }
    }

    fn award_point(&mut self, side: Side, log: &mut Log) {
        self.score[side] += 1;
        log.add(EventKind::Point, side);
    }

    fn end_rally(&mut self, log: &mut Log) {
        if !self.rules.solo {
            let scorer = self.ball.bound_for().other();
            self.award_point(scorer, log);
            if self.score[scorer] < self.points_to_win {
                return self.set_up_serve(Some(scorer));
            }
            self.winner = Some(scorer);
        }
        self.phase = Phase::Over;
        log.add(EventKind::Ended, self.winner);
    }

    fn set_up_serve(&mut self, scorer: Option<Side>) {
        self.serve = (self.rules.serve)(scorer, &mut self.chance);
        self.ball = Ball { dx: 0.0, dy: 0.0, ..self.serve.ball };
        (self.phase, self.clock, self.hits) = (Phase::Serve, 0, 0);
        if let Some(power) = &mut self.power {
            power.clear_court();
        }
    }

    pub fn paddle(&self, side: Side) -> Option<Paddle> {
        self.rules.has_paddle(side).then_some(self.paddles[side])
    }

    /// Where and when the ball next reaches a paddle's face, unless chance or an item intervenes.
    pub fn arrival(&self, bounce: &mut dyn FnMut(Point)) -> Option<Arrival> {
        forecast(self.ball, self.rules, bounce)
    }

    /// Equal for two worlds only if they stand alike and will go on alike.
    pub fn hash(&self) -> u64 {
        let World { ball, paddles: Sides { left, right }, score, .. } = self;
        let mut print = Fingerprint::default();
        print.add_counts(&[self.mode as u32, self.points_to_win, self.phase as u32, self.tick]);
        print.add_counts(&[self.clock, self.hits, score.left, score.right, ball.missed.into()]);
        print.add(&[ball.x, ball.y, ball.dx, ball.dy, self.serve.ball.dx, self.serve.ball.dy]);
        print.add(&[left.y, left.height, right.y, right.height]);
        print.add(&[self.chance.clone().between(0.0, 1.0)]);
        if let Some(power) = &self.power {
            power.fingerprint(&mut print);
        }
        print.finish()
    }
}
