//! The chance of a miss at each of many speeds of the ball.

use super::odds::Tally;
use super::rollout::{Rollout, Scratch};
use crate::Error;
use crate::sim::court::{SPEED_CAP, lerp};
use crate::sim::{Position, Sides};

const MAX_ROLLOUTS: u64 = 1_000_000;

/// The speeds that a miss map covers. Each cell has the speed at its middle.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// From the first column's outer edge to the last one's.
    pub dx: [f64; 2],
    /// The same for the rows.
    pub dy: [f64; 2],
    /// How many steps of `dx`.
    pub columns: u32,
    /// How many steps of `dy`.
    pub rows: u32,
    /// The most rollouts for one cell.
    pub samples: u32,
}

impl Grid {
    fn check(&self) -> Result<(), Error> {
        for (name, range) in [("dx", self.dx), ("dy", self.dy)] {
            if !range.iter().all(|speed| speed.abs() <= SPEED_CAP) {
                let found = format!("{} {}", range[0], range[1]);
                return Err(Error::bad(name, "two speeds from -2000 to 2000", &found));
            }
        }
        let cells = u64::from(self.columns) * u64::from(self.rows);
        let rollouts = cells.saturating_mul(self.samples.into());
        if !(1..=MAX_ROLLOUTS).contains(&rollouts) {
            let what = "columns × rows × samples";
            return Err(Error::bad(what, "from 1 to a million rollouts", &rollouts.to_string()));
        }
        Ok(())
    }
}

/// The rollouts of one moment, for a ball that is sent toward either side.
pub struct Receivers(pub Sides<Option<Rollout>>);

impl Receivers {
    /// `None` if the ball would be too slow, or would go to a person or a script.
    fn chance(&self, dx: f64, dy: f64, samples: u32, scratch: &mut Scratch) -> Option<f64> {
        let either = self.0.left.as_ref().or(self.0.right.as_ref())?;
        let side = either.world.rules.receiver_of(dx);
        let start = self.0[side].as_ref().filter(|_| dx.abs() >= Position::MIN_SPEED_ACROSS)?;
        Some(Tally::new(start.with_speed(dx, dy, scratch), samples).finish(scratch))
    }

    /// Row by row. A cell that has no answer is NaN.
    pub fn miss_map(&self, grid: &Grid, scratch: &mut Scratch) -> Result<Vec<f32>, Error> {
        grid.check()?;
        let middle = |[from, to]: [f64; 2], cell: u32, cells: u32| {
            lerp(from, to, (f64::from(cell) + 0.5) / f64::from(cells))
        };
        let mut map = Vec::new();
        for row in 0..grid.rows {
            for column in 0..grid.columns {
                let dx = middle(grid.dx, column, grid.columns);
                let dy = middle(grid.dy, row, grid.rows);
                let chance = self.chance(dx, dy, grid.samples, scratch);
                map.push(chance.map_or(f32::NAN, |chance| (1.0 - chance) as f32));
            }
        }
        Ok(map)
    }
}
