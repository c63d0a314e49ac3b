//! A network as the bytes of a `.pongnet` file. docs/formats.md gives the format.

use super::network::{MAX_WIDTH, Network};
use crate::Error;
use crate::checksum::checksum;
use crate::sim::Mode;

const MAGIC: &[u8; 4] = b"PNET";
const VERSION: u8 = 2;
/// The modes that a network can be trained in, by their numbers in a file.
const MODES: [Mode; 3] = [Mode::Classic, Mode::Arcade, Mode::Power];
/// A weight is stored in 16 bits, as a whole number of 256ths.
const STEPS: f32 = 256.0;

impl Network {
    pub fn decode(bytes: &[u8]) -> Result<Network, Error> {
        Network::decode_with_mode(bytes).map(|(network, _)| network)
    }

    /// Also gives the mode that it was trained in, which a file of version 1 does not say.
    pub fn decode_with_mode(bytes: &[u8]) -> Result<(Network, Option<Mode>), Error> {
        let refuse = |cause| Err(Error::new(&format!("This network file {cause}.")));
        let Some((MAGIC, [version, width, rest @ ..])) = bytes.split_first_chunk() else {
            return Err(Error::new("This is not a Pong network, which is a .pongnet file."));
        };
        let width = usize::from(*width);
        if *version > VERSION {
            return refuse("was made by a newer version of the game");
        }
        let (mode_number, rest) = match rest {
            [mode_number, rest @ ..] if *version >= 2 => (Some(*mode_number), rest),
            _ => (None, rest),
        };
        if !(1..=MAX_WIDTH).contains(&width) || rest.len() != 2 * Network::weight_count(width) + 4 {
            return refuse("is damaged: it is the wrong length");
        }
        let (content, sum) = bytes.split_at(bytes.len() - 4);
        if sum != checksum(content).to_le_bytes() {
            return refuse("is damaged: its checksum does not match");
        }
        let mode = match mode_number.map(|number| MODES.get(usize::from(number))) {
            Some(None) => return refuse("is damaged: it names no mode"),
            mode => mode.flatten().copied(),
        };
        let (pairs, _) = rest[..rest.len() - 4].as_chunks();
        let to_weight = |&pair| f32::from(i16::from_le_bytes(pair)) / STEPS;
        let weights = pairs.iter().map(to_weight).collect();
        Ok((Network { width, weights }, mode))
    }

    /// `None` if a weight is too large to store, or is not a number.
    #[cfg(feature = "learn")]
    pub fn encode(&self, mode: Mode) -> Option<Vec<u8>> {
        let mode_number = MODES.iter().position(|&each| each == mode)?;
        let mut bytes = [&MAGIC[..], &[VERSION, self.width as u8, mode_number as u8]].concat();
        for weight in &self.weights {
            let steps = (weight * STEPS).round();
            if steps.is_nan() || steps.abs() > i16::MAX.into() {
                return None;
            }
            bytes.extend((steps as i16).to_le_bytes());
        }
        bytes.extend(checksum(&bytes).to_le_bytes());
        Some(bytes)
    }
}
