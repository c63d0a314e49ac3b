//! Positions, parameters and forks, through the public API.

use pong::{EventKind, Game, Input, Mode, Options, Phase, Seat, Side, roster};
use std::fs;

const POSITION: &str = "ball: 60 240 300 450; left: 240; right: 380; score: 3 2; hits: 4";

fn options(pairs: &[(&str, &str)]) -> Options {
    let start = Options::default().with_seed(1);
    pairs.iter().fold(start, |options, (name, value)| options.with(name, value).unwrap())
}

fn fault(name: &str, value: &str) -> String {
    Options::default().with(name, value).err().expect("it was accepted").to_string()
}

#[test]
fn a_match_starts_in_a_rally_at_its_position_and_later_points_are_served() {
    for mode in Mode::ALL {
        for profile in roster() {
            let players = [("left", profile.name), ("right", profile.name)];
            let options = options(&players).with_mode(mode).with("position", POSITION).unwrap();
            let mut game = Game::new(&options);
            let state = game.state();
            assert_eq!((state.tick, state.phase, state.score.left), (0, Phase::Rally, 3));
            assert_eq!((state.ball.x, state.ball.dy), (60.0, 450.0));
            assert!(
                !game
                    .advance(300)
                    .iter()
                    .any(|event| event.tick < 150 && event.kind == EventKind::Serve)
            );
        }
    }
    let mut game = Game::new(&options(&[("right", "human"), ("position", POSITION)]));
    let kinds: Vec<_> = game.advance(600).into_iter().map(|event| event.kind).collect();
    assert!(kinds.windows(2).any(|pair| pair == [EventKind::Point, EventKind::Serve]));
}

#[test]
fn how_a_position_is_typed_does_not_matter() {
    let typed = [
        POSITION,
        "  HITS:4 ;Score : 3,2;right:380.0; left: +240;BALL: 60, 240, 3e2,450; ",
        "ball:\u{a0}60\t240 300 450\r\nright: 380\r\nscore: 3 2\nhits: 4;",
    ];
    for text in typed {
        assert_eq!(Game::new(&options(&[("position", text)])).position().to_string(), POSITION);
    }
    let rounded = Game::new(&options(&[("position", "ball: 60.126 240 −300.5 -0.001")])).position();
    assert!(rounded.to_string().starts_with("ball: 60.13 240 -300.5 0; left: 240;"));
}

#[test]
fn a_bad_position_is_refused_by_its_part_with_what_is_accepted() {
    for (text, words) in [
        ("ball: 641 240 300 0", "ball must be on the court"),
        ("ball: 60 16 300 0", "y from 17 to 463"),
        ("ball: 10 250 300 0", "clear of the left paddle"),
        ("ball: 630 400 300 0; right: 400", "clear of the right paddle"),
        ("ball: 60 240 19.9 0", "20 to 2000"),
        ("ball: 60 240 300 2001", "2000 or less"),
        ("ball: 60 240 NaN 0", "four finite numbers"),
        ("ball: 60 240 300 1e999", "four finite numbers"),
        ("ball: 60 240 300", "x, y, dx and dy"),
        ("ball: 60 240 300 0; left: inf", "left must be one finite number"),
        ("ball: 60 240 300 0; spin: 3", "ball, left, right, score or hits"),
        ("ball: 60 240 300 0; score: 9 0", "score must be under the 9 points"),
        ("ball: 60 240 300 0; hits: -1", "hits must be a whole number"),
        ("ball: 60 240 300 0; ball: 60 240 300 0", "ball twice"),
        ("left: 200", "given a ball"),
        (&"1 ".repeat(9999), "at most 1000"),
    ] {
        assert!(fault("position", text).contains(words), "{}", fault("position", text));
    }
    assert!(options(&[("position", POSITION)]).with("points", "3").is_err());
}

