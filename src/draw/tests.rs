use super::text::Rectangle;
use super::{Look, Picture};
use crate::opponents::{Head, Mood};
use crate::scene::{Color, Form, Pose, Scene, Shape, draw_world};
use crate::test_support::game;
use crate::{Game, Input, Side, roster};
use std::collections::{HashMap, HashSet};

fn draw(game: &Game, look: &Look) -> Picture {
    let mut picture = Picture::default();
    game.draw(&mut picture, look);
    picture
}

fn texts(picture: &Picture) -> Vec<&str> {
    let text_of = |shape: &Shape| matches!(shape.form, Form::Text(_));
    let shapes = picture.scene.shapes.iter().filter(|shape| text_of(shape));
    shapes
        .filter_map(|shape| if let Form::Text(text) = &shape.form { Some(&text[..]) } else { None })
        .collect()
}

fn shows(game: &Game, meaning: &str) -> bool {
    draw(game, &Look::PLAIN).legend().any(|entry| entry.meaning == meaning)
}

/// A person on the left who returns the ball, at the moment that it is coming back to them.
fn ball_coming_to_a_person(setup: &str) -> Game {
    let mut game = game(&format!("right=champion seed=7 {setup}"));
    while game.ball().dx >= 0.0 {
        game.advance(1);
    }
    game.advance(20);
    game
}

#[test]
fn no_text_lies_on_the_score_the_net_a_paddle_a_pickup_or_other_text() {
    let mut count = 0;
    for (index, profile) in roster().iter().enumerate() {
        for mode in ["classic", "arcade", "power"] {
            let name = profile.name;
            let mut game = game(&format!(
                "mode={mode} left={name} right=tactician points=99 debug=predictions seed={index}"
            ));
            game.world_mut().score = crate::Sides { left: 88, right: 8 };
            for moment in 0..60 {
                game.advance(23);
                // 24 is the size of text on a court 280 px wide.
                let text_size = [13.0, 18.0, 24.0][moment % 3];
                let look =
                    Look { turned: moment % 2 == 0, text_size, is_still: true, ..Look::PLAIN };
                let scene = draw(&game, &look).scene;
                let mut world = game.timeline().now.world.clone();
                // The ball, and hazards in flight, pass over text.
                world.phase = crate::Phase::Over;
                world.power.iter_mut().for_each(|power| power.hazards.clear());
                let mut scenery = Scene { bottom: scene.bottom, ..Scene::default() };
                draw_world(&mut scenery, &world, &Pose::of(&world));
                let bounds = |shape: &Shape| Rectangle::between(shape.from, shape.to);
                let is_badge = |shape: &&Shape| {
                    shape.paint.color == Color::Harm && bounds(shape).size.y < 22.0
                };
                let mut taken: Vec<_> =
                    scenery.shapes.iter().filter(|shape| !is_badge(shape)).map(bounds).collect();
                for text in scene.shapes.iter().filter(|shape| matches!(shape.form, Form::Text(_)))
                {
                    assert!(
                        !taken.iter().any(|other| other.overlaps(&bounds(text))),
                        "{text:?} in {mode}"
                    );
                    taken.push(bounds(text));
                    count += 1;
                }
            }
        }
    }
    assert!(count > 5000, "{count}");
}

#[test]
fn a_label_goes_after_its_first_seconds_and_returns_when_time_stands_still() {
    let mut game = game("left=champion right=champion debug=predictions seed=7");
    let mut picture = Picture::default();
    game.advance(130);
    game.draw(&mut picture, &Look::PLAIN);
    assert!(texts(&picture).contains(&"true path"));
    for _ in 0..400 {
        game.advance(2);
        game.draw(&mut picture, &Look::PLAIN);
    }
    assert!(!texts(&picture).contains(&"true path"));
    game.draw(&mut picture, &Look { is_still: true, ..Look::PLAIN });
    assert!(texts(&picture).contains(&"true path"));
}

#[test]
fn text_is_translated_where_it_can_be_and_wraps_without_spaces() {
    let game = game("debug=predictions seed=7");
    assert!(texts(&draw(&game, &Look::PLAIN)).join(" ").starts_with("Standing still"));
    let japanese = "ボールが来るまで、ここで動かずにじっと待っています。";
    let picture = draw(&game, &Look { translate: &|_| Some(japanese.into()), ..Look::PLAIN });
    assert_eq!(texts(&picture).len(), 3);
    assert_eq!(texts(&picture).concat(), japanese);
}

