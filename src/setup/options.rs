//! The set-up of a match.

use super::{HUMAN, Overlays, Seat, normalize, parse_difficulty, pick, tidy_name, whole_number};
use crate::Error;
use crate::opponents::Difficulty;
use crate::sim::{Mode, Position, Side, Sides};

#[derive(Clone, Copy)]
enum Key {
    Mode,
    Player(Side),
    Difficulty,
    Points,
    Seed,
    Position,
    Debug,
    Name(Side),
}

const KEYS: [(&str, Key); 10] = [
    ("mode", Key::Mode),
    ("left", Key::Player(Side::Left)),
    ("right", Key::Player(Side::Right)),
    ("difficulty", Key::Difficulty),
    ("points", Key::Points),
    ("seed", Key::Seed),
    ("position", Key::Position),
    ("debug", Key::Debug),
    ("leftName", Key::Name(Side::Left)),
    ("rightName", Key::Name(Side::Right)),
];

/// The set-up of a match. Start from the default, and change it by type, or from text with
/// [`Options::with`].
///
/// ```
/// use pong::{Mode, Options, Seat, Side};
///
/// let typed = Options::default().with_mode(Mode::Arcade).with_seat(Side::Left, Seat::opponent("linear")?);
/// let from_text = Options::default().with("mode", "arcade")?.with("left", "linear")?;
/// # Ok::<(), pong::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Options {
    pub(crate) mode: Mode,
    pub(crate) points: Option<u32>,
    pub(crate) seed: Option<u32>,
    pub(crate) position: Option<Position>,
    pub(crate) overlays: Overlays,
    seats: Sides<Option<Seat>>,
    /// These two are for any seat that has none of its own. A name is empty where there is none.
    pub(crate) difficulty: Difficulty,
    names: Sides<String>,
}

impl Options {
    /// The most points that a match can be played to.
    pub const MAX_POINTS: u32 = 99;

    /// These options in another mode.
    pub fn with_mode(&self, mode: Mode) -> Options {
        Options { mode, ..self.clone() }
    }

    /// These options with someone else on a side.
    pub fn with_seat(&self, side: Side, seat: Seat) -> Options {
        let mut options = self.clone();
        options.seats[side] = Some(seat);
        options
    }

    /// These options with a difficulty for every opponent that has none of its own.
    pub fn with_difficulty(&self, difficulty: Difficulty) -> Options {
        Options { difficulty, ..self.clone() }
    }

    /// These options with the score that wins, which is kept within 1 to [`Options::MAX_POINTS`].
    pub fn with_points(&self, points: u32) -> Options {
        Options { points: Some(points.clamp(1, Options::MAX_POINTS)), ..self.clone() }
    }

    /// These options with a seed, which makes the match repeatable.
    pub fn with_seed(&self, seed: u32) -> Options {
        Options { seed: Some(seed), ..self.clone() }
    }

    /// These options, starting in mid-rally. The position is checked against the mode and the points,
    /// so give those first.
    pub fn with_position(&self, position: Position) -> Result<Options, Error> {
        position.check(self.mode, self.points)?;
        Ok(Options { position: Some(position), ..self.clone() })
    }

    /// These options with one changed: `mode`, `left`, `right`, `difficulty`, `points`, `seed`,
    /// `position`, `debug`, `leftName` or `rightName`. Surrounding spaces do not matter, nor does
    /// letter case outside the last two.
    pub fn with(&self, name: &str, value: &str) -> Result<Options, Error> {
        let mut options = self.clone();
        options.set(name, value)?;
        options.check()?;
        Ok(options)
    }

    /// Whether the options agree with each other.
    pub(crate) fn check(&self) -> Result<(), Error> {
        self.position.map_or(Ok(()), |position| position.check(self.mode, self.points))
    }

    /// Changes one option, and returns its value as it is properly written.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<String, Error> {
        let name = normalize("an option", name)?;
        let key = pick("an option", &KEYS, &name)?;
        let text = match key {
            Key::Name(_) => tidy_name(value),
            // A position is longer than any other value, and has its own limit.
            Key::Position => String::new(),
            _ => normalize(&name, value)?,
        };
        match key {
            Key::Mode => {
                self.mode = pick(&name, &Mode::ALL.map(|mode| (mode.name(), mode)), &text)?
            }
            Key::Player(side) => {
                self.seats[side] = Some(Seat::parse(&name, &text)?);
                return Ok(self.player_text(side));
            }
            Key::Difficulty => {
                self.difficulty = parse_difficulty(&text)?;
                return Ok(self.difficulty.to_string());
            }
            Key::Name(side) => self.names[side].clone_from(&text),
            Key::Points => self.points = Some(whole_number(&name, &text, 1, Options::MAX_POINTS)?),
            Key::Seed => self.seed = Some(whole_number(&name, &text, 0, u32::MAX)?),
            Key::Position => {
                let position: Position = value.parse()?;
                self.position = Some(position);
                return Ok(position.to_string());
            }
            Key::Debug => {
                self.overlays = Overlays::parse(&text)?;
                return Ok(self.overlays.to_string());
            }
        }
        Ok(text)
    }

    /// The opponent that a mode has on the right, unless another is chosen.
    pub(crate) fn default_opponent(mode: Mode) -> &'static str {
        if mode.rules().power { "tactician" } else { "adaptive" }
    }

    /// Who plays a side, with the defaults filled in.
    pub(crate) fn seat(&self, side: Side) -> Seat {
        let default = || match side {
            Side::Left => Seat::person(),
            Side::Right => Seat::opponent(Options::default_opponent(self.mode))
                .expect("the default opponents are on the roster"),
        };
        self.complete(side, self.seats[side].clone().unwrap_or_else(default))
    }

    /// Gives a seat the side's name and the match's difficulty, if it has none of its own.
    pub(crate) fn complete(&self, side: Side, mut seat: Seat) -> Seat {
        if seat.name.is_empty() {
            seat.name.clone_from(&self.names[side]);
        }
        let own_difficulty = seat.choice().and_then(|choice| choice.difficulty);
        seat.at(own_difficulty.unwrap_or(self.difficulty))
    }

    /// The value of the `left` or `right` option.
    pub(crate) fn player_text(&self, side: Side) -> String {
        self.seat(side).choice().map_or(HUMAN, |choice| &choice.text).into()
    }

    /// That of the right side's opponent, or else of the left's, or else the one for any opponent.
    pub(crate) fn main_difficulty(&self) -> Difficulty {
        let of_side = |side| self.seat(side).choice()?.difficulty;
        of_side(Side::Right).or(of_side(Side::Left)).unwrap_or(self.difficulty)
    }
}
