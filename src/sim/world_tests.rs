use super::court::ticks;
use super::*;
use crate::test_support::*;

#[test]
fn classic_serves_from_the_scorers_end_through_their_own_paddle() {
    for seed in 0..50 {
        let mut world = World::new(Mode::Classic, None, seed);
        let mut server = Side::Left;
        for _ in 0..3 {
            let waiting_since = world.tick;
            world.paddles[server] = Paddle::near(world.ball.y, 60.0);
            let serve = play_until(&mut world, STILL, EventKind::Serve);
            assert_eq!((serve.side, serve.tick - waiting_since), (Some(server), 120));
            assert_eq!(
                (world.ball.x, world.ball.dx),
                if server == Side::Left { (5.0, 157.5) } else { (635.0, -157.5) }
            );
            assert_eq!(world.ball.dy.abs(), 157.5);
            assert!(!kinds(&play(&mut world, STILL, 120)).contains(&EventKind::Hit));
            assert_near(world.ball.dx.abs(), 165.5, 1e-9);
            assert_near(world.ball.dy.abs(), 165.5, 1e-9);
            server = play_until(&mut world, STILL, EventKind::Point).side.unwrap();
        }
    }
}

#[test]
fn a_classic_paddle_goes_wall_to_wall_in_two_seconds() {
    let mut world = World::new(Mode::Classic, None, 1);
    world.paddles.left.y = 42.0;
    play(&mut world, left(Command::moving(1.0)), 239);
    assert_near(world.paddles.left.y, 438.0 - 1.65, 1e-9);
    play(&mut world, left(Command::moving(1.0)), 5);
    assert_eq!(world.paddles.left.y, 438.0);
}

#[test]
fn classic_spin_follows_the_command_even_against_a_wall() {
    for (share, factor) in [(1.0, 0.5), (-1.0, 1.5), (0.4, 1.0), (0.0, 1.0), (0.6, 0.5)] {
        let mut world = rally(Mode::Classic, 18.0, 430.0, -200.0, 100.0);
        world.paddles.left.y = 438.0;
        play_until(&mut world, left(Command::moving(share)), EventKind::Hit);
        assert_near(world.ball.dy, 100.0 * factor, 0.2);
    }
}

#[test]
fn a_paddles_edge_is_a_wall_and_a_point_needs_the_whole_ball_out() {
    let mut world = rally(Mode::Arcade, 10.0, 203.0, -100.0, 400.0);
    world.ball.missed = true;
    assert_eq!(kinds(&play(&mut world, STILL, 17)), [EventKind::Wall]);
    assert!(world.ball.dy == -400.0 && world.ball.x > -5.0);
    assert_eq!(kinds(&play(&mut world, STILL, 2)), [EventKind::Point]);
}

#[test]
fn arcade_zones_share_the_contact_and_ignore_the_incoming_angle() {
    for (zone, units) in [-3.0, -2.0, -1.0, 0.0, 0.0, 1.0, 2.0, 3.0].into_iter().enumerate() {
        for (within_zone, dy) in [(0.1, 500.0), (8.6, -500.0)] {
            let mut world =
                rally(Mode::Arcade, 17.001, 205.0 + 8.75 * zone as f64 + within_zone, -260.0, dy);
            play_until(&mut world, STILL, EventKind::Hit);
            assert_eq!(world.ball.dy, units * 180.0);
        }
    }
}

#[test]
fn arcade_speeds_up_at_hits_4_12_and_20_and_serves_to_the_loser() {
    let mut world = rally(Mode::Arcade, 320.0, 240.0, -260.0, 0.0);
    let speeds: Vec<f64> = (0..20)
        .map(|_| (play_until(&mut world, STILL, EventKind::Hit), world.ball.dx.abs()).1)
        .collect();
    assert_eq!(
        [3, 4, 11, 12, 19, 20].map(|hit| speeds[hit - 1]),
        [260.0, 360.0, 360.0, 460.0, 460.0, 560.0]
    );
    world.paddles.left.y = 42.0;
    play_until(&mut world, STILL, EventKind::Serve);
    assert_eq!((world.ball.x, world.ball.dx, world.ball.dy.abs()), (320.0, -260.0, 180.0));
}

#[test]
fn an_endless_rally_wears_the_paddles_away() {
    let mut world = rally(Mode::Arcade, 320.0, 240.0, -260.0, 0.0);
    play(&mut world, STILL, ticks(90.0));
    assert_eq!(world.paddles.left.height, 60.0);
    play(&mut world, STILL, ticks(30.0));
    assert_eq!(world.paddles.right.height, 30.0);
    assert!(play_until(&mut world, STILL, EventKind::Point).tick < ticks(153.0));
    play(&mut world, STILL, 1);
    assert_eq!(world.paddles.left.height, 60.0);
}

#[test]
fn solo_scores_each_return_and_ends_at_one_miss() {
    let mut world = rally(Mode::Solo, 30.0, 240.0, -300.0, 10.0);
    assert_eq!(kinds(&play(&mut world, STILL, 10)), [EventKind::Hit, EventKind::Point]);
    assert_near(world.ball.dy, 10.2, 1e-9);
    assert!(
        (300.0 * 0.9 * 1.02..300.0 * 1.1 * 1.02).contains(&world.ball.dx) && world.ball.dx != 306.0
    );
    assert_eq!(world.arrival(&mut |_| {}).unwrap().side, Side::Left);
    let ended = play_until(&mut world, left(Command::moving(-1.0)), EventKind::Ended);
    assert_eq!(
        (ended.side, world.winner, world.score.left, world.paddle(Side::Right)),
        (None, None, 1, None)
    );
}

#[test]
fn each_mode_ends_at_its_score_even_if_nobody_moves() {
    for (mode, points) in [(Mode::Classic, 9), (Mode::Arcade, 11), (Mode::Power, 7)] {
        let mut world = World::new(mode, None, 4);
        play(&mut world, STILL, 500_000);
        assert_eq!((world.phase, world.score[world.winner.unwrap()]), (Phase::Over, points));
        assert!(play(&mut world, STILL, 10).is_empty());
    }
}

#[test]
fn the_hash_notices_the_least_difference() {
    let world = World::new(Mode::Classic, None, 1);
    let mut nudged = world.clone();
    assert_eq!(world.hash(), nudged.hash());
    nudged.ball.y = nudged.ball.y.next_up();
    assert_ne!(world.hash(), nudged.hash());
}

#[test]
fn a_remembered_landing_is_the_one_that_would_be_found_afresh() {
    for seed in 0..24 {
        let mode = ["classic", "arcade", "solo", "power"][seed % 4];
        let mut game =
            crate::test_support::game(&format!("mode={mode} left=tactician points=3 seed={seed}"));
        let mut memo = LandingMemo::default();
        while !game.is_finished() {
            game.advance(1 + seed as u32);
            assert_eq!(game.world().landing(&mut memo), game.state().landing);
        }
    }
}