#[test]
fn every_opponent_says_a_sentence_with_no_figure_in_it_and_has_its_own_head_and_voice() {
    let mut moods = Vec::new();
    let mut glyphs = HashMap::new();
    for profile in roster() {
        let mut game = game(&format!(
            "mode=power left=champion right={} difficulty=12 debug=predictions seed=2",
            profile.name
        ));
        for _ in 0..400 {
            game.advance(11);
            let thinking = game.thinker(Side::Right).unwrap().thinking;
            let name = profile.name;
            let caption = &thinking.caption;
            let is_sentence = caption.ends_with(['.', '!', '?', '…']);
            assert!(is_sentence, "{name}'s caption must end as a sentence does: {caption}");
            let has_figure = caption.contains(|letter: char| letter.is_ascii_digit());
            assert!(
                !has_figure,
                "{name}'s figures belong in the mind panel, not in its caption: {caption}"
            );
            moods.push(thinking.mood);
            for entry in draw(&game, &Look::PLAIN).legend() {
                let usual = *glyphs.entry(entry.meaning).or_insert(entry.glyph);
                assert_eq!(
                    usual, entry.glyph,
                    "{name} draws a mark with another shape than the others give its meaning"
                );
            }
        }
    }
    for mood in [Mood::Watching, Mood::Sure, Mood::Guessing, Mood::Tired, Mood::CaughtOut] {
        assert!(moods.contains(&mood), "{mood:?}");
    }
    let heads: HashSet<_> = roster().iter().map(|profile| profile.head.face(Mood::Sure)).collect();
    let custom_heads = roster().iter().filter(|profile| profile.head != Head::PLAIN).count();
    assert!(custom_heads >= 8 && heads.len() >= custom_heads);
}

#[test]
fn a_face_and_its_sentence_fade_as_the_ball_passes_over_them() {
    let opacity_with_ball_at = |place: &str| {
        let mut game = game("debug=predictions seed=7");
        let position: crate::Position = format!("ball: {place} 200 0").parse().unwrap();
        game.world_mut().start_from(&position);
        let shapes = draw(&game, &Look::PLAIN).scene.shapes;
        let caption = shapes.iter().filter(|shape| shape.paint.color == Color::RightCaption);
        caption.map(|shape| shape.paint.opacity).fold(0.0, f64::max)
    };
    assert_eq!(opacity_with_ball_at("430 300"), 1.0);
    assert!(opacity_with_ball_at("430 50") <= 0.2);
}

#[test]
fn the_live_odds_are_those_of_the_moment_however_little_time_each_frame_has() {
    for opponent in ["adaptive", "neural", "vision"] {
        let mut game = game(&format!("left=champion right={opponent} debug=odds seed=7"));
        game.advance(200);
        let mut frames = 0;
        while game.study(500, true) {
            frames += 1;
        }
        let percent = (100.0 * game.odds().unwrap().chance).round();
        assert!(texts(&draw(&game, &Look::PLAIN)).contains(&&*format!("its chance {percent} %")));
        assert!(frames > 0, "{opponent}");
    }
}

#[test]
fn the_odds_that_are_told_afterwards_are_those_of_the_moment_when_the_ball_set_off() {
    let mut game = game("left=champion right=adaptive difficulty=12 seed=7");
    game.advance(crate::sim::SERVE_WAIT);
    let at_the_serve = game.odds();
    game.advance(200);
    while game.study(5000, false) {}
    assert!(at_the_serve.is_some() && game.odds() != at_the_serve);
    assert_eq!(game.opening_odds(), at_the_serve);
}

#[test]
fn a_head_made_from_a_number_is_symmetrical() {
    for number in [0, 1, 0xdead_beef, u32::MAX] {
        for row in Head::from_number(number).face(Mood::Watching) {
            assert_eq!(row, row.reverse_bits() >> 5);
        }
    }
}

#[test]
fn a_person_is_not_shown_their_own_landing_against_a_computer_unless_they_ask() {
    let mut hidden = ball_coming_to_a_person("debug=predictions");
    assert!(!shows(&hidden, "true path") && shows(&hidden, "move to spin"));
    hidden.seek(hidden.timeline().tick() - 1).unwrap();
    assert!(!shows(&hidden, "true path"));
    for debug in ["predictions,landing", "landing"] {
        assert!(shows(&ball_coming_to_a_person(&format!("debug={debug}")), "true path"));
    }
    let mut replay = Game::from_replay(&hidden.replay()).unwrap();
    replay.set_overlays("predictions").unwrap();
    replay.seek(hidden.timeline().tick()).unwrap();
    assert!(shows(&replay, "true path"));
    for setup in ["right=human", "mode=solo"] {
        let mut game = game(&format!("debug=predictions seed=7 {setup}"));
        while game.ball().dx >= 0.0 {
            let y = game.ball().y;
            game.input(Side::Right, Input::toward(y)).ok();
            game.advance(1);
        }
        assert!(shows(&game, "true path"), "{setup}");
    }
}

