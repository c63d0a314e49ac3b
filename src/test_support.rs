//! What the unit tests share.

use crate::sim::{Ball, Command, Event, EventKind, Mode, Phase, Rng, Sides, Slot, World};
use crate::{Game, Options};

pub const STILL: Sides<Command> = Sides { left: Command::STAY, right: Command::STAY };

/// A world in mid-rally, with this ball.
pub fn rally(mode: Mode, x: f64, y: f64, dx: f64, dy: f64) -> World {
    let mut world = World::new(mode, None, 1);
    world.phase = Phase::Rally;
    world.ball = Ball::new(x, y, dx, dy);
    world
}

pub fn left(command: Command) -> Sides<Command> {
    Sides { left: command, ..STILL }
}

pub fn play(world: &mut World, commands: Sides<Command>, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        world.step(&commands, &mut events);
    }
    events
}

pub fn play_until(world: &mut World, commands: Sides<Command>, kind: EventKind) -> Event {
    let mut found = (0..100_000)
        .filter_map(|_| play(world, commands, 1).into_iter().find(|event| event.kind == kind));
    found.next().expect("the event never came")
}

pub fn kinds(events: &[Event]) -> Vec<EventKind> {
    events.iter().map(|event| event.kind).collect()
}

/// From words such as `mode=arcade seed=3`.
pub fn game(setup: &str) -> Game {
    let pairs = setup.split(' ').map(|pair| pair.split_once('=').unwrap());
    Game::new(
        &pairs
            .fold(Options::default(), |options, (name, value)| options.with(name, value).unwrap()),
    )
}

pub fn random_command(rng: &mut Rng) -> Command {
    let slots = [None, None, Some(Slot::First), Some(Slot::Second)];
    let use_item = slots[rng.between(0.0, 4.0) as usize];
    Command { sprint: rng.happens(0.5), use_item, ..Command::moving(rng.between(-1.5, 1.5)) }
}

#[track_caller]
pub fn assert_near(found: f64, due: f64, tolerance: f64) {
    assert!((found - due).abs() <= tolerance, "{found} is not within {tolerance} of {due}");
}
