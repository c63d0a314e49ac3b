//! What a match is set up with: its options, and who sits where. Attributes, query strings, the
//! arena's flags and replays are all text, and all come through `Options::with`.

mod handle;
mod opponent;
mod options;
mod overlays;
mod position;
mod seat;
mod text;

pub use handle::Handle;
pub use opponent::{MAX_COMPARED, OpponentChoice, parse_compared};
pub use options::Options;
pub use overlays::{Overlay, Overlays};
pub use seat::{HUMAN, Kind, Player, Seat};
pub use text::{decimal, normalize, parse_difficulty, pick, tidy_name, whole_number};
