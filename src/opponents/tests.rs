use super::adaptive::Adaptive;
use super::*;
use crate::sim::{Command, Mode, Phase, Rng, Side, View, World};
use crate::test_support::*;

fn adaptive(side: Side, setting: Option<f64>, difficulty: Difficulty) -> Adaptive {
    Adaptive::new(Setup { side, setting, parameters: Vec::new(), difficulty }).unwrap()
}

fn agent(name: &str) -> Box<dyn StateAgent> {
    let setup = Setup {
        side: Side::Left,
        setting: None,
        parameters: Vec::new(),
        difficulty: Difficulty::Normal,
    };
    match (find(name).unwrap().create)(setup) {
        Some(Agent::State(agent)) => agent,
        _ => panic!("{name} is no agent"),
    }
}

thread_local!(static RNG: std::cell::RefCell<Rng> = Rng::for_opponent(1, Side::Left).into());

/// Its next command, with the test's own stream of random numbers.
fn ask(agent: &mut dyn StateAgent, view: &View) -> Command {
    RNG.with_borrow_mut(|rng| agent.command(view, rng))
}

fn look(opponent: &mut dyn StateAgent, world: &World, side: Side) -> Prediction {
    ask(opponent, &View::new(world, side));
    opponent.prediction().unwrap()
}

#[test]
fn adaptive_estimates_as_the_tutorial_does() {
    let table = [
        (320.0, 240.0, 200.0, 50.0, 315.75, 315.75),
        (100.0, 100.0, 157.5, 157.5, 303.0, 183.0),
        (400.0, 300.0, 250.0, -320.0, 19.44, 224.24),
        (250.0, 50.0, 180.0, -900.0, 65.0, 257.0),
        (500.0, 400.0, 300.0, 2000.0, 328.0, 52.0),
    ];
    for (x, y, speed, dy, to_the_right, to_the_left) in table {
        for (side, due) in [(Side::Right, to_the_right), (Side::Left, to_the_left)] {
            let world = rally(Mode::Classic, x, y, speed * side.outward(), dy);
            assert_near(
                look(&mut adaptive(side, None, Difficulty::Normal), &world, side).estimate,
                due,
                0.005,
            );
        }
    }
}

#[test]
fn adaptives_level_follows_its_lead_and_the_difficulty() {
    let cases = [
        (0, 0, None, Difficulty::Normal, 8),
        (3, 1, None, Difficulty::Normal, 10),
        (0, 2, None, Difficulty::Hard, 2),
        (0, 8, None, Difficulty::Hard, 0),
        (1, 0, None, Difficulty::Easy, 13),
        (8, 0, None, Difficulty::Easy, 16),
        (8, 0, Some(3.0), Difficulty::Easy, 3),
    ];
    for (mine, theirs, pinned, difficulty, level) in cases {
        let mut world = World::new(Mode::Classic, None, 1);
        world.score.left = mine;
        world.score.right = theirs;
        assert_eq!(
            adaptive(Side::Left, pinned, difficulty).level(&View::new(&world, Side::Left)),
            level
        );
    }
    let mut solo = World::new(Mode::Solo, None, 1);
    solo.score.left = 5;
    assert_eq!(
        adaptive(Side::Left, None, Difficulty::Normal).level(&View::new(&solo, Side::Left)),
        8
    );
}

#[test]
fn each_level_has_its_reaction_time_and_its_error() {
    let world = rally(Mode::Classic, 332.0, 240.0, -200.0, 10.0);
    for level in 0..=16 {
        let mut opponent = adaptive(Side::Left, Some(level.into()), Difficulty::Normal);
        let looks: Vec<Prediction> =
            (0..60_000).map(|_| look(&mut opponent, &world, Side::Left)).collect();
        let held = looks.chunk_by(|a, b| a == b).next().unwrap().len();
        assert_near(held as f64, 120.0 * (0.2 + 0.1 * f64::from(level)), 1.01);
        let worst = looks.iter().map(|look| (look.guess - look.estimate).abs()).fold(0.0, f64::max);
        assert_near(worst / ((40.0 + 10.0 * f64::from(level)) / 2.0), 0.98, 0.02);
    }
}

#[test]
fn adaptive_keeps_its_target_while_the_ball_is_away_but_not_past_a_bounce_or_a_point() {
    let mut opponent = adaptive(Side::Left, None, Difficulty::Normal);
    let first = look(&mut opponent, &rally(Mode::Classic, 300.0, 100.0, -200.0, 50.0), Side::Left);
    let away = rally(Mode::Classic, 300.0, 100.0, 200.0, 50.0);
    assert!((0..500).all(|_| ask(&mut opponent, &View::new(&away, Side::Left)) == Command::STAY));
    ask(&mut opponent, &View::new(&rally(Mode::Classic, 600.0, 400.0, -300.0, 90.0), Side::Left));
    assert_eq!(opponent.target(), Some(first.guess));
    assert_eq!(opponent.prediction(), None, "it has not looked at this ball");
    assert_ne!(
        look(&mut opponent, &rally(Mode::Classic, 600.0, 400.0, -300.0, -90.0), Side::Left),
        first
    );
    ask(&mut opponent, &View::new(&World::new(Mode::Classic, None, 1), Side::Left));
    assert_eq!(opponent.prediction(), None);
}

