//! Each cause that is named, against a separate calculation: the approach is played again from a
//! copy of the world, with the one thing changed that the cause blames.

use super::miss::Cause;
use super::{Advice, Hindrance, Miss, Verdict};
use crate::opponents::Value;
use crate::sim::power::Effect;
use crate::sim::{Command, Item, Paddle, Side, View, World};
use crate::test_support::*;
use crate::{EventKind, Game};
use std::collections::HashSet;

/// One tick of an approach: the world before it, and the guess on which it was played.
struct Step {
    world: World,
    guess: Option<f64>,
    was_unaware: bool,
}

fn last_miss(game: &mut Game) -> Option<Miss> {
    game.set_overlays("inspector").unwrap();
    while game.study(u32::MAX, false) {}
    if let Some(Verdict::Missed(miss)) = game.verdict() { Some(miss) } else { None }
}

/// Calls `check` with each miss of a match, and the ticks of its approach.
fn for_each_miss(mut game: Game, check: &mut impl FnMut(Miss, &[Step], &[crate::Event])) {
    let mut steps = Vec::new();
    let mut events = Vec::new();
    while !game.is_finished() && game.timeline().tick() < 40_000 {
        let world = game.timeline().now.world.clone();
        let dx = world.ball.dx;
        let side = world.ball.bound_for();
        events.extend(game.advance(1));
        let now = &game.timeline().now;
        let guess = now.opponent(side).and_then(|it| it.prediction(&now.world)).map(|it| it.guess);
        let was_unaware = now.opponent(side).is_some_and(|it| it.is_unaware());
        steps.push(Step { world, guess, was_unaware });
        if now.history.story.rallies.last().is_some_and(|it| it.missed_at == Some(now.world.tick)) {
            check(last_miss(&mut game).unwrap(), &steps, &events);
        }
        if dx * game.ball().dx <= 0.0 {
            steps.clear();
        }
    }
}

/// How near a paddle gets to `y`, less its reach, if it heads straight there through these ticks.
fn best_effort(steps: &[Step], side: Side, y: f64, speed: impl Fn(&World) -> f64) -> f64 {
    let range: f64 = steps.iter().map(|step| speed(&step.world) / 120.0).sum();
    let height = steps.last().unwrap().world.paddles[side].height;
    (steps[0].world.paddles[side].y - y).abs() - height / 2.0 - 5.0 - range
}

/// Whether the ball is returned in the last tick by a paddle that stands still as given.
fn returns(steps: &[Step], side: Side, paddle: Paddle) -> bool {
    let mut world = steps.last().unwrap().world.clone();
    world.paddles[side] = Paddle::near(paddle.y, paddle.height);
    kinds(&play(&mut world, STILL, 1)).contains(&EventKind::Hit)
}

