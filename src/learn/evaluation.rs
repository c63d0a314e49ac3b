//! Ways to look at a network that do not change it.

use super::environment::{Environment, Task};
use crate::Error;
use crate::opponents::neural::network::{ACTIONS, Network};
use crate::opponents::neural::senses::observe;
use crate::sim::court::{HEIGHT, WIDTH};
use crate::sim::{Ball, Mode, Point, Side, View, World};

pub const EXAMINER: &str = "adaptive:0";
const POINTS: u32 = 50;
/// Every network meets the same serves, so one that is saved and opened again scores as it did.
const SEED: u32 = 0;

pub struct Evaluation {
    /// The share of balls that it returned.
    pub returned: f64,
    /// The share of points that it won.
    pub won: f64,
}

/// Plays `adaptive:0`, the tutorial's best level, always taking the likeliest action. Every run is
/// judged against that opponent, whichever one it trained against.
pub fn evaluate(network: &Network, mode: Mode) -> Result<Evaluation, Error> {
    let mut environment = Environment::new(&Task::new(mode, EXAMINER)?, SEED);
    let mut returned = 0;
    let mut won = 0;
    let mut lost = 0;
    while won + lost < POINTS {
        let action = network.forward(&environment.observe()).best_action();
        let outcome = environment.step(action);
        returned += u32::from(outcome.returned.is_some());
        won += u32::from(outcome.result == Some(1.0));
        lost += u32::from(outcome.result == Some(0.0));
    }
    Ok(Evaluation {
        returned: f64::from(returned) / f64::from((returned + lost).max(1)),
        won: f64::from(won) / f64::from(POINTS),
    })
}

/// What the right paddle would do from `paddle_y`, for a ball of this velocity in each cell of the
/// court, row by row.
pub fn policy_map(
    network: &Network,
    columns: u32,
    rows: u32,
    paddle_y: f64,
    velocity: Point,
) -> Vec<[f32; ACTIONS]> {
    let mut world = World::new(Mode::Classic, None, 0);
    world.paddles.right.y = paddle_y;
    let middle = |cell: u32, cells: u32| (f64::from(cell) + 0.5) / f64::from(cells);
    let mut policies = Vec::new();
    for row in 0..rows {
        for column in 0..columns {
            let x = WIDTH * middle(column, columns);
            let y = HEIGHT * middle(row, rows);
            world.ball = Ball::new(x, y, velocity.x, velocity.y);
            let inputs = observe(&View::new(&world, Side::Right));
            policies.push(network.forward(&inputs).policy());
        }
    }
    policies
}
