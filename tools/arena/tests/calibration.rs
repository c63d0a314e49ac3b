//! The ladder and the levels against the model players. docs/ladder.md has the same figures from a
//! larger sample.

use serde_json::Value;
use std::process::Command;

/// With this many matches, two standard errors of any rate are at most the tolerance.
const MATCHES: u32 = 100;
const TOLERANCE: f64 = 0.1;
const MIDDLE: usize = 1;

fn rows(arguments: &str) -> Vec<Value> {
    sample(arguments, MATCHES)
}

fn sample(arguments: &str, matches: u32) -> Vec<Value> {
    let arguments = format!("{arguments} --matches {matches} --json");
    let output = Command::new(env!("CARGO_BIN_EXE_arena")).args(arguments.split(' ')).output();
    serde_json::from_slice(&output.unwrap().stdout).unwrap()
}

fn wins(rows: &[Value], style: &str, skill: usize) -> Vec<f64> {
    rows.iter().map(|row| row[style]["wins"][skill].as_f64().unwrap()).collect()
}

fn assert_falls_smoothly(rates: &[f64]) {
    for drop in rates.windows(2).map(|pair| pair[0] - pair[1]) {
        assert!((-TOLERANCE..0.3 + TOLERANCE).contains(&drop), "{rates:?}");
    }
}

/// How often the middle model wins each rung when it only returns, and when it aims.
const LADDER: [(f64, f64); 9] = [
    (1.00, 1.00),
    (0.84, 0.93),
    (0.62, 0.94),
    (0.71, 0.96),
    (0.02, 0.85),
    (0.87, 0.89),
    (0.29, 0.84),
    (0.57, 0.75),
    (0.62, 0.67),
];
/// The rungs on which aiming gains 20 points. docs/ladder.md says why the others gain less.
const AIM_PAYS: [usize; 4] = [3, 4, 5, 7];

#[test]
fn the_ladder_rises_smoothly_and_is_as_hard_as_the_manual_says() {
    let rungs = rows("--ladder");
    let returning = wins(&rungs, "models", MIDDLE);
    let aiming = wins(&rungs, "aiming", MIDDLE);
    assert_falls_smoothly(&aiming);
    for (index, (due_returning, due_aiming)) in LADDER.into_iter().enumerate() {
        assert!((returning[index] - due_returning).abs() <= TOLERANCE, "{returning:?}");
        assert!((aiming[index] - due_aiming).abs() <= TOLERANCE, "{aiming:?}");
    }
    for index in AIM_PAYS.map(|rung| rung - 1) {
        assert!(aiming[index] - returning[index] >= 0.2, "{aiming:?} against {returning:?}");
    }
    let beginner = wins(&rungs, "aiming", 0);
    assert!(beginner.windows(2).all(|pair| pair[0] - pair[1] <= 0.2 + TOLERANCE), "{beginner:?}");

    // A newcomer does not aim.
    let first_match = &rungs[0]["models"];
    assert!(first_match["wins"][0].as_f64().unwrap() >= 0.85);
    assert!(first_match["beginner"]["firstScoreSeconds"].as_f64().unwrap() < 20.0);
    assert!((0.75..1.25).contains(&first_match["beginner"]["minutes"].as_f64().unwrap()));
}

#[test]
fn levels_take_the_strong_opponents_from_easy_to_hard_with_no_cliff() {
    for opponent in ["adaptive", "champion"] {
        let levels = &rows(&format!("--mode arcade --points 3 --levels {opponent}"))[..20];
        for skill in 0..3 {
            assert_falls_smoothly(&wins(levels, "models", skill));
        }
        let middle = wins(levels, "models", MIDDLE);
        assert!(middle[0] > 0.9 && middle[19] < 0.2, "{opponent}: {middle:?}");
    }
}

#[test]
fn on_easy_the_beginner_wins_half_its_matches_or_more_against_every_opponent() {
    for mode in ["classic", "arcade"] {
        for profile in pong::roster() {
            let name = profile.name;
            // An opponent that plays from pixels takes a hundred times as long.
            let matches = if name.starts_with("vision") { 20 } else { MATCHES };
            let rows = sample(&format!("--mode {mode} --levels {name} --difficulty easy"), matches);
            let beginner = wins(&rows, "models", 0)[0];
            assert!(beginner >= 0.5, "{name} in {mode}: {beginner}");
        }
    }
}
