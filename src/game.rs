//! A match: the world, who sits at each side, and the recording of what they did.
//!
//! A tick's commands come from the tape wherever it has them, and from the seats beyond that.
//! So a replay is a match with no beyond, and a live match can be rewound and caught up.

mod clock;
mod coast;
mod explain;
mod history;
mod input;
mod inspect;
mod picture;
mod rewind;
mod seat;
mod state;

pub use input::Input;
pub use inspect::Inspection;
pub use picture::Look;
pub use state::{PaddleState, Resources, State};

use crate::options::Player;
use crate::replay::{self, Cursor, Tape};
use crate::scene::{Camera, Pose};
use crate::sim::court::ticks;
use crate::sim::{Command, Event, EventKind, Phase, Side, Sides, World};
use crate::{Error, Options};
use clock::Clock;
use history::History;
use rewind::Bookmarks;
use seat::Seat;

/// Everything that goes back when a match is rewound.
#[derive(Clone)]
struct Moment {
    world: World,
    seats: Sides<Seat>,
    history: History,
}

/// One match, live or recorded.
pub struct Game {
    options: Options,
    seed: u32,
    now: Moment,
    /// Where things stood one tick ago, for drawing between ticks.
    before: Pose,
    clock: Clock,
    /// What people and scripts are asking for.
    held: Sides<Input>,
    scripted: Sides<bool>,
    tape: Tape,
    cursors: Sides<Cursor>,
    is_replay: bool,
    bookmarks: Bookmarks,
    /// Every point on the tape.
    points: Vec<Event>,
    camera: Camera,
}

impl Game {
    /// A new match, waiting for its first serve.
    pub fn new(options: &Options) -> Game {
        // Any seed makes a fair match, so a system with no entropy to give is no reason to fail.
        let seed = options.seed.unwrap_or_else(|| getrandom::u32().unwrap_or_default());
        let world = World::new(options.mode, options.points, seed);
        let seats = Sides::each(|side| Seat::new(options, side, seed));
        let now = Moment { world, seats, history: History::default() };
        Game {
            options: options.clone(),
            seed,
            before: Pose::of(&now.world),
            clock: Clock::default(),
            held: Sides::default(),
            scripted: Sides::default(),
            tape: Tape::default(),
            cursors: Sides::default(),
            is_replay: false,
            bookmarks: Bookmarks::new(&now),
            points: Vec::new(),
            camera: Camera::default(),
            now,
        }
    }

    /// A recorded match at tick 0. It plays itself back, and stops where the recording does.
    pub fn from_replay(bytes: &[u8]) -> Result<Game, Error> {
        let (options, tape) = replay::decode(bytes)?;
        let mut game = Game::new(&options);
        // A dry run, with no opponents to slow it, finds the points for the timeline.
        let players = Sides::each(|_| Some(Player::named("human")));
        let mut dry_run = Game::new(&Options { players, ..options });
        (dry_run.tape, dry_run.is_replay) = (tape, true);
        while !dry_run.is_finished() {
            note_points(&mut game.points, &dry_run.run(ticks(1.0)));
        }
        if dry_run.is_on_tape() {
            return Err(Error::new(
                "This replay is damaged: it goes on after its match has ended.",
            ));
        }
        (game.tape, game.is_replay) = (std::mem::take(&mut dry_run.tape), true);
        Ok(game)
    }

    /// The match so far, as the bytes of a `.pong` file.
    pub fn replay(&self) -> Vec<u8> {
        replay::encode(&self.options, self.seed, &self.tape)
    }

    /// Replaces what a person's side is asking for. A `use_item` is kept until a tick takes it.
    pub fn input(&mut self, side: Side, input: Input) -> Result<(), Error> {
        self.check_seat(side)?;
        if self.now.seats[side].is_computer() && !self.scripted[side] {
            let (side, name) = (side.name(), self.options.player(side).name);
            return Err(Error::new(&format!(
                "the {side} side is played by {name}: only a human's side takes input"
            )));
        }
        self.held[side].replace(input)
    }

    /// Gives a seat to a script, which then steers by `input`; or takes it back.
    pub(crate) fn set_scripted(&mut self, side: Side, scripted: bool) -> Result<(), Error> {
        self.check_seat(side)?;
        (self.scripted[side], self.held[side]) = (scripted, Input::default());
        Ok(())
    }

