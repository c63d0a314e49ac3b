//! `Netplay`, as JavaScript calls it.

use super::game::RawGame;
use crate::online::Netplay;
use crate::present::Look;
use crate::{Error, Side};
use std::collections::VecDeque;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct RawNetplay {
    netplay: Netplay,
    outgoing: VecDeque<Vec<u8>>,
}

#[wasm_bindgen]
impl RawNetplay {
    #[wasm_bindgen(constructor)]
    pub fn new(raw: &mut RawGame, side: usize) -> RawNetplay {
        let netplay = Netplay::new(&mut raw.game, Side::BOTH[side]);
        RawNetplay { netplay, outgoing: VecDeque::new() }
    }

    pub fn begin_leg(&mut self, raw: &RawGame, number: u8) -> Result<(), Error> {
        self.netplay.begin_leg(&raw.game, number)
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

    pub fn step(&mut self, raw: &mut RawGame, seconds: f64) -> Result<(), Error> {
        self.netplay.step(&mut raw.game, seconds)
    }

    pub fn account(&self) -> Vec<u8> {
        self.netplay.account()
    }

    pub fn adopt(&mut self, raw: &mut RawGame, account: &[u8]) -> Result<(), Error> {
        self.netplay.adopt(&mut raw.game, account)
    }

    pub fn sent_inputs(&self) -> Vec<u8> {
        self.netplay.sent_inputs()
    }

    pub fn restore(&mut self, raw: &mut RawGame, replay: &[u8], sent: &[u8]) -> Result<(), Error> {
        self.netplay.restore(&mut raw.game, replay, sent)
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

    pub fn draw(
        &self,
        raw: &mut RawGame,
        width: f64,
        height: f64,
        turned: bool,
        feedback: bool,
    ) -> *const f64 {
        self.netplay.draw(
            &mut raw.game,
            &mut raw.picture,
            Look { turned, feedback, text_size: 0.0 },
        );
        raw.paint(width, height)
    }
}
