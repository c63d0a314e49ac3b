//! What every puzzle promises, and that each rung's advice is borne out by its opponent's misses.

use super::puzzle::{ANGLES, Puzzle, widest_window};
use super::{LEVELS, PuzzleSearch, RUNGS, practice_balls};
use crate::explain::Scratch;
use crate::setup::OpponentChoice;
use crate::sim::{Side, View};
use crate::{EventKind, Game, Shot};

fn numbered(number: u32) -> Puzzle {
    let mut search = PuzzleSearch::new(number).unwrap();
    (0..5000).find_map(|_| search.try_next()).unwrap_or_else(|| panic!("{number} has no puzzle"))
}

fn winners(puzzle: &Puzzle) -> Vec<i32> {
    let scratch = &mut Scratch::default();
    ANGLES.filter(|&angle| puzzle.wins(angle, scratch)).collect()
}

fn wins_for_real(puzzle: &Puzzle, angle: i32) -> bool {
    let mut game = Game::new(&puzzle.options(angle));
    loop {
        for event in game.advance(1) {
            match event.kind {
                EventKind::Hit => return false,
                EventKind::Point => return true,
                _ => {}
            }
        }
    }
}

#[test]
fn a_thousand_puzzles_each_have_a_clear_window_that_is_won_by_a_flaw_and_not_by_luck() {
    let scratch = &mut Scratch::default();
    let mut widths = [0; LEVELS.len()];
    let mut lost_to_distance = 0;
    let mut angles_in_windows = 0;
    for number in 1..=1000 {
        let puzzle = numbered(number);
        let winners = winners(&puzzle);
        let window = widest_window(&winners);
        assert!(4 * winners.len() <= ANGLES.count(), "{number}");
        assert!(window.len() >= 5 && 3 * window.len() > winners.len(), "{number}");
        // The draws follow from the ball's place, so these are not the search's own.
        let moved = Puzzle { ball_y: puzzle.ball_y + 0.01, ..puzzle.clone() };
        let chances = window.iter().map(|&angle| moved.chance(angle, 100, scratch));
        assert!(chances.sum::<f64>() > 0.5 * window.len() as f64, "{number}");
        let champion = puzzle.against(OpponentChoice::named("champion"));
        lost_to_distance += window.iter().filter(|&&angle| champion.wins(angle, scratch)).count();
        angles_in_windows += window.len();
        widths[(number as usize - 1) % LEVELS.len()] += window.len();
    }
    assert!(20 * lost_to_distance < angles_in_windows, "{lost_to_distance} of {angles_in_windows}");
    assert!(widths.is_sorted_by(|wide, narrow| wide > narrow), "{widths:?}");
}

#[test]
fn every_angle_does_in_a_real_match_what_the_puzzle_says() {
    let of_rungs = RUNGS.iter().map(|rung| rung.puzzle());
    for puzzle in (1..=30).map(numbered).chain(of_rungs) {
        let real: Vec<i32> = ANGLES.filter(|&angle| wins_for_real(&puzzle, angle)).collect();
        assert_eq!(real, winners(&puzzle), "{}", puzzle.position(0));
    }
}

/// Never write the fixture again to make this pass: a change needs a new version of the link.
#[test]
fn every_released_number_has_its_puzzle() {
    let lines = include_str!("../../tests/fixtures/puzzles-v1.txt").lines();
    assert_eq!(lines.clone().count(), 100);
    for line in lines {
        let number = line.split(' ').next().unwrap().parse().unwrap();
        assert_eq!(describe(number), line);
    }
}

fn describe(number: u32) -> String {
    let puzzle = numbered(number);
    let Puzzle { opponent, seed, .. } = &puzzle;
    let winners: Vec<String> = winners(&puzzle).iter().map(i32::to_string).collect();
    format!(
        "{number} | {} | {seed} | {} | {}",
        opponent.text,
        puzzle.position(0),
        winners.join(" ")
    )
}

#[test]
fn a_number_out_of_range_is_refused() {
    for number in [0, 1_000_000] {
        assert!(PuzzleSearch::new(number).is_err_and(|error| error.to_string().contains("999999")));
    }
}

#[test]
fn each_rung_s_puzzle_is_won_by_its_kind_of_shot() {
    for rung in &RUNGS {
        let puzzle = rung.puzzle();
        let winners = winners(&puzzle);
        let window = widest_window(&winners);
        let (_, answer) = rung.practice;
        assert!(window.len() >= 5 && window.contains(&answer), "{}", rung.id);
        assert!(puzzle.shot(answer).is(rung.shot), "{}", rung.id);
    }
}

#[test]
fn each_rung_s_opponent_misses_its_kind_of_shot_more_often_than_the_rest() {
    let scratch = &mut Scratch::default();
    for rung in &RUNGS {
        // The misses and the count of other shots, and then of its kind.
        let mut tallies = [(0.0, 0.0); 2];
        for ball_y in [60.0, 150.0, 240.0, 330.0, 420.0] {
            for angle in (-72..=72).step_by(6) {
                // As in a rally, the speed across is the same at any angle.
                let speed = 360.0 / libm::cos(f64::from(angle).to_radians());
                let puzzle = Puzzle { ball_y, speed, opponent_y: 240.0, ..rung.puzzle() };
                let (misses, count) = &mut tallies[usize::from(puzzle.shot(angle).is(rung.shot))];
                *misses += puzzle.chance(angle, 12, scratch);
                *count += 1.0;
            }
        }
        let [others, own] = tallies.map(|(misses, count)| misses / count);
        assert!(own > 1.2 * others, "{}: {own} against {others}", rung.id);
    }
}

#[test]
fn each_rung_s_shot_can_be_made_from_each_practice_ball() {
    for rung in &RUNGS {
        for position in practice_balls() {
            let game = Game::new(&rung.options().with_position(position).unwrap());
            let arrival = game.world().arrival(&mut |_| {}).unwrap();
            let is_made = |(offset, push)| {
                let mut world = game.world().clone();
                world.ball = View::new(&world, Side::Left).imagine_return(&arrival, offset, push);
                Shot::foreseen(&world).is(rung.shot)
            };
            let ends = [-0.9, -0.6, -0.4, 0.0, 0.4, 0.6, 0.9].map(|offset| (offset, 0.0));
            let mut strokes = ends.into_iter().chain([(0.0, -1.0), (0.0, 1.0)]);
            assert!(strokes.any(is_made), "{}: {position}", rung.id);
        }
    }
}

#[test]
fn no_two_rungs_in_a_row_ask_for_one_shot_and_at_most_five_share_a_mode() {
    assert!(RUNGS.windows(2).all(|pair| pair[0].shot != pair[1].shot));
    for rung in &RUNGS {
        assert!(RUNGS.iter().filter(|other| other.mode == rung.mode).count() <= 5);
    }
}

#[test]
fn on_the_first_rung_the_ball_reaches_the_player_within_three_seconds() {
    let rung = &RUNGS[0];
    for seed in (0..500).chain([u32::MAX]) {
        let mut game = Game::new(&rung.options().with_seed(rung.seed_from(seed)));
        let has_arrived = |_| {
            game.advance(1);
            game.state().ball.x < Side::Left.face() + 3.0
        };
        assert!((0..360).any(has_arrived), "{seed}");
    }
}
