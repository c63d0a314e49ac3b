//! What the core has to offer, and its constants. The build saves this as `build/catalogue.js`, so
//! that no list, colour or measure is stated a second time in JavaScript or CSS.

use super::contest::{RungEntry, rung_entries};
use super::fill;
use crate::contest::{LEVELS, MAX_PUZZLE, Star, WIDEST_ANGLE, practice_balls};
use crate::draw::GHOST_COLORS;
use crate::explain::{LIKELY, UNLIKELY};
use crate::opponents::{Difficulty, LONG_RALLY, Mood};
use crate::play::TICKS_PER_SCRIPT_CALL;
use crate::replay::MAX_BYTES;
use crate::scene::{Color, Pose, Scene, Shape, css, draw_world, item_color, sprite};
use crate::setup::{Handle, Overlays};
use crate::sim::court::{HEIGHT, SPEED_CAP, TICKS_PER_SECOND, WIDTH};
use crate::sim::{Mode, SERVE_WAIT, World};
use crate::{Item, Options, Parameter, Position, Profile, roster};
use js_sys::Object;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Catalogue {
    modes: Vec<ModeEntry>,
    #[tsify(type = "Mode")]
    default_mode: &'static str,
    max_points: u32,
    rungs: Vec<RungEntry>,
    /// The positions in which a rung's shot is practised.
    practice_balls: Vec<String>,
    puzzle_levels: usize,
    max_puzzle: u32,
    widest_angle: i32,
    stars: Vec<&'static str>,
    /// Those of the state's objects, by the names of their types.
    #[tsify(type = "Record<string, string[]>")]
    fields: std::collections::BTreeMap<&'static str, Vec<String>>,
    /// The words of the `debug` option.
    overlays: Vec<&'static str>,
    /// The words of the `handles` option.
    #[tsify(type = r#"("ball" | "speed" | Side)[]"#)]
    handles: Vec<&'static str>,
    /// The position of a board that has been given none.
    board_position: String,
    /// The colour of each compared opponent, by its name. There is one for each that there may be.
    ghost_colors: Vec<&'static str>,
    /// A chance under the first is unlikely, and one over the second is likely.
    unlikely: f64,
    likely: f64,
    opponents: Vec<OpponentEntry>,
    items: Vec<ItemEntry>,
    colors: Vec<ColorEntry>,
    /// The court before any play, for a page that is printed before the core has loaded.
    empty_court: Vec<Block>,
    court_width: f64,
    court_height: f64,
    /// The ball's top speed on each axis.
    speed_cap: f64,
    ticks_per_second: f64,
    ticks_per_bot_call: u32,
    /// The ticks before each serve.
    serve_wait: u32,
    /// In bytes.
    replay_limit: usize,
    max_level: u32,
    /// The returns after which a rally counts as long.
    long_rally: u32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct ModeEntry {
    #[tsify(type = "Mode")]
    name: &'static str,
    /// The score that wins. A mode with no right side has none, and ends at the first miss.
    points: Option<u32>,
    has_right_side: bool,
    /// Whether it has stamina and items.
    has_items: bool,
    /// Whether a moving paddle spins the ball.
    has_spin: bool,
    default_opponent: &'static str,
}

impl ModeEntry {
    fn of(mode: Mode) -> ModeEntry {
        let rules = mode.rules();
        ModeEntry {
            name: mode.name(),
            points: (!rules.solo).then_some(rules.points),
            has_right_side: !rules.solo,
            has_items: rules.power,
            has_spin: mode.has_spin(),
            default_opponent: Options::default_opponent(mode),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct OpponentEntry {
    name: &'static str,
    title: String,
    /// Its pixels, row by row.
    face: Vec<u16>,
    voice: i8,
    has_presets: bool,
    about: &'static str,
    strength: u8,
    parameters: Vec<ParameterEntry>,
}

#[derive(Serialize, Tsify)]
struct ParameterEntry {
    name: &'static str,
    min: f64,
    max: f64,
    default: f64,
    unit: &'static str,
}

impl OpponentEntry {
    fn of(profile: &Profile) -> OpponentEntry {
        let parameter = |&Parameter { name, min, max, default, unit }: &Parameter| ParameterEntry {
            name,
            min,
            max,
            default,
            unit: unit.name(),
        };
        OpponentEntry {
            name: profile.name,
            title: profile.title(),
            face: profile.head.face(Mood::Watching).into(),
            voice: profile.voice,
            has_presets: profile.has_presets,
            about: profile.about,
            strength: profile.strength,
            parameters: profile.parameters.iter().map(parameter).collect(),
        }
    }
}

#[derive(Serialize, Tsify)]
struct ItemEntry {
    #[tsify(type = "Item")]
    name: &'static str,
    /// Seven rows of seven bits.
    icon: Vec<u8>,
    color: String,
}

#[derive(Serialize, Tsify)]
struct ColorEntry {
    name: &'static str,
    css: String,
}

#[derive(Serialize, Tsify)]
struct Block {
    color: &'static str,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

fn empty_court() -> Vec<Block> {
    let world = World::new(Mode::Classic, None, 0);
    let mut scene = Scene::default();
    draw_world(&mut scene, &world, &Pose::of(&world));
    let block = |Shape { from, to, paint, .. }: Shape| Block {
        color: paint.color.name(),
        x: from.x,
        y: from.y,
        width: to.x - from.x,
        height: to.y - from.y,
    };
    scene.shapes.into_iter().map(block).collect()
}

#[wasm_bindgen]
pub fn catalogue(#[wasm_bindgen(unchecked_param_type = "Catalogue")] target: &Object) {
    let item = |item: Item| ItemEntry {
        name: item.name(),
        icon: sprite::icon(item).to_vec(),
        color: css(item_color(item).rgb()),
    };
    let color = |color: Color| ColorEntry { name: color.name(), css: css(color.rgb()) };
    let catalogue = Catalogue {
        modes: Mode::ALL.map(ModeEntry::of).into(),
        opponents: roster().iter().map(OpponentEntry::of).collect(),
        items: Item::ALL.map(item).into(),
        colors: Color::ALL.map(color).into(),
        empty_court: empty_court(),
        court_width: WIDTH,
        court_height: HEIGHT,
        speed_cap: SPEED_CAP,
        ticks_per_second: TICKS_PER_SECOND,
        ticks_per_bot_call: TICKS_PER_SCRIPT_CALL,
        fields: super::state::field_names(),
        rungs: rung_entries(),
        practice_balls: practice_balls().iter().map(ToString::to_string).collect(),
        puzzle_levels: LEVELS.len(),
        max_puzzle: MAX_PUZZLE,
        widest_angle: WIDEST_ANGLE,
        stars: Star::ALL.map(Star::name).into(),
        max_points: Options::MAX_POINTS,
        overlays: Overlays::names().into(),
        handles: Handle::ALL.map(Handle::name).into(),
        board_position: Position::for_new_board().to_string(),
        ghost_colors: GHOST_COLORS.map(Color::name).into(),
        unlikely: UNLIKELY,
        likely: LIKELY,
        default_mode: Mode::default().name(),
        serve_wait: SERVE_WAIT,
        replay_limit: MAX_BYTES,
        max_level: Difficulty::MAX_LEVEL,
        long_rally: LONG_RALLY,
    };
    fill(target, &catalogue);
}
