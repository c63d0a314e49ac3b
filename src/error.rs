use std::fmt;

/// A bad option, argument or replay. Its text names the cause and what is accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: String,
    /// Set where a player may read the error, so that the page can say it in its own words.
    pub(crate) code: Option<&'static str>,
}

impl Error {
    pub(crate) fn new(message: &str) -> Error {
        Error { message: message.into(), code: None }
    }

    pub(crate) fn with_code(self, code: &'static str) -> Error {
        Error { code: Some(code), ..self }
    }

    /// `what` was given as `found`, which is not one of the things that it `must_be`.
    pub(crate) fn bad(what: &str, must_be: &str, found: &str) -> Error {
        const MAX_SHOWN: usize = 40;
        let shown: String = found.chars().take(MAX_SHOWN).collect();
        let more = if shown.len() < found.len() { "…" } else { "" };
        Error::new(&format!("{what} must be {must_be}, not \"{shown}{more}\""))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
