//! `Game`, as JavaScript calls it: `input`, `step` and `render`, and then all the rest. A side
//! crosses as its index in `Side::BOTH`.

use super::minds::Minds;
use super::painter::{self, Palette};
use super::reports::{Description, Story};
use super::seat::JsSeat;
use super::state::Row;
use super::{fill, read_entries, read_input};
use crate::draw::{Look, Picture};
use crate::opponents::neural::network::Network;
use crate::opponents::{Bar, Mood, Thinking};
use crate::replay::Replay;
use crate::sim::LandingMemo;
use crate::sim::court::point;
use crate::{Error, Game, Options, Side};
use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

/// An option's value as it is properly written.
#[wasm_bindgen]
pub fn parse_option(name: &str, value: &str) -> Result<String, Error> {
    Options::default().set(name, value)
}

/// The same for a position, which must also suit the mode and the points.
#[wasm_bindgen]
pub fn parse_position(value: &str, mode: &str, points: Option<u32>) -> Result<String, Error> {
    let mut options = Options::default().with("mode", mode)?;
    options.points = points;
    let text = options.set("position", value)?;
    options.check()?;
    Ok(text)
}

/// How many bytes a replay says that it has, if its header is there to say so.
#[wasm_bindgen]
pub fn replay_size(bytes: &[u8]) -> Option<u32> {
    Replay::claimed_size(bytes)
}

/// Throws, with the cause, unless these are the bytes of a sound `.pongnet` file. Returns the mode
/// that it was trained in, if it says.
#[wasm_bindgen(unchecked_return_type = "Mode | undefined")]
pub fn check_network(bytes: &[u8]) -> Result<Option<String>, Error> {
    let (_, mode) = Network::decode_with_mode(bytes)?;
    Ok(mode.map(|mode| mode.rules().name.into()))
}

/// The rows of a computer's face.
#[wasm_bindgen]
pub fn face_of(seat: &JsSeat) -> Result<Vec<u16>, Error> {
    Ok(seat.read()?.head().face(Mood::Sure).into())
}

#[wasm_bindgen(js_name = Game)]
pub struct WebGame {
    pub(super) game: Game,
    pub(super) picture: Picture,
    /// The latest theme, which is read again only when another object is given.
    palette: Option<(Object, Palette)>,
    landing: LandingMemo,
    row: Row,
}

