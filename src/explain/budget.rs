//! A limit on the work of one call, so that a long question can be answered over many frames.

/// What a tick costs if a player sees it as pixels.
const COST_WITH_CAMERA: u32 = 300;

/// It is counted in ticks of the plainest players.
pub struct Budget(u64);

impl Budget {
    pub const UNLIMITED: Budget = Budget(u64::MAX);

    pub fn of(ticks: u32) -> Budget {
        Budget(ticks.into())
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// Takes a cost from it, unless nothing is left. The last cost may be more than what was left,
    /// so that even a small budget gets something done.
    #[inline]
    pub fn spend(&mut self, cost: u32) -> bool {
        let had_any = !self.is_spent();
        self.0 = self.0.saturating_sub(cost.into());
        had_any
    }
}

pub fn cost_of_tick(has_camera: bool) -> u32 {
    if has_camera { COST_WITH_CAMERA } else { 1 }
}
