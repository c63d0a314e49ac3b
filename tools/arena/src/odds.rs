//! Each opponent's chance of returning one ball.

use crate::report::table;
use pong::{Game, Options};
use serde_json::{Value, json};

/// `options` has the position. Each opponent takes both sides, so that it faces the ball either way.
pub fn run(options: &Options, names: &[String], as_json: bool) -> Result<String, pong::Error> {
    let mut rows = Vec::new();
    for name in names {
        let game = Game::new(&options.with("left", name)?.with("right", name)?);
        let chance = game.odds().map(|odds| odds.chance);
        rows.push(json!({ "name": name, "chance": chance }));
    }
    if as_json {
        return Ok(format!("{:#}", Value::from(rows)));
    }
    Ok(table(["Opponent", "Returns it"], &rows, |row| {
        let name = row["name"].as_str().unwrap_or_default();
        let chance = row["chance"].as_f64().unwrap_or_default();
        [name.to_string(), format!("{:.0} %", 100.0 * chance)]
    }))
}
