//! Block digits and item icons: small bitmaps, one number a row, that always stand upright.

use super::{Paint, Scene};
use crate::sim::Item;
use crate::sim::Point;
use crate::sim::court::point;

pub type Icon = [u8; 7];

const DIGITS: [[u8; 5]; 10] = [
    [0b111, 0b101, 0b101, 0b101, 0b111],
    [0b110, 0b010, 0b010, 0b010, 0b111],
    [0b111, 0b001, 0b111, 0b100, 0b111],
    [0b111, 0b001, 0b111, 0b001, 0b111],
    [0b101, 0b101, 0b111, 0b001, 0b001],
    [0b111, 0b100, 0b111, 0b001, 0b111],
    [0b111, 0b100, 0b111, 0b101, 0b111],
    [0b111, 0b001, 0b001, 0b001, 0b001],
    [0b111, 0b101, 0b111, 0b101, 0b111],
    [0b111, 0b101, 0b111, 0b001, 0b111],
];

/// In the order of `Item`.
const ICONS: [Icon; 11] = [
    [0b0001110, 0b0011100, 0b0111000, 0b1111110, 0b0011100, 0b0111000, 0b0100000], // lightning
    [0b1111111, 0b1111001, 0b1111001, 0b1111001, 0b0111010, 0b0011100, 0b0001000], // shield
    [0b1001000, 0b1101100, 0b0110110, 0b0011011, 0b0110110, 0b1101100, 0b1001000], // speed
    [0b0011100, 0b0111110, 0b0100010, 0b0111110, 0b0111110, 0b0111110, 0b0111110], // energy
    [0b0110110, 0b1111111, 0b1111111, 0b1111111, 0b0111110, 0b0011100, 0b0001000], // heal
    [0b0001000, 0b0011100, 0b0111110, 0b0001000, 0b0111110, 0b0011100, 0b0001000], // wide
    [0b0000010, 0b0000011, 0b0000011, 0b0000111, 0b1001111, 0b1111110, 0b0111100], // banana
    [0b1111111, 0b1111111, 0b1101101, 0b1101100, 0b0001101, 0b1001100, 0b1000000], // glue
    [0b0000101, 0b0001000, 0b0111100, 0b1111110, 0b1111110, 0b1111110, 0b0111100], // bomb
    [0b1001001, 0b0101010, 0b0011100, 0b1111111, 0b0011100, 0b0101010, 0b1001001], // smash
    [0b0011100, 0b0001000, 0b0001000, 0b0011100, 0b0111110, 0b0100010, 0b0111110], // bottle
];

pub const FATIGUE: Icon =
    [0b1111000, 0b0010000, 0b0100000, 0b1111000, 0b0000111, 0b0000010, 0b0000111];

pub fn icon(item: Item) -> &'static Icon {
    &ICONS[item as usize]
}

impl Scene {
    /// An icon of side `size`, centred on a screen position.
    pub fn icon(&mut self, icon: &Icon, centre: Point, size: f64, paint: Paint) {
        self.bitmap(
            icon,
            7,
            point(centre.x - size / 2.0, centre.y - size / 2.0),
            size / 7.0,
            paint,
        );
    }

    /// A number in block digits, centred on a screen position.
    pub fn number(&mut self, mut number: u32, centre: Point, cell: f64, paint: Paint) {
        let digits = number.checked_ilog10().unwrap_or(0) + 1;
        let mut corner =
            point(centre.x + (2.0 * f64::from(digits) - 3.5) * cell, centre.y - 2.5 * cell);
        for _ in 0..digits {
            self.bitmap(&DIGITS[number as usize % 10], 3, corner, cell, paint);
            corner.x -= 4.0 * cell;
            number /= 10;
        }
    }

    /// One block for each stretch of set bits; rows that are alike share their blocks.
    pub fn bitmap<Row: Copy + PartialEq + Into<u32>>(
        &mut self,
        rows: &[Row],
        width: u32,
        corner: Point,
        cell: f64,
        paint: Paint,
    ) {
        let at =
            |x: u32, y: usize| point(corner.x + f64::from(x) * cell, corner.y + y as f64 * cell);
        let mut top = 0;
        for alike in rows.chunk_by(|a, b| a == b) {
            let mut bits = alike[0].into() << (u32::BITS - width);
            let mut x = 0;
            while bits != 0 {
                let gap = bits.leading_zeros();
                let stretch = (bits << gap).leading_ones();
                self.block(at(x + gap, top), at(x + gap + stretch, top + alike.len()), paint);
                bits <<= gap + stretch;
                x += gap + stretch;
            }
            top += alike.len();
        }
    }
}
