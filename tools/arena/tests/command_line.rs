//! The arena as its users run it.

use serde_json::Value;
use std::process::{Command, Output};

fn arena(arguments: &str, threads: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_arena"))
        .args(arguments.split(' '))
        .env("RAYON_NUM_THREADS", threads)
        .output()
        .unwrap()
}

fn printed(arguments: &str, threads: &str) -> String {
    let output = arena(arguments, threads);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_seed_gives_one_table_on_any_number_of_threads() {
    let table = |seed, threads| {
        printed(&format!("--matches 30 --seed {seed} Adaptive linear follower:0.9"), threads)
    };
    assert_eq!(table(5, "1"), table(5, "7"));
    assert_ne!(
        table(5, "2").split_once('\n').unwrap().1,
        table(500, "2").split_once('\n').unwrap().1
    );
}

#[test]
fn tacticians_use_every_item_and_at_least_six_a_match() {
    let report: Value =
        serde_json::from_str(&printed("--mode power --json tactician tactician", "2")).unwrap();
    assert_eq!(report["items"]["uses"].as_object().unwrap().len(), 11);
    assert!(report["items"]["medianUses"].as_u64().unwrap() >= 6);
}

#[test]
fn solo_ranks_by_mean_score() {
    let report: Value =
        serde_json::from_str(&printed("--mode SOLO --matches 9 --json follower:0 champion", "2"))
            .unwrap();
    assert_eq!(report["standings"][0]["name"], "champion");
}

#[test]
fn a_bad_name_lists_the_good_ones() {
    for name in ["champ", "human", "adaptive:17"] {
        let output = arena(&format!("linear {name}"), "1");
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && message.contains(name) && message.contains("vision:follow")
        );
    }
    assert!(printed("--help", "1").contains("champion"));
}

#[test]
fn a_short_soak_finds_no_fault() {
    assert!(printed("--soak 600", "2").starts_with("600 matches"));
}

#[test]
fn a_position_prints_each_opponents_odds() {
    let arguments = "--mode arcade --position ball:60,240,300,450 linear linear:bounces=2";
    let rows: Value = serde_json::from_str(&printed(&format!("--json {arguments}"), "1")).unwrap();
    assert_eq!([&rows[0]["chance"], &rows[1]["chance"]], [0.0, 1.0]);
    assert!(printed(arguments, "1").contains("100 %"));
    let refused = arena("--position ball:60,240,300,450 linear:bounces=-1", "1");
    assert!(String::from_utf8(refused.stderr).unwrap().contains("bounces must be a whole number"));
}
