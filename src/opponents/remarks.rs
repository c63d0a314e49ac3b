//! What an opponent says when it has no ball to think about.

use super::{Mood, Thinking};
use crate::sim::{Side, View};

/// After this many returns a rally counts as long.
pub const LONG_RALLY: u32 = 6;

/// An opponent's own few words.
#[derive(Clone, Copy)]
pub struct Remarks {
    /// After it has scored.
    pub gloat: &'static str,
    /// After it has let a point in.
    pub sulk: &'static str,
    /// In a long rally, while the ball is away.
    pub wonder: &'static str,
}

impl Remarks {
    /// `scorer` won the latest point, and `hits` counts the returns of this rally.
    pub fn say(&self, view: &View, scorer: Option<Side>, hits: u32, thinking: &mut Thinking) {
        if view.in_rally() {
            let is_idle = !view.ball_is_coming() && thinking.mood == Mood::Watching;
            if is_idle && hits >= LONG_RALLY {
                thinking.say(self.wonder);
            }
        } else if scorer == Some(view.side) {
            thinking.feel(Mood::Sure, self.gloat);
        } else if scorer.is_some() {
            thinking.say(self.sulk);
        }
    }
}
