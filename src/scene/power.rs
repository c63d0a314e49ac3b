//! What `power` adds to the picture: gauges, pickups, hazards and effects.

use super::sprite::{FATIGUE, Icon, icon};
use super::{Color, Panel, Scene};
use crate::sim::court::{HEIGHT, PADDLE_WIDTH, WALL, point};
use crate::sim::power::{Effect, Hazard, MAX_GAUGE, PICKUP_RADIUS, PlayerStats, Power, Stage};
use crate::sim::{Item, Paddle, Point, Side};

/// The room that one side's gauges take in its panel.
pub const GAUGES_SIZE: Point = point(184.0, 66.0);
const SLOT: f64 = 34.0;
const HAZARD_ICON: f64 = 24.5;

pub fn item_color(item: Item) -> Color {
    match item {
        Item::Speed | Item::Energy | Item::Heal | Item::Shield => Color::Buff,
        Item::Wide | Item::Banana | Item::Glue | Item::Bomb => Color::Guard,
        Item::Lightning | Item::Smash | Item::Bottle => Color::Harm,
    }
}

pub fn draw_items(scene: &mut Scene, power: &Power) {
    for side in Side::BOTH {
        draw_gauges(scene, side, &power.stats[side]);
        draw_shield(scene, side, power.stats[side].share_left(Effect::Shield));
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
    let paint = item.map_or(Color::Foreground.faded(0.18), |item| item_color(item).faded(opacity));
    scene.block(corner(-0.5), corner(0.5), paint);
    if let Some(item) = item {
        scene.icon(icon(item), centre, size * 0.72, Color::Background.into());
    }
}

fn draw_gauges(scene: &mut Scene, side: Side, stats: &PlayerStats) {
    let panel = scene.panel(side, GAUGES_SIZE.y);
    // The first slot is the left one on both sides, as its key is.
    let slots = if panel.way > 0.0 { [0.5, 1.62] } else { [1.62, 0.5] };
    for (held, along) in stats.items.into_iter().zip(slots) {
        draw_tile(scene, held, panel.at(along * SLOT, SLOT / 2.0), SLOT, 1.0);
    }
    let stamina_color = if stats.has(Effect::Fatigue) { Color::Harm } else { Color::Buff };
    let gauges = [
        (Item::Heal, stats.health, Color::of(side), 7.0),
        (Item::Energy, stats.stamina, stamina_color, 27.0),
    ];
    for (badge, amount, color, down) in gauges {
        scene.icon(icon(badge), panel.at(88.0, down), 14.0, color.into());
        scene.gauge(panel, point(101.0, down - 4.0), point(80.0, 8.0), amount / MAX_GAUGE, color);
    }
    draw_timers(scene, panel, stats);
}

/// Each effect that is on, with its time running out.
fn draw_timers(scene: &mut Scene, panel: Panel, stats: &PlayerStats) {
    let timers: [(&Icon, f64, Color); 7] = [
        (icon(Item::Shield), stats.share_left(Effect::Shield), Color::Buff),
        (icon(Item::Speed), stats.share_left(Effect::Speed), Color::Buff),
        (icon(Item::Wide), stats.share_left(Effect::Wide), Color::Guard),
        (icon(Item::Smash), f64::from(u8::from(stats.smash_ready)), Color::Harm),
        (icon(Item::Lightning), stats.share_left(Effect::Stun), Color::Harm),
        (icon(Item::Banana), stats.share_left(Effect::Slide), Color::Guard),
        (&FATIGUE, stats.share_left(Effect::Fatigue), Color::Harm),
    ];
    let mut along = 0.0;
    for (badge, share, color) in timers {
        if share > 0.0 {
            scene.icon(badge, panel.at(along + 11.0, 48.0), 14.0, color.into());
            scene.gauge(panel, point(along, 58.0), point(22.0, 3.0), share, color);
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
            scene.rect(at, 4.0, pitch * (0.15 + 0.6 * share_left), Color::Buff.into());
        }
    }
}

fn draw_hazard(scene: &mut Scene, hazard: &Hazard) {
    let side = hazard.victim;
    let color = item_color(hazard.item);
    // The stretch of lane that it threatens, as deep as `depth`.
    let mut mark_lane = |depth: f64, share: f64, opacity: f64| {
        let top = (hazard.y - hazard.radius() * share).max(WALL);
        let bottom = (hazard.y + hazard.radius() * share).min(HEIGHT - WALL);
        let centre = point(side.inset(depth / 2.0), (top + bottom) / 2.0);
        scene.rect(centre, depth, bottom - top, color.faded(opacity));
    };
    let mut at = hazard.at();
    match hazard.stage() {
        Stage::Flying(_) => mark_lane(PADDLE_WIDTH, 1.0, 0.25),
        Stage::Lying(share) => {
            mark_lane(PADDLE_WIDTH, 1.0, 0.35);
            mark_lane(PADDLE_WIDTH, 1.0 - share, 0.6);
            at.x = side.inset(PADDLE_WIDTH + 4.0 + HAZARD_ICON / 2.0);
        }
        Stage::Blast(share) => {
            mark_lane(30.0 + 50.0 * share, 1.0, 0.7 * (1.0 - share));
            return;
        }
    }
    scene.icon(icon(hazard.item), scene.place(at), HAZARD_ICON, color.into());
}

/// Marks on and beside the paddle itself, where its player is looking.
pub fn draw_paddle_effects(scene: &mut Scene, side: Side, paddle: &Paddle, stats: &PlayerStats) {
    let badge = if stats.has(Effect::Stun) {
        Some(icon(Item::Lightning))
    } else if stats.has(Effect::Slide) {
        Some(icon(Item::Banana))
    } else {
        stats.has(Effect::Fatigue).then_some(&FATIGUE)
    };
    if let Some(badge) = badge {
        scene.icon(badge, scene.place(point(side.inset(30.0), paddle.y)), 21.0, Color::Harm.into());
    }
    let mut stripe = |inset: f64, color: Color| {
        scene.rect(point(side.inset(inset), paddle.y), 3.0, paddle.height, color.into());
    };
    if stats.smash_ready {
        stripe(PADDLE_WIDTH - 1.5, Color::Harm);
    }
    if stats.sprinting || stats.has(Effect::Speed) {
        stripe(1.5, Color::Buff);
    }
}
