use super::*;
use crate::sim::{Event, Mode, Phase, Slot, World};
use crate::test_support::*;

const USE: Command = Command { use_item: Some(Slot::First), ..Command::STAY };
const DOWN: Command = Command { movement: 127, ..Command::STAY };
const SPRINT: Command = Command { sprint: true, ..DOWN };
const WALK: f64 = 260.0 / 120.0;

/// A rally whose ball is too slow to matter.
fn quiet() -> World {
    rally(Mode::Power, 320.0, 60.0, 1.0, 0.0)
}

fn stats(world: &mut World, side: Side) -> &mut PlayerStats {
    &mut world.power.as_mut().unwrap().stats[side]
}

fn use_item(world: &mut World, side: Side, item: Item) {
    stats(world, side).items[0] = Some(item);
    let mut commands = STILL;
    commands[side] = USE;
    let events = play(world, commands, 1);
    assert_eq!((events[0].kind, events[0].side), (EventKind::Use(item), Some(side)));
    assert_eq!(stats(world, side).items[0], None);
}

/// How far the left paddle goes in the next tick, in walking steps.
fn pace(world: &World, command: Command) -> f64 {
    let mut later = world.clone();
    play(&mut later, left(command), 1);
    (later.paddles.left.y - world.paddles.left.y) / WALK
}

fn wait(world: &mut World, seconds: f64) -> Vec<Event> {
    play(world, STILL, ticks(seconds))
}

#[test]
fn sprinting_to_empty_brings_two_seconds_of_fatigue() {
    let mut world = quiet();
    assert_near(pace(&world, SPRINT), 1.7, 1e-9);
    play_until(&mut world, left(SPRINT), EventKind::Fatigue);
    assert_eq!(stats(&mut world, Side::Left).stamina, 0.0);
    world.paddles.left.y = 240.0;
    wait(&mut world, 1.95);
    assert_near(pace(&world, SPRINT), 0.5, 1e-9);
    wait(&mut world, 0.1);
    assert_near(pace(&world, SPRINT), 1.7, 1e-9);
    wait(&mut world, 6.0);
    assert_eq!(stats(&mut world, Side::Left).stamina, MAX_GAUGE);
}

#[test]
fn health_sets_length_lasts_across_points_and_heal_restores_it() {
    let mut world = rally(Mode::Power, 100.0, 60.0, -260.0, 0.0);
    stats(&mut world, Side::Left).health = 0.0;
    play_until(&mut world, STILL, EventKind::Serve);
    assert_eq!(world.paddles.left.height, 30.0);
    use_item(&mut world, Side::Left, Item::Heal);
    wait(&mut world, 0.3);
    assert_eq!(world.paddles.left.height, 60.0);
}

#[test]
fn the_ball_collects_for_its_last_hitter_who_holds_two() {
    let mut world = rally(Mode::Power, 150.0, 240.0, -260.0, 0.0);
    let pickup = |item, x| Pickup { item, at: point(x, 240.0), ticks_left: PICKUP_LASTS };
    world.power.as_mut().unwrap().pickups =
        vec![pickup(Item::Glue, 100.0), pickup(Item::Bomb, 180.0), pickup(Item::Heal, 230.0)];
    assert_eq!(
        kinds(&wait(&mut world, 1.45)),
        [EventKind::Hit, EventKind::Pickup(Item::Glue), EventKind::Pickup(Item::Bomb)]
    );
    assert_eq!(stats(&mut world, Side::Left).items, [Some(Item::Glue), Some(Item::Bomb)]);
}

#[test]
fn using_an_empty_slot_does_nothing() {
    let mut idle = quiet();
    let mut trying = quiet();
    play(&mut idle, STILL, 5);
    assert!(play(&mut trying, left(USE), 5).is_empty());
    assert_eq!(idle.hash(), trying.hash());
}

#[test]
fn lightning_stuns_briefly() {
    let mut world = quiet();
    use_item(&mut world, Side::Right, Item::Lightning);
    wait(&mut world, 0.65);
    assert_eq!(pace(&world, DOWN), 0.0);
    wait(&mut world, 0.1);
    assert_near(pace(&world, DOWN), 1.0, 1e-9);
}

#[test]
fn a_shield_closes_the_goal_and_blocks_damage_until_it_expires() {
    let mut world = quiet();
    use_item(&mut world, Side::Left, Item::Shield);
    use_item(&mut world, Side::Right, Item::Bomb);
    for (seconds, outcome) in [(2.6, EventKind::Wall), (0.3, EventKind::Point)] {
        assert!(wait(&mut world, seconds).is_empty());
        world.ball = Ball::new(20.0, 60.0, -260.0, 0.0);
        assert_eq!(kinds(&wait(&mut world, 0.2)), [outcome]);
    }
}

#[test]
fn speed_lasts_a_while() {
    let mut world = quiet();
    use_item(&mut world, Side::Left, Item::Speed);
    wait(&mut world, 6.9);
    assert_near(pace(&world, DOWN), 1.5, 1e-9);
    wait(&mut world, 0.2);
    assert_near(pace(&world, DOWN), 1.0, 1e-9);
}

#[test]
fn energy_refills_stamina_and_ends_fatigue() {
    let mut world = quiet();
    play_until(&mut world, left(SPRINT), EventKind::Fatigue);
    world.paddles.left.y = 240.0;
    use_item(&mut world, Side::Left, Item::Energy);
    assert_eq!(stats(&mut world, Side::Left).stamina, MAX_GAUGE);
    assert_near(pace(&world, SPRINT), 1.7, 1e-9);
}

