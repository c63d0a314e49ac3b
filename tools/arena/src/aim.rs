//! How a model of a person chooses a return. It works from straight lines, as a person would, and
//! not from the core's physics.

use pong::{Ball, Shot, ShotKind, State};

/// The x at which the ball meets the left paddle, and the highest y that it reaches.
pub const FACE: f64 = 17.0;
const TOP: f64 = 17.0;
const BOTTOM: f64 = 463.0;
const CENTRE: f64 = 240.0;
const COURT_LENGTH: f64 = 640.0 - 2.0 * FACE;
/// What each zone further from the middle of an `arcade` paddle adds to the ball's dy.
const DY_PER_ZONE: f64 = 180.0;

/// Spin is a risk, so it must move the ball this far, or add this much to its speed.
const MIN_GAIN: f64 = 60.0;
/// How far from the paddle's middle it means to meet the ball. Each unit adds to its own misses, so
/// it is bold only for a second bounce, which wins the point outright.
const BOLD_LEAN: f64 = 12.0;
const CAREFUL_LEAN: f64 = 3.0;

/// What a player does at the moment of contact.
#[derive(Clone, Copy, Default)]
pub struct Stroke {
    /// How far below the paddle's middle the ball should meet it.
    pub offset: f64,
    /// The way that the paddle should be moving: −1, 0 or 1.
    pub push: f64,
}

/// The return from `y` with this vertical speed.
fn imagine(state: &State, y: f64, dy: f64) -> Shot {
    let dx = state.ball.dx.abs();
    let span = BOTTOM - TOP;
    let unfolded = y + dy / dx * COURT_LENGTH - TOP;
    let mut ball = state.ball;
    ball.dy = dy;
    Shot {
        ball,
        receiver_y: state.paddles.right.map_or(CENTRE, |paddle| paddle.y),
        bounces: (unfolded / span).floor().abs() as u32,
        landing: BOTTOM - (unfolded.rem_euclid(2.0 * span) - span).abs(),
    }
}

/// How much of a kind a shot is.
fn merit(shot: &Shot, kind: ShotKind) -> f64 {
    match kind {
        ShotKind::Steep | ShotKind::Bounce | ShotKind::TwoBounces => shot.ball.dy.abs(),
        ShotKind::Flat => -shot.ball.dy.abs(),
        ShotKind::Far => (shot.landing - shot.receiver_y).abs(),
        ShotKind::Corner => (shot.landing - CENTRE).abs(),
    }
}

/// In `classic`: the spin that does most for a shot of this kind, unless that is too little to be worth the risk.
pub fn choose_spin(state: &State, y: f64, kind: ShotKind) -> Stroke {
    // Each wall on the way here turns the ball over.
    let turns = bounces_before_arrival(state);
    let dy = if turns.is_multiple_of(2) { state.ball.dy } else { -state.ball.dy };
    let gain = |factor: f64| {
        merit(&imagine(state, y, dy * factor), kind) - merit(&imagine(state, y, dy), kind)
    };
    let flatter = gain(0.5);
    let steeper = gain(1.5);
    let push = if flatter.max(steeper) < MIN_GAIN {
        0.0
    } else if flatter > steeper {
        dy.signum()
    } else {
        -dy.signum()
    };
    Stroke { offset: 0.0, push }
}

fn bounces_before_arrival(state: &State) -> u32 {
    let Ball { x, y, dx, dy, .. } = state.ball;
    let unfolded = y + dy * (FACE - x) / dx - TOP;
    (unfolded / (BOTTOM - TOP)).floor().abs() as u32
}

/// In `arcade` and `power`: it leans toward the end of the paddle whose zones make more shots of this kind.
pub fn choose_end(state: &State, y: f64, kind: ShotKind) -> Stroke {
    let lean = if kind == ShotKind::TwoBounces { BOLD_LEAN } else { CAREFUL_LEAN };
    // The inner zones count for more, because they are hit more often.
    let worth = |way: f64| -> f64 {
        let zones = [(1.0, 3.0), (2.0, 2.0), (3.0, 1.0)];
        let works = |&(zone, _): &(f64, f64)| imagine(state, y, way * zone * DY_PER_ZONE).is(kind);
        zones.into_iter().filter(works).map(|(_, weight)| weight).sum()
    };
    let advantage = worth(1.0) - worth(-1.0);
    let way = match kind {
        // Either end makes a steep ball.
        ShotKind::Steep => 1.0,
        _ if advantage == 0.0 => 0.0,
        _ => advantage.signum(),
    };
    Stroke { offset: way * lean, push: 0.0 }
}
