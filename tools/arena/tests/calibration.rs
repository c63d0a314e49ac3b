//! The ladder and the levels against the model players. A rate may stray from its target by the
//! sampling error.

use serde_json::Value;
use std::process::Command;

/// Two standard errors of a rate near one half.
fn sampling_error(matches: u32) -> f64 {
    1.0 / f64::from(matches).sqrt()
}

fn rows(arguments: &str, matches: u32) -> Vec<Value> {
    let arguments = format!("{arguments} --matches {matches} --json");
    let output = Command::new(env!("CARGO_BIN_EXE_arena")).args(arguments.split(' ')).output();
    serde_json::from_slice(&output.unwrap().stdout).unwrap()
}

fn wins(rows: &[Value], skill: usize) -> Vec<f64> {
    rows.iter().map(|row| row["models"]["wins"][skill].as_f64().unwrap()).collect()
}

fn assert_falls_smoothly(rows: &[Value], error: f64) {
    for rates in [0, 1, 2].map(|skill| wins(rows, skill)) {
        for drop in rates.windows(2).map(|pair| pair[0] - pair[1]) {
            assert!((-error..0.3 + error).contains(&drop), "{rates:?}");
        }
    }
}

fn assert_ladder_meets_its_targets(matches: u32) {
    let rungs = rows("--ladder", matches);
    assert_falls_smoothly(&rungs, sampling_error(matches));
    assert!((wins(&rungs, 0)[0] - 0.8).abs() < sampling_error(matches));
    assert!((0.1..=0.5).contains(wins(&rungs, 2).last().unwrap()));
    for rung in &rungs {
        let [used, avoided] = ["exploited", "avoided"].map(|it| rung[it]["rate"].as_f64().unwrap());
        assert!(used > avoided, "{rung}");
        assert!((1.4..2.6).contains(&rung["models"]["minutes"].as_f64().unwrap()), "{rung}");
    }
}

#[test]
fn the_ladder_rises_smoothly_and_every_flaw_is_real() {
    assert_ladder_meets_its_targets(16);
}

#[test]
#[ignore = "it takes minutes: npm test -- --long"]
fn the_ladder_meets_its_targets_on_the_manuals_sample() {
    assert_ladder_meets_its_targets(300);
}

#[test]
fn levels_take_the_strong_opponents_from_easy_to_hard_with_no_cliff() {
    for opponent in ["adaptive", "champion"] {
        let levels = &rows(&format!("--mode arcade --points 3 --levels {opponent}"), 50)[..20];
        assert_falls_smoothly(levels, sampling_error(50));
        let middle = wins(levels, 1);
        assert!(middle[0] > 0.9 && middle[19] < 0.2, "{opponent}: {middle:?}");
    }
}
