//! What is asked for seldom crosses as JSON. It holds no floats, whose formatting is large.

use crate::analysis::Plot;
use crate::play::Controller;
use crate::present::LegendEntry;
use crate::replay::MAX_BYTES;
use crate::scene::{Color, item_color, sprite};
use crate::sim::Mode;
use crate::words::whole;
use crate::{Game, Item, Side, roster};
use serde::Serialize;
use wasm_bindgen::prelude::*;

fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).unwrap_or_default()
}

/// What the menus need to know, so that no list of modes, opponents or items is kept twice.
#[wasm_bindgen]
pub fn catalogue() -> String {
    let modes = Mode::ALL.map(|mode| (mode.rules().name, Color::ALL.map(|color| color.css(mode))));
    let opponents: Vec<_> = roster().iter().map(|profile| (profile.name, profile.about)).collect();
    let items = Item::ALL.map(|it| (it.name(), sprite::icon(it), item_color(it).css(Mode::Power)));
    json((modes, opponents, items, MAX_BYTES))
}

/// The mode, who plays each side at the tick on show, and who steers at the present.
pub fn description(game: &Game) -> String {
    let rules = game.options().mode.rules();
    let sides = || Side::BOTH.into_iter().filter(|&side| rules.has_paddle(side));
    let players =
        sides().map(|side| game.controller(side).player()).map(|it| (it.kind.name(), it.name));
    let people = sides().filter(|&side| matches!(game.controllers[side], Controller::Person(_)));
    let (players, people): (Vec<_>, Vec<_>) = (players.collect(), people.map(Side::name).collect());
    json((rules.name, game.near_side().name(), players, people))
}

pub fn inspection(game: &Game, turned: bool) -> String {
    let now = &game.timeline.now;
    let history = Some(&now.observer).filter(|_| !game.timeline.is_catching_up());
    let points: Vec<u32> = game.timeline.events.points.iter().map(|point| point.tick).collect();
    let plot = history.and_then(|history| Plot::of(&now.world, history)).map(|plot| {
        let guesses: Vec<_> = plot.guesses.iter().map(|it| (it.tick, whole(it.y))).collect();
        (plot.side.name(), plot.start, plot.end, whole(plot.landing), guesses)
    });
    let miss = history.and_then(|history| history.last_miss).map(|miss| {
        let name = &game.timeline.recording.player(miss.side, miss.tick - 1).name;
        let place = match (turned, miss.side == game.near_side()) {
            (false, _) => miss.side.name(),
            (true, true) => "bottom",
            (true, false) => "top",
        };
        miss.sentence(place, if name.is_empty() { "a person" } else { name })
    });
    let thoughts = Side::BOTH
        .map(|side| game.thinker(side).map(|(_, it)| [vec![it.caption], it.notes].concat()));
    json((points, plot, miss, thoughts))
}

pub fn legend(entries: &[LegendEntry]) -> String {
    json(
        entries
            .iter()
            .map(|it| (it.glyph, it.meaning, it.owner.map(Side::name)))
            .collect::<Vec<_>>(),
    )
}
