//! Text to a checked set-up. Options, attributes, query strings, the arena's flags and replays
//! all come through here.

use crate::Error;
use crate::opponents::{self, Difficulty, Opponent, Profile, Setup, roster};
use crate::sim::{Mode, Rng, Side, Sides};
use crate::words::{decimal, one_of};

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
const OVERLAYS: [(&str, usize); 4] =
    [("predictions", 0), ("footprints", 1), ("stats", 2), ("inspector", 3)];

/// The set-up of a match. Start from the default, and change it by name with [`Options::with`].
#[derive(Clone)]
pub struct Options {
    pub(crate) mode: Mode,
    pub(crate) players: Sides<Option<Choice>>,
    pub(crate) difficulty: Difficulty,
    pub(crate) points: Option<u32>,
    pub(crate) seed: Option<u32>,
    pub(crate) debug: Debug,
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
            debug: Debug::default(),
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
                self.mode = pick(&name, &Mode::ALL.map(|it| (it.rules().name, it)), &text)?
            }
            Key::Player(side) => {
                return Ok(self.players[side].insert(Choice::parse(side, &text)?).name.clone());
            }
            Key::Difficulty => {
                self.difficulty = parse_difficulty(&text)?;
                return Ok(self.difficulty_name());
            }
            Key::Name(side) => self.names[side].clone_from(&text),
            Key::Points => self.points = Some(whole_number(&name, &text, 1, 99)?),
            Key::Seed => self.seed = Some(whole_number(&name, &text, 0, u32::MAX)?),
            Key::Debug => {
                self.debug = Debug::parse(&text)?;
                return Ok(self.debug.name());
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
    let level = || whole_number("", text, 1, Difficulty::MAX_LEVEL).map(Difficulty::Level);
    let refusal = |_| Error::bad("difficulty", "easy, normal, hard or a level from 1 to 20", text);
    pick("", &DIFFICULTIES, text).or_else(|_| level()).map_err(refusal)
}

/// In lower case, with one plain space between words and none around them.
pub fn normalize(what: &str, text: &str) -> Result<String, Error> {
    // More words than this are too long already, so the rest of a huge value is never copied.
    let words: Vec<&str> = text.split_whitespace().take(MAX_VALUE_LENGTH).collect();
    match words.join(" ").to_ascii_lowercase() {
        text if text.len() <= MAX_VALUE_LENGTH => Ok(text),
        text => Err(Error::bad(what, "at most 100 characters long", &text)),
    }
}

/// One line, cut to length, with nothing in it that could reverse the text around it.
pub fn tidy_name(text: &str) -> String {
    let is_shown = |letter: &char| {
        !letter.is_control() && !matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let letters = text.split_whitespace().flat_map(|word| word.chars().chain([' ']));
    letters.filter(is_shown).take(MAX_NAME_LENGTH).collect::<String>().trim_ascii().into()
}

pub fn pick<T: Copy>(what: &str, choices: &[(&str, T)], text: &str) -> Result<T, Error> {
    let names = || choices.iter().map(|&(name, _)| name).collect::<Vec<_>>();
    let found = choices.iter().find(|&&(name, _)| name.eq_ignore_ascii_case(text));
    found.map(|&(_, value)| value).ok_or_else(|| Error::bad(what, &one_of(&names()), text))
}

pub fn whole_number(what: &str, text: &str, least: u32, most: u32) -> Result<u32, Error> {
    let number = decimal(text)
        .filter(|&number| f64::from(number as u32) == number)
        .map(|number| number as u32);
    let must_be = || format!("a whole number from {least} to {most}");
    number
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| Error::bad(what, &must_be(), text))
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
        if let Some((name, setting)) = text.split_once([':']) {
            let (name, setting) = (name.trim_ascii(), setting.trim_ascii());
            player = Choice::named(&format!("{name}:{setting}"));
            if let (Some(profile), Some(number)) = (opponents::find(name), decimal(setting)) {
                (player.profile, player.setting) =
                    (profile.settings.and(Some(profile)), Some(number));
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

/// Which overlays are on, in the order of `OVERLAYS`. The last two are the element's to draw.
#[derive(Clone, Copy, Default)]
pub struct Debug([bool; 4]);

impl Debug {
    fn parse(text: &str) -> Result<Debug, Error> {
        let mut debug = Debug::default();
        for word in text.split([',', ' ']).filter(|&word| !matches!(word, "" | "none")) {
            debug.0[pick("debug", &OVERLAYS, word)?] = true;
        }
        Ok(debug)
    }

    fn name(self) -> String {
        let on = OVERLAYS.iter().filter(|&&(_, index)| self.0[index]);
        on.map(|&(name, _)| name).collect::<Vec<_>>().join(" ")
    }

    pub fn predictions(self) -> bool {
        self.0[0]
    }

    pub fn footprints(self) -> bool {
        self.0[1]
    }
}
