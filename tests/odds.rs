//! The odds, and the opponents' words, must be true.

use pong::{EventKind, Game, Grid, Input, Mode, Options, Side, roster};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const BALLS: u32 = 20_000;
const TOLERANCE: f64 = 0.05;
/// With fewer balls than this, luck alone could put a band outside the tolerance.
const MIN_BALLS_IN_BAND: u32 = 400;

fn game(mode: Mode, right: &str, difficulty: &str, position: &str, seed: u32) -> Game {
    let pairs = [("right", right), ("difficulty", difficulty), ("position", position)];
    let start = Options::default().with_mode(mode).with_seed(seed);
    Game::new(
        &pairs.iter().fold(start, |options, (name, value)| options.with(name, value).unwrap()),
    )
}

/// A ball on its way to the right, of which some part has been played, so that the opponent has a memory.
fn random_ball(mode: Mode, right: &str, difficulty: &str, seed: u32) -> Game {
    ball_near(mode, right, difficulty, seed, seed)
}

/// A ball that is a step aside from the one of the seed `near`, in a match with its own luck.
fn ball_near(mode: Mode, right: &str, difficulty: &str, near: u32, seed: u32) -> Game {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(near.into());
    let x = random.random_range(30.0..400.0) + 0.1 * f64::from(seed - near);
    let y = random.random_range(20.0..460.0);
    let dx = random.random_range(250.0..800.0);
    let dy = random.random_range(-500.0..500.0);
    // Follower never corrects, so it has a chance only if it starts about level with the ball.
    let spread = if right == "follower" { 40.0 } else { 400.0 };
    let paddle = f64::clamp(y + random.random_range(-spread..spread), 42.0, 438.0);
    let position = format!("ball: {x} {y} {dx} {dy}; right: {paddle}");
    let mut game = game(mode, right, difficulty, &position, seed);
    game.advance(if near.is_multiple_of(2) { 0 } else { random.random_range(1..25) });
    game
}

fn is_returned(game: &mut Game) -> bool {
    loop {
        let events = game.advance(4);
        if let Some(event) =
            events.iter().find(|it| matches!(it.kind, EventKind::Hit | EventKind::Point))
        {
            return event.kind == EventKind::Hit;
        }
    }
}

/// For the balls given about 10 %, 30 % and so on: how many there were, and how far out their odds were.
fn errors_by_band(mut trial: impl FnMut(u32) -> (f64, bool)) -> [(u32, f64); 5] {
    let mut bands = [(0, 0.0); 5];
    for (chance, is_returned) in (0..BALLS).map(&mut trial) {
        if chance > 0.0 && chance < 1.0 {
            let (count, surplus) = &mut bands[(5.0 * chance) as usize];
            *count += 1;
            *surplus += f64::from(is_returned) - chance;
        }
    }
    bands.map(|(count, surplus)| (count, surplus / f64::from(count.max(1))))
}

fn is_calibrated(bands: &[(u32, f64)]) -> bool {
    bands.iter().all(|&(count, error)| count < MIN_BALLS_IN_BAND || error.abs() <= TOLERANCE)
}

fn assert_calibrated(right: &str, modes: &[Mode], difficulties: &[&str]) {
    // Long shots are rare, so each is followed by its neighbours until their band is full.
    let mut near = 0;
    let mut neighbours_left = 0;
    let mut long_shots = 0;
    let bands = errors_by_band(|seed| {
        let is_fresh = neighbours_left == 0;
        if is_fresh {
            near = seed;
        } else {
            neighbours_left -= 1;
        }
        let mode = modes[near as usize / 2 % modes.len()];
        let difficulty = difficulties[near as usize / 12 % difficulties.len()];
        let mut game = ball_near(mode, right, difficulty, near, seed);
        let chance = game.odds().unwrap().chance;
        if chance > 0.0 && chance < 0.2 {
            long_shots += 1;
            if is_fresh && long_shots < 2 * MIN_BALLS_IN_BAND {
                neighbours_left = 60;
            }
        }
        (chance, is_returned(&mut game))
    });
    println!("{right}: {bands:.3?}");
    assert!(bands.iter().all(|&(count, _)| count >= MIN_BALLS_IN_BAND), "{right}: {bands:?}");
    assert!(is_calibrated(&bands), "{right}: {bands:?}");
}

const TWO_MODES: [Mode; 2] = [Mode::Classic, Mode::Arcade];

#[test]
fn adaptives_odds_are_true() {
    assert_calibrated("adaptive", &TWO_MODES, &["easy", "normal", "hard", "10"]);
}

#[test]
fn tacticians_odds_are_true() {
    assert_calibrated("tactician", &[Mode::Power], &["easy", "normal", "hard", "10"]);
}

#[test]
fn followers_odds_are_true() {
    assert_calibrated("follower", &TWO_MODES, &["normal", "normal", "easy", "18"]);
}

#[test]
fn neurals_odds_are_true() {
    assert_calibrated("neural", &TWO_MODES, &["easy", "normal", "10"]);
}

#[test]
fn the_odds_of_a_sure_opponent_with_a_limited_attention_are_true() {
    assert_calibrated("linear", &TWO_MODES, &["1", "easy", "10", "20"]);
}

#[test]
fn odds_for_a_slightly_different_opponent_fail_the_same_check() {
    let bands = errors_by_band(|seed| {
        let [told, mut real] =
            ["adaptive:6", "adaptive:8"].map(|it| random_ball(Mode::Arcade, it, "normal", seed));
        (told.odds().unwrap().chance, is_returned(&mut real))
    });
    assert!(!is_calibrated(&bands), "{bands:?}");
}

