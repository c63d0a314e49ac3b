//! From a number to its puzzle. Shared links must keep their puzzle, so nothing that decides one may
//! change. `tests/fixtures/puzzles-v1.txt` pins a hundred.

use super::puzzle::{ANGLES, Puzzle, WIDEST_ANGLE, widest_window};
use crate::Error;
use crate::explain::Scratch;
use crate::setup::OpponentChoice;
use crate::sim::{Mode, Rng};
use std::ops::{Range, RangeInclusive};

pub const MAX_PUZZLE: u32 = 999_999;

/// What is shown of a shot while it is being aimed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Help {
    /// The true path, and what the opponent would believe.
    Belief,
    Path,
    /// Only the way that the ball sets off.
    Start,
}

pub struct Level {
    pub help: Help,
    /// How many degrees the widest window of winning angles has.
    pub window: RangeInclusive<usize>,
    opponents: &'static [Rival],
}

/// An opponent, and the speeds of ball at which its flaw shows.
type Rival = (&'static str, Range<f64>);
const LINEAR: Rival = ("linear", 520.0..700.0);
const FOLLOWER: Rival = ("follower:skill=0.95", 400.0..620.0);
const ADAPTIVE: Rival = ("adaptive:reaction=1,error=180", 480.0..600.0);

const fn level(help: Help, window: RangeInclusive<usize>, opponents: &'static [Rival]) -> Level {
    Level { help, window, opponents }
}

/// Puzzles 1 to 10 have one each, and so do 11 to 20.
pub static LEVELS: [Level; 10] = [
    level(Help::Belief, 18..=31, &[LINEAR]),
    level(Help::Belief, 15..=24, &[ADAPTIVE]),
    level(Help::Belief, 14..=21, &[FOLLOWER]),
    level(Help::Path, 14..=18, &[LINEAR]),
    level(Help::Path, 12..=18, &[ADAPTIVE, FOLLOWER]),
    level(Help::Path, 11..=16, &[ADAPTIVE, FOLLOWER]),
    level(Help::Start, 12..=13, &[LINEAR]),
    level(Help::Start, 8..=13, &[ADAPTIVE, FOLLOWER]),
    level(Help::Start, 7..=11, &[ADAPTIVE, FOLLOWER]),
    level(Help::Start, 5..=9, &[ADAPTIVE, FOLLOWER]),
];

/// A quarter of the angles.
const MAX_WINNERS: usize = (2 * WIDEST_ANGLE as usize + 1) / 4;
/// A first look tries one angle in this many, which rules out most layouts.
const FIRST_LOOK_STEP: usize = 5;
/// The window must win under this share of other draws, by this many of them at each angle.
const MIN_CHANCE: f64 = 0.65;
const SAMPLES: u32 = 64;

/// It tries one layout at a time, so that a page need never wait for it.
pub struct PuzzleSearch {
    pub level: &'static Level,
    rng: Rng,
    scratch: Scratch,
}

impl PuzzleSearch {
    pub fn new(number: u32) -> Result<PuzzleSearch, Error> {
        if !(1..=MAX_PUZZLE).contains(&number) {
            return Err(Error::bad("a puzzle", "a number from 1 to 999999", &number.to_string()));
        }
        let level = &LEVELS[(number as usize - 1) % LEVELS.len()];
        Ok(PuzzleSearch { level, rng: Rng::from_seed(number.into()), scratch: Scratch::default() })
    }

    /// Returns the puzzle, if the next layout is one.
    pub fn try_next(&mut self) -> Option<Puzzle> {
        let Level { opponents, .. } = self.level;
        let (name, speeds) = &opponents[self.rng.between(0.0, opponents.len() as f64) as usize];
        let seed = self.rng.between(0.0, u32::MAX.into()) as u32;
        let puzzle = Puzzle::draw(Mode::Arcade, OpponentChoice::named(name), speeds.clone(), seed);
        (self.looks_promising(&puzzle) && self.is_sound(&puzzle)).then_some(puzzle)
    }

    /// It stops as soon as there are more than `most`.
    fn winners(&mut self, puzzle: &Puzzle, step: usize, most: usize) -> Vec<i32> {
        let angles = ANGLES.step_by(step);
        angles.filter(|&angle| puzzle.wins(angle, &mut self.scratch)).take(most + 1).collect()
    }

    fn looks_promising(&mut self, puzzle: &Puzzle) -> bool {
        let most = MAX_WINNERS.min(2 * self.level.window.end()) / FIRST_LOOK_STEP + 1;
        let least = self.level.window.start() / FIRST_LOOK_STEP;
        (least..=most).contains(&self.winners(puzzle, FIRST_LOOK_STEP, most).len())
    }

    fn is_sound(&mut self, puzzle: &Puzzle) -> bool {
        let winners = self.winners(puzzle, 1, MAX_WINNERS);
        let window = widest_window(&winners);
        if winners.len() > MAX_WINNERS || !self.level.window.contains(&window.len()) {
            return false;
        }
        // Scattered winners would hide the window, and teach nothing.
        let is_clear = winners.len() <= 2 * window.len() + 2;
        let probes = [1, 3, 5].map(|sixths| window[window.len() * sixths / 6]);
        let scratch = &mut self.scratch;
        // A ball that even Champion misses is won by distance, and not by this opponent's flaw.
        let against_champion = puzzle.against(OpponentChoice::named("champion"));
        let is_by_flaw = !against_champion.wins(probes[1], scratch);
        let is_no_fluke = |angle| puzzle.chance(angle, SAMPLES, scratch) >= MIN_CHANCE;
        is_clear && is_by_flaw && probes.into_iter().all(is_no_fluke)
    }
}
