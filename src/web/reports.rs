//! What the menus, the legend and the inspector are told. Their TypeScript types are generated
//! from these structs.

use crate::Game;
use crate::analysis::{Miss, Plot};
use crate::play::Controller;
use crate::present::LegendEntry;
use crate::sim::Side;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Description {
    #[tsify(type = "Mode")]
    mode: &'static str,
    difficulty: String,
    /// The side that a quarter turn puts at the bottom.
    #[tsify(type = "Side")]
    near: &'static str,
    /// Who plays at the tick on show.
    players: Players,
    /// The sides that people at this device steer, at the present.
    #[tsify(type = "Side[]")]
    people: Vec<&'static str>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Players {
    left: Player,
    /// `solo` has none.
    right: Option<Player>,
}

#[derive(Serialize, Tsify)]
struct Player {
    #[tsify(type = r#""person" | "opponent" | "script""#)]
    kind: &'static str,
    name: String,
}

impl Description {
    pub fn of(game: &Game) -> Description {
        let rules = game.options().mode.rules();
        let player = |side: Side| {
            let player = game.controller(side).player();
            Player { kind: player.kind.name(), name: player.name }
        };
        let is_steered = |&side: &Side| {
            rules.has_paddle(side) && matches!(game.controllers[side], Controller::Person(..))
        };
        Description {
            mode: rules.name,
            difficulty: game.options().difficulty_name(),
            near: game.near_side().name(),
            players: Players {
                left: player(Side::Left),
                right: rules.has_paddle(Side::Right).then(|| player(Side::Right)),
            },
            people: Side::BOTH.into_iter().filter(is_steered).map(Side::name).collect(),
        }
    }
}

/// The match's rallies so far, and how the latest one stands.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Story {
    /// The returns in the latest rally.
    hits: u32,
    /// How many points in a row the latest scorer has won.
    streak: u32,
    is_match_point: bool,
    /// The tick at which the ball got past a paddle, until the next serve.
    missed_at: Option<u32>,
    rallies: Vec<Rally>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Rally {
    start: u32,
    end: u32,
    hits: u32,
    /// The ball's top speed in it, as a multiple of the speed of its serve.
    speed_up: f64,
    #[tsify(type = "Side | null")]
    scorer: Option<&'static str>,
}

impl Story {
    pub fn of(game: &Game) -> Story {
        let world = &game.timeline.now.world;
        let history = &game.timeline.now.history;
        let rallies = history.story.rallies.iter().map(|rally| Rally {
            start: rally.start,
            end: rally.end,
            hits: rally.hits,
            speed_up: rally.speed_up,
            scorer: rally.scorer.map(Side::name),
        });
        Story {
            hits: world.hits,
            streak: history.story.streak().map_or(0, |(_, points)| points),
            is_match_point: Side::BOTH.into_iter().any(|side| world.is_match_point(side)),
            missed_at: history.missed_at,
            rallies: rallies.collect(),
        }
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Inspection {
    plot: Option<ApproachPlot>,
    miss: Option<Explanation>,
    thoughts: Thoughts,
}

/// The receiver's guesses and paddle over the latest approach, each as a tick and a y.
#[derive(Serialize, Tsify)]
struct ApproachPlot {
    #[tsify(type = "Side")]
    side: &'static str,
    start: u32,
    end: u32,
    landing: f64,
    guesses: Vec<(u32, f64)>,
    trail: Vec<(u32, f64)>,
}

#[derive(Serialize, Tsify)]
struct Explanation {
    tick: u32,
    sentence: String,
}

/// Each computer's caption, and then its notes.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Thoughts {
    left: Option<Vec<String>>,
    right: Option<Vec<String>>,
}

impl Inspection {
    /// If the court is `turned`, the sides are called top and bottom.
    pub fn of(game: &Game, turned: bool) -> Inspection {
        let analysis = game.analysis();
        let plot = analysis.and_then(|analyst| Plot::of(&game.timeline.now.world, analyst));
        let miss = analysis.and_then(|analyst| analyst.miss);
        let lines = |side: Side| {
            let (_, thinking) = game.thinker(side)?;
            Some([vec![thinking.caption], thinking.notes].concat())
        };
        Inspection {
            plot: plot.map(|plot| ApproachPlot {
                side: plot.side.name(),
                start: plot.start,
                end: plot.end,
                landing: plot.landing,
                guesses: plot.guesses.iter().map(|guess| (guess.tick, guess.y)).collect(),
                trail: plot.trail.to_vec(),
            }),
            miss: miss.map(|miss| explain(game, miss, turned)),
            thoughts: Thoughts { left: lines(Side::Left), right: lines(Side::Right) },
        }
    }
}

fn explain(game: &Game, miss: Miss, turned: bool) -> Explanation {
    let place = if !turned {
        miss.side.name()
    } else if miss.side == game.near_side() {
        "bottom"
    } else {
        "top"
    };
    let name = &game.timeline.recording.player(miss.side, miss.tick - 1).name;
    let player = if name.is_empty() { "a person" } else { name };
    Explanation { tick: miss.tick, sentence: miss.sentence(place, player) }
}

/// The kinds of mark in the last picture.
#[derive(Serialize, Tsify)]
pub struct Legend {
    marks: Vec<LegendMark>,
}

#[derive(Serialize, Tsify)]
struct LegendMark {
    glyph: &'static str,
    meaning: &'static str,
    #[tsify(type = "Side | null")]
    owner: Option<&'static str>,
}

impl Legend {
    pub fn of(entries: &[LegendEntry]) -> Legend {
        let marks = entries.iter().map(|entry| LegendMark {
            glyph: entry.glyph,
            meaning: entry.meaning,
            owner: entry.owner.map(Side::name),
        });
        Legend { marks: marks.collect() }
    }
}
