//! Results as JSON, and that same JSON as Markdown tables.

use crate::statistics::{mean, ratings, share};
use crate::tournament::{Outcome, Pairing, Plan};
use comfy_table::presets::ASCII_MARKDOWN;
use pong::State;
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub fn round_robin(plan: &Plan, mode: &str, pairings: &[Pairing], as_json: bool) -> String {
    let count = plan.names.len();
    let mut wins = vec![vec![0.0; count]; count];
    for pairing in pairings {
        wins[pairing.first][pairing.second] = pairing.wins() as f64;
        wins[pairing.second][pairing.first] = (pairing.outcomes.len() - pairing.wins()) as f64;
    }
    let mut standings = Vec::new();
    for (player, rating) in ratings(&wins).into_iter().enumerate() {
        let played =
            pairings.iter().filter(|pairing| [pairing.first, pairing.second].contains(&player));
        let outcomes: Vec<&Outcome> = played.flat_map(|pairing| &pairing.outcomes).collect();
        let mut standing = summary(wins[player].iter().sum::<f64>() as usize, &outcomes);
        standing["name"] = json!(plan.names[player]);
        standing["rating"] = json!(rating.round());
        standings.push(standing);
    }
    standings.sort_by(|a, b| number(&b["rating"]).total_cmp(&number(&a["rating"])));
    let pairs: Vec<Value> = pairings.iter().map(|pairing| pair(plan, pairing)).collect();
    let items = items(pairings);
    if as_json {
        let matches = plan.matches;
        let seed = plan.seed;
        return format!(
            "{:#}",
            json!({ "mode": mode, "matches": matches, "seed": seed, "standings": standings, "pairs": pairs, "items": items })
        );
    }

    let standing =
        |row: &Value| [text(&row["name"]), whole(&row["rating"]), win_rate(row), returns(row)];
    let pairing = |row: &Value| {
        let names = format!("{} v {}", text(&row["first"]), text(&row["second"]));
        [names, win_rate(row), format!("{:.3}", number(&row["pointShare"])), returns(row)]
    };
    let mut sections = vec![
        format!("{mode}: {} matches a pair, from seed {}", plan.matches, plan.seed),
        table(
            ["Opponent", "Rating", "Wins (95 % interval)", "Returns a point"],
            &standings,
            standing,
        ),
        table(
            ["Pair", "First one's wins", "Its share of points", "Returns a point"],
            &pairs,
            pairing,
        ),
    ];
    if let Some(uses) = items["uses"].as_object() {
        let counts: Vec<String> =
            uses.iter().map(|(item, count)| format!("{item} {count}")).collect();
        sections.push(format!(
            "Items used: {} in the median match. In all: {}.",
            items["medianUses"],
            counts.join(", ")
        ));
    }
    sections.join("\n\n")
}

fn summary(wins: usize, outcomes: &[&Outcome]) -> Value {
    let (rate, interval) = share(wins, outcomes.len());
    let points: u32 = outcomes.iter().map(|outcome| outcome.points + outcome.points_against).sum();
    let returns: usize = outcomes.iter().map(|outcome| outcome.returns).sum();
    json!({ "wins": wins, "winRate": rate, "interval": interval, "returnsPerPoint": returns as f64 / f64::from(points) })
}

fn pair(plan: &Plan, pairing: &Pairing) -> Value {
    let outcomes: Vec<&Outcome> = pairing.outcomes.iter().collect();
    let total =
        |points: fn(&Outcome) -> u32| f64::from(pairing.outcomes.iter().map(points).sum::<u32>());
    let won = total(|outcome| outcome.points);
    let lost = total(|outcome| outcome.points_against);
    let mut pair = summary(pairing.wins(), &outcomes);
    pair["first"] = json!(plan.names[pairing.first]);
    pair["second"] = json!(plan.names[pairing.second]);
    pair["pointShare"] = json!(won / (won + lost));
    pair
}

/// Null if nobody used one.
fn items(pairings: &[Pairing]) -> Value {
    let mut uses = BTreeMap::<&str, u32>::new();
    let mut per_match = Vec::new();
    for outcome in pairings.iter().flat_map(|pairing| &pairing.outcomes) {
        per_match.push(outcome.items_used.len());
        for item in &outcome.items_used {
            *uses.entry(item).or_default() += 1;
        }
    }
    per_match.sort_unstable();
    if uses.is_empty() {
        Value::Null
    } else {
        json!({ "medianUses": per_match[per_match.len() / 2], "uses": uses })
    }
}

pub fn solo(plan: &Plan, scores: &[Vec<f64>], as_json: bool) -> String {
    let standing = |(name, scores): (&String, &Vec<f64>)| {
        let (mean, interval) = mean(scores);
        json!({ "name": name, "meanScore": mean, "interval": interval, "best": scores.iter().copied().fold(0.0, f64::max) })
    };
    let mut standings: Vec<Value> = plan.names.iter().zip(scores).map(standing).collect();
    standings.sort_by(|a, b| number(&b["meanScore"]).total_cmp(&number(&a["meanScore"])));
    if as_json {
        return format!(
            "{:#}",
            json!({ "mode": "solo", "matches": plan.matches, "seed": plan.seed, "standings": standings })
        );
    }
    let table = table(["Opponent", "Mean score (95 % interval)", "Best"], &standings, |row| {
        [text(&row["name"]), with_interval(row, "meanScore", 1.0, ""), whole(&row["best"])]
    });
    format!("solo: {} runs each, from seed {}\n\n{table}", plan.matches, plan.seed)
}

pub fn replay(state: &State, as_json: bool) -> String {
    let tick = state.tick;
    let left = state.score.left;
    let right = state.score.right;
    let hash = &state.hash;
    if as_json {
        format!(
            "{:#}",
            json!({ "tick": tick, "score": { "left": left, "right": right }, "hash": hash })
        )
    } else {
        format!("{left}–{right} after {tick} ticks, hash {hash}")
    }
}

fn number(value: &Value) -> f64 {
    value.as_f64().expect("this report put a number there")
}

fn whole(value: &Value) -> String {
    format!("{:.0}", number(value))
}

fn text(value: &Value) -> String {
    value.as_str().expect("this report put text there").to_string()
}

fn with_interval(row: &Value, field: &str, scale: f64, unit: &str) -> String {
    let [value, low, high] =
        [&row[field], &row["interval"][0], &row["interval"][1]].map(|value| number(value) * scale);
    format!("{value:.1}{unit} ({low:.1}–{high:.1})")
}

fn win_rate(row: &Value) -> String {
    with_interval(row, "winRate", 100.0, " %")
}

fn returns(row: &Value) -> String {
    format!("{:.1}", number(&row["returnsPerPoint"]))
}

pub fn table<const N: usize>(
    heads: [&str; N],
    rows: &[Value],
    cells: impl Fn(&Value) -> [String; N],
) -> String {
    let mut table = comfy_table::Table::new();
    table.load_preset(ASCII_MARKDOWN).set_header(heads).add_rows(rows.iter().map(cells)).to_string()
}
