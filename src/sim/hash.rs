//! A hash of numbers that is the same on every platform.

use crc::{CRC_32_ISCSI, CRC_32_ISO_HDLC, Crc};
use std::sync::LazyLock;

/// The tables are made on first use, since they would add two kilobytes to the wasm.
static HALVES: LazyLock<[Crc<u32>; 2]> =
    LazyLock::new(|| [&CRC_32_ISO_HDLC, &CRC_32_ISCSI].map(Crc::<u32>::new));

#[derive(Default)]
pub struct Hasher(Vec<u8>);

impl Hasher {
    pub fn add(&mut self, numbers: &[f64]) {
        for number in numbers {
            // Adding zero turns −0 into 0.
            self.0.extend_from_slice(&(number + 0.0).to_le_bytes());
        }
    }

    pub fn add_counts(&mut self, counts: &[u32]) {
        for count in counts {
            self.0.extend_from_slice(&count.to_le_bytes());
        }
    }

    pub fn finish(&self) -> u64 {
        HALVES.iter().fold(0, |hash, half| hash << 32 | u64::from(half.checksum(&self.0)))
    }
}
