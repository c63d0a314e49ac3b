//! The miss map that the board shows: a fan of the speeds at which the ball could be sent. It is
//! filled in with large blocks first, and then with smaller ones, so there is soon something to see.

use super::budget::Budget;
use super::odds::Tally;
use super::rollout::{Rollout, Scratch};
use crate::sim::Point;
use crate::sim::court::{HEIGHT, WALL, WIDTH, point};

/// The tip of the ball's arrow, and each cell of the fan, is where the ball would be after this many seconds.
pub const ARROW_SECONDS: f64 = 1.0 / 3.0;

const COLUMNS: usize = 48;
const ROWS: usize = 2 * COLUMNS;

/// How finely a fan is worked out.
struct Effort {
    /// The side of its first blocks and of its last, in cells.
    first_block: usize,
    last_block: usize,
    first_samples: u32,
    last_samples: u32,
}

const EFFORT: Effort = Effort { first_block: 8, last_block: 1, first_samples: 8, last_samples: 16 };
const EFFORT_WITH_CAMERA: Effort =
    Effort { first_block: 16, last_block: 2, first_samples: 1, last_samples: 3 };
/// Readying a player for another ball costs about as much as this many ticks.
const TICKS_TO_MEET_BALL: u32 = 12;

pub struct Fan {
    /// The tick that it is of.
    pub tick: u32,
    pub centre: Point,
    /// 1 if it opens to the right, and −1 if to the left.
    pub way: f64,
    /// The chance of a miss, row by row. It is NaN outside the fan, and where nothing is known yet.
    chances: Vec<f32>,
    start: Rollout,
    effort: &'static Effort,
    /// The side of the blocks of this pass, and which of them is being worked on.
    block_size: usize,
    block: usize,
    tally: Option<Tally>,
}

impl Fan {
    /// The speeds from one cell to the next.
    pub const CELL_SPEED: f64 = 15.0;
    pub const TOP_SPEED: f64 = Fan::CELL_SPEED * COLUMNS as f64;
    /// It has the steepest return of any mode in it.
    pub const MAX_SLOPE: f64 = 2.2;
    /// A slower ball takes long to play out, and is no threat.
    const MIN_SPEED_ACROSS: f64 = 90.0;

    /// It opens toward the rollout's receiver.
    pub fn new(start: Rollout) -> Fan {
        let effort = if start.has_camera() { &EFFORT_WITH_CAMERA } else { &EFFORT };
        Fan {
            tick: start.world.tick,
            centre: start.world.ball.at(),
            way: start.receiver.outward(),
            chances: vec![f32::NAN; COLUMNS * ROWS],
            start,
            effort,
            block_size: effort.first_block,
            block: 0,
            tally: None,
        }
    }

    /// Each cell that has an answer: its speed, and the chance of a miss. They come row by row.
    pub fn cells(&self) -> impl Iterator<Item = (Point, f32)> {
        let known = self.chances.iter().enumerate().filter(|(_, chance)| !chance.is_nan());
        known.map(|(cell, &chance)| (self.speed_of(cell), chance))
    }

    /// Where on the court a speed is shown.
    pub fn place_of(&self, speed: Point) -> Point {
        point(self.centre.x + speed.x * ARROW_SECONDS, self.centre.y + speed.y * ARROW_SECONDS)
    }

    pub fn is_on_court(&self, speed: Point) -> bool {
        let Point { x, y } = self.place_of(speed);
        (0.0..=WIDTH).contains(&x) && (WALL..=HEIGHT - WALL).contains(&y)
    }

    /// Works on its first, coarse pass alone.
    pub fn work_until_seen(&mut self, budget: &mut Budget, scratch: &mut Scratch) {
        self.work_down_to(self.effort.first_block, budget, scratch);
    }

    pub fn work(&mut self, budget: &mut Budget, scratch: &mut Scratch) {
        self.work_down_to(self.effort.last_block, budget, scratch);
    }

    fn work_down_to(&mut self, block_size: usize, budget: &mut Budget, scratch: &mut Scratch) {
        while self.block_size >= block_size && !budget.is_spent() {
            let cells = self.cells_of_block();
            if !cells.is_empty() {
                let mut tally = self.tally.take().unwrap_or_else(|| {
                    budget.spend(TICKS_TO_MEET_BALL * self.start.cost_of_tick());
                    self.tally_for(&cells, scratch)
                });
                tally.work(budget, scratch);
                let Some(odds) = tally.odds() else {
                    self.tally = Some(tally);
                    return;
                };
                for cell in cells {
                    self.chances[cell] = (1.0 - odds.chance) as f32;
                }
            }
            self.move_to_next_block();
        }
    }

    fn move_to_next_block(&mut self) {
        self.block += 1;
        if self.block * self.block_size * self.block_size == self.chances.len() {
            self.block = 0;
            self.block_size /= 2;
        }
    }

    /// A block has the odds of the mean of its cells' speeds.
    fn tally_for(&self, cells: &[usize], scratch: &mut Scratch) -> Tally {
        let mean = |part: fn(Point) -> f64| {
            cells.iter().map(|&cell| part(self.speed_of(cell))).sum::<f64>() / cells.len() as f64
        };
        let rollout = self.start.with_speed(mean(|speed| speed.x), mean(|speed| speed.y), scratch);
        let Effort { last_block, first_samples, last_samples, .. } = *self.effort;
        Tally::new(
            rollout,
            if self.block_size == last_block { last_samples } else { first_samples },
        )
    }

    /// Those of the present block that are in the fan.
    fn cells_of_block(&self) -> Vec<usize> {
        let size = self.block_size;
        let blocks_per_row = COLUMNS / size;
        let corner = size * (self.block / blocks_per_row * COLUMNS + self.block % blocks_per_row);
        let cells = (0..size * size).map(|index| corner + index / size * COLUMNS + index % size);
        cells.filter(|&cell| self.has(self.speed_of(cell))).collect()
    }

    fn speed_of(&self, cell: usize) -> Point {
        let across = (cell % COLUMNS) as f64 + 0.5;
        let down = (cell / COLUMNS) as f64 + 0.5 - ROWS as f64 / 2.0;
        point(self.way * across * Fan::CELL_SPEED, down * Fan::CELL_SPEED)
    }

    fn has(&self, speed: Point) -> bool {
        let across = speed.x.abs();
        across >= Fan::MIN_SPEED_ACROSS
            && speed.y.abs() <= Fan::MAX_SLOPE * across
            && across * across + speed.y * speed.y <= Fan::TOP_SPEED * Fan::TOP_SPEED
            && self.is_on_court(speed)
    }
}
