//! What the inspector and the mind panel are told.

use crate::Game;
use crate::draw::{Picture, Thinker};
use crate::explain::{Advice, Miss, Plot};
use crate::opponents::Bar;
use crate::sim::Side;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Inspection {
    plot: Option<ApproachPlot>,
    miss: Option<Explanation>,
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
#[tsify(missing_as_null)]
struct Explanation {
    tick: u32,
    #[tsify(type = "Side")]
    side: &'static str,
    #[tsify(
        type = r#""short" | "far" | "smash" | "blind" | "bounce" | "guess" | "doze" | "tired" | "item" | "late" | "place""#
    )]
    reason: &'static str,
    /// The same with its figures, in English.
    sentence: String,
    /// What would have returned the ball, if anything would.
    #[tsify(type = r#""walk" | "sprint" | "middle" | null"#)]
    advice: Option<&'static str>,
}

impl Inspection {
    /// If the court is `turned`, the sides are called top and bottom.
    pub fn of(game: &Game, turned: bool) -> Inspection {
        let analysis = game.analysis();
        let plot = analysis.and_then(|analyst| Plot::of(game.world(), analyst));
        let miss = analysis.and_then(|analyst| analyst.miss);
        Inspection {
            plot: plot.filter(|_| !game.is_landing_secret()).map(|plot| ApproachPlot {
                side: plot.side.name(),
                start: plot.start,
                end: plot.end,
                landing: plot.landing,
                guesses: plot.guesses.iter().map(|guess| (guess.tick, guess.y)).collect(),
                trail: plot.trail.to_vec(),
            }),
            miss: miss.map(|miss| explain(game, miss, turned)),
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
    Explanation {
        tick: miss.tick,
        side: miss.side.name(),
        reason: miss.reason(),
        sentence: miss.sentence(place),
        advice: miss.advice.map(Advice::name),
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Minds {
    left: Option<Mind>,
    right: Option<Mind>,
    /// Every kind of mark that has been drawn in this match.
    legend: Vec<LegendMark>,
}

/// One computer's thinking, apart from its marks. `Thinking` in the core explains each field.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Mind {
    /// Its pixels, row by row.
    face: Vec<u16>,
    #[tsify(type = r#""watching" | "sure" | "guessing" | "tired" | "caught""#)]
    mood: &'static str,
    caption: String,
    is_bot: bool,
    notes: Vec<String>,
    timer: Option<f64>,
    has_camera: bool,
    inputs: Vec<(String, f64)>,
    layers: Vec<Vec<f32>>,
    bars: Vec<(String, f64)>,
}

#[derive(Serialize, Tsify)]
struct LegendMark {
    glyph: &'static str,
    meaning: &'static str,
    #[tsify(type = "Side | null")]
    owner: Option<&'static str>,
}

impl Minds {
    pub fn of(game: &Game, picture: &Picture) -> Minds {
        let legend = picture.legend().map(|entry| LegendMark {
            glyph: entry.glyph,
            meaning: entry.meaning,
            owner: entry.owner.map(Side::name),
        });
        let mind = |side| {
            let mut mind = Mind::of(game.thinker(side)?);
            // The court holds a sentence for long enough to be read, and the two must agree.
            if !picture.sentence(side).is_empty() {
                mind.caption = picture.sentence(side).into();
            }
            Some(mind)
        };
        Minds { left: mind(Side::Left), right: mind(Side::Right), legend: legend.collect() }
    }
}

impl Mind {
    fn of(Thinker { head, thinking, is_bot, .. }: Thinker) -> Mind {
        let pairs = |bars: Vec<Bar>| bars.into_iter().map(|bar| (bar.label, bar.value)).collect();
        Mind {
            face: head.face(thinking.mood).into(),
            mood: thinking.mood.name(),
            caption: thinking.caption,
            is_bot,
            notes: thinking.notes,
            timer: thinking.timer,
            has_camera: thinking.has_camera,
            inputs: pairs(thinking.inputs),
            layers: thinking.layers,
            bars: pairs(thinking.bars),
        }
    }
}