fn verify(miss: Miss, steps: &[Step], events: &[crate::Event]) -> bool {
    let Miss { side, y, .. } = miss;
    let last = steps.last().unwrap();
    let has =
        |world: &World, effect| world.power.as_ref().is_some_and(|it| it.stats[side].has(effect));
    let free_speed = |world: &World| {
        world.rules.paddle_speed * if has(world, Effect::Speed) { 1.5 } else { 1.0 }
    };
    let is_helpless = |world: &World| has(world, Effect::Stun) || has(world, Effect::Slide);
    let real_speed =
        |world: &World| if is_helpless(world) { 0.0 } else { View::new(world, side).speed(false) };
    // The ball arrives part of the way through the last tick, in which a paddle moves this far at most.
    let slack = free_speed(&last.world) * 1.7 / 120.0 + 1.0;
    let on_guess = |step: &Step| step.guess.map(|y| Paddle { y, ..last.world.paddles[side] });
    // A guess that is made in the last tick comes too late to be blamed.
    let acted_on = &steps[steps.len() - 2];
    let guess_was_good = on_guess(acted_on).map(|paddle| returns(steps, side, paddle));
    let since_start = || events.iter().filter(|event| event.tick > steps[0].world.tick);

    match miss.cause {
        Cause::WornAway => last.world.paddles[side].height < 0.1,
        Cause::TooFar { sprinting, .. } => {
            best_effort(steps, side, y, |world| {
                free_speed(world) * if sprinting { 1.7 } else { 1.0 }
            }) > -slack
        }
        Cause::Smash => {
            last.world.power.as_ref().unwrap().smashed_at == Some(side)
                && best_effort(steps, side, y, free_speed) > -slack
                && best_effort(steps, side, y, |world| free_speed(world) * 1.8) < slack
        }
        Cause::LostSight { .. } => guess_was_good != Some(true),
        Cause::UncountedBounce => {
            since_start().any(|event| event.kind == EventKind::Wall)
                && guess_was_good == Some(false)
        }
        Cause::WrongGuess { guess } => {
            acted_on.guess == Some(guess) && guess_was_good == Some(false)
        }
        Cause::Hindered { by: Hindrance::Inattention, seconds } => {
            let (asleep, awake) =
                steps.split_at(steps.iter().rposition(|step| step.was_unaware).unwrap() + 1);
            asleep.len() as f64 >= seconds * 120.0 - 0.5
                && (awake.is_empty() || best_effort(awake, side, y, real_speed) > -slack)
        }
        Cause::Hindered { by, seconds } => {
            let (item, is_on): (_, &dyn Fn(&World) -> bool) = match by {
                Hindrance::Lightning => (Some(Item::Lightning), &|world| has(world, Effect::Stun)),
                Hindrance::Bottle => (Some(Item::Bottle), &|world| has(world, Effect::Stun)),
                Hindrance::Banana => (Some(Item::Banana), &|world| has(world, Effect::Slide)),
                Hindrance::Glue => {
                    (Some(Item::Glue), &|world| world.power.as_ref().unwrap().stats[side].glued)
                }
                Hindrance::Inattention => unreachable!(),
                Hindrance::Fatigue => (None, &|world| has(world, Effect::Fatigue)),
            };
            let was_used = |item| {
                events
                    .iter()
                    .any(|it| it.kind == EventKind::Use(item) && it.side == Some(side.other()))
            };
            let ticks = steps.iter().filter(|step| is_on(&step.world)).count();
            // A slide can carry a paddle away as fast as it would have walked toward the ball.
            let could_have_cost = ticks as f64 * 2.2 * 1.5 * 260.0 / 120.0;
            let explains = could_have_cost >= miss.shortfall
                || best_effort(steps, side, y, real_speed) > -slack;
            let recovered = steps.iter().rposition(|step| is_on(&step.world)).unwrap() + 1;
            let was_free = |step: &Step| real_speed(&step.world) == free_speed(&step.world);
            let had_time_after = recovered < steps.len()
                && steps[recovered..].iter().all(was_free)
                && best_effort(&steps[recovered..], side, y, real_speed) < -slack;
            !had_time_after
                && item.is_none_or(was_used)
                && ticks as f64 >= seconds * 120.0 - 0.5
                && explains
        }
        Cause::LateGuess { seconds, .. } => {
            let (earlier, after) = steps.split_at(steps.len() - (seconds * 120.0 + 0.5) as usize);
            let last_wrong = earlier.iter().rev().find_map(on_guess).unwrap();
            !returns(steps, side, last_wrong) && best_effort(after, side, y, free_speed) > -slack
        }
        Cause::Shortened { height, .. } => {
            height < 60.0 && (last.world.paddles[side].y - y).abs() < 35.0 + slack
        }
        Cause::OffItsGuess { .. } => guess_was_good == Some(true),
        Cause::OutOfPlace if last.world.rules.power => {
            best_effort(steps, side, y, real_speed) < slack
        }
        Cause::OutOfPlace => {
            let mut world = steps[0].world.clone();
            let mut commands = STILL;
            let mut step = |world: &mut World| {
                commands[side] =
                    Command { sprint: false, ..View::new(world, side).toward(y, false) };
                kinds(&play(world, commands, 1)).contains(&EventKind::Hit)
            };
            steps.iter().any(|_| step(&mut world))
        }
    }
}

#[test]
fn every_cause_is_true_over_a_thousand_misses_in_each_mode() {
    let players =
        ["adaptive", "linear", "follower", "tactician", "adaptive:0", "human", "champion"];
    let mut seen = HashSet::new();
    for mode in ["classic", "arcade", "solo", "power"] {
        let mut misses = 0;
        let mut seed = 0;
        while misses < 1000 {
            seed += 1;
            let left = match seed {
                1 => "vision",
                2 => "vision:follow",
                _ => players[seed % players.len()],
            };
            let setup = format!(
                "mode={mode} difficulty={} left={left} right={} seed={seed}",
                ["normal", "normal", "7"][seed / 2 % 3],
                players[seed / 3 % 5]
            );
            for_each_miss(game(&setup), &mut |miss, steps, events| {
                assert_near(
                    miss.y,
                    steps.last().unwrap().world.arrival(&mut |_| {}).unwrap().ball.y,
                    0.5,
                );
                assert!(verify(miss, steps, events), "{setup}: {miss:?}");
                seen.insert(match miss.cause {
                    Cause::Hindered { by, .. } => format!("{by:?}"),
                    cause => format!("{cause:?}").split(' ').next().unwrap().into(),
                });
                misses += 1;
            });
        }
    }
    for cause in "Inattention Lightning Banana Glue Smash TooFar UncountedBounce WrongGuess LateGuess Shortened OffItsGuess OutOfPlace".split(' ') {
        assert!(seen.contains(cause), "{cause} was never met");
    }
}

#[test]
fn the_separate_calculation_refuses_a_false_cause() {
    let mut refused = 0;
    for_each_miss(game("left=adaptive seed=1"), &mut |miss, steps, events| {
        if let Cause::WrongGuess { guess } = miss.cause {
            for cause in [
                Cause::OffItsGuess { error: 0.0, gap: 0.0 },
                Cause::WrongGuess { guess: guess + 1.0 },
                Cause::WornAway,
            ] {
                let mut blamed = miss;
                blamed.cause = cause;
                assert!(!verify(blamed, steps, events));
                refused += 1;
            }
        }
    });
    assert!(refused > 0);
}

