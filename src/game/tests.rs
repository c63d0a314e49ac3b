use crate::draw::{Look, Picture};
use crate::scene::{Color, Form, Scene};
use crate::setup::{Kind, Seat};
use crate::sim::{Command, Rng, Slot};
use crate::test_support::*;
use crate::{EventKind, Game, Input, Side};

const PLAIN: Look = Look::PLAIN;

fn picture(game: &mut Game, look: Look) -> Scene {
    let mut picture = Picture::default();
    game.draw(&mut picture, &look);
    picture.scene
}

#[test]
fn any_frame_rate_or_coarse_clock_plays_the_same_match() {
    let mut exact = game("left=adaptive seed=7");
    exact.advance(60 * 120);
    for rate in [10, 30, 60, 144, 240] {
        let mut game = game("left=adaptive seed=7");
        for _ in 0..60 * rate {
            game.step(1.0 / f64::from(rate), 1.0).unwrap();
            game.step(0.0, 1.0).unwrap();
        }
        assert_eq!(game.state(), exact.state());
    }
}

#[test]
fn a_stall_is_capped_before_it_is_scaled() {
    let mut game = game("seed=1");
    game.step(600.0, 2.0).unwrap();
    assert_eq!(game.timeline.tick(), 60);
    for (seconds, speed) in
        [(f64::NAN, 1.0), (f64::INFINITY, 1.0), (-0.1, 1.0), (0.1, f64::NAN), (0.1, -1.0)]
    {
        assert!(game.step(seconds, speed).is_err());
    }
    game.step(0.1, 1.0).unwrap();
    assert_eq!(game.timeline.tick(), 72);
}

#[test]
fn a_target_is_reached_at_normal_speed_and_held_without_jitter() {
    let mut game = game("seed=1");
    game.input(Side::Left, Input::toward(100.0)).unwrap();
    game.advance(10);
    assert_near(game.state().paddles.left.unwrap().y, 223.5, 1e-9);
    game.advance(90);
    let rest = game.paddle(Side::Left).unwrap();
    assert_near(rest.y, 100.0, 0.01);
    game.advance(1);
    assert_eq!(game.paddle(Side::Left), Some(rest));
}

#[test]
fn a_use_stays_latched_until_one_tick_takes_it() {
    let mut game = game("mode=power seed=1");
    let give = |game: &mut Game| {
        game.timeline.now.world.power.as_mut().unwrap().stats.left.items[1] =
            Some(crate::Item::Wide)
    };
    give(&mut game);
    game.input(Side::Left, Input::default().using(Some(Slot::Second))).unwrap();
    game.input(Side::Left, Input::moving(1.0)).unwrap();
    assert_eq!(kinds(&game.advance(1)), [EventKind::Use(crate::Item::Wide)]);
    give(&mut game);
    assert!(game.advance(5).is_empty());
}

#[test]
fn a_replay_ends_on_the_live_hash_and_seeks_in_any_order() {
    let modes = ["classic", "arcade", "solo", "power"];
    for (seed, right) in
        (0..32).zip(["human", "adaptive", "champion", "tactician", "follower"].iter().cycle())
    {
        let right = if seed > 27 { "vision" } else { right };
        let mut live =
            game(&format!("mode={} right={right} points=4 seed={seed}", modes[seed as usize % 4]));
        let mut rng = Rng::for_world(seed);
        let mut states = vec![live.state()];
        while !live.is_finished() && states.len() < 700 {
            for side in Side::BOTH {
                let Command { sprint, use_item, .. } = random_command(&mut rng);
                let input = Input::toward(live.ball().y + rng.between(-50.0, 50.0))
                    .sprinting(sprint)
                    .using(use_item);
                assert_eq!(
                    live.input(side, input).is_ok(),
                    side == Side::Left || (right == "human" && seed % 4 != 2)
                );
            }
            live.advance(rng.between(1.0, 20.0) as u32);
            states.push(live.state());
        }
        let bytes = live.replay();
        let last = states.last().unwrap();
        let mut replay = Game::from_replay(&bytes).unwrap();
        replay.advance(u32::MAX);
        assert_eq!((&replay.state(), &replay.replay()), (last, &bytes));
        for game in [&mut Game::from_replay(&bytes).unwrap(), &mut live] {
            for _ in 0..15 {
                let due = &states[rng.between(0.0, states.len() as f64) as usize];
                game.seek(due.tick).unwrap();
                assert_eq!(&game.state(), due);
            }
        }
    }
}

#[test]
fn a_rewound_live_match_catches_up_and_goes_on_as_it_would_have() {
    let [mut straight, mut rewound] = [0; 2].map(|_| game("left=adaptive points=60 seed=2"));
    straight.advance(150_000);
    rewound.advance(120_000);
    rewound.seek(70_001).unwrap();
    rewound.advance(79_999);
    assert_eq!((rewound.state(), rewound.replay()), (straight.state(), straight.replay()));
    assert_eq!(rewound.timeline.events.points, straight.timeline.events.points);
}

