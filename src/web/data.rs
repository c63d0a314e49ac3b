//! Rust's values as plain JavaScript data. JSON would need float formatting, which is large.

use crate::game::Inspection;
use crate::sim::Point;
use crate::{Event, EventKind, PaddleState, Phase, Side, State};
use js_sys::{Array, JSON, Object, Reflect};
use std::fmt::Write;
use wasm_bindgen::JsValue;

/// Builds an object, a field at a time.
pub struct Record(JsValue);

impl Record {
    pub fn new() -> Record {
        Record(Object::new().into())
    }

    #[inline(never)]
    pub fn value(self, key: &str, value: JsValue) -> Record {
        // Setting a field of a fresh, plain object cannot fail.
        let _ = Reflect::set(&self.0, &key.into(), &value);
        self
    }

    #[inline(never)]
    pub fn number(self, key: &str, number: f64) -> Record {
        self.value(key, number.into())
    }

    #[inline(never)]
    pub fn text(self, key: &str, text: &str) -> Record {
        self.value(key, text.into())
    }

    #[inline(never)]
    pub fn side(self, key: &str, side: Option<Side>) -> Record {
        self.value(key, nullable(side, |side| side.name().into()))
    }

    /// A field that holds `{ left, right }`.
    #[inline(never)]
    pub fn sides(self, key: &str, value: &dyn Fn(Side) -> JsValue) -> Record {
        self.value(
            key,
            Record::new()
                .value("left", value(Side::Left))
                .value("right", value(Side::Right))
                .done(),
        )
    }

    pub fn done(self) -> JsValue {
        self.0
    }
}

pub fn nullable<T>(value: Option<T>, convert: impl FnOnce(T) -> JsValue) -> JsValue {
    value.map_or(JsValue::NULL, convert)
}

pub fn list<T>(items: &[T], convert: impl Fn(&T) -> JsValue) -> JsValue {
    let array = Array::new();
    for item in items {
        array.push(&convert(item));
    }
    array.into()
}

pub fn position(at: Point) -> Record {
    Record::new().number("x", at.x).number("y", at.y)
}

/// By way of JSON, which is several times quicker than a call for each field.
pub fn events(events: &[Event]) -> JsValue {
    if events.is_empty() {
        return Array::new().into();
    }
    let mut json = String::new();
    for event in events {
        let side = match event.side {
            Some(Side::Left) => r#""left""#,
            Some(Side::Right) => r#""right""#,
            None => "null",
        };
        let (opening, kind, tick) =
            (if json.is_empty() { "[" } else { "," }, event.kind.name(), event.tick);
        let _ = write!(json, r#"{opening}{{"type":"{kind}","side":{side},"tick":{tick}"#);
        if let EventKind::Pickup(item) | EventKind::Use(item) = event.kind {
            let _ = write!(json, r#","item":"{}""#, item.name());
        }
        json += "}";
    }
    JSON::parse(&(json + "]")).unwrap_or_else(|error| error)
}

pub fn state(state: &State) -> JsValue {
    let phase = match state.phase {
        Phase::Serve => "serve",
        Phase::Rally => "rally",
        Phase::Over => "over",
    };
    let ball = position(state.ball.at()).number("dx", state.ball.dx).number("dy", state.ball.dy);
    let landing = nullable(state.landing, |at| {
        Record::new().side("side", Some(at.side)).number("y", at.y).done()
    });
    Record::new()
        .number("tick", state.tick.into())
        .number("seed", state.seed.into())
        .text("phase", phase)
        .sides("score", &|side| f64::from(state.score[side]).into())
        .side("winner", state.winner)
        .value("ball", ball.done())
        .sides("paddles", &|side| nullable(state.paddles[side], paddle))
        .value("landing", landing)
        .sides("predictions", &|side| {
            nullable(state.predictions[side], |it| {
                Record::new().number("estimate", it.estimate).number("guess", it.guess).done()
            })
        })
        .text("hash", &state.hash)
        .value("recording", state.recording.into())
        .done()
}

fn paddle(paddle: PaddleState) -> JsValue {
    let record = Record::new().number("y", paddle.y).number("height", paddle.height);
    let Some(resources) = paddle.resources else { return record.done() };
    let items = list(&resources.items, |held| nullable(*held, |item| item.name().into()));
    record
        .number("stamina", resources.stamina)
        .number("health", resources.health)
        .value("items", items)
        .done()
}

pub fn inspection(inspection: &Inspection) -> Record {
    let plot = nullable(inspection.plot.as_ref(), |plot| {
        Record::new()
            .side("side", Some(plot.side))
            .number("start", plot.start.into())
            .number("end", plot.end.into())
            .number("landing", plot.landing)
            .value(
                "guesses",
                list(plot.guesses, |&(tick, y)| {
                    Record::new().number("tick", tick.into()).number("y", y).done()
                }),
            )
            .done()
    });
    Record::new()
        .number("length", inspection.length.into())
        .value("points", events(inspection.points))
        .value("plot", plot)
        .text("miss", inspection.miss.as_deref().unwrap_or(""))
}