    fn check_seat(&self, side: Side) -> Result<(), Error> {
        if self.is_replay {
            Err(Error::new("a replay takes no input: it plays its recorded commands"))
        } else if !self.now.world.rules.has_paddle(side) {
            Err(Error::bad("side", "left in solo", side.name()))
        } else {
            Ok(())
        }
    }

    /// Plays the ticks that fall due in this much real time, at a multiple of normal speed.
    /// Time beyond 0.25 s is dropped.
    pub fn step(&mut self, seconds: f64, speed: f64) -> Result<Vec<Event>, Error> {
        let ticks = self.ticks_due(seconds, speed)?;
        Ok(self.run(ticks))
    }

    /// Plays exactly this many ticks, or to the end of the match. There are 120 in a second.
    pub fn advance(&mut self, ticks: u32) -> Vec<Event> {
        self.settle();
        self.run(ticks)
    }

    pub(crate) fn ticks_due(&mut self, seconds: f64, speed: f64) -> Result<u32, Error> {
        self.clock.ticks_due(seconds, speed)
    }

    /// Makes the picture show the latest tick exactly, not a moment before it.
    pub(crate) fn settle(&mut self) {
        self.clock.settle();
    }

    pub(crate) fn run(&mut self, ticks: u32) -> Vec<Event> {
        let mut events = Vec::new();
        let mut to_go = ticks;
        while to_go > 0 {
            if self.is_finished() {
                self.settle();
                break;
            }
            to_go -= 1;
            if to_go == 0 {
                self.before = Pose::of(&self.now.world);
            }
            let (is_new, earlier) = (!self.is_on_tape(), events.len());
            let commands = self.tick(is_new, &mut events);
            // The last tick is always a whole one, for `before`.
            if to_go > 1 && is_new && events.len() == earlier {
                to_go -= self.coast(&commands, to_go - 1);
            }
        }
        events
    }

    /// The match is over, or its replay has run out.
    pub(crate) fn is_finished(&self) -> bool {
        self.now.world.phase == Phase::Over || (self.is_replay && !self.is_on_tape())
    }

    /// The next tick has been played before.
    pub(crate) fn is_on_tape(&self) -> bool {
        self.now.world.tick < self.tape.ticks
    }

    fn tick(&mut self, is_new: bool, events: &mut Vec<Event>) -> Sides<Command> {
        // Opponents think even under a script or a tape: for the overlay, and so that a rerun
        // finds them in the same state.
        let Moment { world, seats, .. } = &mut self.now;
        let mut commands = Sides {
            left: seats.left.think(world, Side::Left, &mut self.camera),
            right: seats.right.think(world, Side::Right, &mut self.camera),
        };
        if is_new {
            self.obey_input(Side::Left, &mut commands.left);
            self.obey_input(Side::Right, &mut commands.right);
            self.tape.record(&commands, 1);
        } else {
            self.obey_tape(&mut commands);
        }

        let (Moment { world, seats, history }, earlier) = (&mut self.now, events.len());
        world.step(&commands, events);
        if events.len() > earlier {
            history.note_events(world, &events[earlier..]);
            if is_new {
                note_points(&mut self.points, &events[earlier..]);
            }
        }
        history.observe(world, seats);
        self.bookmarks.offer(&self.now);
        commands
    }

    fn obey_input(&mut self, side: Side, command: &mut Command) {
        let seat = &mut self.now.seats[side];
        seat.overruled = self.scripted[side];
        if seat.overruled || !seat.is_computer() {
            *command = self.held[side].take_command(&self.now.world, side);
        }
    }

    fn obey_tape(&mut self, commands: &mut Sides<Command>) {
        let recorded = self.tape.read(&mut self.cursors, self.now.world.tick);
        for side in Side::BOTH {
            self.now.seats[side].overruled |= commands[side] != recorded[side];
        }
        *commands = recorded;
    }

    pub(crate) fn options(&mut self) -> &mut Options {
        &mut self.options
    }
}

fn note_points(points: &mut Vec<Event>, events: &[Event]) {
    for event in events.iter().filter(|event| event.kind == EventKind::Point) {
        points.push(*event);
    }
}

#[cfg(test)]
mod tests;