#[test]
fn a_whole_classic_match_is_under_8_kb() {
    for seed in 0..200 {
        let mut game = game(&format!("left=adaptive seed={seed}"));
        game.advance(u32::MAX);
        assert!(game.replay().len() < 8000);
    }
}

#[test]
fn the_overlay_marks_the_truth_and_the_guess() {
    let mut game = game("seed=7");
    game.advance(200);
    let has = |scene: &Scene, form: Form| scene.shapes.iter().any(|shape| shape.form == form);
    assert!(picture(&mut game, PLAIN).shapes.iter().all(|shape| shape.form == Form::Block));
    game.set_overlays("predictions").unwrap();
    let scene = picture(&mut game, PLAIN);
    let landing = game.state().landing.unwrap();
    assert!(has(&scene, Form::DashedOutline));
    let ring = scene.shapes.iter().find(|shape| shape.form == Form::Ring).unwrap();
    assert_eq!(ring.from.x + ring.to.x, 2.0 * 623.0);
    assert_near(ring.from.y + ring.to.y, 2.0 * landing.y, 1e-9);
}

#[test]
fn footprints_are_the_last_fifty_with_one_at_each_bounce() {
    let mut game = game("left=champion right=champion seed=7");
    game.advance(1000);
    while !kinds(&game.advance(1)).contains(&EventKind::Wall) {}
    let footprints = &game.timeline.now.history.footprints;
    assert!(
        footprints.len() == 50
            && footprints[49].is_bounce
            && [17.0, 463.0].contains(&footprints[49].at.y)
    );
}

#[test]
fn drawing_interpolates_and_a_turn_puts_the_person_at_the_bottom() {
    let paddle = |scene: Scene, color| {
        scene.shapes.iter().rfind(|shape| shape.paint.color == color).unwrap().from
    };
    let mut game = game("left=adaptive right=human seed=1");
    game.input(Side::Right, Input::moving(1.0)).unwrap();
    game.step(1.5 / 120.0, 1.0).unwrap();
    assert_near(paddle(picture(&mut game, PLAIN), Color::Right).y, 210.0 + 1.65 / 2.0, 1e-6);
    assert_eq!(paddle(picture(&mut game, Look { turned: true, ..PLAIN }), Color::Right).y, 628.0);
}

/// A right side that is adaptive, then a script from tick 0 to 10 and from 400 to 500.
fn match_with_handovers() -> (Game, Vec<crate::State>) {
    let mut game = game("left=adaptive seed=1");
    let mut states = vec![game.state()];
    for tick in 0..1200 {
        if [0, 10, 400, 500].contains(&tick) {
            let seat = [0, 400].contains(&tick).then(|| Seat::script().named("Ada"));
            game.hand_over(Side::Right, seat).unwrap();
            game.input(Side::Right, Input::moving(1.0)).ok();
        }
        game.advance(1);
        states.push(game.state());
    }
    (game, states)
}

#[test]
fn a_seek_gives_the_state_of_its_tick_whoever_was_playing() {
    let (mut live, states) = match_with_handovers();
    assert!(states[300].predictions.right.is_some() && states[450].predictions.right.is_none());
    for game in [&mut Game::from_replay(&live.replay()).unwrap(), &mut live] {
        for tick in [300, 5, 450, 1100, 500, 501, 10, 11, 0, 400, 401] {
            game.seek(tick).unwrap();
            assert_eq!(game.state(), states[tick as usize]);
        }
    }
}

#[test]
fn a_replay_names_whoever_played_each_tick() {
    let mut replay = Game::from_replay(&match_with_handovers().0.replay()).unwrap();
    for (tick, kind, name) in
        [(5, Kind::Script, "Ada"), (300, Kind::Opponent, "adaptive"), (450, Kind::Script, "Ada")]
    {
        replay.seek(tick).unwrap();
        let seat = replay.seat(Side::Right);
        assert_eq!((seat.kind(), seat.label()), (kind, name));
    }
}

#[test]
fn a_scrub_moves_the_world_at_once_and_the_thinking_catches_up() {
    let mut live = game("left=vision points=99 seed=1");
    live.advance(2000);
    let mut replay = Game::from_replay(&live.replay()).unwrap();
    for tick in [1900, 700, 1500] {
        live.seek(tick).unwrap();
        replay.timeline.scrub(tick).unwrap();
        assert_eq!(replay.state().hash, live.state().hash);
        assert_eq!(replay.thinker(Side::Left).unwrap().thinking.caption, "Catching up…");
        // Play goes on meanwhile.
        while replay.timeline.is_catching_up() {
            assert_eq!(replay.advance(1), live.advance(1));
            replay.timeline.catch_up(100);
        }
        assert_eq!(replay.state(), live.state());
    }
}

#[test]
fn an_item_asked_for_during_a_review_is_not_used_at_the_present() {
    let mut game = game("mode=power seed=1");
    game.advance(50);
    game.seek(0).unwrap();
    game.input(Side::Left, Input::default().using(Some(Slot::First))).unwrap();
    game.advance(50);
    game.timeline.now.world.power.as_mut().unwrap().stats.left.items[0] = Some(crate::Item::Wide);
    assert!(game.advance(5).is_empty());
}

