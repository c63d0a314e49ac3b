//! A hash of numbers that is the same on every platform.

use crc::{CRC_32_ISCSI, CRC_32_ISO_HDLC, Crc, Table};
use std::sync::LazyLock;

/// A hash is two different CRCs side by side. Their tables are made on first use, and not stored in the wasm.
static HALVES: LazyLock<[Crc<u32, Table<16>>; 2]> =
    LazyLock::new(|| [&CRC_32_ISO_HDLC, &CRC_32_ISCSI].map(Crc::<u32, Table<16>>::new));

/// Every number takes one or two words.
pub struct Hasher {
    words: Vec<[u8; 4]>,
}

impl Default for Hasher {
    fn default() -> Hasher {
        Hasher { words: Vec::with_capacity(128) }
    }
}

impl Hasher {
    pub fn add(&mut self, numbers: &[f64]) {
        for number in numbers {
            // Adding zero turns −0 into 0.
            let bits = (number + 0.0).to_bits();
            self.add_counts(&[bits as u32, (bits >> 32) as u32]);
        }
    }

    pub fn add_counts(&mut self, counts: &[u32]) {
        for count in counts {
            self.words.push(count.to_le_bytes());
        }
    }

    pub fn finish(&self) -> u64 {
        let [high, low] = HALVES.each_ref().map(|half| half.checksum(self.words.as_flattened()));
        u64::from(high) << 32 | u64::from(low)
    }
}
