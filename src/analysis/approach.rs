use crate::sim::Side;

/// The ball's flight toward one paddle.
#[derive(Clone)]
pub struct Approach {
    pub side: Side,
    pub start: u32,
    /// Where the paddle stood at the start, and the fastest that it could go.
    pub paddle_y: f64,
    pub paddle_speed: f64,
    /// Ticks, and the receiver's guess at each.
    pub guesses: Vec<(u32, f64)>,
    /// About how many ticks the receiver could not see the ball for.
    pub unseen: u32,
}
