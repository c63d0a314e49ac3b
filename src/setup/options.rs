//! Text to a checked set-up. Options, attributes, query strings, the arena's flags and replays
//! all come through here.

use crate::Error;
use crate::opponents::{self, Difficulty, Opponent, Profile, Setup, roster};
use crate::sim::{Mode, Rng, Side, Sides};

/// The longest value in bytes, once its surrounding spaces are gone.
const MAX_VALUE_LENGTH: usize = 100;

/// The most characters in a name. A replay's line has room for them, at four bytes each.
const MAX_NAME_LENGTH: usize = 24;
pub const HUMAN: &str = "human";

#[derive(Clone, Copy)]
enum Key {
    Mode,
    Player(Side),
    Difficulty,
    Points,
    Seed,
    Debug,
    Name(Side),
}

const KEYS: [(&str, Key); 9] = [
    ("mode", Key::Mode),
    ("left", Key::Player(Side::Left)),
    ("right", Key::Player(Side::Right)),
    ("difficulty", Key::Difficulty),
    ("points", Key::Points),
    ("seed", Key::Seed),
    ("debug", Key::Debug),
    ("leftName", Key::Name(Side::Left)),
    ("rightName", Key::Name(Side::Right)),
];
const DIFFICULTIES: [(&str, Difficulty); 3] =
    [("easy", Difficulty::Easy), ("normal", Difficulty::Normal), ("hard", Difficulty::Hard)];
const OVERLAYS: [(&str, Overlay); 5] = [
    ("predictions", Overlay::Predictions),
    ("landing", Overlay::Landing),
    ("footprints", Overlay::Footprints),
    ("stats", Overlay::Stats),
    ("inspector", Overlay::Inspector),
];

/// The set-up of a match. Start from the default, and change it by name with [`Options::with`].
#[derive(Clone)]
pub struct Options {
    pub(crate) mode: Mode,
    pub(crate) players: Sides<Option<Choice>>,
    pub(crate) difficulty: Difficulty,
    pub(crate) points: Option<u32>,
    pub(crate) seed: Option<u32>,
    pub(crate) overlays: Overlays,
    /// Empty where a side has none.
    pub(crate) names: Sides<String>,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            mode: Mode::Classic,
            players: Sides::default(),
            difficulty: Difficulty::Normal,
            points: None,
            seed: None,
            overlays: Overlays::default(),
            names: Sides::default(),
        }
    }
}

impl Options {
    /// These options with one changed: `mode`, `left`, `right`, `difficulty`, `points`, `seed`,
    /// `debug`, `leftName` or `rightName`. Surrounding spaces do not matter, nor does letter case
    /// outside the last two.
    pub fn with(&self, name: &str, value: &str) -> Result<Options, Error> {
        let mut options = self.clone();
        options.set(name, value)?;
        Ok(options)
    }

    /// Changes one option, and returns its value as it is properly written.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<String, Error> {
        let name = normalize("an option", name)?;
        let key = pick("an option", &KEYS, &name)?;
        let text = if let Key::Name(_) = key { tidy_name(value) } else { normalize(&name, value)? };
        match key {
            Key::Mode => {
                let modes = Mode::ALL.map(|mode| (mode.rules().name, mode));
                self.mode = pick(&name, &modes, &text)?;
            }
            Key::Player(side) => {
                let choice = Choice::parse(side, &text)?;
                self.players[side] = Some(choice.clone());
                return Ok(choice.name);
            }
            Key::Difficulty => {
                self.difficulty = parse_difficulty(&text)?;
                return Ok(self.difficulty_name());
            }
            Key::Name(side) => self.names[side].clone_from(&text),
            Key::Points => self.points = Some(whole_number(&name, &text, 1, 99)?),
            Key::Seed => self.seed = Some(whole_number(&name, &text, 0, u32::MAX)?),
            Key::Debug => {
                self.overlays = Overlays::parse(&text)?;
                return Ok(self.overlays.names());
            }
        }
        Ok(text)
    }

    /// Who plays a side, with the defaults filled in.
    pub(crate) fn player(&self, side: Side) -> Choice {
        let default = match side {
            Side::Left => HUMAN,
            Side::Right if self.mode.rules().power => "tactician",
            Side::Right => "adaptive",
        };
        self.players[side].clone().unwrap_or_else(|| Choice::named(default))
    }

    pub(crate) fn difficulty_name(&self) -> String {
        match self.difficulty {
            Difficulty::Easy => "easy".into(),
            Difficulty::Normal => "normal".into(),
            Difficulty::Hard => "hard".into(),
            Difficulty::Level(level) => level.to_string(),
        }
    }
}

fn parse_difficulty(text: &str) -> Result<Difficulty, Error> {
    if let Ok(level) = whole_number("difficulty", text, 1, Difficulty::MAX_LEVEL) {
        return Ok(Difficulty::Level(level));
    }
    let must_be = format!("easy, normal, hard or a level from 1 to {}", Difficulty::MAX_LEVEL);
    pick("difficulty", &DIFFICULTIES, text).map_err(|_| Error::bad("difficulty", &must_be, text))
}

