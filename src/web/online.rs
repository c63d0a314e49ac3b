//! `Netplay`, as JavaScript calls it.

use super::game::WebGame;
use crate::draw::Look;
use crate::online::Netplay;
use crate::{Error, Side};
use js_sys::Object;
use std::collections::VecDeque;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[wasm_bindgen(js_name = Netplay)]
pub struct WebNetplay {
    netplay: Netplay,
    outgoing: VecDeque<Vec<u8>>,
}

#[wasm_bindgen(js_class = Netplay)]
impl WebNetplay {
    #[wasm_bindgen(constructor)]
    pub fn new(web: &mut WebGame, side: usize) -> WebNetplay {
        let netplay = Netplay::new(&mut web.game, Side::BOTH[side]);
        WebNetplay { netplay, outgoing: VecDeque::new() }
    }

    pub fn begin_leg(&mut self, web: &WebGame, number: u8) -> Result<(), Error> {
        self.netplay.begin_leg(&web.game, number)
    }

    pub fn end_leg(&mut self) {
        self.netplay.end_leg();
    }

    pub fn receive(&mut self, packet: &[u8]) -> Result<(), Error> {
        self.netplay.receive(packet)
    }

    pub fn next_packet(&mut self) -> Option<Vec<u8>> {
        self.outgoing.extend(self.netplay.take_packets());
        self.outgoing.pop_front()
    }

    pub fn step(&mut self, web: &mut WebGame, seconds: f64) -> Result<(), Error> {
        self.netplay.step(&mut web.game, seconds)
    }

    pub fn account(&self) -> Vec<u8> {
        self.netplay.account()
    }

    pub fn adopt(&mut self, web: &mut WebGame, account: &[u8]) -> Result<(), Error> {
        self.netplay.adopt(&mut web.game, account)
    }

    pub fn sent_inputs(&self) -> Vec<u8> {
        self.netplay.sent_inputs()
    }

    pub fn restore(&mut self, web: &mut WebGame, replay: &[u8], sent: &[u8]) -> Result<(), Error> {
        self.netplay.restore(&mut web.game, replay, sent)
    }

    pub fn frames(&self) -> u32 {
        self.netplay.frames()
    }

    pub fn countdown(&self) -> usize {
        self.netplay.countdown()
    }

    pub fn round_trip(&self) -> Option<u32> {
        self.netplay.round_trip()
    }

    /// Like the game's own `render`, with the world that this device predicts.
    pub fn render(
        &self,
        web: &mut WebGame,
        context: &CanvasRenderingContext2d,
        theme: &Object,
        turned: bool,
        feedback: bool,
    ) -> Result<(), JsValue> {
        let look = Look { turned, feedback, ..Look::PLAIN };
        self.netplay.draw(&web.game, &mut web.picture, &look);
        web.paint(context, theme)
    }
}
