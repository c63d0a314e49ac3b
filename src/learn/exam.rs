//! Ways to look at a network that do not change it.

use super::environment::{Course, Environment};
use crate::Error;
use crate::opponents::neural::network::{ACTIONS, Network};
use crate::opponents::neural::senses::observe;
use crate::sim::court::{HEIGHT, WIDTH};
use crate::sim::{Ball, Mode, Side, View, World};

const POINTS: u32 = 50;
/// Every network meets the same serves, so one that is saved and opened again scores as it did.
const SEED: u32 = 0;

/// The shares of balls returned and of points won against `adaptive:0`, the tutorial's best level,
/// when it always takes its likeliest action. Runs with different teachers sit this same exam.
pub fn exam(network: &Network) -> Result<[f64; 2], Error> {
    let mut environment = Environment::new(&Course::new("classic", "adaptive:0")?, SEED);
    let (mut returned, mut won, mut lost) = (0, 0, 0);
    while won + lost < POINTS {
        let outcome = environment.step(network.forward(&environment.observe()).best_action());
        returned += u32::from(outcome.returned.is_some());
        won += u32::from(outcome.result == Some(1.0));
        lost += u32::from(outcome.result == Some(0.0));
    }
    Ok([
        f64::from(returned) / f64::from((returned + lost).max(1)),
        f64::from(won) / f64::from(POINTS),
    ])
}

/// What the right paddle would do from `paddle_y`, for a ball of this velocity in each cell of the
/// court, row by row.
pub fn policy_map(
    network: &Network,
    [columns, rows]: [u32; 2],
    paddle_y: f64,
    [dx, dy]: [f64; 2],
) -> Vec<[f32; ACTIONS]> {
    let mut world = World::new(Mode::Classic, None, 0);
    world.paddles.right.y = paddle_y;
    let middle = |cell: u32, cells: u32| (f64::from(cell) + 0.5) / f64::from(cells);
    let policy_in = |cell: u32| {
        let (x, y) =
            (WIDTH * middle(cell % columns, columns), HEIGHT * middle(cell / columns, rows));
        world.ball = Ball::new(x, y, dx, dy);
        network.forward(&observe(&View::new(&world, Side::Right))).policy()
    };
    (0..columns * rows).map(policy_in).collect()
}
