//! The live odds: a bar that is set into the bottom wall at the receiver's end, where it covers no play.

use super::text::{LEADING, Rectangle, Typesetter};
use crate::explain::Odds;
use crate::scene::{Color, Scene};
use crate::sim::court::{HEIGHT, WALL, point};

/// From the receiver's end of the court to the bar.
const INSET: f64 = 28.0;
const LENGTH: f64 = 130.0;
const THICKNESS: f64 = 6.0;

pub fn draw_odds_bar(scene: &mut Scene, Odds { side, chance }: Odds) {
    let parts = [(1.0, Color::Background), (chance, Color::of(side))];
    for (share, color) in parts {
        let length = share * LENGTH;
        let centre = point(side.inset(INSET + length / 2.0), HEIGHT - WALL / 2.0);
        scene.rect(centre, length, THICKNESS, color.into());
    }
}

pub fn percent(chance: f64) -> String {
    format!("{} %", (100.0 * chance).round() as u32)
}

/// Writes the chance beside the bar.
pub fn write_odds(typesetter: &mut Typesetter, Odds { side, chance }: Odds) {
    let text = format!("{} {}", typesetter.translate("its chance"), percent(chance));
    let size = point(typesetter.width(&text), LEADING * typesetter.look.text_size);
    let corner = typesetter.scene.place(point(side.inset(INSET), HEIGHT - WALL - 3.0));
    let inward = typesetter.inward_from(corner);
    let far_corner = point(corner.x + inward.x * size.x, corner.y + inward.y * size.y);
    let room = Rectangle::between(corner, far_corner);
    if typesetter.claim(room) {
        typesetter.write(
            &text,
            point(corner.x, room.corner.y),
            far_corner.x,
            Color::of(side).into(),
        );
    }
}