/// In lower case, with one plain space between words and none around them.
pub fn normalize(what: &str, text: &str) -> Result<String, Error> {
    // More words than this are too long already, so the rest of a huge value is never copied.
    let words: Vec<&str> = text.split_whitespace().take(MAX_VALUE_LENGTH).collect();
    let text = words.join(" ").to_ascii_lowercase();
    if text.len() > MAX_VALUE_LENGTH {
        return Err(Error::bad(what, "at most 100 characters long", &text));
    }
    Ok(text)
}

/// One line, cut to length, with nothing in it that could reverse the text around it.
pub fn tidy_name(text: &str) -> String {
    let is_shown = |letter: &char| {
        !letter.is_control() && !matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let letters = text.split_whitespace().flat_map(|word| word.chars().chain([' ']));
    let name: String = letters.filter(is_shown).take(MAX_NAME_LENGTH).collect();
    name.trim_ascii().into()
}

/// The value of the choice that `text` names. The error lists every name.
pub fn pick<T: Copy>(what: &str, choices: &[(&str, T)], text: &str) -> Result<T, Error> {
    if let Some(&(_, value)) = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
        return Ok(value);
    }
    let mut names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
    let last = names.pop().unwrap_or_default();
    Err(Error::bad(what, &format!("{} or {last}", names.join(", ")), text))
}

/// Reads a number such as `7`, `0.87` or `.5`. Parsing it as an `f64` would also take `-1`, `1e3`
/// and `inf`, and add a table of 10 KB to the download.
pub fn decimal(text: &str) -> Option<f64> {
    const MAX_DECIMALS: usize = 19;
    if !text.bytes().all(|letter| letter.is_ascii_digit() || letter == b'.') {
        return None;
    }
    let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
    let decimals = decimals.get(..MAX_DECIMALS).unwrap_or(decimals);
    let digits: u128 = format!("{whole}{decimals}").parse().ok()?;
    Some(digits as f64 / 10_u64.pow(decimals.len() as u32) as f64)
}

pub fn whole_number(what: &str, text: &str, least: u32, most: u32) -> Result<u32, Error> {
    let range = f64::from(least)..=f64::from(most);
    match decimal(text) {
        Some(number) if number.fract() == 0.0 && range.contains(&number) => Ok(number as u32),
        _ => Err(Error::bad(what, &format!("a whole number from {least} to {most}"), text)),
    }
}

/// What the `left` or `right` option chose: a person, or an opponent with its setting.
#[derive(Clone)]
pub struct Choice {
    pub name: String,
    pub profile: Option<&'static Profile>,
    setting: Option<f64>,
}

impl Choice {
    /// A name that is not in the roster gives no opponent.
    pub fn named(name: &str) -> Choice {
        Choice { name: name.into(), profile: opponents::find(name), setting: None }
    }

    fn parse(side: Side, text: &str) -> Result<Choice, Error> {
        let mut player = Choice::named(text);
        if let Some((name, setting)) = text.split_once(':') {
            let name = name.trim_ascii();
            let setting = setting.trim_ascii();
            player = Choice::named(&format!("{name}:{setting}"));
            if let Some(profile) = opponents::find(name)
                && profile.settings.is_some()
                && let Some(number) = decimal(setting)
            {
                player.profile = Some(profile);
                player.setting = Some(number);
            }
        }
        if text == HUMAN || player.opponent(side, Difficulty::Normal, 0).is_some() {
            return Ok(player);
        }
        let mut choices = String::from("one of human");
        for Profile { name, settings, .. } in roster() {
            choices += &match settings {
                Some([least, most]) => format!(", {name}, {name}:{least} to {name}:{most}"),
                None => format!(", {name}"),
            };
        }
        Err(Error::bad(side.name(), &choices, text))
    }

    /// `None` for a person.
    pub fn opponent(&self, side: Side, difficulty: Difficulty, seed: u32) -> Option<Opponent> {
        let rng = Rng::for_opponent(seed, side);
        Opponent::new(self.profile?, Setup { side, setting: self.setting, difficulty, rng })
    }
}

/// A word of the `debug` option. The core draws the first three, and the element the others.
#[derive(Clone, Copy)]
pub enum Overlay {
    Predictions,
    /// The true path of a ball that is coming to a person who plays a computer.
    Landing,
    Footprints,
    Stats,
    Inspector,
}

/// The set of overlays that are on.
#[derive(Clone, Copy, Default)]
pub struct Overlays {
    is_on: [bool; OVERLAYS.len()],
}

impl Overlays {
    fn parse(text: &str) -> Result<Overlays, Error> {
        let mut overlays = Overlays::default();
        for word in text.split([',', ' ']).filter(|&word| !matches!(word, "" | "none")) {
            let overlay = pick("debug", &OVERLAYS, word)?;
            overlays.is_on[overlay as usize] = true;
        }
        Ok(overlays)
    }

    pub fn has(self, overlay: Overlay) -> bool {
        self.is_on[overlay as usize]
    }

    fn names(self) -> String {
        let shown = OVERLAYS.iter().filter(|&&(_, overlay)| self.has(overlay));
        let names: Vec<&str> = shown.map(|&(name, _)| name).collect();
        names.join(" ")
    }
}
