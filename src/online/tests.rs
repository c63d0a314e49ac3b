use super::test_network::{Conditions, Device, Network};
use crate::draw::{Look, Picture};
use crate::scene::{Color, Form};
use crate::sim::{EventKind, Item, Point, Rng, Side, Sides, Slot};
use crate::{Error, Game, Input};

const BAD: Conditions = Conditions { round_trip: 0.25, jitter: 0.02, loss: 0.1, duplicates: 0.05 };
const MODES: [&str; 3] = ["classic", "arcade", "power"];

/// Returns the slower device's share of full speed.
fn play_out(network: &mut Network) -> Result<f64, Error> {
    network.finish_countdown();
    let mut frames = 0;
    let start = Sides::each(|side| network.frames_played(side));
    while !network.is_over() {
        network.restless_frame()?;
        frames += 1;
    }
    let played = Side::BOTH.map(|side| network.frames_played(side) - start[side]);
    network.interrupt()?;
    Ok(played[0].min(played[1]) as f64 / f64::from(frames))
}

#[track_caller]
fn assert_agree(network: &Network) {
    let left = &network.devices.left;
    let right = &network.devices.right;
    assert_eq!(left.game.replay(), right.game.replay());
    assert_eq!(left.game.state(), right.game.state());
    // Each has heard exactly what a viewer of the replay hears: nothing twice, nothing untrue.
    let truth = Game::from_replay(&left.game.replay()).unwrap().advance(u32::MAX);
    assert_eq!((&left.events, &right.events), (&truth, &truth));
}

/// Checks that each match agrees, and returns the slowest one's share of full speed.
fn play_on_bad_networks(matches: u32) -> f64 {
    let speed_of = |seed: u32| {
        // Every other match has the longest round trip.
        let share = Rng::for_world(seed).between(0.0, 2.0).min(1.0);
        let setup = format!("mode={} points=2", MODES[seed as usize % 3]);
        let mut network =
            Network::new(&setup, seed, Conditions { round_trip: 0.25 * share, ..BAD });
        let speed = play_out(&mut network).unwrap();
        assert_agree(&network);
        speed
    };
    let speeds: Vec<f64> = (0..matches).map(speed_of).collect();
    let slowest = speeds.iter().copied().fold(1.0, f64::min);
    println!("mean speed {}, slowest {slowest}", speeds.iter().sum::<f64>() / f64::from(matches));
    slowest
}

#[test]
fn a_thousand_matches_on_bad_networks_agree_and_keep_their_speed() {
    assert!(play_on_bad_networks(1000) >= 0.98);
}

#[test]
#[ignore = "it takes minutes: npm test -- --long"]
fn soak() {
    play_on_bad_networks(20_000);
}

#[test]
fn a_device_whose_ball_is_off_by_a_hair_is_found_out() {
    let mut network = Network::new("points=5", 1, BAD);
    network.finish_countdown();
    let error = (0..600).find_map(|frame| {
        if frame > 100 {
            let leg = network.devices.right.netplay.leg.as_mut().unwrap();
            leg.rollback.prediction.world.ball.y += 1e-9;
        }
        network.frame().err()
    });
    assert_eq!(error.unwrap().code, Some("desync"));
}

#[test]
fn a_match_goes_on_through_interruptions_at_any_moment() {
    for seed in 0..30 {
        let mut network =
            Network::new(&format!("mode={} points=3", MODES[seed % 3]), seed as u32, BAD);
        while !network.is_over() {
            network.restless_frame().unwrap();
            if network.rng.happens(0.004) {
                network.interrupt().unwrap();
                assert_agree(&network);
                network.begin_leg();
            }
        }
        network.interrupt().unwrap();
        assert_agree(&network);
    }
}

