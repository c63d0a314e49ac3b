//! Plays quiet ticks in a batch. Most of a match is a ball in open court and two opponents that
//! have nothing to reconsider, and a long run spends its time there.

use super::history::SAMPLE_EVERY;
use super::{Game, Moment};
use crate::sim::{Command, Side, Sides};

impl Game {
    /// After a live tick in which nothing happened, repeats its commands for as long as both
    /// opponents would, up to `most` ticks. Returns how many it played.
    pub(super) fn coast(&mut self, commands: &Sides<Command>, most: u32) -> u32 {
        let Moment { world, seats, history } = &mut self.now;
        // A bookmark is made in a whole tick, when the opponents are up to date.
        let mut ticks = most.min(self.bookmarks.next - world.tick - 1);
        for side in &Side::BOTH {
            ticks = ticks.min(seats[*side].patience(world, *side, commands[*side]));
        }
        if ticks == 0 {
            return 0;
        }
        let mut played = 0;
        while played < ticks {
            let stretch = (ticks - played).min(SAMPLE_EVERY - world.tick % SAMPLE_EVERY);
            let coasted = world.coast(commands, stretch);
            played += coasted;
            if coasted < stretch {
                break;
            }
            history.observe(world, seats);
        }
        for side in &Side::BOTH {
            seats[*side].wait(world, *side, played);
        }
        self.tape.record(commands, played);
        played
    }
}
