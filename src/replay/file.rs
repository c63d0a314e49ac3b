//! The `.pong` file. A file is checked in the order that gives the most useful message, and
//! no size that it claims is trusted enough to allocate.

use super::{Fault, Handover, Track};
use crate::Options;
use crate::checksum::checksum;
use crate::setup::{HUMAN, Kind, Seat, parse_difficulty};
use crate::sim::court::ticks;
use crate::sim::{Side, Sides};

const MAGIC: &[u8; 4] = b"PONG";
/// The version of both the layout and the rules.
const VERSION: u32 = 3;
pub const MAX_BYTES: usize = 4_000_000;
pub const MAX_TICKS: u32 = ticks(3.0 * 60.0 * 60.0);
/// The magic number, then the version, the file's size, ticks, seed and the left track's size.
const HEADER: usize = 24;
/// In the set-up line, a side on which no built-in opponent is run.
const NO_OPPONENT: &str = "-";

/// Everything that a file holds.
#[derive(Clone)]
pub struct Replay {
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
        let fields = [VERSION, size as u32, self.ticks, self.seed, left.len() as u32];
        let fields = fields.map(u32::to_le_bytes);
        let mut bytes = [MAGIC, fields.as_flattened(), text.as_bytes(), &left, &right].concat();
        bytes.extend(checksum(&bytes).to_le_bytes());
        bytes
    }

    fn setup_text(&self) -> String {
        let Replay { options, .. } = self;
        let Sides { left, right } = Sides::each(|side| {
            let seat = options.seat(side);
            seat.choice().map_or(NO_OPPONENT, |choice| &choice.text).to_string()
        });
        let mode = options.mode.name();
        let points = options.points.unwrap_or(0);
        let mut text = format!("{mode} {points} {} {left} {right}\n", options.main_difficulty());
        for side in Side::BOTH {
            let difficulty = options.seat(side).choice().and_then(|choice| choice.difficulty);
            if let Some(own) = difficulty.filter(|&own| own != options.main_difficulty()) {
                text += &format!("difficulty {} {own}\n", side.name());
            }
        }
        if let Some(position) = options.position {
            text += &format!("position {position}\n");
        }
        for side in Side::BOTH {
            let has_played = |handover: &&Handover| handover.tick < self.ticks.max(1);
            let played = self.handovers[side].iter().filter(has_played);
            text.extend(played.map(|handover| handover.to_line(side)));
        }
        text + "\n"
    }

    /// The size that a file's header gives, whether or not the file is that long.
    pub fn claimed_size(bytes: &[u8]) -> Option<u32> {
        field(bytes, 2).ok().filter(|_| bytes.starts_with(MAGIC))
    }

    pub fn decode(bytes: &[u8]) -> Result<Replay, Fault> {
        require(!bytes.is_empty(), Fault::Empty)?;
        require(bytes.len() <= MAX_BYTES || bytes.starts_with(MAGIC), Fault::LargeAndForeign)?;
        require(bytes.len() <= MAX_BYTES, Fault::TooLarge)?;
        require(MAGIC.iter().zip(bytes).all(|(due, found)| due == found), Fault::Foreign)?;
        let field = |index| field(bytes, index);
        let version = field(1)?;
        require(version <= VERSION, Fault::Newer)?;
        let size = field(2)? as usize;
        let ticks = field(3)?;
        let seed = field(4)?;
        let left_size = field(5)?;
        require(size <= MAX_BYTES, Fault::TooLarge)?;
        require(ticks <= MAX_TICKS, Fault::TooLong)?;
        require(bytes.len() >= size, Fault::Truncated)?;
        let (content, sum) = bytes.split_at(bytes.len() - 4);
        require(bytes.len() == size && sum == checksum(content).to_le_bytes(), Fault::Altered)?;

        let read_body = || {
            let mut body = content.get(HEADER..).filter(|_| version > 0)?;
            let mut options = read_setup(take_line(&mut body)?)?;
            if version >= 3 {
                options = read_extras(options, &mut body)?;
            }
            let handovers =
                if version == 1 { implied_handovers(&options) } else { read_handovers(&mut body)? };
            let (left, right) = body.split_at_checked(left_size as usize)?;
            let tracks = Sides {
                left: Track::from_bytes(left, ticks)?,
                right: Track::from_bytes(right, ticks)?,
            };
            Some(Replay { options, seed, ticks, tracks, handovers })
        };
        read_body().ok_or(Fault::Malformed)
    }
}

/// The header is a row of 32-bit fields, of which the magic number is the first.
fn field(bytes: &[u8], index: usize) -> Result<u32, Fault> {
    bytes.as_chunks().0.get(index).copied().map(u32::from_le_bytes).ok_or(Fault::Truncated)
}

fn take_line<'a>(bytes: &mut &'a [u8]) -> Option<&'a str> {
    let (line, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')?);
    *bytes = &rest[1..];
    str::from_utf8(line).ok()
}

fn read_setup(line: &str) -> Option<Options> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || ":.-=,".contains(letter);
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
        let seat = Seat::parse(side.name(), word).unwrap_or(Seat::recorded(Kind::Opponent, word));
        options = options.with_seat(side, seat);
    }
    words.next().is_none().then_some(options)
}

/// Reads the lines that only some matches have: a side's own difficulty, and a position.
fn read_extras(mut options: Options, body: &mut &[u8]) -> Option<Options> {
    for side in Side::BOTH {
        if let Some(rest) = body.strip_prefix(format!("difficulty {} ", side.name()).as_bytes()) {
            *body = rest;
            let difficulty = parse_difficulty(take_line(body)?).ok()?;
            options = options.with_seat(side, options.seat(side).at(difficulty));
        }
    }
    if let Some(rest) = body.strip_prefix(b"position ") {
        *body = rest;
        options = options.with_position(take_line(body)?.parse().ok()?).ok()?;
    }
    Some(options)
}

fn read_handovers(body: &mut &[u8]) -> Option<Sides<Vec<Handover>>> {
    let mut handovers = Sides::<Vec<Handover>>::default();
    while let line = take_line(body)?
        && !line.is_empty()
    {
        let (side, handover) = Handover::from_line(line)?;
        let is_in_order =
            handovers[side].last().map_or(handover.tick == 0, |last| last.tick < handover.tick);
        if !is_in_order {
            return None;
        }
        handovers[side].push(handover);
    }
    let has_both_sides = !handovers.left.is_empty() && !handovers.right.is_empty();
    has_both_sides.then_some(handovers)
}

/// Version 1 names only what the options chose, so that is who is taken to have played.
fn implied_handovers(options: &Options) -> Sides<Vec<Handover>> {
    Sides::each(|side| vec![Handover { tick: 0, seat: options.seat(side).for_record() }])
}
