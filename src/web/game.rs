//! `Game` and `Options`, as JavaScript calls them. A side crosses as its index in `Side::BOTH`.

use super::numbers::Numbers;
use super::{painter, reports};
use crate::opponents::Thinking;
use crate::present::{LegendEntry, Look, Picture};
use crate::replay::Replay;
use crate::sim::LandingMemo;
use crate::sim::court::point;
use crate::{Error, Game, Input, Options, Side, Slot};
use wasm_bindgen::prelude::*;

/// An option's value as it is properly written.
#[wasm_bindgen]
pub fn parse_option(name: &str, value: &str) -> Result<String, Error> {
    Options::default().set(name, value)
}

/// How many bytes a replay says that it has, if its header is there to say so.
#[wasm_bindgen]
pub fn replay_size(bytes: &[u8]) -> Option<u32> {
    Replay::claimed_size(bytes)
}

#[wasm_bindgen]
pub struct RawGame {
    pub(super) game: Game,
    pub(super) picture: Picture,
    /// The legend that JavaScript has been given.
    legend: Vec<LegendEntry>,
    landing: LandingMemo,
    numbers: Numbers,
}

impl From<Game> for RawGame {
    fn from(game: Game) -> RawGame {
        RawGame {
            game,
            picture: Picture::default(),
            legend: Vec::new(),
            landing: LandingMemo::default(),
            numbers: Numbers::default(),
        }
    }
}

impl RawGame {
    /// The latest picture, fitted to a canvas.
    pub(super) fn paint(&mut self, width: f64, height: f64) -> *const f64 {
        self.numbers.row(|row| painter::paint(&self.picture.scene, width, height, row))
    }
}

#[wasm_bindgen]
impl RawGame {
    /// `options` holds each name and then its value, with a NUL after each.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &str) -> Result<RawGame, Error> {
        let (mut words, mut options) = (options.split(['\0']), Options::default());
        while let (Some(name), Some(value)) = (words.next(), words.next()) {
            options.set(name, value)?;
        }
        Ok(Game::new(&options).into())
    }

    pub fn from_replay(bytes: &[u8]) -> Result<RawGame, Error> {
        Game::from_replay(bytes).map(RawGame::from)
    }

    pub fn replay(&self) -> Vec<u8> {
        self.game.replay()
    }

    /// `amount` is a y if `is_target`, and else a share of full speed.
    pub fn input(
        &mut self,
        side: usize,
        amount: f64,
        is_target: bool,
        sprint: bool,
        slot: Option<usize>,
    ) -> Result<(), Error> {
        let steering = if is_target { Input::toward(amount) } else { Input::moving(amount) };
        self.game.input(
            Side::BOTH[side],
            steering.sprinting(sprint).using(slot.map(|slot| Slot::BOTH[slot])),
        )
    }

    pub fn set_script(&mut self, side: usize, name: Option<String>) -> Result<(), Error> {
        self.game.set_script(Side::BOTH[side], name)
    }

    /// With no caption, the script has said nothing. `path` holds each x and then its y.
    pub fn set_thinking(
        &mut self,
        side: usize,
        caption: Option<String>,
        target: Option<f64>,
        path: &[f64],
    ) {
        let side = Side::BOTH[side];
        let path: Vec<_> = path.as_chunks().0.iter().map(|&[x, y]| point(x, y)).collect();
        self.game.script_thinking[side] =
            caption.map(|it| Thinking::of_script(side, &it, target, &path));
    }

    pub fn set_network(&mut self, side: usize, bytes: &[u8]) -> Result<(), Error> {
        self.game.set_network(Side::BOTH[side], bytes)
    }

    pub fn set_debug(&mut self, debug: &str) -> Result<(), Error> {
        self.game.timeline.recording.replay.options.set("debug", debug).map(drop)
    }

    // `step` and `advance` come in parts, so that the wrapper can call bots between runs.

    pub fn ticks_due(&mut self, seconds: f64, speed: f64) -> Result<u32, Error> {
        self.game.clock.ticks_due(seconds, speed)
    }

    pub fn snap_to_tick(&mut self) {
        self.game.clock.snap_to_tick();
    }

    pub fn run(&mut self, ticks: u32) {
        self.game.run(ticks);
    }

    pub fn take_events(&mut self) -> *const f64 {
        self.numbers.row(|row| row.put_events(&self.game.timeline.events.take()))
    }

    pub fn seek(&mut self, tick: u32) -> Result<(), Error> {
        self.game.seek(tick)
    }

    pub fn scrub(&mut self, tick: u32) -> Result<(), Error> {
        self.snap_to_tick();
        self.game.timeline.scrub(tick)
    }

    /// Returns whether the opponents are still behind.
    pub fn catch_up(&mut self, ticks: u32) -> bool {
        self.game.timeline.catch_up(ticks);
        self.game.timeline.is_catching_up()
    }

    pub fn tick(&self) -> u32 {
        self.game.timeline.tick()
    }

    pub fn length(&self) -> u32 {
        self.game.timeline.length()
    }

    pub fn is_finished(&self) -> bool {
        self.game.is_finished()
    }

    pub fn state(&mut self) -> *const f64 {
        let landing = self.game.timeline.now.world.landing(&mut self.landing);
        self.numbers.row(|row| row.put_state(&self.game, landing))
    }

    pub fn catalogue(&mut self) -> *const f64 {
        self.numbers.row(reports::catalogue)
    }

    pub fn describe(&mut self) -> *const f64 {
        self.numbers.row(|row| reports::description(row, &self.game))
    }

    pub fn story(&mut self) -> *const f64 {
        self.numbers.row(|row| reports::story(row, &self.game))
    }

    pub fn inspect(&mut self, turned: bool) -> *const f64 {
        self.numbers.row(|row| reports::inspection(row, &self.game, turned))
    }

    pub fn draw(
        &mut self,
        width: f64,
        height: f64,
        turned: bool,
        feedback: bool,
        text_size: f64,
    ) -> *const f64 {
        self.game.draw(&mut self.picture, Look { turned, feedback, text_size });
        self.paint(width, height)
    }

    /// The legend of the last picture, or null if it has not changed since the last call.
    pub fn new_legend(&mut self) -> *const f64 {
        if self.legend == self.picture.legend {
            return std::ptr::null();
        }
        self.legend.clone_from(&self.picture.legend);
        self.numbers.row(|row| reports::legend(row, &self.legend))
    }
}