#[test]
fn each_option_sets_its_own_field_and_no_other_name_is_taken() {
    let options = crate::Options::default();
    let right = options.with("right", "linear").unwrap();
    assert_eq!(Side::BOTH.map(|side| right.player_text(side)), ["human", "linear"]);
    for name in ["top", "rights", "", "topname"] {
        assert!(options.with(name, "linear").is_err(), "{name}");
    }
}

#[test]
fn a_seated_network_plays_and_thinks_exactly_as_neural_does_also_after_a_seek() {
    let mut built_in = game("left=linear right=neural difficulty=hard seed=3");
    let mut seated = game("left=linear right=human difficulty=hard seed=3");
    seated
        .set_network(Side::Right, include_bytes!("../opponents/neural/trained.pongnet"), "Mine")
        .unwrap();
    built_in.advance(2000);
    seated.advance(2000);
    for tick in [2000, 701, 1200, 13] {
        let [expected, found] = [&mut built_in, &mut seated].map(|game| {
            game.seek(tick).unwrap();
            let thinking = game.thinker(Side::Right).unwrap().thinking;
            (game.state().hash, thinking.marks, thinking.inputs, thinking.layers, thinking.bars)
        });
        assert_eq!(found, expected);
    }
    assert_eq!(built_in.advance(5000), seated.advance(5000));
    assert_eq!(Game::from_replay(&seated.replay()).unwrap().seat(Side::Right).label(), "Mine");
}

#[test]
fn a_winning_shots_kinds_agree_with_the_balls_own_track() {
    let mut counts = [0; 6];
    for seed in 0..12 {
        let mode = ["arcade", "classic"][seed % 2];
        let mut game =
            game(&format!("mode={mode} left=champion right=linear difficulty=9 seed={seed}"));
        // The ball and the receiver's y at each tick since the latest return.
        let mut track = Vec::new();
        while !game.is_finished() {
            let events = game.advance(1);
            let ball = game.ball();
            if events.iter().any(|event| matches!(event.kind, EventKind::Hit | EventKind::Serve)) {
                track.clear();
            }
            if track.last().is_none_or(|(last, _): &(crate::Ball, f64)| !last.missed) {
                track.push((ball, game.paddle(ball.bound_for()).unwrap().y));
            }
            let rally = game.timeline.now.history.story.rallies.last();
            let Some(rally) =
                rally.filter(|rally| rally.scorer.is_some() && rally.end == game.timeline.tick())
            else {
                continue;
            };
            let (first, receiver_y) = track[0];
            let landing = track.last().unwrap().0.y;
            let turns = track.windows(2).filter(|pair| pair[0].0.dy * pair[1].0.dy < 0.0).count();
            let facts = [
                first.dy.abs() > first.dx.abs(),
                turns >= 2,
                (landing - receiver_y).abs() >= 160.0,
                !(120.0..=360.0).contains(&landing),
                turns > 0,
                turns == 0,
            ];
            for (index, kind) in crate::ShotKind::ALL.into_iter().enumerate() {
                let is_called = rally.winning_kinds().any(|called| called == kind);
                assert_eq!(is_called, facts[index] && rally.hits > 0, "{kind:?} in {rally:?}");
                counts[index] += u32::from(is_called);
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 10), "{counts:?}");
}

#[test]
fn a_long_seek_leaves_some_of_visions_work_for_the_play_that_follows() {
    let mut live = game("left=vision right=champion points=99 seed=1");
    live.advance(24_000);
    let mut replay = Game::from_replay(&live.replay()).unwrap();
    live.seek(22_000).unwrap();
    assert!(!live.is_catching_up(), "a checkpoint is near");
    replay.seek(22_000).unwrap();
    assert_eq!(replay.state().hash, live.state().hash);
    assert!(replay.is_catching_up());
    for _ in 0..150 {
        assert_eq!(replay.advance(2), live.advance(2));
    }
    assert!(!replay.is_catching_up());
    assert_eq!(replay.state(), live.state());
}

#[test]
fn typed_options_give_the_match_that_text_does_and_each_seat_has_its_own_difficulty() {
    let end_of = |options: &crate::Options| {
        let mut game = Game::new(options);
        game.advance(u32::MAX);
        game.state()
    };
    let champion = || Seat::opponent(" Champion ").unwrap();
    let typed = crate::Options::default()
        .with_mode(crate::Mode::Arcade)
        .with_seat(Side::Left, champion())
        .with_seat(Side::Right, champion())
        .with_points(5)
        .with_seed(3);
    let from_text = game("mode=arcade left=champion right=champion points=5 seed=3 difficulty=4");
    let level = crate::Difficulty::Level(4);
    assert_eq!(end_of(&typed.with_difficulty(level)), end_of(from_text.options()));
    for weaker in Side::BOTH {
        let options = typed.with_seat(weaker, champion().at(level));
        assert_eq!(end_of(&options).score[weaker], 0);
    }
}
