//! The CRC-32 that ends a replay's or a network's file.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

pub fn checksum(bytes: &[u8]) -> u32 {
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(bytes)
}
