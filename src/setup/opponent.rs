//! A built-in opponent as it is chosen: which one, how it is made, and how well it plays.

use super::decimal;
use crate::Error;
use crate::opponents::{self, Difficulty, Opponent, Profile, Setup, roster};
use crate::sim::{Rng, Side};

#[derive(Clone)]
pub struct OpponentChoice {
    /// As it is properly written, such as `adaptive:3`.
    pub text: String,
    pub profile: &'static Profile,
    /// With none, it takes that of the options.
    pub difficulty: Option<Difficulty>,
    setting: Option<f64>,
}

impl OpponentChoice {
    /// `what` is the option that the text was given for.
    pub fn parse(what: &str, text: &str) -> Result<OpponentChoice, Error> {
        let choice = OpponentChoice::read(text);
        let is_accepted = |choice: &OpponentChoice| choice.create(Side::Left, 0).is_some();
        choice.filter(is_accepted).ok_or_else(|| Error::bad(what, &list_of_players(), text))
    }

    fn read(text: &str) -> Option<OpponentChoice> {
        let parts: Vec<&str> = text.splitn(2, ':').map(str::trim_ascii).collect();
        let text = parts.join(":");
        if let Some(profile) = opponents::find(&text) {
            return Some(OpponentChoice { text, profile, difficulty: None, setting: None });
        }
        let profile = opponents::find(parts[0]).filter(|profile| profile.settings.is_some())?;
        let setting = Some(decimal(parts[1])?);
        Some(OpponentChoice { text, profile, difficulty: None, setting })
    }

    /// `None` if its profile does not accept its setting.
    pub fn create(&self, side: Side, seed: u32) -> Option<Opponent> {
        let rng = Rng::for_opponent(seed, side);
        let difficulty = self.difficulty.unwrap_or_default();
        Opponent::new(self.profile, Setup { side, setting: self.setting, difficulty }, rng)
    }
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
