//! One side's opponent, if it has one, and the right kind of sight for it.

use crate::Options;
use crate::opponents::{Opponent, Prediction, Thinking};
use crate::scene::Camera;
use crate::sim::{Command, Side, View, World};

/// So a watcher gets 60 frames a second.
const TICKS_PER_FRAME: u32 = 2;

#[derive(Clone)]
pub struct Seat {
    opponent: Option<Opponent>,
    /// What a watcher is holding down between frames.
    pressed: Command,
    /// The paddle has not been doing what this opponent says, so its thinking would mislead.
    pub overruled: bool,
}

impl Seat {
    pub fn new(options: &Options, side: Side, seed: u32) -> Seat {
        let opponent = options.player(side).seat(side, options.difficulty, seed);
        Seat {
            opponent: opponent.filter(|_| options.mode.rules().has_paddle(side)),
            pressed: Command::STAY,
            overruled: false,
        }
    }

    pub fn is_computer(&self) -> bool {
        self.opponent.is_some()
    }

    /// What its opponent would do; an empty seat stays.
    pub fn think(&mut self, world: &World, side: Side, camera: &mut Camera) -> Command {
        match &mut self.opponent {
            Some(Opponent::Reader(reader)) => reader.command(&View::new(world, side)),
            Some(Opponent::Watcher(watcher)) if world.tick.is_multiple_of(TICKS_PER_FRAME) => {
                self.pressed = watcher.watch(&camera.shoot(world));
                self.pressed
            }
            _ => self.pressed,
        }
    }

    /// For how many more ticks it would give this command, if the ball met nothing.
    pub fn patience(&self, world: &World, side: Side, command: Command) -> u32 {
        match self.in_charge() {
            Some(Opponent::Reader(reader)) => reader.patience(&View::new(world, side), command),
            _ => 0,
        }
    }

    /// It was not asked for this many ticks, within its patience.
    pub fn wait(&mut self, world: &World, side: Side, ticks: u32) {
        if let Some(Opponent::Reader(reader)) = &mut self.opponent {
            reader.wait(&View::new(world, side), ticks);
        }
    }

    /// The opponent, if it is really the one playing.
    fn in_charge(&self) -> Option<&Opponent> {
        self.opponent.as_ref().filter(|_| !self.overruled)
    }

    pub fn is_watcher(&self) -> bool {
        matches!(self.in_charge(), Some(Opponent::Watcher(_)))
    }

    pub fn has_lost_sight(&self) -> bool {
        matches!(self.in_charge(), Some(Opponent::Watcher(watcher)) if !watcher.sees_ball())
    }

    /// In court units, and only while the ball comes.
    pub fn prediction(&self, world: &World, side: Side) -> Option<Prediction> {
        let prediction = match self.in_charge()? {
            Opponent::Reader(reader) => reader.prediction(),
            Opponent::Watcher(watcher) => {
                watcher.prediction().map(|seen| Prediction::exactly(seen.guess * Camera::SCALE))
            }
        };
        prediction.filter(|_| View::new(world, side).ball_is_coming())
    }

    pub fn thinking(&self, world: &World, side: Side) -> Option<Thinking> {
        let mut thinking = Thinking::default();
        match self.in_charge()? {
            Opponent::Reader(reader) => reader.think_aloud(&View::new(world, side), &mut thinking),
            Opponent::Watcher(watcher) => watcher.think_aloud(&mut thinking),
        }
        Some(thinking)
    }
}
