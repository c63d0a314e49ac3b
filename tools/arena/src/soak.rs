//! Plays a great many seeded matches, and checks on every tick what must always hold.

use pong::{Ball, EventKind, Game, Input, Options, PaddleState, Side, Slot, roster};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

const MODES: [&str; 4] = ["classic", "arcade", "solo", "power"];
/// Who plays besides the roster. A human's seat gets random commands.
const GUESTS: [&str; 4] = ["human", "human", "human", "adaptive:0"];
const SLOW: [&str; 3] = ["champion", "vision", "vision:follow"];
const SHARE_OF_SLOW_SEATS: f64 = 0.005;
const SHARE_FROM_POSITIONS: f64 = 0.5;

const LONGEST_RALLY: u32 = 3 * 60 * 120;
const LONGEST_MATCH: u32 = 2 * 60 * 60 * 120;
const ROUNDING: f64 = 1e-6;

pub fn run(matches: u32, first_seed: u32) -> Result<String, String> {
    let bar = crate::progress_bar(matches as usize);
    let seeds = (0..matches).into_par_iter().map(|index| first_seed.wrapping_add(index));
    let ticks: Result<u64, String> = seeds.map(play).inspect(|_| bar.inc(1)).sum();
    bar.finish_and_clear();
    Ok(format!("{matches} matches, {} ticks, no faults", ticks?))
}

/// Returns how many ticks it took.
fn play(seed: u32) -> Result<u64, String> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let mode = MODES[seed as usize % MODES.len()];
    let opponents = roster().iter().map(|profile| profile.name);
    let quick: Vec<_> = opponents.filter(|name| !SLOW.contains(name)).chain(GUESTS).collect();
    let players = Side::BOTH.map(|_| {
        let pool: &[&str] = if random.random_bool(SHARE_OF_SLOW_SEATS) { &SLOW } else { &quick };
        pool[random.random_range(0..pool.len())]
    });
    let mut options = Options::default();
    for (name, value) in
        [("mode", mode), ("left", players[0]), ("right", players[1]), ("seed", &seed.to_string())]
    {
        options = options.with(name, value).map_err(|error| error.to_string())?;
    }
    if random.random_bool(SHARE_FROM_POSITIONS) {
        options = with_random_position(&options, &mut random);
    }
    let mut game = Game::new(&options);
    let fail = |tick, fault| {
        format!(
            "{fault} at tick {tick} of {mode} {players:?}; repeat it with --soak 1 --seed {seed}"
        )
    };

    let mut before = Snapshot::of(&game);
    let mut rally_start = 0;
    for tick in 1..=LONGEST_MATCH {
        for (index, side) in Side::BOTH.into_iter().enumerate() {
            if players[index] == "human"
                && before.paddles[index].is_some()
                && random.random_bool(0.1)
            {
                game.input(side, random_input(&mut random, &before.ball))
                    .map_err(|error| error.to_string())?;
            }
        }
        let events = game.advance(1);
        let happened = |kind| events.iter().any(|event| event.kind == kind);
        let now = Snapshot::of(&game);
        let was_put_back = now.ball.dx == 0.0 || happened(EventKind::Serve);
        let bounced = happened(EventKind::Hit) || happened(EventKind::Wall);
        now.check().map_err(|fault| fail(tick, fault))?;
        if was_put_back || mode == "solo" {
            rally_start = tick;
        }
        if !was_put_back {
            now.check_flight(&before, bounced).map_err(|fault| fail(tick, fault))?;
        }
        if tick - rally_start > LONGEST_RALLY {
            return Err(fail(tick, "a rally passed three minutes"));
        }
        if happened(EventKind::Ended) {
            return Ok(tick.into());
        }
        before = now;
    }
    Err(fail(LONGEST_MATCH, "the match had not ended"))
}

/// Draws from a little beyond what is allowed, until one is accepted.
fn with_random_position(options: &Options, random: &mut Xoshiro256PlusPlus) -> Options {
    loop {
        let top_speed = [30.0, 600.0, 2010.0][random.random_range(0..3)];
        // Half of the balls start beside a paddle, where the corners and pinches are.
        let deepest = if random.random() { 40.0 } else { 320.0 };
        let depth = random.random_range(-5.0..deepest);
        let x = if random.random() { depth } else { 640.0 - depth };
        let y = random.random_range(10.0..470.0);
        let left = random.random_range(10.0..470.0);
        let right = random.random_range(10.0..470.0);
        let dx = random.random_range(-top_speed..top_speed);
        let dy = random.random_range(-2010.0..2010.0) * random.random::<f64>();
        let hits = random.random_range(0..40);
        let text = format!("ball: {x} {y} {dx} {dy}; left: {left}; right: {right}; hits: {hits}");
        if let Ok(options) = options.with("position", &text) {
            return options;
        }
    }
}

