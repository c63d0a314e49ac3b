//! What learn.html claims. Its experiments always run from seed 1.

use pong::{Game, Options, Progress, Recipe, Side, Trainer};
use rayon::prelude::*;
use serde_json::Value;
use std::collections::BTreeMap;

fn trainer(seed: u32, [name, value]: [&str; 2]) -> Trainer {
    let recipe = Recipe::default().with("seed", &seed.to_string()).unwrap();
    Trainer::new(&recipe.with(name, value).unwrap())
}

fn run(seed: u32, change: [&str; 2]) -> Vec<Progress> {
    trainer(seed, change).map(Result::unwrap).collect()
}

/// Its mean share of points over some iterations. One evaluation alone is noisy.
fn won(iterations: &[Progress]) -> f64 {
    iterations.iter().map(|it| it.won).sum::<f64>() / iterations.len() as f64
}

fn first_to_win_half(run: &[Progress]) -> usize {
    run.iter().position(|it| it.won >= 0.5).unwrap()
}

/// Each experiment's change and finding.
fn experiments() -> Vec<([String; 2], String)> {
    let text = include_str!("../../../www/features/learn/experiments.json");
    let read = |experiment: Value| {
        let change = serde_json::from_value(experiment["change"].clone()).unwrap();
        (change, experiment["finding"].as_str().unwrap().to_string())
    };
    serde_json::from_str::<Vec<Value>>(text).unwrap().into_iter().map(read).collect()
}

/// A sentence that is not listed here fails, so none can be reworded without its check.
fn is_true(sentence: &str, changed: &[Progress], standard: &[Progress]) -> bool {
    let ends_up = |run: &[Progress], is_within: fn(f64) -> bool| {
        is_within(won(&run[50..])) && is_within(run[60].won)
    };
    match sentence {
        "No" | "They are not better here" => won(&changed[50..]) < won(&standard[50..]) - 0.1,
        "Taught by Sloppy Adaptive, it ends up winning under half of the exam's points" => {
            ends_up(changed, |won| won < 0.5)
        }
        "The standard run, which practises against the examiner, wins over three quarters" => {
            ends_up(standard, |won| won > 0.75)
        }
        "At this learning rate it takes twice as long to win half of its points, and then it levels off" =>
        {
            let is_level = (won(&changed[50..]) - won(&changed[35..45])).abs() < 0.08;
            first_to_win_half(changed) >= 2 * first_to_win_half(standard) && is_level
        }
        "Now try a rate of 1, which diverges in its first lesson" => {
            trainer(1, ["rate", "1"]).nth(1).unwrap().is_err()
        }
        "Four units in a layer are enough to end up winning over two thirds of the points" => {
            ends_up(changed, |won| won > 2.0 / 3.0)
        }
        "Sixteen get to half of them sooner" => {
            first_to_win_half(standard) < first_to_win_half(changed)
        }
        _ => false,
    }
}

#[test]
fn every_sentence_of_every_finding_is_true_of_its_curves() {
    let standard = run(1, ["reward", "hints"]);
    assert!(standard[0].won < 0.2);
    experiments().par_iter().for_each(|([name, value], finding)| {
        let changed = run(1, [name, value]);
        for sentence in finding.trim_end_matches('.').split(". ") {
            assert!(is_true(sentence, &changed, &standard), "{sentence}");
        }
    });
}

fn assert_it_learns_with_or_without_shaping(seed: u32) {
    let shaped = run(seed, ["reward", "hints"]);
    let sparse = run(seed, ["reward", "points"]);
    assert!(won(&shaped[50..]) > 0.6, "seed {seed}");
    assert!(won(&sparse) > won(&shaped) - 0.1, "seed {seed}: {}", won(&sparse));
}

#[test]
fn points_alone_teach_about_as_quickly() {
    assert_it_learns_with_or_without_shaping(1);
}

#[test]
#[ignore = "it takes minutes: npm test -- --long"]
fn it_learns_from_four_more_seeds() {
    (2..=5).into_par_iter().for_each(assert_it_learns_with_or_without_shaping);
}

#[test]
fn the_arcade_recipe_beats_the_sharpest_adaptive_on_unseen_seeds_from_both_sides() {
    let text = include_str!("../../../www/features/learn/arcade-recipe.json");
    let mut recipe = Recipe::default();
    for (name, value) in serde_json::from_str::<BTreeMap<String, String>>(text).unwrap() {
        recipe = recipe.with(&name, &value).unwrap();
    }
    let network = Trainer::new(&recipe).last().unwrap().unwrap().network;
    for side in Side::BOTH {
        let wins = |&seed: &u32| {
            let choices = [
                ("mode", "arcade"),
                ("left", "adaptive:0"),
                ("right", "adaptive:0"),
                ("seed", &seed.to_string()),
            ];
            let mut options = Options::default();
            for (name, value) in choices {
                options = options.with(name, value).unwrap();
            }
            let mut game = Game::new(&options);
            game.set_network(side, &network, "").unwrap();
            game.advance(u32::MAX);
            game.state().winner == Some(side)
        };
        let won = (5000..5050).filter(wins).count();
        println!("{side:?}: {won} of 50");
        assert!(won > 35, "{side:?}: {won} of 50");
    }
}