#[test]
fn wide_lengthens_a_paddle_inside_the_walls_for_a_while() {
    let mut world = quiet();
    world.paddles.left.y = 42.0;
    use_item(&mut world, Side::Left, Item::Wide);
    wait(&mut world, 8.9);
    assert_eq!(world.paddles.left, Paddle { y: 60.0, height: 96.0 });
    wait(&mut world, 0.5);
    assert_eq!(world.paddles.left.height, 60.0);
}

/// The right side throws it, and the left paddle stands where it will land.
fn stand_under(item: Item) -> World {
    let mut world = quiet();
    use_item(&mut world, Side::Right, item);
    world.paddles.left.y = world.power.as_ref().unwrap().hazards[0].y;
    wait(&mut world, 0.65);
    assert_near(pace(&world, DOWN), 1.0, 1e-9);
    wait(&mut world, 0.1);
    world
}

#[test]
fn a_banana_sends_a_paddle_sliding_once() {
    let mut world = stand_under(Item::Banana);
    assert_near(pace(&world, Command::moving(-1.0)), 1.2, 1e-9);
    wait(&mut world, 0.8);
    assert_near(pace(&world, Command::moving(-1.0)), -1.0, 1e-9);
    assert!(world.power.unwrap().hazards.is_empty());
}

#[test]
fn glue_slows_a_paddle_that_is_in_it_until_it_dries() {
    let mut world = stand_under(Item::Glue);
    assert_near(pace(&world, DOWN), 0.45, 1e-9);
    let mut escaped = world.clone();
    escaped.paddles.left.y += 100.0;
    play(&mut escaped, STILL, 1);
    assert_near(pace(&escaped, DOWN), 1.0, 1e-9);
    wait(&mut world, 7.0);
    assert_near(pace(&world, DOWN), 1.0, 1e-9);
}

#[test]
fn a_bomb_hurts_after_its_fuse_unless_the_paddle_walks_away() {
    let mut stays = stand_under(Item::Bomb);
    let mut flees = stays.clone();
    assert!(wait(&mut stays, 1.0).is_empty());
    assert_eq!(kinds(&wait(&mut stays, 1.0)), [EventKind::Damage]);
    assert_eq!(stats(&mut stays, Side::Left).health, 55.0);
    assert!(stays.power.unwrap().hazards.is_empty());
    assert!(play(&mut flees, left(DOWN), 240).is_empty());
}

#[test]
fn a_smash_speeds_up_one_return_and_hurts_whoever_stops_it() {
    let mut world = rally(Mode::Power, 100.0, 240.0, -260.0, 0.0);
    use_item(&mut world, Side::Left, Item::Smash);
    play_until(&mut world, STILL, EventKind::Hit);
    assert_eq!(world.ball.dx, 468.0);
    assert_eq!(play_until(&mut world, STILL, EventKind::Damage).side, Some(Side::Right));
    play_until(&mut world, STILL, EventKind::Hit);
    assert_eq!(
        (
            world.ball.dx,
            stats(&mut world, Side::Right).health,
            stats(&mut world, Side::Left).health
        ),
        (260.0, 70.0, MAX_GAUGE)
    );
}

#[test]
fn a_bottle_hurts_and_stuns_only_a_paddle_in_its_way() {
    let mut hit = quiet();
    use_item(&mut hit, Side::Right, Item::Bottle);
    let mut dodged = hit.clone();
    assert_eq!(kinds(&wait(&mut hit, 1.05)), [EventKind::Damage]);
    assert_eq!((pace(&hit, DOWN), stats(&mut hit, Side::Left).health), (0.0, 70.0));
    wait(&mut hit, 0.7);
    assert_near(pace(&hit, DOWN), 1.0, 1e-9);
    assert!(play(&mut dodged, left(DOWN), 240).is_empty());
    assert!(dodged.power.unwrap().hazards.is_empty());
}

#[test]
fn no_pile_of_items_breaks_the_rules() {
    for seed in 0..150 {
        let mut world = World::new(Mode::Power, None, seed);
        let mut rng = Rng::for_opponent(seed, Side::Left);
        let mut commands = STILL;
        let mut helpless_for = Sides::<u32>::default();
        while world.phase != Phase::Over {
            for side in Side::BOTH {
                if rng.happens(0.1) {
                    // Far more items than play would give.
                    stats(&mut world, side).items[0] =
                        Some(Item::ALL[rng.between(0.0, 11.0) as usize]);
                    commands[side] = random_command(&mut rng);
                }
            }
            play(&mut world, commands, 1);
            let ball = world.ball;
            assert!(
                ball.dx.abs() <= 2000.0
                    && ball.dy.abs() <= 2000.0
                    && (17.0..=463.0).contains(&ball.y)
            );
            for side in Side::BOTH {
                let paddle = world.paddles[side];
                let it = stats(&mut world, side);
                assert!(
                    (0.0..=MAX_GAUGE).contains(&it.stamina)
                        && (0.0..=MAX_GAUGE).contains(&it.health)
                );
                assert!((paddle.y - 240.0).abs() + paddle.height / 2.0 <= 228.0 + 1e-9);
                let is_inside =
                    paddle.height > 0.0 && (ball.y - paddle.y).abs() < paddle.reach() - 1e-6;
                assert!(
                    !(ball.missed && ball.bound_for() == side && !ball.is_out() && is_inside),
                    "seed {seed}"
                );
                helpless_for[side] = if it.is_helpless() { helpless_for[side] + 1 } else { 0 };
                assert!(helpless_for[side] <= ticks(2.0));
            }
            assert!(world.tick < ticks(3600.0));
        }
    }
}
