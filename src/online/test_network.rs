//! Two devices and a seeded bad network between them, for the tests.

use super::Netplay;
use crate::sim::court::HEIGHT;
use crate::sim::{Event, Rng, Side, Sides, Slot};
use crate::test_support::game;
use crate::{Error, Game, Input};

pub const FRAME: f64 = 1.0 / 60.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions {
    /// In seconds, on average.
    pub round_trip: f64,
    /// Each packet is early or late by up to this many seconds, which also reorders them.
    pub jitter: f64,
    pub loss: f64,
    pub duplicates: f64,
}

pub struct Device {
    pub game: Game,
    pub netplay: Netplay,
    pub events: Vec<Event>,
    /// The packets on their way here, and when each arrives.
    in_flight: Vec<(f64, Vec<u8>)>,
}

pub struct Network {
    pub devices: Sides<Device>,
    pub conditions: Conditions,
    pub rng: Rng,
    now: f64,
    legs: u8,
}

impl Network {
    pub fn new(setup: &str, seed: u32, conditions: Conditions) -> Network {
        let devices = Sides::each(|side| {
            let mut game =
                game(&format!("right=human leftName=Ann rightName=Bo seed={seed} {setup}"));
            let netplay = Netplay::new(&mut game, side);
            Device { game, netplay, events: Vec::new(), in_flight: Vec::new() }
        });
        let mut network =
            Network { devices, conditions, rng: Rng::for_world(!seed), now: 0.0, legs: 0 };
        network.begin_leg();
        network
    }

    pub fn begin_leg(&mut self) {
        self.legs += 1;
        for side in Side::BOTH {
            let Device { game, netplay, .. } = &mut self.devices[side];
            netplay.begin_leg(game, self.legs).unwrap();
        }
    }

    /// Ends the leg, and swaps accounts as the page does.
    pub fn interrupt(&mut self) -> Result<(), Error> {
        let accounts = Sides::each(|side| self.devices[side].netplay.account());
        for side in Side::BOTH {
            let Device { game, netplay, events, .. } = &mut self.devices[side];
            netplay.end_leg();
            netplay.adopt(game, &accounts[side.other()])?;
            events.extend(game.take_events());
        }
        Ok(())
    }

    /// Puts a new device on a side, which has only what the one before had saved.
    pub fn reload(&mut self, side: Side, (replay, sent): &(Vec<u8>, Vec<u8>)) {
        let device = &mut self.devices[side];
        device.game = Game::new(device.game.options());
        device.netplay = Netplay::new(&mut device.game, side);
        device.netplay.restore(&mut device.game, replay, sent).unwrap();
        device.events = device.game.take_events();
    }

    /// What a device saves: its replay, and the inputs that it has sent beyond that.
    pub fn save(&self, side: Side) -> (Vec<u8>, Vec<u8>) {
        (self.devices[side].game.replay(), self.devices[side].netplay.sent_inputs())
    }

    /// A sixtieth of a second on both devices.
    pub fn frame(&mut self) -> Result<(), Error> {
        self.now += FRAME;
        for side in Side::BOTH {
            let Device { game, netplay, events, in_flight } = &mut self.devices[side];
            in_flight.sort_by(|a, b| a.0.total_cmp(&b.0));
            let arrived = in_flight.partition_point(|(arrival, _)| *arrival <= self.now);
            in_flight.drain(..arrived).try_for_each(|(_, packet)| netplay.receive(&packet))?;
            netplay.step(game, FRAME)?;
            events.extend(game.take_events());
            netplay.take_packets().into_iter().for_each(|packet| self.send(side.other(), packet));
        }
        Ok(())
    }

    fn send(&mut self, to: Side, packet: Vec<u8>) {
        let Conditions { round_trip, jitter, loss, duplicates } = self.conditions;
        for _ in 0..1 + u8::from(self.rng.happens(duplicates)) {
            let arrival = self.now + round_trip / 2.0 + self.rng.between(-jitter, jitter);
            if !self.rng.happens(loss) {
                self.devices[to].in_flight.push((arrival, packet.clone()));
            }
        }
    }

    /// A frame in which each player may change their mind, with every kind of input.
    pub fn restless_frame(&mut self) -> Result<(), Error> {
        for side in Side::BOTH {
            let game = &mut self.devices[side].game;
            let rng = &mut self.rng;
            if rng.happens(0.15) {
                let steering = match rng.between(0.0, 5.0) as u32 {
                    0 => Input::moving(rng.between(-1.0, 1.0)),
                    1 => Input::toward(rng.between(0.0, HEIGHT)),
                    _ => Input::toward(game.ball().y),
                };
                let slot = Slot::BOTH.into_iter().find(|_| rng.happens(0.1));
                game.input(side, steering.sprinting(rng.happens(0.3)).using(slot))?;
            }
        }
        self.frame()
    }

    pub fn finish_countdown(&mut self) {
        while self.devices.left.netplay.countdown() > 0 {
            self.frame().unwrap();
        }
    }

    pub fn is_over(&self) -> bool {
        Side::BOTH.iter().any(|&side| self.devices[side].game.is_finished())
    }

    /// How many frames a device has played in this leg.
    pub fn frames_played(&self, side: Side) -> usize {
        self.devices[side].netplay.leg.as_ref().unwrap().rollback.prediction.frames()
    }
}
