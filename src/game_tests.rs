use crate::present::{Look, Picture};
use crate::replay::Kind;
use crate::scene::{Color, Form, Scene};
use crate::sim::{Command, Rng, Slot};
use crate::test_support::*;
use crate::{EventKind, Game, Input, Side};

const PLAIN: Look = Look { turned: false, feedback: false, text_size: 13.0 };

fn picture(game: &mut Game, look: Look) -> Scene {
    let mut picture = Picture::default();
    game.draw(&mut picture, look);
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
fn the_overlay_marks_the_truth_the_estimate_and_the_guess() {
    let mut game = game("seed=7");
    game.advance(200);
    let has = |scene: &Scene, color| scene.shapes.iter().any(|shape| shape.paint.color == color);
    assert!(
        [Color::Truth, Color::Estimate, Color::Guess]
            .iter()
            .all(|&color| !has(&picture(&mut game, PLAIN), color))
    );
    game.timeline.recording.replay.options.set("debug", "predictions").unwrap();
    let scene = picture(&mut game, PLAIN);
    let landing = game.state().landing.unwrap();
    assert!(has(&scene, Color::Estimate) && has(&scene, Color::Guess));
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
            && footprints[49].bounce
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
            let name = [0, 400].contains(&tick).then(|| "Ada".into());
            game.set_script(Side::Right, name).unwrap();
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
        let player = replay.controller(Side::Right).player();
        assert_eq!((player.kind, player.name.as_str()), (kind, name));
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
        assert_eq!(replay.thinker(Side::Left).unwrap().1.caption, "catching up…");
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
fn the_legend_lists_each_mark_that_is_drawn_with_its_owner() {
    let mut game = game("left=linear right=tactician debug=predictions seed=7");
    game.advance(200);
    let mut picture = Picture::default();
    game.draw(&mut picture, PLAIN);
    let left = Some(Side::Left);
    let right = Some(Side::Right);
    assert_eq!(
        picture.legend.iter().map(|it| (it.owner, it.glyph, it.meaning)).collect::<Vec<_>>(),
        [
            (left, "option", "Ball's height"),
            (right, "band", "Error range"),
            (right, "line", "Predicted path"),
            (right, "estimate", "Estimated landing"),
            (right, "guess", "Its target"),
            (right, "timer", "Reaction time"),
            (None, "path", "True path"),
        ]
    );
}

#[test]
fn each_option_sets_its_own_field_and_no_other_name_is_taken() {
    let options = crate::Options::default();
    let right = options.with("right", "linear").unwrap();
    assert_eq!(Side::BOTH.map(|side| right.player(side).name), ["human", "linear"]);
    for name in ["top", "rights", "", "topname"] {
        assert!(options.with(name, "linear").is_err(), "{name}");
    }
}

#[test]
fn captions_and_insets_stay_off_the_scores_and_boxes_stay_on_the_court() {
    for (mode, turned) in [("arcade", false), ("arcade", true), ("power", false), ("power", true)] {
        let mut game = game(&format!(
            "mode={mode} left=vision right=tactician points=99 debug=predictions seed=3"
        ));
        game.timeline.now.world.score = crate::Sides { left: 88, right: 88 };
        for _ in 0..150 {
            game.advance(20);
            // The largest captions, as on a court 320 px wide.
            let scene = picture(
                &mut game,
                Look { turned, text_size: if turned { 16.0 } else { 21.0 }, ..PLAIN },
            );
            let scores = [258.0, 382.0].map(|x| scene.place(crate::sim::court::point(x, 56.0)));
            for shape in scene
                .shapes
                .iter()
                .filter(|it| it.paint.color == Color::Guard || matches!(it.form, Form::Text(_)))
            {
                let [left, right] = [shape.from.x.min(shape.to.x), shape.from.x.max(shape.to.x)];
                let [top, bottom] = [shape.from.y.min(shape.to.y), shape.from.y.max(shape.to.y)];
                let covers = |at: &crate::sim::Point| {
                    left < at.x + 31.5
                        && right > at.x - 31.5
                        && top < at.y + 22.5
                        && bottom > at.y - 22.5
                };
                match shape.form {
                    Form::Outline(_) => assert!(
                        left >= 0.0
                            && top >= 0.0
                            && right <= scene.size().x
                            && bottom <= scene.size().y
                    ),
                    Form::Block if shape.paint.opacity != 0.2 => {}
                    _ => assert!(!scores.iter().any(covers), "{shape:?} in {mode}"),
                }
            }
        }
    }
}

#[test]
fn the_true_path_is_drawn_over_an_opponents_line_and_is_thinner() {
    let mut game = game("debug=predictions seed=7");
    game.advance(200);
    let lines: Vec<_> = (picture(&mut game, PLAIN).shapes.into_iter())
        .filter_map(|it| {
            if let Form::Line { stroke, .. } = it.form {
                Some((it.paint.color, stroke))
            } else {
                None
            }
        })
        .collect();
    assert!(lines.is_sorted_by_key(|&(color, _)| color == Color::Truth));
    assert!(lines[0].0 == Color::Estimate && lines[0].1 > 2.0 * lines.last().unwrap().1);
}

#[test]
fn adaptive_shows_its_reaction_time_and_error_in_place_of_its_level() {
    let caption =
        |level| game(&format!("right=adaptive:{level}")).thinker(Side::Right).unwrap().1.caption;
    assert_eq!(
        [caption(4), caption(12)],
        ["reacts in 0.60 s\nerrs by up to 80", "reacts in 1.40 s\nerrs by up to 160"]
    );
}
