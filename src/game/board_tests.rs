//! What the board shows, against the slower public questions and against real play.

use crate::draw::{Look, Picture};
use crate::explain::{Turn, Verdict};
use crate::scene::Form;
use crate::setup::{Handle, parse_compared};
use crate::sim::{Rng, Side};
use crate::test_support::game;
use crate::{EventKind, Game, Grid, Options, roster};

fn one_ball(mode: &str, right: &str, position: &str) -> Game {
    let pairs = [("mode", mode), ("right", right), ("seed", "3"), ("position", position)];
    let mut options = Options::default();
    for (name, value) in pairs {
        options = options.with(name, value).unwrap();
    }
    let mut game = Game::new(&options);
    game.keep_to_one_ball();
    game
}

fn study_fully(game: &mut Game, overlays: &str) {
    game.set_overlays(overlays).unwrap();
    while game.study(20_000, true) {}
}

#[test]
fn no_drag_from_any_moment_reaches_a_position_that_is_refused() {
    let mut rng = Rng::from_seed(1);
    for mode in ["classic", "arcade", "solo", "power"] {
        let mut game = game(&format!("mode={mode} left=follower:0.5 points=2 seed=4"));
        loop {
            for handle in Handle::ALL {
                let reach = if rng.happens(0.5) { 30.0 } else { 5000.0 };
                let x = rng.between(-reach, reach);
                let text = game.position_with(handle, x, rng.between(-reach, reach)).to_string();
                game.options().with("position", &text).unwrap();
            }
            if game.is_finished() {
                break;
            }
            game.advance(3);
        }
    }
}

#[test]
fn a_game_of_one_ball_ends_after_its_return_or_miss_and_before_any_point() {
    let mut rng = Rng::from_seed(2);
    let mut returns = 0;
    for _ in 0..300 {
        let dx = rng.between(20.0, 2000.0) * rng.random_sign();
        let position = format!("ball: 320 240 {dx} {}; score: 10 10", rng.between(-300.0, 300.0));
        let mut game = one_ball("arcade", "linear", &position);
        let events = game.advance(u32::MAX);
        let hits = events.iter().filter(|event| event.kind == EventKind::Hit).count();
        assert!(!events.iter().any(|event| event.kind == EventKind::Point), "{position}");
        study_fully(&mut game, "inspector");
        assert_eq!(matches!(game.verdict().unwrap(), Verdict::Returned), hits == 1, "{position}");
        returns += hits;
    }
    assert!((50..250).contains(&returns), "{returns}");
}

#[test]
fn a_ghost_plays_and_fares_as_that_opponent_really_would() {
    const POSITION: &str = "ball: 60 240 300 450; right: 380";
    for profile in roster() {
        let mut board = one_ball("arcade", "follower", POSITION);
        board.compare(profile.name).unwrap();
        study_fully(&mut board, "");
        let ghost = &board.ghosts()[0];
        let mut real = one_ball("arcade", profile.name, POSITION);
        assert_eq!(ghost.tally.odds(), real.odds(), "{}", profile.name);
        assert!(ghost.trail.len() > 200);
        for &y in &ghost.trail {
            assert_eq!(y, real.paddle(Side::Right).unwrap().y, "{}", profile.name);
            real.advance(1);
        }
    }
}

#[test]
fn compared_opponents_are_read_as_people_type_them_and_a_fourth_is_refused() {
    let names = |text| -> Vec<String> {
        parse_compared(text).unwrap().into_iter().map(|choice| choice.text).collect()
    };
    let typed = " Linear,  adaptive:reaction=0.5, error=80\nchampion ";
    assert_eq!(names(typed), ["linear", "adaptive:reaction=0.5,error=80", "champion"]);
    for bad in ["linear linear linear linear", "human", "linear:speed=2"] {
        assert!(parse_compared(bad).is_err(), "{bad}");
    }
}

