//! How hard the ladder and the difficulty levels are for the model players, and whether each
//! rung's flaw is real.

use crate::person::{self, SKILLS};
use crate::report::table;
use crate::script::{self, Rule};
use crate::statistics::share;
use pong::{Error, Game, Options, Side};
use rayon::prelude::*;
use serde_json::{Value, json};

/// The page reads the same list.
const RUNGS: &str = include_str!("../../../www/ladder/rungs.json");
const LEVELS: u32 = 20;
/// A script sends this many balls in each match.
const BALLS: usize = 12;

/// What each rung's sentence tells a player to do. The script that avoids the flaw does the opposite.
fn exploit(id: &str) -> Option<[Rule; 2]> {
    Some(match id {
        "drift" | "chase" | "habit" => [|shot| shot.slope.abs(), |shot| -shot.slope.abs()],
        "bounce" => [|shot| shot.bounces, |shot| -(shot.bounces - 1.0).abs()],
        "idle" | "stamina" | "plan" | "spin" => [|shot| shot.run, |shot| -shot.run],
        "middle" => [|shot| (shot.lands - 240.0).abs(), |shot| -(shot.lands - 240.0).abs()],
        _ => return None,
    })
}

fn seeded(options: &Options, seed: u32) -> Game {
    Game::new(&options.with("seed", &seed.to_string()).expect("any u32 is a seed"))
}

/// Each model's share of wins, and the middle one's mean minutes a match.
fn against_models(options: &Options, seeds: std::ops::Range<u32>) -> Value {
    let results = SKILLS.each_ref().map(|skill| {
        let play = |seed| {
            let mut game = seeded(options, seed);
            person::play(&mut game, skill, seed);
            [
                f64::from(game.state().winner == Some(Side::Left)),
                f64::from(game.state().tick) / 7200.0,
            ]
        };
        let totals = seeds.clone().into_par_iter().map(play).collect::<Vec<_>>();
        [0, 1].map(|index| totals.iter().map(|it| it[index]).sum::<f64>() / totals.len() as f64)
    });
    json!({ "wins": results.map(|[wins, _]| wins), "minutes": results[1][1] })
}

pub fn ladder(
    matches: u32,
    seed: u32,
    as_json: bool,
) -> Result<String, Box<dyn std::error::Error>> {
    let mut rows: Vec<Value> = serde_json::from_str(RUNGS)?;
    for rung in &mut rows {
        let mut options = Options::default();
        for (name, value) in rung["options"].as_object().into_iter().flatten() {
            options = options.with(name, value.to_string().trim_matches('"'))?;
        }
        let seeds = seed..seed.saturating_add(matches);
        let rules =
            exploit(rung["id"].as_str().unwrap_or_default()).ok_or("a rung has no script")?;
        let is_classic = rung["options"]["mode"] == "classic";
        let misses = rules.map(|rule| {
            let play = |seed| script::play(&mut seeded(&options, seed), rule, is_classic, BALLS);
            let (sent, missed) = seeds
                .clone()
                .into_par_iter()
                .map(play)
                .reduce(|| (0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
            let (rate, interval) = share(missed, sent);
            json!({ "rate": rate, "interval": interval })
        });
        rung["models"] = against_models(&options, seeds);
        [rung["exploited"], rung["avoided"]] = misses;
    }
    if as_json {
        return Ok(format!("{:#}", Value::from(rows)));
    }
    let heads =
        ["Rung", "Set-up", "Beginner", "Middle", "Expert", "Minutes", "Flaw used", "Flaw avoided"];
    Ok(table(heads, &rows, |row| {
        let [beginner, middle, expert, minutes] = model_cells(&row["models"]);
        let [id, mode, right, difficulty] = [
            &row["id"],
            &row["options"]["mode"],
            &row["options"]["right"],
            &row["options"]["difficulty"],
        ]
        .map(|it| it.as_str().unwrap_or_default());
        let setup =
            format!("{mode}, {right}, difficulty {difficulty}, to {}", row["options"]["points"]);
        [
            id.into(),
            setup,
            beginner,
            middle,
            expert,
            minutes,
            percent(&row["exploited"]["rate"]),
            percent(&row["avoided"]["rate"]),
        ]
    }))
}

/// One opponent at every difficulty.
pub fn levels(
    options: &Options,
    opponent: &str,
    matches: u32,
    seed: u32,
    as_json: bool,
) -> Result<String, Error> {
    let mut rows = Vec::new();
    for difficulty in (1..=LEVELS)
        .map(|level| level.to_string())
        .chain(["easy", "normal", "hard"].map(String::from))
    {
        let options = options.with("right", opponent)?.with("difficulty", &difficulty)?;
        rows.push(json!({ "difficulty": difficulty, "models": against_models(&options, seed..seed.saturating_add(matches)) }));
    }
    if as_json {
        return Ok(format!("{:#}", Value::from(rows)));
    }
    Ok(table([opponent, "Beginner", "Middle", "Expert", "Minutes"], &rows, |row| {
        let [beginner, middle, expert, minutes] = model_cells(&row["models"]);
        [row["difficulty"].as_str().unwrap_or_default().into(), beginner, middle, expert, minutes]
    }))
}

fn percent(share: &Value) -> String {
    format!("{:.0} %", 100.0 * share.as_f64().unwrap_or_default())
}

fn model_cells(models: &Value) -> [String; 4] {
    let [beginner, middle, expert] = [0, 1, 2].map(|skill| percent(&models["wins"][skill]));
    [beginner, middle, expert, format!("{:.1}", models["minutes"].as_f64().unwrap_or_default())]
}
