//! A built-in opponent as it is chosen: which one, how it is made, and how well it plays.

use super::{decimal, normalize, pick};
use crate::Error;
use crate::opponents::{self, Difficulty, Opponent, Profile, Setup, roster};
use crate::sim::{Rng, Side};

pub const MAX_COMPARED: usize = 3;

#[derive(Clone)]
pub struct OpponentChoice {
    /// As it is properly written, such as `adaptive:3` or `adaptive:reaction=0.5,error=80`.
    pub text: String,
    pub profile: &'static Profile,
    /// With none, it takes that of the options.
    pub difficulty: Option<Difficulty>,
    setting: Option<f64>,
    parameters: Vec<(&'static str, f64)>,
}

impl OpponentChoice {
    /// `what` is the option that the text was given for.
    pub fn parse(what: &str, text: &str) -> Result<OpponentChoice, Error> {
        let refusal = || Error::bad(what, &list_of_players(), text);
        let parts: Vec<&str> = text.splitn(2, ':').map(str::trim_ascii).collect();
        let text = parts.join(":");
        if let Some(profile) = opponents::find(&text) {
            return Ok(OpponentChoice::of(profile));
        }
        let mut choice = OpponentChoice::of(opponents::find(parts[0]).ok_or_else(refusal)?);
        if parts[1].contains('=') {
            choice.read_parameters(parts[1])?;
            return Ok(choice);
        }
        choice.text = text;
        choice.setting = decimal(parts[1]).filter(|_| choice.profile.settings.is_some());
        let is_accepted = choice.setting.is_some() && choice.create(Side::Left, 0).is_some();
        if is_accepted { Ok(choice) } else { Err(refusal()) }
    }

    /// For one that the core itself names.
    pub fn named(text: &str) -> OpponentChoice {
        OpponentChoice::parse("an opponent", text).expect("it is on the roster")
    }

    fn of(profile: &'static Profile) -> OpponentChoice {
        let text = profile.name.into();
        OpponentChoice { text, profile, difficulty: None, setting: None, parameters: Vec::new() }
    }

    /// Reads a list such as `reaction=0.5, error=80`.
    fn read_parameters(&mut self, list: &str) -> Result<(), Error> {
        let Profile { name: opponent, parameters: table, .. } = self.profile;
        if table.is_empty() {
            return Err(Error::new(&format!("{opponent} has no parameters")));
        }
        let choices: Vec<_> = table.iter().map(|parameter| (parameter.name, parameter)).collect();
        for pair in list.split(',').map(str::trim_ascii).filter(|pair| !pair.is_empty()) {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            let parameter =
                pick(&format!("a parameter of {opponent}"), &choices, name.trim_ascii())?;
            let what = format!("{opponent}'s {}", parameter.name);
            let number = decimal(value.trim_ascii()).filter(|&number| parameter.accepts(number));
            let number = number.ok_or_else(|| Error::bad(&what, &parameter.describe(), value))?;
            if self.parameters.iter().any(|&(given, _)| given == parameter.name) {
                return Err(Error::new(&format!("{what} is given twice")));
            }
            self.parameters.push((parameter.name, number));
        }
        let pairs: Vec<_> =
            self.parameters.iter().map(|(name, value)| format!("{name}={value}")).collect();
        self.text = format!("{opponent}:{}", pairs.join(","));
        Ok(())
    }

    pub fn at(&self, difficulty: Difficulty) -> OpponentChoice {
        OpponentChoice { difficulty: Some(difficulty), ..self.clone() }
    }

    /// `None` if its profile does not accept its setting.
    pub fn create(&self, side: Side, seed: u32) -> Option<Opponent> {
        let rng = Rng::for_opponent(seed, side);
        let difficulty = self.difficulty.unwrap_or_default();
        let parameters = self.parameters.clone();
        let setup = Setup { side, setting: self.setting, parameters, difficulty };
        Opponent::new(self.profile, setup, rng)
    }
}

/// Reads the `compare` option: opponents, separated by spaces.
pub fn parse_compared(text: &str) -> Result<Vec<OpponentChoice>, Error> {
    let mut names: Vec<String> = Vec::new();
    // A list may be typed with commas, and so may an opponent's parameters.
    let words = text.split(|letter: char| letter == ',' || letter.is_whitespace());
    for word in words.filter(|word| !word.is_empty()) {
        let is_parameter = word.contains('=') && !word.contains(':');
        match names.last_mut() {
            Some(name) if is_parameter => *name = format!("{name},{word}"),
            _ => names.push(word.into()),
        }
        if names.len() > MAX_COMPARED {
            return Err(Error::bad("compare", "at most three opponents", text));
        }
    }
    names
        .iter()
        .map(|name| OpponentChoice::parse("compare", &normalize("compare", name)?))
        .collect()
}

fn list_of_players() -> String {
    let mut list = String::from("one of human");
    for Profile { name, settings, .. } in roster() {
        list += &match settings {
            Some([least, most]) => format!(", {name}, {name}:{least} to {name}:{most}"),
            None => format!(", {name}"),
        };
    }
    list
}
