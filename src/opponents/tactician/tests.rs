use super::*;
use crate::sim::Item::{self, *};
use crate::sim::{Mode, Rng, Side, World};
use crate::test_support::*;

fn coming(x: f64) -> World {
    rally(Mode::Power, x, 240.0, -260.0, 0.0)
}

fn going(x: f64) -> World {
    rally(Mode::Power, x, 240.0, 260.0, 0.0)
}

fn between_points() -> World {
    World::new(Mode::Power, None, 1)
}

fn with(mut world: World, health: f64, stamina: f64) -> World {
    let me = &mut world.power.as_mut().unwrap().stats.left;
    me.health = health;
    me.stamina = stamina;
    world
}

fn choice(world: &World, items: [Item; 2]) -> Option<Item> {
    let mut me = world.power.as_ref().unwrap().stats.left;
    me.items = items.map(Some);
    let slot =
        ItemPlan::default().decide(&View::new(world, Side::Left), &me, &mut Rng::for_world(1));
    slot.map(|slot| items[slot as usize])
}

#[test]
fn each_situation_uses_just_its_items() {
    let mut out_of_line = going(100.0);
    out_of_line.paddles.right.y += 43.0;
    let table: [(World, &[Item]); 11] = [
        (coming(600.0), &[Lightning, Shield, Speed]),
        (coming(100.0), &[Lightning, Shield, Speed, Wide, Banana, Glue, Bomb]),
        (with(coming(600.0), 20.0, 30.0), &[Lightning, Shield, Speed]),
        (with(coming(600.0), 19.0, 30.0), &[Lightning, Shield, Speed, Heal]),
        (with(coming(600.0), 20.0, 29.0), &[Lightning, Shield, Speed, Energy]),
        (with(going(100.0), 1.0, 1.0), &[Lightning, Bottle]),
        (going(500.0), &[Lightning, Smash, Bottle]),
        (out_of_line, &[Lightning]),
        (with(between_points(), 50.0, 50.0), &[]),
        (with(between_points(), 49.0, 50.0), &[Heal]),
        (with(between_points(), 50.0, 49.0), &[Energy]),
    ];
    for (world, due) in table {
        let used: Vec<Item> =
            Item::ALL.into_iter().filter_map(|item| choice(&world, [item; 2])).collect();
        assert_eq!(used, due);
    }
}

#[test]
fn the_first_rule_that_fits_wins_whichever_slot_its_item_is_in() {
    let orders: [(World, &[Item]); 3] = [
        (with(coming(100.0), 1.0, 1.0), &[Lightning, Shield, Speed, Heal, Energy, Glue]),
        (going(500.0), &[Lightning, Smash, Bottle]),
        (with(between_points(), 1.0, 1.0), &[Heal, Energy]),
    ];
    for (world, order) in orders {
        for pair in order.windows(2) {
            assert_eq!(
                [choice(&world, [pair[0], pair[1]]), choice(&world, [pair[1], pair[0]])],
                [Some(pair[0]); 2]
            );
        }
    }
}

#[test]
fn it_checks_every_half_second_and_waits_longer_after_a_use() {
    let mut world = coming(600.0);
    let mut plan = ItemPlan::default();
    let mut rng = Rng::for_world(1);
    let mut me = world.power.as_ref().unwrap().stats.left;
    let mut uses = Vec::new();
    for tick in 0..60_000 {
        world.tick = tick;
        me.items[0] = (tick > 0).then_some(Speed);
        if plan.decide(&View::new(&world, Side::Left), &me, &mut rng).is_some() {
            uses.push(tick);
        }
    }
    let waits: Vec<u32> = uses.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_eq!(uses[0], 60);
    assert!(waits.iter().all(|wait| (120..=180).contains(wait)));
    assert!(waits.iter().any(|&wait| wait < 125) && waits.iter().any(|&wait| wait > 175));
}

fn decide(plan: &mut SprintPlan, world: &World, target: Option<f64>, seed: u32) -> bool {
    plan.decide(
        &View::new(world, Side::Left),
        world.power.as_ref().unwrap(),
        target,
        &mut Rng::for_world(seed),
    )
}

#[test]
fn one_sprint_in_ten_is_overdone_and_the_rest_stop_between_5_and_15() {
    let draw = |seed| {
        let mut plan = SprintPlan::Walking;
        decide(&mut plan, &coming(600.0), Some(400.0), seed);
        let SprintPlan::Sprinting { floor } = plan else { panic!("it did not start") };
        floor
    };
    let floors: Vec<f64> = (0..20_000).map(draw).filter(|&floor| floor != 0.0).collect();
    assert_near(floors.len() as f64 / 20_000.0, 0.9, 0.007);
    assert!(floors.iter().all(|floor| (5.0..15.0).contains(floor)));
    assert_near(floors.iter().sum::<f64>() / floors.len() as f64, 10.0, 0.1);
}

#[test]
fn it_sprints_for_a_far_target_or_a_smash_until_it_arrives_or_reaches_its_floor() {
    let mut smashed = coming(600.0);
    smashed.power.as_mut().unwrap().smashed_at = Some(Side::Left);
    assert!(!decide(&mut SprintPlan::Walking, &coming(600.0), Some(299.0), 1));
    assert!(decide(&mut SprintPlan::Walking, &coming(600.0), Some(301.0), 1));
    assert!(decide(&mut SprintPlan::Walking, &smashed, Some(260.0), 1));

    let low = with(coming(600.0), 100.0, 9.0);
    assert!(decide(&mut SprintPlan::Sprinting { floor: 0.0 }, &low, Some(250.0), 1));
    assert!(!decide(&mut SprintPlan::Sprinting { floor: 0.0 }, &low, None, 1));
    let mut plan = SprintPlan::Sprinting { floor: 10.0 };
    assert!(!decide(&mut plan, &low, Some(400.0), 1));
    assert!(!decide(&mut plan, &coming(600.0), Some(400.0), 1));
}

#[test]
fn outside_power_it_is_adaptive() {
    let [a, b] = ["tactician", "adaptive"].map(|name| {
        let mut game = game(&format!("mode=arcade left={name} seed=9"));
        game.advance(20_000);
        game.state().hash
    });
    assert_eq!(a, b);
}
