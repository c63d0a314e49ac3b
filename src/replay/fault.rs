//! Why a `.pong` file is refused.

use crate::Error;

#[derive(Clone, Copy)]
pub enum Fault {
    Empty,
    Foreign,
    LargeAndForeign,
    Newer,
    Truncated,
    TooLarge,
    TooLong,
    Altered,
    Malformed,
    Overrun,
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Error {
        // The code lets the page say the same in the player's language.
        let (code, message) = match fault {
            Fault::Empty => ("empty", "This replay is empty."),
            Fault::Foreign => ("foreign", "This is not a Pong replay."),
            Fault::LargeAndForeign => (
                "largeAndForeign",
                "This is not a Pong replay. A replay is a .pong file of up to 4 MB.",
            ),
            Fault::Newer => ("newer", "This replay was made by a newer version of the game."),
            Fault::Truncated => ("truncated", "This replay is incomplete: its end was cut off."),
            Fault::TooLarge => ("tooLarge", "This replay is larger than the limit of 4 MB."),
            Fault::TooLong => ("tooLong", "This replay is longer than the limit of 3 hours."),
            Fault::Altered => {
                ("altered", "This replay is damaged or was altered: its checksum does not match.")
            }
            Fault::Malformed => {
                ("malformed", "This replay is damaged: its contents make no sense.")
            }
            Fault::Overrun => {
                ("overrun", "This replay is damaged: it goes on after its match has ended.")
            }
        };
        Error::new(message).with_code(code)
    }
}
