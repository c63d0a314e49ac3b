//! What a match is set up with: its options, and who sits where.

mod options;

pub use options::*;
