//! A match between two devices. Each guesses what the other's player is doing, and plays on; when
//! a guess proves wrong it rolls back and plays those frames again. Only frames that both players'
//! inputs have confirmed reach the timeline, so the score, events and replay are never taken back.
//!
//! Packets go in and out as bytes. docs/online.md tells how the two devices meet.

mod account;
mod easing;
mod netplay;
mod prediction;
mod rollback;
mod sent;
mod wire;

pub use netplay::Netplay;

#[cfg(test)]
mod test_network;
#[cfg(test)]
mod tests;
