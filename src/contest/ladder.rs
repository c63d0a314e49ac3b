//! The ladder: nine opponents, each with a flaw, and three stars for each.

use super::{Conduct, Puzzle};
use crate::opponents::Difficulty::{self, Level, Normal};
use crate::play::ShotKind::{self, Bounce, Corner, Far, Flat, Steep, TwoBounces};
use crate::setup::OpponentChoice;
use crate::sim::Mode::{self, Arcade, Classic, Power};
use crate::sim::{Ball, Position, World};
use crate::{Options, Seat, Side};
use std::ops::Range;

/// One step of the ladder. The player has the left side.
pub struct Rung {
    /// Stars are stored under it. It stays at its place on the ladder, whoever is the opponent there.
    pub id: &'static str,
    /// The kind of shot that uses its opponent's flaw.
    pub shot: ShotKind,
    /// The rules that it is played by.
    pub mode: Mode,
    /// As the `right` option names it.
    pub opponent: &'static str,
    /// That opponent's.
    pub difficulty: Difficulty,
    /// The score that wins.
    pub points: u32,
    /// The seed of its practice puzzle, and an angle that wins that with its kind of shot.
    pub(crate) practice: (u32, i32),
}

const fn rung(
    id: &'static str,
    shot: ShotKind,
    mode: Mode,
    opponent: &'static str,
    difficulty: Difficulty,
    points: u32,
    practice: (u32, i32),
) -> Rung {
    Rung { id, shot, mode, opponent, difficulty, points, practice }
}

/// From the bottom up.
pub const RUNGS: [Rung; 9] = [
    rung("drift", Bounce, Arcade, "linear:bounces=0", Normal, 7, (63, 43)),
    rung("chase", TwoBounces, Arcade, "linear", Level(20), 5, (26, -52)),
    rung("bounce", Steep, Classic, "follower:0.89", Normal, 4, (432, 48)),
    rung("idle", Flat, Classic, "adaptive:reaction=3,error=36", Normal, 5, (458, -25)),
    rung("habit", Steep, Classic, "vision:follow", Normal, 4, (17, -49)),
    rung("stamina", Far, Power, "tactician", Level(7), 5, (33, -31)),
    rung("plan", Steep, Classic, "neural", Level(16), 5, (1710, 58)),
    rung("middle", Corner, Classic, "vision", Level(14), 5, (0, 24)),
    rung("spin", Far, Arcade, "champion", Level(10), 5, (421, 31)),
];

/// The speeds that the ball of a rung's puzzle may have.
const PUZZLE_SPEEDS: Range<f64> = 380.0..800.0;
/// The balls of a rung's practice, each as its y and dy. They come from the far side of the net.
const PRACTICE_BALLS: [(f64, f64); 3] = [(330.0, 190.0), (150.0, -190.0), (310.0, 205.0)];
const PRACTICE_X: f64 = 380.0;
const PRACTICE_DX: f64 = -260.0;
/// A first serve goes either way, so one of this many seeds is all but sure to send it to the player.
const SEEDS_TO_TRY: u32 = 32;

impl Rung {
    /// The set-up of its match.
    pub fn options(&self) -> Options {
        let seat = Seat::opponent(self.opponent).expect("every rung's opponent is on the roster");
        let options = Options::default().with_mode(self.mode).with_points(self.points);
        options.with_seat(Side::Right, seat.at(self.difficulty))
    }

    /// A seed, from this one on, whose first serve comes to the player. In `classic` none does.
    pub fn seed_from(&self, seed: u32) -> u32 {
        let comes_to_player = |&seed: &u32| World::new(self.mode, None, seed).next_serve().dx < 0.0;
        let mut seeds = (0..SEEDS_TO_TRY).map(|step| seed.wrapping_add(step));
        seeds.find(comes_to_player).unwrap_or(seed)
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        let opponent = OpponentChoice::named(self.opponent).at(self.difficulty);
        Puzzle::draw(self.mode, opponent, PUZZLE_SPEEDS, self.practice.0)
    }
}

/// The balls on which a rung's shot is practised.
pub fn practice_balls() -> [Position; PRACTICE_BALLS.len()] {
    PRACTICE_BALLS.map(|(y, dy)| Position::of_ball(Ball::new(PRACTICE_X, y, PRACTICE_DX, dy)))
}

/// How many rungs are open. A win opens the next rung, and every rung below it.
pub fn open_rungs(is_beaten: impl Fn(&str) -> bool) -> usize {
    let highest_beaten = RUNGS.iter().rposition(|rung| is_beaten(rung.id));
    highest_beaten.map_or(1, |index| (index + 2).min(RUNGS.len()))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Star {
    Win,
    /// With over twice the opponent's points.
    Margin,
    /// With the overlay off throughout.
    Blind,
}

impl Star {
    pub const ALL: [Star; 3] = [Star::Win, Star::Margin, Star::Blind];

    pub fn name(self) -> &'static str {
        match self {
            Star::Win => "win",
            Star::Margin => "margin",
            Star::Blind => "blind",
        }
    }

    /// Whether a finished match earns it for the person on the left.
    pub fn is_earned(self, world: &World, conduct: Conduct) -> bool {
        let has_won = world.winner == Some(Side::Left) && conduct.void.is_none();
        let is_unguided = has_won && !conduct.used_landing_guide;
        match self {
            Star::Win => has_won,
            Star::Margin => is_unguided && world.score.left > 2 * world.score.right,
            Star::Blind => is_unguided && !conduct.used_overlay,
        }
    }
}
