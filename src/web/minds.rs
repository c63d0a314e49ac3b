//! What the cards and the mind panel are told.

use crate::Game;
use crate::draw::{Picture, Thinker};
use crate::opponents::{Bar, Note, Value};
use crate::sim::Side;
use serde::Serialize;
use tsify::Tsify;

/// A sentence in English, and what goes in each of its numbered gaps.
#[derive(Serialize, Tsify)]
pub struct NoteReport {
    text: &'static str,
    #[tsify(type = "(number | string)[]")]
    values: Vec<NoteValue>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum NoteValue {
    Number(f64),
    Words(&'static str),
}

impl From<Note> for NoteReport {
    fn from(Note { text, values }: Note) -> NoteReport {
        let report = |value| match value {
            Value::Number(number) => NoteValue::Number(number),
            Value::Words(words) => NoteValue::Words(words),
        };
        NoteReport { text, values: values.into_iter().map(report).collect() }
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
    notes: Vec<NoteReport>,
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
            notes: thinking.notes.into_iter().map(NoteReport::from).collect(),
            timer: thinking.timer,
            has_camera: thinking.has_camera,
            inputs: pairs(thinking.inputs),
            layers: thinking.layers,
            bars: pairs(thinking.bars),
        }
    }
}
