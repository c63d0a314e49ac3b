//! Paints a scene on a canvas: letterboxed, with every block on whole pixels.
//!
//! Most of a picture is the same as the last, so it repaints only the patches that differ.

use crate::scene::{Damage, Form, Ink, Scene, Shape, Tint};
use crate::sim::court::point;
use crate::sim::{Mode, Point};
use crate::words::whole;
use js_sys::Array;
use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d as Context;

/// Screen units.
const STROKE: f64 = 1.6;
const DASH: f64 = 6.0;
/// How far a stroke or a letter's tail can reach beyond its shape, before rounding to pixels.
const SPILL: f64 = 4.0;

#[derive(Default)]
pub struct Painter {
    /// Kept as JavaScript strings, which the canvas need not decode or parse again.
    palette: Vec<JsValue>,
    damage: Damage,
    /// The canvas holds the last picture.
    is_current: bool,
}

impl Painter {
    pub fn has_palette(&self) -> bool {
        !self.palette.is_empty()
    }

    /// Takes new colours, and forgets what the canvas shows.
    pub fn start_afresh(&mut self, colours: &Array, mode: Mode) {
        self.palette.clear();
        for ink in Ink::ALL {
            let colour = colours.get(ink as u32);
            self.palette.push(if colour.is_undefined() { ink.css(mode).into() } else { colour });
        }
        self.is_current = false;
    }

    pub fn paint(&mut self, scene: &Scene, context: &Context, width: f64, height: f64) {
        let size = scene.size();
        let scale = (width / size.x).min(height / size.y);
        let origin = point((width - size.x * scale) / 2.0, (height - size.y * scale) / 2.0);
        let mut brush = Brush { context, palette: &self.palette, scale, origin, tint: None };
        self.damage.assess(&scene.shapes, SPILL + 1.0 / scale);
        let is_patching = std::mem::replace(&mut self.is_current, true);
        let patches = &mut self.damage.patches;
        for patch in patches.iter_mut() {
            *patch = (brush.snap(patch.0), brush.snap(patch.1));
        }
        if !is_patching {
            patches.clear();
            patches.push((point(0.0, 0.0), point(width, height)));
        }
        brush.dip(Ink::Background.into());
        for (from, to) in patches.iter() {
            // Clearing first lets the background be see-through.
            context.clear_rect(from.x, from.y, to.x - from.x, to.y - from.y);
            context.fill_rect(from.x, from.y, to.x - from.x, to.y - from.y);
        }
        for (shape, touched) in scene.shapes.iter().zip(&self.damage.touched) {
            if *touched || !is_patching {
                brush.paint(shape, patches);
            }
        }
    }
}

/// The context for one picture, with the way from screen units to its pixels.
struct Brush<'a> {
    context: &'a Context,
    palette: &'a [JsValue],
    scale: f64,
    origin: Point,
    /// What the context fills with, so that it is changed only when it must be.
    tint: Option<Tint>,
}

#[expect(deprecated, reason = "the newer style setters copy a Rust string on every call")]
impl Brush<'_> {
    fn place(&self, at: Point) -> Point {
        point(self.origin.x + at.x * self.scale, self.origin.y + at.y * self.scale)
    }

    fn snap(&self, at: Point) -> Point {
        let at = self.place(at);
        point((at.x + 0.5).floor(), (at.y + 0.5).floor())
    }

    fn dip(&mut self, tint: Tint) {
        let before = self.tint.replace(tint);
        if before.is_none_or(|before| before.ink != tint.ink) {
            self.context.set_fill_style(&self.palette[tint.ink as usize]);
        }
        if before.is_none_or(|before| before.opacity != tint.opacity) {
            self.context.set_global_alpha(tint.opacity);
        }
    }

    /// Never thinner than a pixel, and only inside the patches.
    fn fill_block(&self, from: Point, to: Point, patches: &[(Point, Point)]) {
        for (start, end) in patches {
            let (x, y) = (from.x.max(start.x), from.y.max(start.y));
            let width = to.x.max(from.x + 1.0).min(end.x) - x;
            let height = to.y.max(from.y + 1.0).min(end.y) - y;
            if width > 0.0 && height > 0.0 {
                self.context.fill_rect(x, y, width, height);
            }
        }
    }

    /// The calls whose results are dropped fail only for a negative radius or a number that is
    /// not finite.
    fn paint(&mut self, shape: &Shape, patches: &[(Point, Point)]) {
        self.dip(shape.tint);
        let context = self.context;
        let (from, to) = (self.place(shape.from), self.place(shape.to));
        let (sharp_from, sharp_to) = (self.snap(shape.from), self.snap(shape.to));
        let (mut thickness, mut dash) = ((STROKE * self.scale).max(1.0), None);
        match &shape.form {
            Form::Block => return self.fill_block(sharp_from, sharp_to, patches),
            Form::Text(text) => {
                context.set_font(&format!("600 {}px system-ui,sans-serif", whole(to.y - from.y)));
                context.set_text_baseline("top");
                context.set_text_align(if to.x < from.x { "right" } else { "left" });
                let _ =
                    context.fill_text_with_max_width(text, from.x, from.y, (to.x - from.x).abs());
                return;
            }
            Form::Line { dashed } => {
                context.begin_path();
                context.move_to(from.x, from.y);
                context.line_to(to.x, to.y);
                dash = dashed.then_some(DASH * self.scale);
            }
            Form::Ring => {
                let (x, y) = ((from.x + to.x) / 2.0, (from.y + to.y) / 2.0);
                context.begin_path();
                let _ = context.arc(x, y, (to.x - x).abs(), 0.0, std::f64::consts::TAU);
            }
            Form::Outline(stroke) => {
                // A stroke is sharp if its edges, not its middle, are on whole pixels.
                thickness = (stroke * self.scale + 0.5).floor().max(1.0);
                let half = thickness / 2.0 - (thickness / 2.0).floor();
                context.begin_path();
                let (width, height) = (sharp_to.x - sharp_from.x, sharp_to.y - sharp_from.y);
                context.rect(sharp_from.x - half, sharp_from.y - half, width, height);
            }
        }
        self.stroke(shape.tint.ink, thickness, dash);
    }

    fn stroke(&self, ink: Ink, thickness: f64, dash: Option<f64>) {
        let dashes = Array::new();
        if let Some(dash) = dash {
            dashes.push(&dash.into());
        }
        let _ = self.context.set_line_dash(&dashes);
        self.context.set_line_width(thickness);
        self.context.set_stroke_style(&self.palette[ink as usize]);
        self.context.stroke();
    }
}
