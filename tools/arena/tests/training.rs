//! What learn.html claims.

use pong::{Progress, Recipe, Trainer};
use rayon::prelude::*;
use serde_json::Value;

fn run(seed: u32, [name, value]: [&str; 2]) -> Vec<Progress> {
    let recipe = Recipe::default().with("seed", &seed.to_string()).unwrap().with(name, value);
    Trainer::new(&recipe.unwrap()).map(Result::unwrap).collect()
}

/// Its mean share of points over some lessons. One exam alone is noisy.
fn won(lessons: &[Progress]) -> f64 {
    lessons.iter().map(|it| it.won).sum::<f64>() / lessons.len() as f64
}

fn assert_claims_hold(seed: u32) {
    let experiments = include_str!("../../../www/pages/learn/experiments.json");
    let experiments: Vec<Value> = serde_json::from_str(experiments).unwrap();
    let standard = run(seed, ["reward", "hints"]);
    assert!(standard[0].won < 0.2 && won(&standard[50..]) > 0.6, "seed {seed}");
    let unhinted = run(seed, ["reward", "points"]);
    assert!(won(&unhinted) > won(&standard) - 0.1, "seed {seed}: {}", won(&unhinted));
    experiments.par_iter().for_each(|experiment| {
        let change = [0, 1].map(|index| experiment["change"][index].as_str().unwrap());
        let changed = run(seed, change);
        // A small network is said only to be slower. The others also end up worse.
        let lessons = if change[0] == "size" { 0..20 } else { 50..61 };
        let [usual, found] = [&standard, &changed].map(|run| won(&run[lessons.clone()]));
        assert!(found < usual - 0.05, "seed {seed}, {change:?}: {found} against {usual}");
    });
}

#[test]
fn the_standard_run_learns_and_each_experiment_shows_what_it_says() {
    assert_claims_hold(1);
}

#[test]
#[ignore = "it takes minutes: npm test -- --long"]
fn the_claims_hold_on_four_more_seeds() {
    (2..=5).into_par_iter().for_each(assert_claims_hold);
}