#[test]
fn after_a_persons_hit_the_opponents_reach_is_shown_for_a_moment() {
    let mut game = ball_coming_to_a_person("mode=arcade debug=predictions");
    assert!(shows(&game, "ends hit steeply") && !shows(&game, "its reach"));
    while game.ball().dx < 0.0 {
        game.input(Side::Left, Input::toward(game.state().landing.unwrap().y)).unwrap();
        game.advance(1);
    }
    assert!(shows(&game, "its reach") && shows(&game, "true path"));
    game.advance(150);
    assert!(!shows(&game, "its reach"));
}

#[test]
fn the_true_path_is_drawn_over_an_opponents_line_and_is_thinner() {
    let mut game = game("debug=predictions seed=7");
    game.advance(200);
    let shapes = draw(&game, &Look { text_size: 0.0, ..Look::PLAIN }).scene.shapes;
    let stroke_of = |shape: &Shape| match shape.form {
        Form::Line { stroke, .. } => Some((shape.paint.color, stroke)),
        _ => None,
    };
    let lines: Vec<_> = shapes.iter().filter_map(stroke_of).collect();
    assert!(lines.is_sorted_by_key(|&(color, _)| color == Color::Ball));
    assert!(lines[0].0 == Color::Right && lines[0].1 > 2.0 * lines.last().unwrap().1);
}

#[test]
fn in_play_an_opponent_has_at_most_three_kinds_of_mark_in_its_own_colour_and_each_has_a_label() {
    for profile in roster() {
        for mode in ["classic", "arcade", "power"] {
            let name = profile.name;
            let mut game =
                game(&format!("mode={mode} right={name} points=99 debug=predictions seed=3"));
            for _ in 0..200 {
                game.input(Side::Left, Input::toward(game.ball().y)).unwrap();
                game.advance(17);
                let picture = draw(&game, &Look { is_still: true, ..Look::PLAIN });
                let own = picture.legend().filter(|entry| entry.owner == Some(Side::Right));
                assert!(own.count() <= 3, "{name} in {mode}");
                for entry in picture.legend() {
                    let label = Form::Text(entry.meaning.into());
                    let text = picture.scene.shapes.iter().find(|shape| shape.form == label);
                    let color = entry.owner.map_or(Color::Ball, Color::of);
                    assert_eq!(
                        text.map(|it| it.paint.color),
                        Some(color),
                        "{name}: {entry:?}, {}",
                        game.position()
                    );
                }
            }
        }
    }
}

#[test]
fn a_line_that_forgets_a_wall_is_drawn_on_through_it() {
    let options = crate::Options::default().with("right", "linear").unwrap();
    let mut game = Game::new(&options.with("position", "ball: 60 240 300 550").unwrap());
    game.set_overlays("predictions").unwrap();
    let shapes = draw(&game, &Look::PLAIN).scene.shapes;
    let wall = shapes.iter().rposition(|shape| shape.paint.color == Color::Wall).unwrap();
    assert!(
        shapes[wall..].iter().any(|shape| shape.paint.color == Color::Right && shape.to.y < 0.0)
    );
}

#[test]
fn a_sentence_that_is_on_a_card_is_not_on_the_court_too() {
    let game = game("debug=predictions seed=7");
    let picture = draw(&game, &Look { has_cards: true, ..Look::PLAIN });
    assert!(texts(&picture).is_empty() && !picture.sentence(Side::Right).is_empty());
}

#[test]
fn each_opponent_gloats_and_sulks_in_its_own_words() {
    let mut sentences = HashSet::new();
    for profile in roster().iter().filter(|profile| profile.remarks.is_some()) {
        let options = crate::Options::default().with("right", profile.name).unwrap();
        for ball in ["ball: 30 40 -900 0", "ball: 610 40 900 0"] {
            let mut game = Game::new(&options.with("position", ball).unwrap());
            game.advance(30);
            sentences.insert(game.thinking(Side::Right).unwrap().text);
        }
    }
    assert!(sentences.len() >= 16, "{sentences:?}");
}

#[test]
fn a_pointer_is_marked_before_the_paddle_has_moved() {
    let mut game = game("seed=7");
    let marked_y = |game: &Game| {
        let shapes = draw(game, &Look { feedback: true, ..Look::PLAIN }).scene.shapes;
        shapes.iter().find(|shape| matches!(shape.form, Form::Polygon(_))).map(|shape| shape.from.y)
    };
    assert_eq!(marked_y(&game), None);
    game.input(Side::Left, Input::toward(100.0)).unwrap();
    assert_eq!(marked_y(&game), Some(100.0));
}
