//! How hard the ladder and the difficulty levels are for the model players.

use crate::person::{self, Point, SKILLS, Skill, Style};
use crate::report::table;
use pong::{Error, Game, Options, RUNGS, Rung, ShotKind, Side};
use rayon::prelude::*;
use serde_json::{Value, json};
use std::ops::Range;

const LEVELS: u32 = 20;
const TICKS_PER_MINUTE: f64 = 7200.0;

/// One of the game's own rungs starts from these as it does on the page, with a serve to the player.
struct Seeds {
    range: Range<u32>,
    rung: Option<&'static Rung>,
}

/// How one model fared over some matches.
struct Record {
    share_won: f64,
    mean_minutes: f64,
    median_point_seconds: f64,
    /// The median of the seconds until it first scored.
    first_score_seconds: f64,
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or_default()
}

fn play_matches(options: &Options, skill: &Skill, style: Style, seeds: &Seeds) -> Record {
    let play = |seed: u32| {
        let mut game =
            Game::new(&options.with_seed(seeds.rung.map_or(seed, |it| it.seed_from(seed))));
        let points = person::play(&mut game, skill, style, seed);
        (game.state(), points)
    };
    let (endings, points): (Vec<_>, Vec<_>) = seeds.range.clone().into_par_iter().map(play).unzip();
    let first_score = |points: &Vec<Point>| {
        points.iter().find(|point| point.is_won).map_or(f64::INFINITY, |point| point.end)
    };
    let matches = endings.len() as f64;
    let wins = endings.iter().filter(|state| state.winner == Some(Side::Left)).count();
    let ticks: f64 = endings.iter().map(|state| f64::from(state.tick)).sum();
    Record {
        share_won: wins as f64 / matches,
        mean_minutes: ticks / matches / TICKS_PER_MINUTE,
        median_point_seconds: median(points.iter().flatten().map(|it| it.end - it.start).collect()),
        first_score_seconds: median(points.iter().map(first_score).collect()),
    }
}

/// Each model's share of wins in one style, and how long the middle one's matches and points last.
fn against_models(options: &Options, style: Style, seeds: &Seeds) -> Value {
    let records = SKILLS.each_ref().map(|skill| play_matches(options, skill, style, seeds));
    let [beginner, middle, _] = &records;
    json!({
        "wins": records.each_ref().map(|record| record.share_won),
        "minutes": middle.mean_minutes,
        "pointSeconds": middle.median_point_seconds,
        "beginner": { "minutes": beginner.mean_minutes, "firstScoreSeconds": beginner.first_score_seconds },
    })
}

/// The game's own rungs, in the form that a list of other rungs has.
pub fn rungs_as_json() -> String {
    let entry = |rung: &Rung| {
        let Rung { id, shot, mode, opponent, difficulty, points, .. } = rung;
        let difficulty = difficulty.to_string();
        let options = json!({ "mode": mode.name(), "right": opponent, "difficulty": difficulty, "points": points });
        json!({ "id": id, "shot": shot.name(), "options": options })
    };
    Value::from_iter(RUNGS.iter().map(entry)).to_string()
}

pub fn ladder(
    rungs: &str,
    matches: u32,
    seed: u32,
    as_json: bool,
) -> Result<String, Box<dyn std::error::Error>> {
    let mut rows: Vec<Value> = serde_json::from_str(rungs)?;
    for rung in &mut rows {
        let range = seed..seed.saturating_add(matches);
        let seeds = Seeds { range, rung: RUNGS.iter().find(|own| rung["id"] == own.id) };
        let mut options = Options::default();
        for (name, value) in rung["options"].as_object().into_iter().flatten() {
            options = options.with(name, &text(value))?;
        }
        let kind = ShotKind::ALL.into_iter().find(|kind| rung["shot"] == kind.name());
        let kind =
            kind.ok_or("a rung's shot must be steep, bounce, bounces, flat, far or corner")?;
        let is_classic = rung["options"]["mode"] == "classic";
        let aiming = if is_classic { Style::Spins(kind) } else { Style::Angles(kind) };
        rung["models"] = against_models(&options, Style::Returns, &seeds);
        rung["aiming"] = against_models(&options, aiming, &seeds);
    }
    if as_json {
        return Ok(format!("{:#}", Value::from(rows)));
    }
    let heads = ["Rung", "Set-up", "Shot", "Only returns", "Aims", "Point (s)", "Minutes"];
    Ok(table(heads, &rows, |row| {
        let [mode, right, difficulty, points] =
            ["mode", "right", "difficulty", "points"].map(|name| text(&row["options"][name]));
        [
            text(&row["id"]),
            format!("{mode}, {right}, difficulty {difficulty}, to {points}"),
            text(&row["shot"]),
            win_rates(&row["models"]).join(" / "),
            win_rates(&row["aiming"]).join(" / "),
            one_decimal(&row["aiming"]["pointSeconds"]),
            one_decimal(&row["aiming"]["minutes"]),
        ]
    }))
}

/// One opponent at every difficulty, or at only the one that is given.
pub fn levels(
    options: &Options,
    opponent: &str,
    only: Option<&str>,
    matches: u32,
    seed: u32,
    as_json: bool,
) -> Result<String, Error> {
    let seeds = Seeds { range: seed..seed.saturating_add(matches), rung: None };
    let numbers = (1..=LEVELS).map(|level| level.to_string());
    let mut rows = Vec::new();
    let all = numbers.chain(["easy", "normal", "hard"].map(String::from)).collect();
    for difficulty in only.map_or(all, |difficulty| vec![difficulty.to_string()]) {
        let options = options.with("right", opponent)?.with("difficulty", &difficulty)?;
        let models = against_models(&options, Style::Returns, &seeds);
        rows.push(json!({ "difficulty": difficulty, "models": models }));
    }
    if as_json {
        return Ok(format!("{:#}", Value::from(rows)));
    }
    Ok(table([opponent, "Beginner", "Middle", "Expert", "Minutes"], &rows, |row| {
        let [beginner, middle, expert] = win_rates(&row["models"]);
        [text(&row["difficulty"]), beginner, middle, expert, one_decimal(&row["models"]["minutes"])]
    }))
}

/// A string without its quotes, or a number.
fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

fn one_decimal(number: &Value) -> String {
    format!("{:.1}", number.as_f64().unwrap_or_default())
}

fn win_rates(models: &Value) -> [String; 3] {
    let share = |skill: usize| models["wins"][skill].as_f64().unwrap_or_default();
    std::array::from_fn(|skill| format!("{:.0} %", 100.0 * share(skill)))
}
