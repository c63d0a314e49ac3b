//! Compared opponents, as see-through paddles with their names and odds.

use super::GhostPaddle;
use super::labels::draw_label;
use super::odds::percent;
use super::text::Typesetter;
use crate::scene::{Color, Scene};
use crate::setup::MAX_COMPARED;
use crate::sim::court::{PADDLE_HEIGHT, PADDLE_WIDTH, point};

pub const GHOST_COLORS: [Color; MAX_COMPARED] = [Color::Buff, Color::Harm, Color::Foreground];

pub fn draw_ghosts(scene: &mut Scene, ghosts: &[GhostPaddle]) {
    for (ghost, color) in ghosts.iter().zip(GHOST_COLORS) {
        let Some(y) = ghost.y else { continue };
        let centre = point(ghost.side.lane(), y);
        scene.rect(centre, PADDLE_WIDTH, PADDLE_HEIGHT, color.faded(0.5));
    }
}

pub fn label_ghosts(typesetter: &mut Typesetter, ghosts: &[GhostPaddle]) {
    for (ghost, color) in ghosts.iter().zip(GHOST_COLORS) {
        let Some(y) = ghost.y else { continue };
        let text = format!("{} {}", ghost.title, ghost.chance.map_or(String::new(), percent));
        draw_label(typesetter, &text, point(ghost.side.inset(PADDLE_WIDTH), y), color);
    }
}