#[test]
fn linear_is_exact_for_one_bounce_and_wrong_for_two() {
    let mut rng = Rng::for_world(3);
    let mut exact = 0;
    let mut fooled = 0;
    for _ in 0..2000 {
        let world = rally(
            Mode::Arcade,
            623.0,
            rng.between(17.0, 463.0),
            -260.0,
            rng.between(-540.0, 540.0),
        );
        let mut bounces = 0;
        let landing = world.arrival(&mut |_| bounces += 1).unwrap().ball.y;
        let estimate = look(&mut *agent("linear"), &world, Side::Left).estimate;
        if bounces <= 1 {
            assert_near(estimate, landing, 1e-6);
            exact += 1;
        } else {
            assert!(!(17.0..=463.0).contains(&estimate));
            fooled += 1;
        }
    }
    assert!(exact > 500 && fooled > 500);
    let leaving = rally(Mode::Arcade, 100.0, 400.0, 260.0, -180.0);
    assert_eq!(ask(&mut *agent("linear"), &View::new(&leaving, Side::Left)), Command::moving(1.0));
}

#[test]
fn follower_mirrors_in_50_ms_intervals_as_often_as_its_skill() {
    let mut follower = agent("follower");
    let world = rally(Mode::Arcade, 320.0, 50.0, 260.0, 200.0);
    let commands: Vec<Command> =
        (0..60_000).map(|_| ask(&mut *follower, &View::new(&world, Side::Left))).collect();
    assert!(commands.chunks(6).all(|interval| interval == [Command::STAY; 6] || interval == [Command::moving(0.5); 6]));
    assert_near(
        commands.iter().filter(|&&command| command != Command::STAY).count() as f64 / 60_000.0,
        0.87,
        0.015,
    );
}

#[test]
fn champion_plays_away_from_the_other_paddle() {
    for mode in [Mode::Classic, Mode::Arcade] {
        let landings = [42.0, 438.0].map(|other| {
            let mut champion = agent("champion");
            let mut world = rally(mode, 500.0, 200.0, -260.0, 30.0);
            world.paddles.right.y = other;
            while world.hits == 0 {
                let command = ask(&mut *champion, &View::new(&world, Side::Left));
                play(&mut world, left(command), 1);
                assert_eq!(world.phase, Phase::Rally);
            }
            world.arrival(&mut |_| {}).unwrap().ball.y
        });
        assert!(landings[0] > landings[1] + 50.0, "{mode:?} {landings:?}");
    }
}

#[test]
fn every_opponent_rests_without_jitter() {
    for profile in roster() {
        for mode in ["classic", "arcade", "solo", "power"] {
            let mut game =
                game(&format!("mode={mode} left={} right=adaptive:0 seed=5", profile.name));
            // Chasing a moving ball with keys that are on or off is never at rest, so that is not counted.
            let is_chasing =
                |game: &crate::Game| profile.name == "vision:follow" && game.ball().dy != 0.0;
            let mut y = 240.0;
            let mut steps = [0.0; 2];
            let mut shudders = 0;
            let mut moves = 0;
            for _ in 0..1500 {
                game.advance(2);
                let now = game.paddle(Side::Left).unwrap().y;
                let step = now - std::mem::replace(&mut y, now);
                shudders += u32::from(
                    !is_chasing(&game) && step * steps[1] < -0.01 && steps[1] * steps[0] < -0.01,
                );
                moves += u32::from(step != 0.0);
                steps = [steps[1], step];
            }
            assert!(
                shudders <= 2 && moves > 0,
                "{} in {mode}: {shudders} shudders in {moves} moves",
                profile.name
            );
        }
    }
}

#[test]
fn no_opponent_shows_a_guess_that_it_made_for_an_earlier_ball() {
    let mut unlooked_ticks = 0;
    for setup in ["right=adaptive", "right=linear", "right=tactician mode=power"] {
        let mut game = game(&format!("left=champion seed=9 points=30 {setup}"));
        // Every place that the ball has been in since it set off toward the right.
        let mut flight = Vec::new();
        while !game.is_finished() {
            game.advance(1);
            let now = &game.timeline().now;
            if now.world.ball.dx <= 0.0 {
                flight.clear();
                continue;
            }
            flight.push(now.world.ball.at());
            let opponent = now.opponent(Side::Right).unwrap();
            let thinking = opponent.thinking(&now.world);
            let start_of_path = thinking.marks.iter().find_map(|mark| match mark.figure {
                Figure::Line(from, _) => Some(from),
                _ => None,
            });
            assert!(start_of_path.is_none_or(|start| flight.contains(&start)), "{setup}");
            assert_eq!(opponent.prediction(&now.world).is_some(), start_of_path.is_some());
            if thinking.caption == "I haven't looked at this ball yet." {
                unlooked_ticks += 1;
                assert!(start_of_path.is_none() && thinking.mood == Mood::Watching);
            }
        }
    }
    assert!(unlooked_ticks > 100, "{unlooked_ticks}");
}
