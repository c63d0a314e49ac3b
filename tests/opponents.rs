//! Whole matches through the public API: the tutorial's figures, and short forms of the arena's.

use pong::{EventKind, Game, Options, Side, State, roster};

fn play(mode: &str, left: &str, right: &str, points: Option<u32>, seed: u32) -> (State, usize) {
    let mut options = Options::default();
    for (name, value) in
        [("mode", mode), ("left", left), ("right", right), ("seed", &seed.to_string())]
    {
        options = options.with(name, value).unwrap();
    }
    if let Some(points) = points {
        options = options.with("points", &points.to_string()).unwrap();
    }
    let mut game = Game::new(&options);
    let events = game.advance(2 * 60 * 60 * 120);
    assert_eq!(events.last().unwrap().kind, EventKind::Ended);
    (game.state(), events.iter().filter(|event| event.kind == EventKind::Hit).count())
}

/// How many of these matches `first` wins, with sides swapped each time.
fn wins(mode: &str, first: &str, second: &str, points: Option<u32>, matches: u32) -> usize {
    let won = |&seed: &u32| match seed % 2 {
        0 => play(mode, first, second, points, seed).0.winner == Some(Side::Left),
        _ => play(mode, second, first, points, seed).0.winner == Some(Side::Right),
    };
    (0..matches).filter(won).count()
}

#[test]
fn classic_plays_like_the_tutorial() {
    let table = [
        ("adaptive", "adaptive", 0.5, 8.46, Some(7.56)),
        ("adaptive:0", "adaptive:8", 0.886, 11.29, None),
        ("adaptive:8", "adaptive:8", 0.492, 8.83, None),
        ("adaptive:16", "adaptive:8", 0.097, 3.33, None),
    ];
    for (left, right, share, returns, losing_score) in table {
        let matches: Vec<_> =
            (0..1000).map(|seed| play("classic", left, right, None, seed)).collect();
        let total = |count: &dyn Fn(&(State, usize)) -> u32| {
            f64::from(matches.iter().map(count).sum::<u32>())
        };
        let points = total(&|(state, _)| state.score.left + state.score.right);
        let found_share = total(&|(state, _)| state.score.left) / points;
        let found_returns = total(&|(_, hits)| *hits as u32) / points;
        let found_losing = total(&|(state, _)| state.score.left.min(state.score.right)) / 1000.0;
        println!(
            "{left} v {right}: share {found_share:.3}, returns {found_returns:.2}, losing score {found_losing:.2}"
        );
        assert!(
            (found_share - share).abs() <= 0.05 && (found_returns / returns - 1.0).abs() <= 0.1
        );
        assert!(losing_score.is_none_or(|due: f64| (found_losing - due).abs() <= 0.3));
    }
}

#[test]
fn champion_beats_every_opponent_at_its_default() {
    for mode in ["classic", "arcade"] {
        for other in roster()
            .iter()
            .map(|profile| profile.name)
            .filter(|&name| name != "champion")
            .chain(["adaptive:0"])
        {
            let (points, matches) =
                if other.starts_with("vision") { (Some(3), 2) } else { (None, 20) };
            assert_eq!(
                wins(mode, "champion", other, points, matches),
                matches as usize,
                "{other} in {mode}"
            );
        }
    }
}

#[test]
fn champion_beats_every_setting_but_a_flawless_follower_in_classic() {
    let levels = (0..=16).map(|level| format!("adaptive:{level}"));
    for other in levels.chain(["0", "0.5", "0.95", "0.99"].map(|skill| format!("follower:{skill}")))
    {
        for mode in ["classic", "arcade"] {
            assert_eq!(wins(mode, "champion", &other, None, 4), 4, "{other} in {mode}");
        }
    }
    assert_eq!(wins("arcade", "champion", "follower:1", None, 4), 4);
    assert!((10..20).contains(&wins("classic", "champion", "follower:1", None, 20)));
}

#[test]
fn vision_beats_its_chasing_twin_and_adaptive() {
    assert!(wins("arcade", "vision", "vision:follow", Some(3), 5) >= 4);
    assert!(wins("classic", "vision", "adaptive", Some(3), 5) >= 4);
}

#[test]
fn tactician_beats_adaptive_in_power() {
    assert!(wins("power", "tactician", "adaptive", None, 200) >= 130);
}

#[test]
fn followers_solo_score_rises_with_its_skill() {
    let total =
        |name| (0..300).map(|seed| play("solo", name, name, None, seed).0.score.left).sum::<u32>();
    let totals = ["follower:0.5", "follower", "follower:1"].map(total);
    assert!(totals[0] < totals[1] && totals[1] < totals[2], "{totals:?}");
}

#[test]
fn even_the_longest_matches_end() {
    for mode in ["classic", "arcade", "solo", "power"] {
        for player in ["champion", "human"] {
            assert_eq!(play(mode, player, player, None, 1).0.winner.is_none(), mode == "solo");
        }
    }
}

/// Its share of points and of matches, from both sides, on seeds that it never trained on.
fn neural_against(mode: &str, other: &str, difficulty: &str, seeds: u32) -> (f64, f64) {
    let mut points = 0;
    let mut all_points = 0;
    let mut matches = 0;
    for (seed, side) in (0..seeds).flat_map(|seed| Side::BOTH.map(|side| (seed.to_string(), side)))
    {
        let choices = [
            ("mode", mode),
            ("difficulty", difficulty),
            ("seed", &seed),
            (side.name(), "neural"),
            (side.other().name(), other),
        ];
        let options = choices
            .iter()
            .fold(Options::default(), |options, (name, value)| options.with(name, value).unwrap());
        let mut game = Game::new(&options);
        game.advance(u32::MAX);
        let State { score, winner, .. } = game.state();
        points += score[side];
        all_points += score.left + score.right;
        matches += u32::from(winner == Some(side));
    }
    (f64::from(points) / f64::from(all_points), f64::from(matches) / f64::from(2 * seeds))
}

#[test]
fn neural_beats_the_tutorials_best_and_weakens_with_the_difficulty() {
    let share = |difficulty, seeds| neural_against("classic", "adaptive:0", difficulty, seeds).0;
    let [hard, normal, easy] = [share("hard", 200), share("normal", 20), share("easy", 20)];
    assert!(hard >= 0.85 && normal < hard - 0.05 && easy < normal - 0.05, "{hard} {normal} {easy}");
    for mode in ["classic", "arcade"] {
        for other in ["linear", "follower"] {
            assert!(neural_against(mode, other, "hard", 20).1 > 0.5, "{other} in {mode}");
        }
    }
}
