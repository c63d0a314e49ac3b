//! The `.pong` file. A file is checked in the order that gives the most useful message, and
//! no size that it claims is trusted enough to allocate.

use super::{Handover, Kind, Player, Track};
use crate::checksum::checksum;
use crate::options::{Choice, HUMAN};
use crate::sim::court::ticks;
use crate::sim::{Side, Sides};
use crate::{Error, Options};

const MAGIC: &[u8; 4] = b"PONG";
/// The version of both the layout and the rules.
pub const VERSION: u32 = 2;
pub const MAX_BYTES: usize = 4_000_000;
pub const MAX_TICKS: u32 = ticks(3.0 * 60.0 * 60.0);
/// The magic number, then the version, the file's size, ticks, seed and the left track's size.
const HEADER: usize = 24;
/// In the set-up line, a side on which no built-in opponent is run.
const NO_OPPONENT: &str = "-";

/// Why a file is refused: a code for the page, and a sentence.
pub struct Fault(&'static str, &'static str);

#[rustfmt::skip]
impl Fault {
    const EMPTY: Fault = Fault("empty", "This replay is empty.");
    const FOREIGN: Fault = Fault("foreign", "This is not a Pong replay.");
    const LARGE_AND_FOREIGN: Fault = Fault("largeAndForeign", "This is not a Pong replay. A replay is a .pong file of up to 4 MB.");
    const NEWER: Fault = Fault("newer", "This replay was made by a newer version of the game.");
    const TRUNCATED: Fault = Fault("truncated", "This replay is incomplete: its end was cut off.");
    const TOO_LARGE: Fault = Fault("tooLarge", "This replay is larger than the limit of 4 MB.");
    const TOO_LONG: Fault = Fault("tooLong", "This replay is longer than the limit of 3 hours.");
    const ALTERED: Fault = Fault("altered", "This replay is damaged or was altered: its checksum does not match.");
    const MALFORMED: Fault = Fault("malformed", "This replay is damaged: its contents make no sense.");
    pub const OVERRUN: Fault = Fault("overrun", "This replay is damaged: it goes on after its match has ended.");
}

impl From<Fault> for Error {
    fn from(Fault(code, message): Fault) -> Error {
        Error::new(message).with_code(code)
    }
}

/// Everything that a file holds.
pub struct Replay {
    /// An older file is written out again as it was read.
    pub version: u32,
    pub options: Options,
    pub seed: u32,
    pub ticks: u32,
    pub tracks: Sides<Track>,
    /// In order, and the first is at tick 0.
    pub handovers: Sides<Vec<Handover>>,
}

