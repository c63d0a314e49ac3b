use std::fmt;

/// A bad option, argument or replay. Its text names the cause and what is accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::box_collection, reason = "a one-word error makes every `?` smaller in the wasm")]
pub struct Error(Box<String>);

impl Error {
    pub(crate) fn new(message: &str) -> Error {
        Error(Box::new(message.into()))
    }

    /// `what` was given as `found`, which is not one of the things that it `must_be`.
    pub(crate) fn bad(what: &str, must_be: &str, found: &str) -> Error {
        const MOST_SHOWN: usize = 40;
        let end = found.char_indices().nth(MOST_SHOWN).map_or(found.len(), |(at, _)| at);
        let (shown, more) =
            (found.get(..end).unwrap_or(found), if end < found.len() { "…" } else { "" });
        Error::new(&format!("{what} must be {must_be}, not \"{shown}{more}\""))
    }

    pub(crate) fn message(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.message())
    }
}

impl std::error::Error for Error {}
