//! The ladder: nine opponents, each with a flaw, and three stars for each.

use super::Conduct;
use crate::opponents::Difficulty::{self, Level, Normal};
use crate::play::ShotKind::{self, Corner, Steep, TwoBounces};
use crate::sim::Mode::{self, Arcade, Classic, Power};
use crate::sim::World;
use crate::{Options, Seat, Side};

/// One step of the ladder. The player has the left side.
pub struct Rung {
    /// Stars are stored under it, so it never changes.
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
    /// A seed, and the first and last tick of a stretch in which `champion` wins a point with that shot.
    pub(crate) demo: [u32; 3],
}

const fn rung(
    id: &'static str,
    shot: ShotKind,
    mode: Mode,
    opponent: &'static str,
    difficulty: Difficulty,
    points: u32,
    demo: [u32; 3],
) -> Rung {
    Rung { id, shot, mode, opponent, difficulty, points, demo }
}

/// From the bottom up.
pub const RUNGS: [Rung; 9] = [
    rung("drift", Steep, Classic, "follower:0.89", Normal, 4, [55, 2560, 2904]),
    rung("chase", Steep, Classic, "vision:follow", Normal, 4, [194, 1456, 1834]),
    rung("bounce", TwoBounces, Arcade, "linear", Normal, 5, [1, 450, 830]),
    rung("idle", Corner, Classic, "adaptive", Level(20), 5, [17, 828, 1258]),
    rung("habit", Steep, Classic, "neural", Level(16), 5, [20, 828, 1258]),
    rung("stamina", Corner, Power, "tactician", Level(9), 5, [60, 450, 830]),
    rung("plan", Steep, Classic, "follower:0.92", Normal, 4, [39, 2906, 3208]),
    rung("middle", Corner, Classic, "vision", Level(17), 4, [20, 828, 1258]),
    rung("spin", Corner, Classic, "champion", Level(12), 5, [16, 828, 1258]),
];

impl Rung {
    /// The set-up of its match.
    pub fn options(&self) -> Options {
        let seat = Seat::opponent(self.opponent).expect("every rung's opponent is on the roster");
        let options = Options::default().with_mode(self.mode).with_points(self.points);
        options.with_seat(Side::Right, seat.at(self.difficulty))
    }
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
