//! What the menus are told. Their TypeScript types are generated from these structs.

use crate::opponents::Mood;
use crate::setup::{HUMAN, Kind};
use crate::sim::Side;
use crate::{Game, ShotKind};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Description {
    #[tsify(type = "Mode")]
    mode: &'static str,
    difficulty: String,
    /// The score that wins, if the options give one.
    points: Option<u32>,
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
#[tsify(missing_as_null)]
struct Player {
    #[tsify(type = r#""person" | "opponent" | "script""#)]
    kind: &'static str,
    name: String,
    /// Which opponent on the roster it is.
    opponent: Option<&'static str>,
    /// What the `left` or `right` option would call it. Anyone but a built-in opponent is `human`.
    option: String,
    /// Its face, row by row, when it has won and when it has lost. A person has neither.
    faces: Option<[Vec<u16>; 2]>,
}

impl Description {
    pub fn of(game: &Game) -> Description {
        let rules = game.world().rules;
        let player = |side: Side| {
            let seat = game.seat(side);
            let faces = [Mood::Sure, Mood::CaughtOut].map(|mood| seat.head().face(mood).into());
            Player {
                kind: seat.kind().name(),
                opponent: seat.profile().map(|profile| profile.name),
                option: seat.choice().map_or(HUMAN, |choice| &choice.text).into(),
                faces: (seat.kind() != Kind::Person).then_some(faces),
                name: seat.label().into(),
            }
        };
        let is_steered = |&side: &Side| {
            rules.has_paddle(side)
                && game.present_seat(side).is_person_here()
                && !game.is_one_ball()
        };
        Description {
            mode: rules.name,
            difficulty: game.options().main_difficulty().to_string(),
            points: game.options().points,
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
    /// How the ball in flight was returned.
    #[tsify(type = r#""plain" | "spun" | "steep""#)]
    touch: &'static str,
    rallies: Vec<Rally>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Rally {
    start: u32,
    end: u32,
    hits: u32,
    /// The ball's top speed in it, as a multiple of the speed of its serve.
    speed_up: f64,
    #[tsify(type = "Side | null")]
    scorer: Option<&'static str>,
    /// The tick at which the ball got past a paddle.
    missed_at: Option<u32>,
    /// Every kind that the return which was missed is of. A missed serve has none.
    winning_shot: Vec<&'static str>,
}

impl Story {
    pub fn of(game: &Game) -> Story {
        let world = game.world();
        let history = game.history();
        let rallies = history.story.rallies.iter().map(|rally| Rally {
            start: rally.start,
            end: rally.end,
            hits: rally.hits,
            speed_up: rally.speed_up,
            scorer: rally.scorer.map(Side::name),
            missed_at: rally.missed_at,
            winning_shot: rally.winning_kinds().map(ShotKind::name).collect(),
        });
        Story {
            hits: world.hits,
            streak: history.story.streak().map_or(0, |(_, points)| points),
            is_match_point: Side::BOTH.into_iter().any(|side| world.is_match_point(side)),
            touch: history.touch().name(),
            rallies: rallies.collect(),
        }
    }
}
