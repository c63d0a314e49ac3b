//! Text to a checked set-up. Options, attributes, query strings, the arena's flags and replays
//! all come through here.

use crate::Error;
use crate::opponents::{self, Difficulty, Opponent, Profile, Seating, roster};
use crate::sim::{Chance, Mode, Side, Sides};
use crate::words::{decimal, one_of};

/// Bytes, once surrounding spaces are gone.
const LONGEST_VALUE: usize = 100;
const NAMES: [&str; 7] = ["mode", "left", "right", "difficulty", "points", "seed", "debug"];
const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
const DIFFICULTY_NAMES: [&str; 3] = ["easy", "normal", "hard"];
const DEBUG_NAMES: [&str; 4] = ["predictions", "footprints", "stats", "inspector"];

/// The set-up of a match. Start from the default, and change it by name with [`Options::with`].
#[derive(Clone)]
pub struct Options {
    pub(crate) mode: Mode,
    pub(crate) players: Sides<Option<Player>>,
    pub(crate) difficulty: Difficulty,
    pub(crate) points: Option<u32>,
    pub(crate) seed: Option<u32>,
    pub(crate) debug: Debug,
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
        }
    }
}

impl Options {
    /// These options with one changed: `mode`, `left`, `right`, `difficulty`, `points`, `seed`
    /// or `debug`. The value's letter case and surrounding spaces do not matter.
    pub fn with(&self, name: &str, value: &str) -> Result<Options, Error> {
        let mut options = self.clone();
        options.set(name, value)?;
        Ok(options)
    }

    /// Changes one option, and returns its value as it is properly written.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<String, Error> {
        let name = NAMES[pick("an option", &NAMES, &tidy("an option", name)?)?];
        let text = tidy(name, value)?;
        match name {
            "mode" => {
                self.mode = Mode::ALL[pick(name, &Mode::ALL.map(|mode| mode.rules().name), &text)?]
            }
            "difficulty" => self.difficulty = DIFFICULTIES[pick(name, &DIFFICULTY_NAMES, &text)?],
            "points" => self.points = Some(whole_number(name, &text, 1, 99)?),
            "seed" => self.seed = Some(whole_number(name, &text, 0, u32::MAX)?),
            "debug" => {
                self.debug = Debug::parse(&text)?;
                return Ok(self.debug.name());
            }
            _ => {
                let side = if name == "left" { Side::Left } else { Side::Right };
                return Ok(self.players[side].insert(Player::parse(side, &text)?).name.clone());
            }
        }
        Ok(text)
    }

    /// Who plays a side, with the defaults filled in.
    pub(crate) fn player(&self, side: Side) -> Player {
        let usual = match side {
            Side::Left => "human",
            Side::Right if self.mode.rules().power => "tactician",
            Side::Right => "adaptive",
        };
        self.players[side].clone().unwrap_or_else(|| Player::named(usual))
    }

    pub(crate) fn difficulty_name(&self) -> &'static str {
        DIFFICULTY_NAMES[self.difficulty as usize]
    }
}

/// In lower case, with one plain space between words and none around them.
fn tidy(what: &str, text: &str) -> Result<String, Error> {
    let (mut tidied, mut after_space) = (String::new(), false);
    for letter in text.chars() {
        if !letter.is_whitespace() {
            if after_space && !tidied.is_empty() {
                tidied.push(' ');
            }
            tidied.push(letter.to_ascii_lowercase());
        }
        after_space = letter.is_whitespace();
        if tidied.len() > LONGEST_VALUE {
            return Err(Error::bad(what, "at most 100 characters long", &tidied));
        }
    }
    Ok(tidied)
}

fn pick(what: &str, choices: &[&str], text: &str) -> Result<usize, Error> {
    choices
        .iter()
        .position(|&choice| choice == text)
        .ok_or_else(|| Error::bad(what, &one_of(choices), text))
}

fn whole_number(what: &str, text: &str, least: u32, most: u32) -> Result<u32, Error> {
    let number = decimal(text)
        .filter(|&number| f64::from(number as u32) == number)
        .map(|number| number as u32);
    let must_be = || format!("a whole number from {least} to {most}");
    number
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| Error::bad(what, &must_be(), text))
}

/// A person, or an opponent with its setting.
#[derive(Clone)]
pub struct Player {
    pub name: String,
    pub profile: Option<&'static Profile>,
    setting: Option<f64>,
}

impl Player {
    /// A name that is not in the roster gives a seat with no opponent in it.
    pub fn named(name: &str) -> Player {
        Player { name: name.into(), profile: opponents::find(name), setting: None }
    }

    fn parse(side: Side, text: &str) -> Result<Player, Error> {
        let mut player = Player::named(text);
        if let Some((name, setting)) = text.split_once([':']) {
            let (name, setting) = (name.trim_ascii(), setting.trim_ascii());
            player = Player::named(&format!("{name}:{setting}"));
            if let (Some(profile), Some(number)) = (opponents::find(name), decimal(setting)) {
                (player.profile, player.setting) =
                    (profile.settings.and(Some(profile)), Some(number));
            }
        }
        if text == "human" || player.seat(side, Difficulty::Normal, 0).is_some() {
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

    pub fn seat(&self, side: Side, difficulty: Difficulty, seed: u32) -> Option<Opponent> {
        let chance = Chance::for_opponent(seed, side);
        (self.profile?.seat)(Seating { side, setting: self.setting, difficulty, chance })
    }
}

/// Which overlays are on, in the order of `DEBUG_NAMES`. The last two are the element's to draw.
#[derive(Clone, Copy, Default)]
pub struct Debug([bool; 4]);

impl Debug {
    fn parse(text: &str) -> Result<Debug, Error> {
        let mut debug = Debug::default();
        for part in text.split([',']) {
            for word in part.split([' ']) {
                if !matches!(word, "" | "none") {
                    debug.0[pick("debug", &DEBUG_NAMES, word)?] = true;
                }
            }
        }
        Ok(debug)
    }

    fn name(self) -> String {
        let mut words = String::new();
        for (name, _) in DEBUG_NAMES.iter().zip(self.0).filter(|&(_, on)| on) {
            words += if words.is_empty() { "" } else { " " };
            words += name;
        }
        words
    }

    pub fn predictions(self) -> bool {
        self.0[0]
    }

    pub fn footprints(self) -> bool {
        self.0[1]
    }
}