#[test]
fn a_dead_network_ends_the_leg_with_the_record_whole() {
    let mut network = Network::new("points=5", 1, BAD);
    (0..400).for_each(|_| network.restless_frame().unwrap());
    network.conditions.loss = 1.0;
    assert_eq!((0..240).find_map(|_| network.frame().err()).unwrap().code, Some("silent"));
    network.interrupt().unwrap();
    assert_agree(&network);
}

/// A match that has just been cut, in which the right device has confirmed more than the left.
fn with_left_behind() -> Network {
    let mut network = Network::new("points=9", 1, BAD);
    let tick = |network: &Network, side: Side| network.devices[side].game.timeline().tick();
    while tick(&network, Side::Left) < 400
        || tick(&network, Side::Right) < tick(&network, Side::Left) + 4
    {
        network.restless_frame().unwrap();
    }
    network
}

fn code_on_adopting(network: &mut Network, account: &[u8]) -> Option<&'static str> {
    let Device { game, netplay, .. } = &mut network.devices.left;
    netplay.adopt(game, account).err()?.code
}

#[test]
fn an_account_cannot_change_the_past_or_ones_own_last_inputs_even_after_a_reload() {
    type Forgery = fn(&mut Vec<u8>);
    let forgeries: [(Forgery, _); 5] = [
        (|_| {}, None),
        // An account ends in six bytes for each tick: three for the left, then three for the right.
        (|bytes| *bytes.iter_mut().nth_back(5).unwrap() ^= 2, Some("desync")),
        (|bytes| *bytes.iter_mut().nth_back(6 * 50 + 2).unwrap() ^= 2, Some("desync")),
        (|bytes| bytes[0] = bytes[0].wrapping_add(100), Some("desync")),
        (|bytes| bytes.truncate(7), Some("malformed")),
    ];
    for is_reloaded in [false, true] {
        for (index, (forge, code)) in forgeries.iter().enumerate() {
            let mut network = with_left_behind();
            network.devices.left.netplay.end_leg();
            if is_reloaded {
                network.reload(Side::Left, &network.save(Side::Left));
            }
            let mut account = network.devices.right.netplay.account();
            forge(&mut account);
            assert_eq!(code_on_adopting(&mut network, &account), *code, "forgery {index}");
        }
    }
}

/// How many ticks the left device takes from an account that goes on for ever with still paddles.
fn ticks_made_up(network: &mut Network) -> u32 {
    let start = network.devices.left.game.timeline().tick();
    let account = [&start.to_le_bytes()[..], &[0; 6 * 240]].concat();
    assert_eq!(code_on_adopting(network, &account), Some("desync"));
    network.devices.left.game.timeline().tick() - start
}

#[test]
fn an_account_ends_where_ones_own_inputs_do_or_a_second_later_after_a_crash() {
    let made_up = [false, true].map(|has_crashed| {
        let mut network = Network::new("points=9", 1, Conditions::default());
        (0..300).for_each(|_| network.frame().unwrap());
        if !has_crashed {
            network.devices.left.netplay.end_leg();
        }
        network.reload(Side::Left, &network.save(Side::Left));
        ticks_made_up(&mut network)
    });
    assert!(made_up[0] <= 8, "{made_up:?}");
    assert_eq!(made_up[1], made_up[0] + 120);
}

#[test]
fn an_honest_match_goes_on_through_reloads_and_crashes() {
    for seed in 0..30 {
        let setup = format!("mode={} points=3", MODES[seed % 3]);
        let mut network = Network::new(&setup, seed as u32, BAD);
        let mut saved = network.save(Side::Left);
        for frame in 1.. {
            network.restless_frame().unwrap();
            if network.is_over() {
                break;
            }
            if frame % 30 == 0 {
                saved = network.save(Side::Left);
            }
            if network.rng.happens(0.004) {
                // A reload saves once more as the page goes, and a crash does not.
                if network.rng.happens(0.5) {
                    network.devices.left.netplay.end_leg();
                    saved = network.save(Side::Left);
                }
                network.reload(Side::Left, &saved);
                network.interrupt().unwrap();
                assert_agree(&network);
                network.begin_leg();
                saved = network.save(Side::Left);
            }
        }
    }
}