#[wasm_bindgen(js_class = Game)]
impl WebGame {
    /// A seat stands in for whoever the entries put on its side.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string[][]")] entries: JsValue,
        left: Option<JsSeat>,
        right: Option<JsSeat>,
    ) -> Result<WebGame, Error> {
        let mut options = Options::default();
        for (name, value) in read_entries(entries) {
            options.set(&name, &value)?;
        }
        for (side, seat) in [(Side::Left, left), (Side::Right, right)] {
            if let Some(seat) = seat {
                options = options.with_seat(side, seat.read()?);
            }
        }
        options.check()?;
        Ok(WebGame::of(Game::new(&options)))
    }

    pub fn input(
        &mut self,
        side: usize,
        amount: f64,
        is_target: bool,
        sprint: bool,
        slot: Option<usize>,
    ) -> Result<(), Error> {
        self.game.input(Side::BOTH[side], read_input(amount, is_target, sprint, slot))
    }

    /// Plays the ticks that fall due in this much real time. It returns true if it has stopped early,
    /// because the bots must be asked for their inputs. `resume` then goes on.
    pub fn step(&mut self, seconds: f64, speed: f64, max_ticks: u32) -> Result<bool, Error> {
        self.game.plan_step(seconds, speed, max_ticks)?;
        Ok(self.game.play_until_scripts_are_due())
    }

    /// Paints the whole canvas. `theme` may give CSS colours, by the names in the catalogue, and
    /// `words` translations, by their English. `Look` explains the rest.
    #[expect(
        clippy::too_many_arguments,
        reason = "reading them from an object would slow every frame"
    )]
    pub fn render(
        &mut self,
        context: &CanvasRenderingContext2d,
        theme: &Object,
        words: &Object,
        turned: bool,
        feedback: bool,
        faces: bool,
        has_cards: bool,
        is_still: bool,
        keeps_labels: bool,
        has_arrow: bool,
        text_size: f64,
    ) -> Result<(), JsValue> {
        let translate = &|english: &str| Reflect::get(words, &english.into()).ok()?.as_string();
        let look = Look {
            turned,
            feedback,
            faces,
            has_cards,
            is_still,
            keeps_labels,
            has_arrow,
            text_size,
            translate,
        };
        self.game.draw(&mut self.picture, &look);
        self.paint(context, theme)
    }

    /// Paints the frame that a pixel agent is given.
    pub fn render_camera(&mut self, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
        let scene = self.game.camera_scene();
        painter::paint(context, &scene, &Palette::of_camera(self.game.world().mode))
    }

    /// Like `step`, for an exact number of ticks.
    pub fn advance(&mut self, ticks: u32) -> bool {
        self.game.plan_advance(ticks);
        self.game.play_until_scripts_are_due()
    }

    /// Goes on with a `step` or an `advance`, now that the bots have answered.
    pub fn resume(&mut self) -> bool {
        self.game.play_on()
    }

    pub fn state(&mut self) -> *const f64 {
        let state = self.game.state_with(&mut self.landing);
        self.row.write(&state)
    }

    /// What a sandboxed bot is given.
    pub fn state_for_script(&mut self, has_foresight: bool) -> *const f64 {
        let state = self.game.state_for_script(has_foresight.then_some(&mut self.landing));
        self.row.write(&state)
    }

    pub fn take_events(&mut self) -> *const f64 {
        self.row.write(&self.game.take_events())
    }

    pub fn from_replay(bytes: &[u8]) -> Result<WebGame, Error> {
        Game::from_replay(bytes).map(WebGame::of)
    }

    pub fn replay(&self) -> Vec<u8> {
        self.game.replay()
    }

    /// With no seat, the side goes back to whoever began the match.
    pub fn hand_over(&mut self, side: usize, seat: Option<JsSeat>) -> Result<(), Error> {
        let seat = seat.map(|seat| seat.read()).transpose()?;
        self.game.hand_over(Side::BOTH[side], seat)
    }

    /// With no caption, the script has said nothing. `path` holds each x and then its y.
    pub fn set_thinking(
        &mut self,
        side: usize,
        caption: Option<String>,
        target: Option<f64>,
        path: &[f64],
        bar_labels: Vec<String>,
        bar_values: &[f64],
    ) {
        let side = Side::BOTH[side];
        let (pairs, _) = path.as_chunks();
        let path: Vec<_> = pairs.iter().map(|&[x, y]| point(x, y)).collect();
        let bars =
            bar_labels.into_iter().zip(bar_values).map(|(label, &value)| Bar { label, value });
        let thinking = caption.map(|caption| Thinking {
            bars: bars.collect(),
            ..Thinking::of_script(side, &caption, target, &path)
        });
        self.game.set_script_thinking(side, thinking);
    }

    pub fn introduce(&mut self, side: usize, seat: &JsSeat) -> Result<(), Error> {
        self.game.introduce(Side::BOTH[side], seat.read()?);
        Ok(())
    }

    pub fn set_debug(&mut self, debug: &str) -> Result<(), Error> {
        self.game.set_overlays(debug)
    }

    pub fn seek(&mut self, tick: u32) -> Result<(), Error> {
        self.game.seek(tick)
    }

    pub fn scrub(&mut self, tick: u32) -> Result<(), Error> {
        self.game.scrub(tick)
    }

    pub fn catch_up(&mut self, max_ticks: u32) {
        self.game.catch_up(max_ticks);
    }

    pub fn is_catching_up(&self) -> bool {
        self.game.is_catching_up()
    }

    pub fn tick(&self) -> u32 {
        self.game.world().tick
    }

    pub fn length(&self) -> u32 {
        self.game.length()
    }

    pub fn is_finished(&self) -> bool {
        self.game.is_finished()
    }

    /// The tick of every point on record.
    pub fn point_ticks(&self) -> Vec<u32> {
        self.game.points().iter().map(|point| point.tick).collect()
    }

    pub fn describe(&self, #[wasm_bindgen(unchecked_param_type = "Description")] target: &Object) {
        fill(target, &Description::of(&self.game));
    }

    pub fn story(&self, #[wasm_bindgen(unchecked_param_type = "Story")] target: &Object) {
        fill(target, &Story::of(&self.game));
    }

    pub fn minds(&self, #[wasm_bindgen(unchecked_param_type = "Minds")] target: &Object) {
        fill(target, &Minds::of(&self.game, &self.picture));
    }
}

impl WebGame {
    pub(super) fn of(game: Game) -> WebGame {
        WebGame {
            game,
            picture: Picture::default(),
            palette: None,
            landing: LandingMemo::default(),
            row: Row::default(),
        }
    }

    /// Paints the latest picture.
    pub(super) fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        theme: &Object,
    ) -> Result<(), JsValue> {
        self.palette.take_if(|(earlier, _)| !Object::is(earlier, theme));
        let read = || (theme.clone(), Palette::themed(theme));
        let (_, palette) = self.palette.get_or_insert_with(read);
        painter::paint(context, &self.picture.scene, palette)
    }
}
