use super::catalogue::Setup;
use super::data::{self, Record, list, nullable};
use super::painter::Painter;
use crate::game::Look;
use crate::scene::Scene;
use crate::{Error, Game, Input, Side, Slot, replay};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[wasm_bindgen]
pub struct RawGame {
    game: Game,
    scene: Scene,
    painter: Painter,
}

impl RawGame {
    fn of(game: Game) -> RawGame {
        RawGame { game, scene: Scene::default(), painter: Painter::default() }
    }
}

#[wasm_bindgen]
impl RawGame {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &Setup) -> RawGame {
        RawGame::of(Game::new(&setup.0))
    }

    /// Takes the array by reference, to refuse a large one before it is copied in.
    pub fn from_replay(bytes: &Uint8Array) -> Result<RawGame, Error> {
        replay::check_size(bytes.length() as usize)?;
        Game::from_replay(&bytes.to_vec()).map(RawGame::of)
    }

    pub fn replay(&self) -> Vec<u8> {
        self.game.replay()
    }

    /// `amount` is a y if `is_target`, and else a share of full speed. A `slot` past the last
    /// uses none.
    pub fn input(
        &mut self,
        side: usize,
        amount: f64,
        is_target: bool,
        sprint: bool,
        slot: usize,
    ) -> Result<(), Error> {
        let steering = if is_target { Input::toward(amount) } else { Input::moving(amount) };
        let slot = Slot::BOTH.get(slot).copied();
        self.game.input(Side::BOTH[side], steering.sprinting(sprint).using(slot))
    }

    pub fn set_scripted(&mut self, side: usize, scripted: bool) -> Result<(), Error> {
        self.game.set_scripted(Side::BOTH[side], scripted)
    }

    pub fn set_debug(&mut self, debug: &str) -> Result<(), Error> {
        self.game.options().set("debug", debug).map(drop)
    }

    // `step` and `advance` come in two halves, so that the wrapper can call bots between runs.

    pub fn begin_step(&mut self, seconds: f64, speed: f64) -> Result<u32, Error> {
        self.game.ticks_due(seconds, speed)
    }

    pub fn begin_advance(&mut self) {
        self.game.settle();
    }

    pub fn run(&mut self, ticks: u32) -> JsValue {
        data::events(&self.game.run(ticks))
    }

    pub fn seek(&mut self, tick: u32) -> Result<(), Error> {
        self.game.seek(tick)
    }

    pub fn tick(&self) -> u32 {
        self.game.ticks_played()
    }

    pub fn is_finished(&self) -> bool {
        self.game.is_finished()
    }

    pub fn is_on_tape(&self) -> bool {
        self.game.is_on_tape()
    }

    pub fn is_recording(&self) -> bool {
        self.game.is_recording()
    }

    pub fn state(&self) -> JsValue {
        data::state(&self.game.state())
    }

    /// The set-up, with its defaults filled in.
    pub fn describe(&mut self) -> JsValue {
        let record = Record::new().side("near", Some(self.game.near_side()));
        let options = &*self.game.options();
        let player = |side| {
            nullable(options.mode.rules().has_paddle(side).then(|| options.player(side)), |it| {
                it.name.as_str().into()
            })
        };
        record.text("mode", options.mode.rules().name).sides("players", &player).done()
    }

    pub fn inspect(&self) -> JsValue {
        let thoughts = |side| {
            nullable(self.game.thinking(side), |mut thinking| {
                thinking.notes.insert(0, thinking.caption);
                list(&thinking.notes, |note| note.as_str().into())
            })
        };
        data::inspection(&self.game.inspect()).sides("thoughts", &thoughts).done()
    }

    /// `colours` holds a CSS colour, or nothing, for each `Ink`. With `afresh` false it trusts
    /// the canvas to hold the last picture, and repaints only what has changed.
    #[expect(
        clippy::too_many_arguments,
        reason = "flat arguments cross to wasm without allocating"
    )]
    pub fn render(
        &mut self,
        context: &CanvasRenderingContext2d,
        width: f64,
        height: f64,
        colours: &Array,
        turned: bool,
        feedback: bool,
        text_size: f64,
        afresh: bool,
    ) {
        if afresh || !self.painter.has_palette() {
            self.painter.start_afresh(colours, self.game.options().mode);
        }
        self.game.draw(&mut self.scene, Look { turned, feedback, text_size });
        self.painter.paint(&self.scene, context, width, height);
    }
}
