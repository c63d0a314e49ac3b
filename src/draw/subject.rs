//! What a picture is of, and how it is wanted.

use crate::explain::{Fan, Odds};
use crate::opponents::{Head, Thinking};
use crate::play::History;
use crate::scene::Pose;
use crate::setup::Overlays;
use crate::sim::{Ball, Side, Sides, World};

/// How a picture is wanted.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    /// A quarter turn, which puts a lone person at the bottom.
    pub turned: bool,
    /// Sparks and glows on hits and points, and faces that move.
    pub feedback: bool,
    /// Whether the computers have their faces even with the overlay off.
    pub faces: bool,
    /// The page shows each face and sentence beside the court, so the court does not.
    pub has_cards: bool,
    /// There is time to read, so every mark has its label.
    pub is_still: bool,
    /// Every mark keeps its label while it moves too, as in a clip.
    pub keeps_labels: bool,
    /// The ball's speed can be dragged, so it is drawn as an arrow.
    pub has_arrow: bool,
    /// The height of text, in court units. At 0 there is none, and no face.
    pub text_size: f64,
    /// Gives a label or a sentence in the player's language, if there is a translation.
    pub translate: &'a dyn Fn(&str) -> Option<String>,
}

#[cfg(any(test, feature = "online"))]
impl Look<'_> {
    pub const PLAIN: Look<'static> = Look {
        turned: false,
        feedback: false,
        faces: false,
        has_cards: false,
        is_still: false,
        keeps_labels: false,
        has_arrow: false,
        text_size: 13.0,
        translate: &|_| None,
    };
}

/// What a picture is of.
pub struct Subject<'a> {
    pub world: &'a World,
    pub pose: Pose,
    pub history: &'a History,
    pub overlays: Overlays,
    /// The side that a quarter turn puts at the bottom.
    pub near: Side,
    pub thinkers: Vec<Thinker>,
    pub odds: Option<Odds>,
    /// The moment at which the ball set off, if its path since then is shown.
    pub origin: Option<&'a World>,
    pub ghosts: Vec<GhostPaddle>,
    pub fan: Option<&'a Fan>,
    /// The moment whose ball has its path unfolded.
    pub unfolded: Option<&'a World>,
    /// The ball whose speed is drawn as an arrow.
    pub arrow: Option<Ball>,
    pub has_scores: bool,
    pub shows_true_path: bool,
    /// The person who is shown how to aim.
    pub challenger: Option<Side>,
    /// The y that each person is pointing at.
    pub pointers: Sides<Option<f64>>,
    /// How far each paddle moved in the latest tick.
    pub strides: Sides<f64>,
}

/// A compared opponent. Its place and its odds are `None` until they have been worked out.
pub struct GhostPaddle {
    pub side: Side,
    pub y: Option<f64>,
    pub title: String,
    pub chance: Option<f64>,
}

/// A computer that has a side.
pub struct Thinker {
    pub side: Side,
    pub head: Head,
    pub thinking: Thinking,
    /// A bot's words are its author's, so they are shown as they are, and at once.
    pub is_bot: bool,
}