fn picture_of(Device { game, netplay, .. }: &mut Device) -> Picture {
    let mut picture = Picture::default();
    netplay.draw(game, &mut picture, &Look::PLAIN);
    picture
}

fn drawn(device: &mut Device, color: Color) -> Point {
    let shapes = picture_of(device).scene.shapes;
    shapes.iter().rfind(|it| it.paint.color == color && it.form == Form::Block).unwrap().from
}

#[test]
fn ones_own_paddle_answers_at_once_and_the_other_never_jumps() {
    let mut network =
        Network::new("mode=arcade", 1, Conditions { round_trip: 0.25, ..Conditions::default() });
    network.finish_countdown();
    let step = network.devices.left.game.timeline().now.world.rules.paddle_speed / 60.0;
    let start = drawn(&mut network.devices.left, Color::Left).y;
    network.devices.left.game.input(Side::Left, Input::moving(1.0)).unwrap();
    let [mut own, mut seen] = [vec![start], vec![start]];
    for _ in 0..25 {
        network.frame().unwrap();
        own.push(drawn(&mut network.devices.left, Color::Left).y);
        seen.push(drawn(&mut network.devices.right, Color::Left).y);
    }
    assert!(own[3] > start);
    // The news comes seven frames late, so a snap would be seven steps.
    let longest = seen.windows(2).map(|pair| pair[1] - pair[0]).fold(0.0, f64::max);
    assert!(longest > step && longest < 3.5 * step, "{longest} for a step of {step}");
    assert!((own[25] - seen[25]).abs() < step);
}

#[test]
fn a_point_that_was_only_guessed_is_never_shown_nor_is_the_true_path() {
    let mut wrong_guesses = 0;
    for seed in 0..20 {
        let mut network = Network::new("mode=arcade debug=predictions", seed, BAD);
        let mut was_guessed = false;
        while !network.is_over() {
            let before = network.devices.left.game.state().score;
            network.restless_frame().unwrap();
            let device = &mut network.devices.left;
            let guess = device.netplay.leg.as_ref().unwrap().rollback.prediction.world.score;
            let score = device.game.state().score;
            wrong_guesses += u32::from(was_guessed && guess == before && score == before);
            was_guessed = guess != score;

            let digits = |picture: Picture| {
                assert_eq!(picture.legend().count(), 0);
                let is_score = |color| matches!(color, Color::LeftScore | Color::RightScore);
                Vec::from_iter(
                    picture
                        .scene
                        .shapes
                        .iter()
                        .filter(|it| is_score(it.paint.color))
                        .map(|it| it.from),
                )
            };
            let shown = digits(picture_of(device));
            let leg = device.netplay.leg.take();
            assert_eq!(shown, digits(picture_of(device)));
            device.netplay.leg = leg;
        }
    }
    assert!(wrong_guesses > 0, "no correction took a point back, so nothing was tested");
}

#[test]
fn an_item_is_used_once_even_if_it_is_asked_for_while_the_match_waits() {
    let mut network = Network::new("mode=power", 1, Conditions::default());
    for side in Side::BOTH {
        let power = network.devices[side].game.world_mut().power.as_mut().unwrap();
        power.stats.left.items = [Some(Item::Shield); 2];
    }
    network.begin_leg();
    network.finish_countdown();
    network.conditions.loss = 1.0;
    (0..30).for_each(|_| network.frame().unwrap());
    network.devices.left.game.input(Side::Left, Input::default().using(Some(Slot::First))).unwrap();
    (0..10).for_each(|_| network.frame().unwrap());
    network.conditions.loss = 0.0;
    (0..30).for_each(|_| network.frame().unwrap());
    let uses =
        network.devices.right.events.iter().filter(|it| matches!(it.kind, EventKind::Use(_)));
    assert_eq!(uses.count(), 1);
}