#[test]
fn parameters_are_read_from_each_table_and_change_the_play() {
    let thought = |right: &str| {
        let position = "ball: 60 240 300 450";
        let game =
            Game::new(&options(&[("mode", "arcade"), ("right", right), ("position", position)]));
        (game.thinking(Side::Right).unwrap().target.unwrap(), game.state().landing.unwrap().y)
    };
    for exact in ["linear:bounces=2", " Adaptive : Error = 0 , reaction=.5", "tactician:error=0"] {
        let (target, landing) = thought(exact);
        assert!((target - landing).abs() < 1e-6, "{exact}");
    }
    assert!(thought("linear:bounces=0").0 > 1000.0 && thought("linear").0 < 0.0);

    let hash = |right: &str| {
        let mut game = Game::new(&options(&[("left", "champion"), ("right", right)]));
        game.advance(3000);
        game.state().hash
    };
    assert_eq!(hash("follower:skill=0.9"), hash("follower:0.9"));
    assert_eq!(hash("adaptive:reaction=0.5,error=70"), hash("adaptive:3"));
    assert_ne!(hash("adaptive:reaction=0.4,error=70"), hash("adaptive:3"));

    for profile in roster() {
        for parameter in profile.parameters {
            let with = |value: f64| format!("{}:{}={value}", profile.name, parameter.name);
            assert!(
                [parameter.min, parameter.default, parameter.max]
                    .iter()
                    .all(|&it| Seat::opponent(&with(it)).is_ok())
            );
            let range = format!("from {} to {}", parameter.min, parameter.max);
            assert!(fault("right", &with(parameter.max + 1.0)).contains(&range));
        }
    }
    assert!(fault("right", "adaptive:speed=1").contains("must be reaction or error"));
    assert!(fault("right", "linear:bounces=1.5").contains("a whole number"));
    assert!(fault("right", "champion:depth=2").contains("no parameters"));
}

#[test]
fn a_replay_holds_the_position_the_parameters_and_each_sides_difficulty() {
    let left = Seat::opponent("champion").unwrap().at(pong::Difficulty::Level(9));
    let position = "ball: 60.123456789 240 300 450; score: 3 2";
    let pairs = [("right", "adaptive:reaction=0.5,error=80"), ("position", position)];
    let mut game = Game::new(&options(&pairs).with_seat(Side::Left, left));
    game.advance(2000);
    assert_eq!(game.replay(), fs::read("tests/fixtures/v3-position.pong").unwrap());
    let mut replay = Game::from_replay(&game.replay()).unwrap();
    replay.advance(2000);
    assert_eq!(replay.state(), game.state());
    for side in Side::BOTH {
        assert_eq!(replay.thinking(side), game.thinking(side));
    }
}

#[test]
fn a_fork_with_the_same_commands_reaches_the_same_hash_and_changes_nothing() {
    for (mode, right) in [("power", "tactician"), ("classic", "neural"), ("arcade", "vision")] {
        let play = |game: &mut Game, steps: u32| {
            for _ in 0..steps {
                game.input(Side::Left, Input::toward(game.ball().y)).unwrap();
                game.advance(5);
            }
        };
        let mut game = Game::new(&options(&[("mode", mode), ("right", right)]));
        play(&mut game, 301);
        let before = (game.state(), game.replay());
        let mut fork = game.fork();
        play(&mut fork, 300);
        assert_eq!((game.state(), game.replay()), before);
        play(&mut game, 300);
        assert_eq!((fork.state(), fork.replay()), (game.state(), game.replay()));

        // A fork of a replay is live, and so is one of a match that has been sent back.
        let end = game.state();
        for source in [&mut Game::from_replay(&game.replay()).unwrap(), &mut game] {
            source.seek(1505).unwrap();
            let mut same = source.fork();
            play(&mut same, 300);
            assert_eq!(same.state(), end);

            let mut other = source.fork();
            other.input(Side::Left, Input::moving(-1.0)).unwrap();
            other.advance(1500);
            let own_end = other.state();
            assert_ne!(own_end.hash, end.hash);
            for other in [&mut Game::from_replay(&other.replay()).unwrap(), &mut other] {
                other.seek(1000).unwrap();
                other.seek(u32::MAX).unwrap();
                assert_eq!(other.state().hash, own_end.hash);
            }
        }
    }
}

#[test]
fn a_flat_or_slow_ball_in_solo_does_not_make_a_run_endless() {
    const HALF_AN_HOUR: u32 = 30 * 60 * 120;
    for position in ["ball: 300 240 -300 0", "ball: 300 240 -20 1"] {
        let pairs = [("mode", "solo"), ("left", "adaptive"), ("position", position)];
        let mut game = Game::new(&options(&pairs));
        game.advance(HALF_AN_HOUR);
        assert_eq!(game.state().phase, Phase::Over, "{position}");
    }
}
