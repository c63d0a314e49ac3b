//! What is asked for in every frame crosses as a row of numbers, which JavaScript reads straight
//! from the wasm's memory. `www/core/decode.js` reads each row in the order written here.

use crate::{Event, Item, State};

#[derive(Default)]
pub struct Numbers(Vec<f64>);

impl Numbers {
    /// Writes a new row, and returns its address. It is good until the next call.
    pub fn row(&mut self, write: impl FnOnce(&mut Numbers)) -> *const f64 {
        self.0.clear();
        write(self);
        self.0.as_ptr()
    }

    pub fn put(&mut self, numbers: &[f64]) {
        self.0.extend_from_slice(numbers);
    }

    /// 1 and then the numbers, or just 0.
    pub fn put_option<const N: usize>(&mut self, numbers: Option<[f64; N]>) {
        self.0.push(numbers.is_some().into());
        self.0.extend(numbers.into_iter().flatten());
    }

    pub fn put_events(&mut self, events: &[Event]) {
        self.put(&[events.len() as f64]);
        for &Event { kind, side, tick } in events {
            let ((kind, item), side) = (kind.parts(), side.map(|side| side as u8));
            self.put(&[kind as f64, index(side), tick.into(), item_index(item)]);
        }
    }

    pub fn put_state(&mut self, state: &State) {
        let State {
            tick,
            seed,
            phase,
            score,
            winner,
            ball,
            paddles,
            landing,
            predictions,
            hash,
            recording,
        } = state;
        self.put(&[*tick, *seed, *phase as u32, score.left, score.right].map(f64::from));
        self.put(&[index(winner.map(|side| side as u8)), ball.x, ball.y, ball.dx, ball.dy]);
        for paddle in [paddles.left, paddles.right] {
            self.put_option(paddle.map(|it| [it.y, it.height]));
            if let Some(resources) = paddle.map(|it| it.resources) {
                self.put_option(resources.map(|it| {
                    [it.stamina, it.health, item_index(it.items[0]), item_index(it.items[1])]
                }));
            }
        }
        self.put_option(landing.map(|it| [(it.side as u8).into(), it.y]));
        for prediction in [predictions.left, predictions.right] {
            self.put_option(prediction.map(|it| [it.estimate, it.guess]));
        }
        self.0.extend(hash.bytes().map(f64::from));
        self.0.push((*recording).into());
    }
}

/// A variant's place in its enum, or −1 for none.
fn index(variant: Option<u8>) -> f64 {
    variant.map_or(-1.0, f64::from)
}

fn item_index(item: Option<Item>) -> f64 {
    index(item.map(|item| item as u8))
}
