//! What the menus, the legend and the inspector are told. `www/core/reports.js` reads each row.

use super::numbers::Numbers;
use crate::analysis::Plot;
use crate::opponents::Difficulty;
use crate::play::Controller;
use crate::present::{LONG_RALLY, LegendEntry};
use crate::replay::MAX_BYTES;
use crate::scene::{Color, item_color, sprite};
use crate::sim::Mode;
use crate::{Game, Item, Side, roster};

/// What the core has to offer, so that no list of modes, opponents or items is kept twice.
pub fn catalogue(row: &mut Numbers) {
    row.put_list(&Mode::ALL, |row, &mode| {
        row.put_text(mode.rules().name);
        row.put_counts(&[mode.rules().points]);
        row.put_list(&Color::ALL, |row, color| row.put_counts(&[color.rgb(mode)]));
    });
    row.put_list(roster(), |row, profile| {
        row.put_text(profile.name);
        row.put_text(profile.about);
        row.put_counts(&[profile.strength.into()]);
    });
    row.put_list(&Item::ALL, |row, &item| {
        row.put_text(item.name());
        row.put_list(sprite::icon(item), |row, &bits| row.put_counts(&[bits.into()]));
        row.put_counts(&[item_color(item).rgb(Mode::Power)]);
    });
    row.put_counts(&[MAX_BYTES as u32, Difficulty::MAX_LEVEL, LONG_RALLY]);
}

/// The mode, who plays each side at the tick on show, and whether a person steers it at the present.
pub fn description(row: &mut Numbers, game: &Game) {
    let rules = game.options().mode.rules();
    row.put_text(rules.name);
    row.put_text(&game.options().difficulty_name());
    row.put_side(Some(game.near_side()));
    row.put_list(&Side::BOTH[..if rules.solo { 1 } else { 2 }], |row, &side| {
        let player = game.controller(side).player();
        row.put_text(player.kind.name());
        row.put_text(&player.name);
        row.put_counts(&[matches!(game.controllers[side], Controller::Person(..)).into()]);
    });
}

pub fn story(row: &mut Numbers, game: &Game) {
    let (world, story) = (&game.timeline.now.world, &game.timeline.now.observer.story);
    let is_match_point = Side::BOTH.iter().any(|&side| world.is_match_point(side));
    row.put_counts(&[
        world.hits,
        story.streak().map_or(0, |(_, points)| points),
        is_match_point.into(),
    ]);
    row.put_list(&story.rallies, |row, rally| {
        row.put(&[rally.start.into(), rally.end.into(), rally.hits.into(), rally.speed_up]);
        row.put_side(rally.scorer);
    });
}

pub fn inspection(row: &mut Numbers, game: &Game, turned: bool) {
    let now = &game.timeline.now;
    let history = Some(&now.observer).filter(|_| !game.timeline.is_catching_up());
    row.put_list(&game.timeline.events.points, |row, point| row.put_counts(&[point.tick]));
    row.put_list(history.and_then(|it| Plot::of(&now.world, it)).as_slice(), |row, plot| {
        row.put_side(Some(plot.side));
        row.put(&[plot.start.into(), plot.end.into(), plot.landing]);
        row.put_list(plot.guesses, |row, guess| row.put(&[guess.tick.into(), guess.y]));
        row.put_list(plot.trail, |row, &(tick, y)| row.put(&[tick.into(), y]));
    });
    row.put_list(history.and_then(|it| it.last_miss).as_slice(), |row, miss| {
        let name = &game.timeline.recording.player(miss.side, miss.tick - 1).name;
        let place = match (turned, miss.side == game.near_side()) {
            (false, _) => miss.side.name(),
            (true, true) => "bottom",
            (true, false) => "top",
        };
        row.put_counts(&[miss.tick]);
        row.put_text(&miss.sentence(place, if name.is_empty() { "a person" } else { name }));
    });
    for side in Side::BOTH {
        row.put_list(game.thinker(side).as_slice(), |row, (_, thinking)| {
            row.put_text(&thinking.caption);
            row.put_list(&thinking.notes, |row, note| row.put_text(note));
        });
    }
}

pub fn legend(row: &mut Numbers, entries: &[LegendEntry]) {
    row.put_list(entries, |row, entry| {
        row.put_text(entry.glyph);
        row.put_text(entry.meaning);
        row.put_side(entry.owner);
    });
}