#[test]
fn the_fan_is_coarse_after_little_work_and_ends_as_the_miss_map() {
    for right in ["adaptive", "linear"] {
        let mut game = one_ball("arcade", right, "ball: 60 240 300 450");
        game.set_overlays("misses").unwrap();
        game.study(150_000, true);
        let coarse_cells = game.fan(true).unwrap().cells().count();
        study_fully(&mut game, "misses");
        let cells: Vec<_> = game.fan(true).unwrap().cells().collect();
        assert!(cells.len() > 2000 && coarse_cells == cells.len());

        let grid =
            Grid { dx: [0.0, 720.0], dy: [-720.0, 720.0], columns: 48, rows: 96, samples: 16 };
        let map = game.miss_map(&grid).unwrap();
        let differs = |&&(speed, chance): &&(crate::sim::Point, f32)| {
            map[((speed.y + 720.0) / 15.0) as usize * 48 + (speed.x / 15.0) as usize] != chance
        };
        // The two work out a cell's speed with different rounding, which can tip a ball that grazes a paddle.
        assert!(cells.iter().filter(differs).count() <= 3, "{right}");
    }
}

#[test]
fn the_unfolded_path_is_one_straight_line_that_fits_the_picture() {
    for (dy, stretches) in [(450, 2), (-700, 3), (200, 1)] {
        let mut game = one_ball("arcade", "linear", &format!("ball: 60 240 300 {dy}"));
        game.set_overlays("unfolded").unwrap();
        let mut picture = Picture::default();
        game.draw(&mut picture, &Look::PLAIN);
        let is_path = |form: &Form| matches!(form, Form::Line { stroke: 1.8, .. });
        let lines: Vec<_> = picture.scene.shapes.iter().filter(|it| is_path(&it.form)).collect();
        assert_eq!(lines.len(), stretches);
        for line in lines {
            let slope = (line.to.y - line.from.y) / (line.to.x - line.from.x);
            assert!((slope - f64::from(dy) / 300.0).abs() < 1e-6);
            assert!((0.0..=480.0).contains(&line.to.y));
        }
    }
}

#[test]
fn a_survey_finds_every_miss_and_its_saves_and_better_shots_bear_checking() {
    let mut saves = 0;
    let mut better_shots = 0;
    for setup in ["left=adaptive right=linear", "left=linear right=adaptive difficulty=3"] {
        let mut game = game(&format!("mode=arcade points=7 seed=5 {setup}"));
        game.advance(u32::MAX);
        let score = game.state().score;
        study_fully(&mut game, "inspector");
        let survey = game.survey().unwrap();
        let moments = survey.moments.clone();
        assert!(moments.is_sorted_by_key(|moment| moment.tick));
        assert_eq!(survey.leads.last().unwrap().1, f64::from(score.left) - f64::from(score.right));
        let misses = moments.iter().filter(|moment| moment.turn == Turn::Miss).count();
        assert_eq!(misses as u32, score.left + score.right);
        for moment in moments {
            game.seek(moment.tick).unwrap();
            match moment.turn {
                Turn::Miss => {}
                Turn::Save => {
                    assert!(game.odds().unwrap().chance < 0.55);
                    saves += 1;
                }
                Turn::BetterShot(shot) => {
                    game.seek(moment.tick - 2).unwrap();
                    let same = game.shots().into_iter().find(|other| other.dy == shot.dy).unwrap();
                    assert!(same.chance > 0.45, "{moment:?}");
                    better_shots += 1;
                }
            }
        }
    }
    assert!(saves > 0 && better_shots > 0, "{saves} {better_shots}");
}

#[test]
fn an_opponent_with_a_long_list_of_parameters_has_the_same_odds_in_its_replay() {
    let mut live = one_ball("arcade", "adaptive:reaction=1.25,error=120", "ball: 60 200 700 70");
    let odds = live.odds().unwrap();
    live.advance(u32::MAX);
    live.seek(0).unwrap();
    assert_eq!(live.odds(), Some(odds));
    assert_eq!(Game::from_replay(&live.replay()).unwrap().odds(), Some(odds));
}

#[test]
fn a_survey_is_the_same_wherever_the_scrubber_stands() {
    let moments = |tick| {
        let mut game = game("mode=arcade points=7 seed=5 left=adaptive right=linear");
        game.advance(9000);
        game.hand_over(Side::Right, Some(crate::Seat::script())).unwrap();
        game.advance(u32::MAX);
        game.seek(tick).unwrap();
        study_fully(&mut game, "inspector");
        format!("{:?}", game.survey().unwrap().moments)
    };
    assert!(moments(0).contains("BetterShot"));
    assert_eq!(moments(0), moments(u32::MAX));
}
