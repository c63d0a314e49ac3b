//! Data crosses as a row of numbers, which JavaScript reads straight
//! from the wasm's memory. `www/core/decode.js` and `reports.js` read each in the order written.

use crate::play::Snapshot;
use crate::sim::{Point, World};
use crate::{Event, Game, Item, Landing, Side};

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
        // A copy would be a call out of the wasm, which costs more than these few numbers do.
        for &number in numbers {
            self.0.push(number);
        }
    }

    pub fn put_counts(&mut self, counts: &[u32]) {
        for &count in counts {
            self.0.push(count.into());
        }
    }

    /// Its length, then its code points.
    pub fn put_text(&mut self, text: &str) {
        self.put_counts(&[text.chars().count() as u32]);
        text.chars().for_each(|letter| self.put_counts(&[letter.into()]));
    }

    pub fn put_side(&mut self, side: Option<Side>) {
        self.0.push(side.map_or(-1.0, |side| (side as u8).into()));
    }

    /// Its length, then each item.
    pub fn put_list<T>(&mut self, items: &[T], mut put: impl FnMut(&mut Numbers, &T)) {
        self.put_counts(&[items.len() as u32]);
        items.iter().for_each(|item| put(self, item));
    }

    /// 1 and then the numbers, or just 0.
    pub fn put_option<const N: usize>(&mut self, numbers: Option<[f64; N]>) {
        self.0.push(numbers.is_some().into());
        if let Some(numbers) = &numbers {
            self.put(numbers);
        }
    }

    pub fn put_events(&mut self, events: &[Event]) {
        self.put_list(events, |row, &Event { kind, side, tick }| {
            let (kind, item) = kind.parts();
            row.put_counts(&[kind as u32]);
            row.put_side(side);
            row.put(&[tick.into(), item_index(item)]);
        });
    }

    /// What `Game::state` holds. Bots ask 60 times a second, so it comes straight from the world.
    pub fn put_state(&mut self, game: &Game, landing: Option<Landing>) {
        let (timeline, now @ Snapshot { world, .. }) = (&game.timeline, &game.timeline.now);
        let World { tick, phase, score, ball, .. } = world;
        self.put_counts(&[
            *tick,
            timeline.recording.replay.seed,
            *phase as u32,
            score.left,
            score.right,
        ]);
        self.put_side(world.winner);
        self.put(&[ball.x, ball.y, ball.dx, ball.dy]);
        for side in Side::BOTH {
            let paddle = game.paddle(side);
            self.put_option(paddle.map(|it| [it.y, it.height]));
            if let Some(resources) = paddle.map(|it| it.resources) {
                self.put_option(resources.map(|it| {
                    [it.stamina, it.health, item_index(it.items[0]), item_index(it.items[1])]
                }));
            }
        }
        self.put_option(landing.map(|it| [(it.side as u8).into(), it.y]));
        for side in Side::BOTH {
            let prediction = now.opponent(side).and_then(|it| it.prediction(world));
            self.put_option(prediction.map(|it| [it.estimate, it.guess]));
        }
        let hash = world.hash();
        self.put_counts(&[(hash >> 32) as u32, hash as u32, timeline.is_recording().into()]);
        if let Some(power) = &world.power {
            self.put_list(&power.pickups, |row, it| row.put_placed(it.item, it.at));
            self.put_list(&power.hazards, |row, it| row.put_placed(it.item, it.at()));
        }
    }

    fn put_placed(&mut self, item: Item, at: Point) {
        self.put(&[item_index(Some(item)), at.x, at.y]);
    }
}

/// An item's place in `Item::ALL`, or −1 for none.
fn item_index(item: Option<Item>) -> f64 {
    item.map_or(-1.0, |item| (item as u8).into())
}
