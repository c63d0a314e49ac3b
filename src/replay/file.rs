//! The `.pong` file. A file is checked in the order that gives the most useful message, and
//! nothing is allocated on its say-so.

use super::track::Track;
use super::{MOST_TICKS, Tape};
use crate::options::Player;
use crate::sim::{Side, Sides};
use crate::{Error, Options};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

const MAGIC: &[u8; 4] = b"PONG";
/// Covers the rules as well as the layout.
const VERSION: u32 = 1;
pub const MOST_BYTES: usize = 4_000_000;
/// The magic number, then the version, the file's size, ticks, seed and the left track's size.
const HEADER: usize = 24;
pub(super) static CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

const EMPTY: &str = "This replay is empty.";
const FOREIGN: &str = "This is not a Pong replay.";
const NEWER: &str = "This replay was made by a newer version of the game.";
const TRUNCATED: &str = "This replay is incomplete: its end was cut off.";
const TOO_LARGE: &str = "This replay is larger than the limit of 4 MB.";
const TOO_LONG: &str = "This replay is longer than the limit of 3 hours.";
const ALTERED: &str = "This replay is damaged or was altered: its checksum does not match.";
const MALFORMED: &str = "This replay is damaged: its contents make no sense.";

pub fn encode(options: &Options, seed: u32, tape: &Tape) -> Vec<u8> {
    let setup = format!(
        "{} {} {} {} {}\n",
        options.mode.rules().name,
        options.points.unwrap_or(0),
        options.difficulty_name(),
        options.player(Side::Left).name,
        options.player(Side::Right).name,
    );
    let mut tracks = Vec::new();
    tape.tracks.left.write(&mut tracks, tape.ticks);
    let left_size = tracks.len();
    tape.tracks.right.write(&mut tracks, tape.ticks);

    let size = HEADER + setup.len() + tracks.len() + 4;
    let mut bytes = MAGIC.to_vec();
    for field in [VERSION, size as u32, tape.ticks, seed, left_size as u32] {
        bytes.extend_from_slice(&field.to_le_bytes());
    }
    bytes.extend_from_slice(setup.as_bytes());
    bytes.extend_from_slice(&tracks);
    bytes.extend_from_slice(&CHECKSUM.checksum(&bytes).to_le_bytes());
    bytes
}

fn require(holds: bool, otherwise: &str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::new(otherwise)) }
}

pub fn check_size(bytes: usize) -> Result<(), Error> {
    require(bytes <= MOST_BYTES, TOO_LARGE)
}

pub fn decode(bytes: &[u8]) -> Result<(Options, Tape), Error> {
    check_size(bytes.len())?;
    require(!bytes.is_empty(), EMPTY)?;
    require(MAGIC.iter().zip(bytes).all(|(due, found)| due == found), FOREIGN)?;
    let field = |index: usize| {
        let field = bytes.as_chunks().0.get(index).copied();
        field.map(u32::from_le_bytes).ok_or_else(|| Error::new(TRUNCATED))
    };
    require(field(1)? <= VERSION, NEWER)?;
    let (size, ticks, seed, left_size) = (field(2)? as usize, field(3)?, field(4)?, field(5)?);
    check_size(size)?;
    require(ticks <= MOST_TICKS, TOO_LONG)?;
    require(bytes.len() >= size, TRUNCATED)?;
    let (content, checksum) = bytes.split_at(bytes.len() - 4);
    require(bytes.len() == size && checksum == CHECKSUM.checksum(content).to_le_bytes(), ALTERED)?;
    require(field(1)? == VERSION, MALFORMED)?;

    let (mut options, tape) =
        read_body(content, ticks, left_size as usize).ok_or_else(|| Error::new(MALFORMED))?;
    options.seed = Some(seed);
    Ok((options, tape))
}

fn read_body(content: &[u8], ticks: u32, left_size: usize) -> Option<(Options, Tape)> {
    let body = content.get(HEADER..)?;
    let (setup, tracks) = body.split_at_checked(body.iter().position(|&byte| byte == b'\n')?)?;
    let (left, right) = tracks.get(1..)?.split_at_checked(left_size)?;
    let tracks =
        Sides { left: Track::from_bytes(left, ticks)?, right: Track::from_bytes(right, ticks)? };
    Some((read_setup(setup)?, Tape { tracks, ticks }))
}

fn read_setup(line: &[u8]) -> Option<Options> {
    let mut text = String::new();
    for &byte in line {
        let is_plain = byte.is_ascii_alphanumeric() || matches!(byte, b' ' | b':' | b'.' | b'-');
        text.push(is_plain.then_some(byte)?.into());
    }
    let mut words = text.split([' ']).map(|word| (1..=100).contains(&word.len()).then_some(word));
    let mut options = Options::default();
    for name in ["mode", "points", "difficulty"] {
        let word = words.next()??;
        if (name, word) != ("points", "0") {
            options.set(name, word).ok()?;
        }
    }
    for side in Side::BOTH {
        let word = words.next()??;
        // An opponent that this version lacks still plays back; only its thinking is missing.
        if options.set(side.name(), word).is_err() {
            options.players[side] = Some(Player::named(word));
        }
    }
    words.next().is_none().then_some(options)
}
