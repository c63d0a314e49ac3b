//! What `power` adds to the picture: gauges, pickups, hazards and effects.

use super::sprite::{FATIGUE, Icon, icon};
use super::{Ink, Panel, Scene};
use crate::sim::court::{HEIGHT, PADDLE_WIDTH, WALL, point};
use crate::sim::power::{Athlete, Effect, FULL, Hazard, Item, PICKUP_RADIUS, Power, Stage};
use crate::sim::{Paddle, Point, Side};

/// The room that one side's gauges take in its panel.
pub const GAUGES_HEIGHT: f64 = 66.0;
const SLOT: f64 = 34.0;
const HAZARD_ICON: f64 = 24.5;

pub fn item_ink(item: Item) -> Ink {
    match item {
        Item::Speed | Item::Energy | Item::Heal | Item::Shield => Ink::Boon,
        Item::Wide | Item::Banana | Item::Glue | Item::Bomb => Ink::Guard,
        Item::Lightning | Item::Smash | Item::Bottle => Ink::Harm,
    }
}

pub fn draw_items(scene: &mut Scene, power: &Power) {
    for side in Side::BOTH {
        draw_gauges(scene, side, &power.athletes[side]);
        draw_shield(scene, side, power.athletes[side].share_left(Effect::Shield));
    }
    for pickup in &power.pickups {
        // It fades through the last fifth of its time.
        let opacity = (0.25 + 3.75 * pickup.share_left()).min(1.0);
        draw_tile(scene, Some(pickup.item), scene.place(pickup.at), 2.0 * PICKUP_RADIUS, opacity);
    }
    for hazard in &power.hazards {
        draw_hazard(scene, hazard);
    }
}

fn draw_tile(scene: &mut Scene, item: Option<Item>, centre: Point, size: f64, opacity: f64) {
    let corner = |way: f64| point(centre.x + way * size, centre.y + way * size);
    let tint = item.map_or(Ink::Foreground.faded(0.18), |item| item_ink(item).faded(opacity));
    scene.block(corner(-0.5), corner(0.5), tint);
    if let Some(item) = item {
        scene.icon(icon(item), centre, size * 0.72, Ink::Background.into());
    }
}

fn draw_gauges(scene: &mut Scene, side: Side, athlete: &Athlete) {
    let panel = scene.panel(side, 0.0, GAUGES_HEIGHT);
    // The first slot is the left one on both sides, as its key is.
    let slots = if panel.way > 0.0 { [0.5, 1.62] } else { [1.62, 0.5] };
    for (held, along) in athlete.items.into_iter().zip(slots) {
        draw_tile(scene, held, panel.at(along * SLOT, SLOT / 2.0), SLOT, 1.0);
    }
    let stamina_ink = if athlete.has(Effect::Fatigue) { Ink::Harm } else { Ink::Boon };
    let gauges = [
        (Item::Heal, athlete.health, Ink::of(side), 7.0),
        (Item::Energy, athlete.stamina, stamina_ink, 27.0),
    ];
    for (emblem, amount, ink, down) in gauges {
        scene.icon(icon(emblem), panel.at(88.0, down), 14.0, ink.into());
        scene.gauge(panel, point(101.0, down - 4.0), point(80.0, 8.0), amount / FULL, ink);
    }
    draw_timers(scene, panel, athlete);
}

/// Each effect that is on, with its time running out.
fn draw_timers(scene: &mut Scene, panel: Panel, athlete: &Athlete) {
    let timers: [(&Icon, f64, Ink); 7] = [
        (icon(Item::Shield), athlete.share_left(Effect::Shield), Ink::Boon),
        (icon(Item::Speed), athlete.share_left(Effect::Speed), Ink::Boon),
        (icon(Item::Wide), athlete.share_left(Effect::Wide), Ink::Guard),
        (icon(Item::Smash), f64::from(u8::from(athlete.smash_ready)), Ink::Harm),
        (icon(Item::Lightning), athlete.share_left(Effect::Stun), Ink::Harm),
        (icon(Item::Banana), athlete.share_left(Effect::Slide), Ink::Guard),
        (&FATIGUE, athlete.share_left(Effect::Fatigue), Ink::Harm),
    ];
    let mut along = 0.0;
    for (emblem, share, ink) in timers {
        if share > 0.0 {
            scene.icon(emblem, panel.at(along + 11.0, 48.0), 14.0, ink.into());
            scene.gauge(panel, point(along, 58.0), point(22.0, 3.0), share, ink);
            along += 27.0;
        }
    }
}

/// A fence across the goal, which thins as its time runs out.
fn draw_shield(scene: &mut Scene, side: Side, share_left: f64) {
    const POSTS: u32 = 19;
    let pitch = (HEIGHT - 2.0 * WALL) / f64::from(POSTS);
    if share_left > 0.0 {
        for post in 0..POSTS {
            let at = point(side.inset(PADDLE_WIDTH - 2.0), WALL + (f64::from(post) + 0.5) * pitch);
            scene.rect(at, 4.0, pitch * (0.15 + 0.6 * share_left), Ink::Boon.into());
        }
    }
}

fn draw_hazard(scene: &mut Scene, hazard: &Hazard) {
    let (side, ink) = (hazard.victim, item_ink(hazard.item));
    // The stretch of lane that it threatens, as deep as `depth`.
    let mut mark_lane = |depth: f64, share: f64, opacity: f64| {
        let top = (hazard.y - hazard.radius() * share).max(WALL);
        let bottom = (hazard.y + hazard.radius() * share).min(HEIGHT - WALL);
        let centre = point(side.inset(depth / 2.0), (top + bottom) / 2.0);
        scene.rect(centre, depth, bottom - top, ink.faded(opacity));
    };
    let mut at = hazard.at();
    match hazard.stage() {
        Stage::Flying(_) => mark_lane(PADDLE_WIDTH, 1.0, 0.25),
        Stage::Lying(share) => {
            mark_lane(PADDLE_WIDTH, 1.0, 0.35);
            mark_lane(PADDLE_WIDTH, 1.0 - share, 0.6);
            at.x = side.inset(PADDLE_WIDTH + 4.0 + HAZARD_ICON / 2.0);
        }
        Stage::Blast(share) => return mark_lane(30.0 + 50.0 * share, 1.0, 0.7 * (1.0 - share)),
    }
    scene.icon(icon(hazard.item), scene.place(at), HAZARD_ICON, ink.into());
}

/// Marks on and beside the paddle itself, where its player is looking.
pub fn draw_paddle_effects(scene: &mut Scene, side: Side, paddle: &Paddle, athlete: &Athlete) {
    let emblem = if athlete.has(Effect::Stun) {
        Some(icon(Item::Lightning))
    } else if athlete.has(Effect::Slide) {
        Some(icon(Item::Banana))
    } else {
        athlete.has(Effect::Fatigue).then_some(&FATIGUE)
    };
    if let Some(emblem) = emblem {
        scene.icon(emblem, scene.place(point(side.inset(30.0), paddle.y)), 21.0, Ink::Harm.into());
    }
    let mut stripe = |inset: f64, ink: Ink| {
        scene.rect(point(side.inset(inset), paddle.y), 3.0, paddle.height, ink.into());
    };
    if athlete.smash_ready {
        stripe(PADDLE_WIDTH - 1.5, Ink::Harm);
    }
    if athlete.sprinting || athlete.has(Effect::Speed) {
        stripe(1.5, Ink::Boon);
    }
}
