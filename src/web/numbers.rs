//! The state and events cross as a row of numbers, because a bot asks for them on every other tick.
//! `www/core/numbers.js` reads them from the wasm's memory, in the order that they are written here.

use crate::{Event, Item, PaddleState, Placed, Side, State};

#[derive(Default)]
pub struct Numbers {
    row: Vec<f64>,
}

impl Numbers {
    /// Returns the row's address, which is good until the next row is written.
    pub fn write_state(&mut self, state: &State) -> *const f64 {
        self.row.clear();
        self.put(state.tick);
        self.put(state.seed);
        self.put(state.phase as u8);
        self.put(state.score.left);
        self.put(state.score.right);
        self.put_side(state.winner);
        self.put(state.ball.x);
        self.put(state.ball.y);
        self.put(state.ball.dx);
        self.put(state.ball.dy);
        for side in Side::BOTH {
            self.put_option(state.paddles[side], Numbers::put_paddle);
        }
        self.put_option(state.landing, |row, landing| {
            row.put_side(Some(landing.side));
            row.put(landing.y);
        });
        for side in Side::BOTH {
            self.put_option(state.predictions[side], |row, prediction| {
                row.put(prediction.estimate);
                row.put(prediction.guess);
            });
        }
        // A float holds only half of a hash exactly.
        self.put((state.hash_bits.unwrap_or(0) >> 32) as u32);
        self.put(state.hash_bits.unwrap_or(0) as u32);
        self.put(state.recording);
        self.put_option(state.pickups.as_deref(), Numbers::put_placed_items);
        self.put_option(state.hazards.as_deref(), Numbers::put_placed_items);
        self.row.as_ptr()
    }

    /// Returns the row's address, which is good until the next row is written.
    pub fn write_events(&mut self, events: &[Event]) -> *const f64 {
        self.row.clear();
        self.put(events.len() as u32);
        for event in events {
            self.put(event.kind.index() as u32);
            self.put_side(event.side);
            self.put(event.tick);
            self.put_item(event.kind.item());
        }
        self.row.as_ptr()
    }

    fn put(&mut self, number: impl Into<f64>) {
        self.row.push(number.into());
    }

    /// 1 and then the value, or just 0.
    fn put_option<T>(&mut self, value: Option<T>, put_value: impl Fn(&mut Numbers, T)) {
        self.put(value.is_some());
        if let Some(value) = value {
            put_value(self, value);
        }
    }

    /// Its place in `Side::BOTH`, or −1 for none.
    fn put_side(&mut self, side: Option<Side>) {
        self.put(side.map_or(-1, |side| side as i32));
    }

    /// Its place in `Item::ALL`, or −1 for none.
    fn put_item(&mut self, item: Option<Item>) {
        self.put(item.map_or(-1, |item| item as i32));
    }

    fn put_paddle(&mut self, paddle: PaddleState) {
        self.put(paddle.y);
        self.put(paddle.height);
        self.put_option(paddle.resources, |row, resources| {
            row.put(resources.stamina);
            row.put(resources.health);
            row.put_item(resources.items[0]);
            row.put_item(resources.items[1]);
        });
    }

    fn put_placed_items(&mut self, all: &[Placed]) {
        self.put(all.len() as u32);
        for placed in all {
            self.put_item(Some(placed.item));
            self.put(placed.x);
            self.put(placed.y);
        }
    }
}