#[test]
fn an_opponent_with_no_chance_in_it_gets_0_or_1_and_is_right() {
    let sure = [
        "linear",
        "champion",
        "neural",
        "follower:1",
        "adaptive:error=0",
        "vision",
        "vision:follow",
    ];
    for right in sure {
        let mut returns = 0;
        let balls = if right.starts_with("vision") { 150 } else { 2000 };
        // To one that plays from pixels, where an item appears is a matter of chance.
        let modes = if right.starts_with("vision") { 2 } else { 3 };
        for seed in 0..balls {
            let mode = [Mode::Classic, Mode::Arcade, Mode::Power][seed as usize / 2 % modes];
            let mut game = random_ball(mode, right, "hard", seed);
            let chance = game.odds().unwrap().chance;
            assert_eq!(chance, f64::from(is_returned(&mut game)), "{right}, seed {seed}");
            returns += chance as u32;
        }
        assert!(returns > balls / 20 && returns < balls, "{right}: {returns}");
    }
}

const GRID: Grid =
    Grid { dx: [200.0, 800.0], dy: [-600.0, 600.0], columns: 6, rows: 8, samples: 16 };

#[test]
fn asking_changes_nothing_and_tells_nothing_of_the_matchs_own_random_numbers() {
    for (mode, right) in
        [(Mode::Classic, "adaptive"), (Mode::Power, "tactician"), (Mode::Arcade, "neural")]
    {
        let at = |position, seed| game(mode, right, "normal", position, seed);
        let answers = |seed| {
            let going = at("ball: 60 240 500 300; right: 120", seed);
            (
                going.odds(),
                going.miss_map(&GRID).unwrap(),
                at("ball: 200 240 -400 200", seed).shots(),
            )
        };
        assert_eq!(answers(1), answers(2));

        let mut asked = at("ball: 60 240 500 300", 1);
        let mut unasked = at("ball: 60 240 500 300", 1);
        for _ in 0..20 {
            asked.odds();
            asked.shots();
            asked.miss_map(&GRID).unwrap();
            asked.advance(50);
        }
        unasked.advance(1000);
        assert_eq!(asked.state(), unasked.state());
    }
}

#[test]
fn each_cell_of_a_map_is_the_odds_of_that_ball() {
    for right in ["linear", "champion", "vision:follow"] {
        let at = |dx: f64, dy: f64| {
            game(Mode::Arcade, right, "normal", &format!("ball: 60 240 {dx} {dy}"), 1)
        };
        let map = at(300.0, 0.0).miss_map(&GRID).unwrap();
        for (index, &miss) in map.iter().enumerate() {
            let ball = at(250.0 + 100.0 * (index % 6) as f64, -525.0 + 150.0 * (index / 6) as f64);
            assert_eq!(f64::from(miss), 1.0 - ball.odds().unwrap().chance, "{right}, cell {index}");
        }
    }
    let game = game(Mode::Arcade, "linear", "normal", "ball: 60 240 300 0", 1);
    assert!(
        game.miss_map(&Grid { dx: [-500.0, 19.0], ..GRID })
            .unwrap()
            .iter()
            .all(|cell| cell.is_nan())
    );
    let huge = Grid { columns: 1001, rows: 1000, samples: 1, ..GRID };
    assert!(game.miss_map(&huge).unwrap_err().to_string().contains("a million"));
}

#[test]
fn each_shot_leaves_as_it_says_and_scores_if_it_says() {
    let mut outcomes = Vec::new();
    for (mode, count) in [(Mode::Arcade, 7), (Mode::Classic, 3)] {
        let start = game(mode, "linear", "normal", "ball: 400 60 -300 150; hits: 1", 1);
        let shots = start.shots();
        assert_eq!(shots.len(), count);
        for shot in shots {
            let mut game = start.fork();
            let stance = game.state().landing.unwrap().y - 35.0 * shot.offset;
            while game.ball().dx < 0.0 {
                let input = if game.ball().x < 23.0 {
                    Input::moving(shot.push)
                } else {
                    Input::toward(stance)
                };
                game.input(Side::Left, input).unwrap();
                game.advance(1);
            }
            assert_eq!((game.ball().dx, game.ball().dy), (shot.dx, shot.dy));
            assert_eq!(shot.chance, f64::from(!is_returned(&mut game)));
            outcomes.push(shot.chance);
        }
    }
    assert!(outcomes.contains(&0.0) && outcomes.contains(&1.0));
}

#[test]
fn while_an_opponent_says_that_it_is_sure_its_guess_is_within_reach() {
    for mode in Mode::ALL {
        for profile in roster() {
            let mut sure_ticks = 0;
            let mut true_ticks = 0;
            for seed in 0..if profile.name.starts_with("vision") { 3 } else { 30 } {
                let players = [("left", profile.name), ("right", "champion")];
                let start = Options::default().with_mode(mode).with_seed(seed);
                let mut game = Game::new(
                    &players.iter().fold(start, |it, (name, value)| it.with(name, value).unwrap()),
                );
                for _ in 0..2000 {
                    game.advance(6);
                    let state = game.state();
                    let (Some(prediction), Some(landing)) = (state.predictions.left, state.landing)
                    else {
                        continue;
                    };
                    if game.thinking(Side::Left).unwrap().mood == "sure" {
                        let reach = state.paddles.left.unwrap().height / 2.0 + 5.0;
                        sure_ticks += 1;
                        true_ticks += u32::from((prediction.guess - landing.y).abs() <= reach);
                    }
                }
            }
            let share = f64::from(true_ticks) / f64::from(sure_ticks);
            println!("{} in {mode:?}: {share:.3} of {sure_ticks}", profile.name);
            assert!(sure_ticks == 0 || share >= 0.95, "{} in {mode:?}: {share}", profile.name);
            assert!(sure_ticks > 1000 || profile.name != "adaptive", "{mode:?}");
        }
    }
}