fn miss_at(setup: &str, tick: u32) -> Miss {
    let mut game = game(setup);
    game.advance(tick);
    let miss = last_miss(&mut game).unwrap();
    assert!(tick - miss.tick < 30, "the last miss was at {}", miss.tick);
    miss
}

#[test]
fn the_misses_that_were_once_misread_are_put_down_to_their_real_causes() {
    // Lightning struck, but during a slide, when it does nothing. The slide then left it in reach.
    let after_a_slide = miss_at("mode=power left=tactician right=vision:follow seed=1", 1301);
    assert_eq!(after_a_slide.cause, Cause::OutOfPlace);
    let miss = miss_at("left=adaptive:0 right=adaptive seed=2", 4454);
    assert!(matches!(miss.cause, Cause::OffItsGuess { .. }), "{miss:?}");
}

const LATE_GUESS: &str = "mode=power left=linear right=tactician difficulty=8 seed=7 points=4";

#[test]
fn a_guess_that_is_made_in_the_tick_of_the_miss_is_not_quoted() {
    let miss = miss_at(LATE_GUESS, 4024);
    // It had been acting on a guess of y 61, and the ball came at y 94.
    assert!(matches!(miss.cause, Cause::OffItsGuess { error, .. } if error.round() == 33.0));
}

#[test]
fn a_miss_is_explained_alike_however_its_tick_is_reached_and_from_anywhere_in_its_flight() {
    let mut live = game("mode=power left=tactician right=linear seed=3");
    let mut misses = Vec::new();
    while !live.is_finished() {
        live.advance(1);
        if let Some(miss) = last_miss(&mut live).filter(|miss| miss.tick == live.timeline().tick())
        {
            misses.push(miss);
        }
    }
    assert!(misses.len() >= 7);
    let mut replay = Game::from_replay(&live.replay()).unwrap();
    for miss in misses.into_iter().rev() {
        for tick in [miss.tick, miss.tick - 40] {
            replay.seek(tick).unwrap();
            let found = last_miss(&mut replay).unwrap();
            assert_eq!((found.tick, found.cause), (miss.tick, miss.cause));
        }
    }
}

#[test]
fn an_analysis_that_is_cut_short_is_finished_by_later_calls() {
    let mut game = game(&format!("{LATE_GUESS} debug=inspector"));
    game.advance(4024);
    assert!(game.study(10, false) && game.verdict().is_none());
    while game.study(10, false) {}
    assert!(matches!(game.verdict(), Some(Verdict::Missed(Miss { tick: 4024, .. }))));
}

#[test]
fn inside_a_point_the_miss_of_the_point_before_is_not_explained() {
    let mut game = game(LATE_GUESS);
    game.advance(4020);
    assert!(game.state().score.right > 0 && last_miss(&mut game).is_none());
}

#[test]
fn linear_is_fooled_by_a_second_bounce_and_quotes_no_place_off_the_court() {
    let mut fooled = 0;
    for_each_miss(game("mode=arcade left=champion right=linear seed=1"), &mut |miss, _, _| {
        fooled += u32::from(miss.cause == Cause::UncountedBounce);
        let values = miss.figures().map_or(Vec::new(), |note| note.values);
        assert!(!values.iter().any(|value| matches!(value, Value::Number(..0.0))), "{miss:?}");
    });
    assert!(fooled > 0);
}

#[test]
fn a_guess_that_is_quoted_is_the_one_on_show_at_the_miss() {
    let mut quoted = 0;
    for_each_miss(
        game("mode=arcade left=adaptive:0 right=adaptive seed=1"),
        &mut |miss, steps, _| {
            if let Cause::WrongGuess { guess } = miss.cause {
                assert_eq!(steps[steps.len() - 2].guess, Some(guess));
                quoted += 1;
            }
        },
    );
    assert!(quoted > 0);
}

/// The left paddle is put at `start_y`, and stands still as this ball comes to it.
fn advice_for(mode: crate::sim::Mode, start_y: f64, ball_y: f64, speed: f64) -> Option<Advice> {
    let mut world = rally(mode, 600.0, ball_y, -speed, 0.0);
    world.paddles.left.y = start_y;
    let mut approach = super::Approach::begin(&world);
    while !world.ball.missed {
        play(&mut world, STILL, 1);
        approach.note(&world, &STILL, None, None);
    }
    Miss::of(&world, &approach, None).advice
}

#[test]
fn advice_is_given_only_if_it_would_have_reached_the_ball() {
    use crate::sim::Mode::{Classic, Power};
    assert_eq!(advice_for(Classic, 240.0, 440.0, 200.0), Some(Advice::Walk));
    assert_eq!(advice_for(Classic, 50.0, 380.0, 900.0), Some(Advice::WaitInMiddle));
    assert_eq!(advice_for(Classic, 240.0, 455.0, 1000.0), None, "it was in the middle already");
    assert_eq!(advice_for(Classic, 50.0, 455.0, 1000.0), None, "the middle is too far as well");
    assert_eq!(advice_for(Power, 50.0, 400.0, 800.0), Some(Advice::Sprint));
}