fn require(holds: bool, otherwise: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Replay {
    pub fn encode(&self) -> Vec<u8> {
        let text = self.setup_text();
        let Sides { left, right } = Sides::each(|side| self.tracks[side].to_bytes(self.ticks));
        let size = HEADER + text.len() + left.len() + right.len() + 4;
        let fields = [self.version, size as u32, self.ticks, self.seed, left.len() as u32];
        let fields = fields.map(u32::to_le_bytes);
        let mut bytes = [MAGIC, fields.as_flattened(), text.as_bytes(), &left, &right].concat();
        bytes.extend(checksum(&bytes).to_le_bytes());
        bytes
    }

    fn setup_text(&self) -> String {
        let Replay { options, version, .. } = self;
        let [left, right] = Side::BOTH.map(|side| match options.player(side).name {
            name if name == HUMAN && *version > 1 => NO_OPPONENT.into(),
            name => name,
        });
        let (mode, points) = (options.mode.rules().name, options.points.unwrap_or(0));
        let mut text = format!("{mode} {points} {} {left} {right}\n", options.difficulty_name());
        if *version > 1 {
            for side in Side::BOTH {
                let played = self.handovers[side].iter().filter(|it| it.tick < self.ticks.max(1));
                text.extend(played.map(|handover| handover.to_line(side)));
            }
            text.push('\n');
        }
        text
    }

    pub fn claimed_size(bytes: &[u8]) -> Option<u32> {
        field(bytes, 2).ok().filter(|_| bytes.starts_with(MAGIC))
    }

    pub fn decode(bytes: &[u8]) -> Result<Replay, Fault> {
        require(!bytes.is_empty(), Fault::EMPTY)?;
        require(bytes.len() <= MAX_BYTES || bytes.starts_with(MAGIC), Fault::LARGE_AND_FOREIGN)?;
        require(bytes.len() <= MAX_BYTES, Fault::TOO_LARGE)?;
        require(MAGIC.iter().zip(bytes).all(|(due, found)| due == found), Fault::FOREIGN)?;
        let field = |index| field(bytes, index);
        let version = field(1)?;
        require(version <= VERSION, Fault::NEWER)?;
        let (size, ticks, seed, left_size) = (field(2)? as usize, field(3)?, field(4)?, field(5)?);
        require(size <= MAX_BYTES, Fault::TOO_LARGE)?;
        require(ticks <= MAX_TICKS, Fault::TOO_LONG)?;
        require(bytes.len() >= size, Fault::TRUNCATED)?;
        let (content, sum) = bytes.split_at(bytes.len() - 4);
        require(bytes.len() == size && sum == checksum(content).to_le_bytes(), Fault::ALTERED)?;

        let read_body = || {
            let mut body = content.get(HEADER..).filter(|_| version > 0)?;
            let options = read_setup(take_line(&mut body)?)?;
            let handovers =
                if version == 1 { implied_handovers(&options) } else { read_handovers(&mut body)? };
            let (left, right) = body.split_at_checked(left_size as usize)?;
            let tracks = Sides {
                left: Track::from_bytes(left, ticks)?,
                right: Track::from_bytes(right, ticks)?,
            };
            Some(Replay { version, options, seed, ticks, tracks, handovers })
        };
        read_body().ok_or(Fault::MALFORMED)
    }
}

fn field(bytes: &[u8], index: usize) -> Result<u32, Fault> {
    bytes.as_chunks().0.get(index).copied().map(u32::from_le_bytes).ok_or(Fault::TRUNCATED)
}

fn take_line<'a>(bytes: &mut &'a [u8]) -> Option<&'a str> {
    let (line, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')?);
    *bytes = &rest[1..];
    str::from_utf8(line).ok()
}

fn read_setup(line: &str) -> Option<Options> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || ":.-".contains(letter);
    let is_word = |word: &&str| (1..=100).contains(&word.len()) && word.chars().all(is_plain);
    let mut words = line.split(' ').map(|word| Some(word).filter(is_word));
    let mut options = Options::default();
    for name in ["mode", "points", "difficulty"] {
        let word = words.next()??;
        if (name, word) != ("points", "0") {
            options.set(name, word).ok()?;
        }
    }
    for side in Side::BOTH {
        let word = words.next()?.map(|word| if word == NO_OPPONENT { HUMAN } else { word })?;
        // An opponent that this version lacks still plays back; only its thinking is missing.
        if options.set(side.name(), word).is_err() {
            options.players[side] = Some(Choice::named(word));
        }
    }
    words.next().is_none().then_some(options)
}

fn read_handovers(body: &mut &[u8]) -> Option<Sides<Vec<Handover>>> {
    let mut handovers = Sides::<Vec<Handover>>::default();
    while let line = take_line(body)?
        && !line.is_empty()
    {
        let (side, handover) = Handover::from_line(line)?;
        let is_in_order =
            handovers[side].last().map_or(handover.tick == 0, |last| last.tick < handover.tick);
        handovers[side].push(is_in_order.then_some(handover)?);
    }
    Some(handovers).filter(|it| !it.left.is_empty() && !it.right.is_empty())
}

/// Version 1 names only what the options chose, so that is who is taken to have played.
fn implied_handovers(options: &Options) -> Sides<Vec<Handover>> {
    Sides::each(|side| {
        let player = match options.player(side).name {
            name if name == HUMAN => Player { kind: Kind::Person, name: String::new() },
            name => Player { kind: Kind::Opponent, name },
        };
        vec![Handover { tick: 0, player }]
    })
}