fn random_input(random: &mut Xoshiro256PlusPlus, ball: &Ball) -> Input {
    // Aiming near the ball is what finds the edges, corners and pinches.
    let steering = if random.random_bool(0.7) {
        Input::toward(ball.y + random.random_range(-60.0..60.0))
    } else {
        Input::moving(random.random_range(-1.0..=1.0))
    };
    let slots = [None, None, Some(Slot::First), Some(Slot::Second)];
    steering.sprinting(random.random()).using(slots[random.random_range(0..slots.len())])
}

#[derive(Clone)]
struct Snapshot {
    ball: Ball,
    paddles: [Option<PaddleState>; 2],
}

fn require(holds: bool, fault: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(fault) }
}

/// Each test is written so that NaN fails it.
impl Snapshot {
    fn of(game: &Game) -> Snapshot {
        Snapshot { ball: game.ball(), paddles: Side::BOTH.map(|side| game.paddle(side)) }
    }

    fn check(&self) -> Result<(), &'static str> {
        let ball = self.ball;
        require(
            (17.0..=463.0).contains(&ball.y) && (-22.0..=662.0).contains(&ball.x),
            "the ball left the court",
        )?;
        require(
            ball.dx.abs() <= 2000.0 && ball.dy.abs() <= 2000.0,
            "the ball broke the speed cap",
        )?;
        for paddle in self.paddles.iter().flatten() {
            require(
                (paddle.y - 240.0).abs() + paddle.height / 2.0 <= 228.0 + ROUNDING,
                "a paddle entered a wall",
            )?;
            let in_range = |amount| (0.0..=100.0).contains(&amount);
            require(
                paddle.resources.is_none_or(|it| in_range(it.stamina) && in_range(it.health)),
                "stamina or health left its range",
            )?;
        }
        Ok(())
    }

    fn check_flight(&self, before: &Snapshot, bounced: bool) -> Result<(), &'static str> {
        let ball = self.ball;
        let was = before.ball;
        require(
            bounced || (ball.dx * was.dx > 0.0 && ball.dy * was.dy >= 0.0),
            "the ball bounced off nothing",
        )?;
        let step = (ball.x - was.x).abs().max((ball.y - was.y).abs());
        require(step <= 2000.0 / 120.0 + ROUNDING, "the ball jumped")?;

        let end = usize::from(ball.dx > 0.0);
        let depth = |ball: Ball| if end == 0 { ball.x } else { 640.0 - ball.x };
        if depth(ball) >= 17.0 - ROUNDING {
            return Ok(());
        }
        let (Some(paddle), Some(earlier)) = (self.paddles[end], before.paddles[end]) else {
            return Err("the ball went through the far wall");
        };
        let clear = paddle.height == 0.0
            || (ball.y - paddle.y).abs() >= paddle.height / 2.0 + 5.0 - ROUNDING;
        require(clear || depth(ball) < -5.0, "the ball was inside a paddle")?;
        let kept_its_side = (ball.y - paddle.y) * (was.y - earlier.y) > 0.0;
        require(
            kept_its_side || depth(was) > 17.0 || depth(ball) < -5.0 || paddle.height == 0.0,
            "the ball went through a paddle",
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_checks_catch_each_kind_of_fault() {
        let mut before = Snapshot::of(&Game::new(&Options::default()));
        before.ball.x = 20.0;
        before.ball.y = 240.0;
        before.ball.dx = -600.0;
        let after = |change: fn(&mut Ball)| {
            let mut now = before.clone();
            change(&mut now.ball);
            now.check().and(now.check_flight(&before, false))
        };
        assert_eq!(after(|ball| ball.x = 18.0), Ok(()));
        assert_eq!(after(|ball| ball.x = 15.0), Err("the ball was inside a paddle"));
        assert_eq!(after(|ball| ball.x = 60.0), Err("the ball jumped"));
        assert_eq!(after(|ball| ball.y = f64::NAN), Err("the ball left the court"));
        assert_eq!(after(|ball| ball.dx = 600.0), Err("the ball bounced off nothing"));
        assert_eq!(after(|ball| ball.dx = -2001.0), Err("the ball broke the speed cap"));
    }
}
