//! A hash of numbers that is the same on every platform.

use crc::{CRC_32_ISCSI, CRC_32_ISO_HDLC, Crc, NoTable};

// Without tables, which would add kilobytes to the wasm.
static HALVES: [Crc<u32, NoTable>; 2] =
    [Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC), Crc::<u32, NoTable>::new(&CRC_32_ISCSI)];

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
