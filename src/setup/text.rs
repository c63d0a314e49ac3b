//! Reads the small pieces that options are made of, as people really type them.

use crate::Error;
use crate::opponents::Difficulty;

/// The longest value in bytes, once its surrounding spaces are gone.
const MAX_VALUE_LENGTH: usize = 100;
/// The most characters in a name. A replay's line has room for them, at four bytes each.
const MAX_NAME_LENGTH: usize = 24;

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
    let list =
        if names.is_empty() { last.into() } else { format!("{} or {last}", names.join(", ")) };
    Err(Error::bad(what, &list, text))
}

/// Reads a number such as `7`, `0.87` or `.5`, with no sign and no exponent.
pub fn decimal(text: &str) -> Option<f64> {
    let is_plain = text.bytes().all(|letter| letter.is_ascii_digit() || letter == b'.');
    text.parse().ok().filter(|_| is_plain)
}

pub fn whole_number(what: &str, text: &str, least: u32, most: u32) -> Result<u32, Error> {
    let range = f64::from(least)..=f64::from(most);
    match decimal(text) {
        Some(number) if number.fract() == 0.0 && range.contains(&number) => Ok(number as u32),
        _ => Err(Error::bad(what, &format!("a whole number from {least} to {most}"), text)),
    }
}

pub fn parse_difficulty(text: &str) -> Result<Difficulty, Error> {
    if let Ok(level) = whole_number("difficulty", text, 1, Difficulty::MAX_LEVEL) {
        return Ok(Difficulty::Level(level));
    }
    let presets = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
    let must_be = format!("easy, normal, hard or a level from 1 to {}", Difficulty::MAX_LEVEL);
    let preset = presets.into_iter().find(|preset| preset.to_string() == text);
    preset.ok_or_else(|| Error::bad("difficulty", &must_be, text))
}
