//! Scripts that never misjudge the ball, and choose each return by a rule. A rung's claim is
//! checked by playing a rule that uses the flaw against one that avoids it.

use pong::{EventKind, Game, Input, Side, State};

const FACE: f64 = 17.0;
const TOP: f64 = 17.0;
const BOTTOM: f64 = 463.0;

/// One return that a script could make.
#[derive(Clone, Copy)]
pub struct Shot {
    /// Its vertical speed, as a multiple of its speed across.
    pub slope: f64,
    pub bounces: f64,
    /// Where it reaches the other side, if it flies straight.
    pub lands: f64,
    /// How far that is from the other paddle, as it stands now.
    pub run: f64,
    offset: f64,
    push: f64,
}

/// How much a script wants a shot.
pub type Rule = fn(&Shot) -> f64;

fn shots(state: &State, y: f64, is_classic: bool) -> Vec<Shot> {
    let dx = state.ball.dx.abs();
    let dy = state.ball.dy;
    let reach = state.paddles.left.map_or(0.0, |paddle| paddle.height / 2.0 + 5.0);
    let shot = |dy: f64, offset: f64, push: f64| {
        let slope = dy / dx;
        let span = BOTTOM - TOP;
        let unfolded = y + slope * (640.0 - 2.0 * FACE) - TOP;
        let lands = BOTTOM - (unfolded.rem_euclid(2.0 * span) - span).abs();
        let run = (lands - state.paddles.right.map_or(0.0, |paddle| paddle.y)).abs();
        Shot { slope, bounces: (unfolded / span).floor().abs(), lands, run, offset, push }
    };
    if is_classic {
        return [(1.0, 0.0), (0.5, 1.0), (1.5, -1.0)]
            .map(|(spin, way)| shot(dy * spin, 0.0, way * dy.signum()))
            .to_vec();
    }
    let zones = [
        (-3.0, -0.875),
        (-2.0, -0.625),
        (-1.0, -0.375),
        (0.0, 0.0),
        (1.0, 0.375),
        (2.0, 0.625),
        (3.0, 0.875),
    ];
    let fits = |shot: &Shot| (y - shot.offset - 240.0).abs() <= 233.0 - reach || shot.offset == 0.0;
    zones
        .map(|(units, share)| shot(180.0 * units, share * reach, 0.0))
        .into_iter()
        .filter(fits)
        .collect()
}

/// Plays the left side for some balls. Returns how many it sent, and how many of those were missed.
pub fn play(game: &mut Game, rule: Rule, is_classic: bool, max_balls: usize) -> (usize, usize) {
    let mut sent = 0;
    let mut missed = 0;
    let mut is_own_ball = false;
    while let state = game.state()
        && state.winner.is_none()
        && (sent < max_balls || is_own_ball)
    {
        let mut input = Input::toward(240.0);
        let mut ticks = 12;
        if let Some(landing) = state.landing.filter(|landing| landing.side == Side::Left) {
            let best = shots(&state, landing.y, is_classic)
                .into_iter()
                .max_by(|a, b| rule(a).total_cmp(&rule(b)));
            let best = best.expect("the middle of the paddle always fits");
            let ticks_left = 120.0 * (state.ball.x - FACE) / state.ball.dx.abs();
            let is_pushing = is_classic && ticks_left < 2.0;
            input = if is_pushing {
                Input::moving(best.push)
            } else {
                Input::toward(landing.y - best.offset)
            };
            ticks = if ticks_left < 16.0 { 1 } else { ticks };
        }
        game.input(Side::Left, input).expect("the left side is a person's");
        for event in game.advance(ticks) {
            match (event.kind, event.side) {
                (EventKind::Hit, side) => is_own_ball = side == Some(Side::Left),
                (EventKind::Point, _) => missed += usize::from(std::mem::take(&mut is_own_ball)),
                _ => continue,
            }
            sent += usize::from(is_own_ball);
        }
    }
    (sent, missed)
}
