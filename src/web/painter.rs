//! Paints a scene on a canvas: letterboxed, with every block on whole pixels.
//!
//! Most of a picture is the same as the last, so it can repaint just the patches that differ.

use crate::scene::{Form, Ink, Scene, Shape, Tint};
use crate::sim::court::point;
use crate::sim::{Mode, Point};
use crate::words::whole;
use js_sys::Array;
use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d as Context;

/// Screen units.
const STROKE: f64 = 1.6;
const DASH: f64 = 6.0;
const WIDEST_TEXT: f64 = 270.0;
/// With more patches than this, repainting everything is as cheap.
const MOST_PATCHES: usize = 16;

/// A rectangle in the canvas's pixels.
#[derive(Clone, Copy)]
struct Patch {
    from: Point,
    to: Point,
}

impl Patch {
    fn overlaps(&self, other: &Patch) -> bool {
        self.from.x < other.to.x
            && other.from.x < self.to.x
            && self.from.y < other.to.y
            && other.from.y < self.to.y
    }

    fn fill(&self, context: &Context) {
        context.fill_rect(
            self.from.x,
            self.from.y,
            self.to.x - self.from.x,
            self.to.y - self.from.y,
        );
    }

    fn within(&self, other: &Patch) -> Patch {
        let from = point(self.from.x.max(other.from.x), self.from.y.max(other.from.y));
        Patch { from, to: point(self.to.x.min(other.to.x), self.to.y.min(other.to.y)) }
    }

    fn around(&self, other: &Patch) -> Patch {
        let from = point(self.from.x.min(other.from.x), self.from.y.min(other.from.y));
        Patch { from, to: point(self.to.x.max(other.to.x), self.to.y.max(other.to.y)) }
    }
}

/// From screen units to the canvas's pixels.
struct Fit {
    scale: f64,
    origin: Point,
}

impl Fit {
    fn point(&self, at: Point) -> Point {
        point(self.origin.x + at.x * self.scale, self.origin.y + at.y * self.scale)
    }

    /// On whole pixels, and never thinner than one.
    fn block(&self, from: Point, to: Point) -> Patch {
        let snap = |at: Point| point((at.x + 0.5).floor(), (at.y + 0.5).floor());
        let (from, to) = (snap(self.point(from)), snap(self.point(to)));
        Patch { from, to: point(to.x.max(from.x + 1.0), to.y.max(from.y + 1.0)) }
    }
}

/// In pixels.
#[derive(Clone, Copy, PartialEq)]
struct Pen {
    ink: Ink,
    width: f64,
    dash: f64,
}

#[derive(Default)]
pub struct Painter {
    scene: Scene,
    /// What the canvas shows, if that is known.
    painted: Vec<Shape>,
    palette: Vec<String>,
    patches: Vec<Patch>,
    /// What the context is set to, so that it is changed only when it must be.
    tint: Option<Tint>,
    pen: Option<Pen>,
}

impl Painter {
    pub fn has_palette(&self) -> bool {
        !self.palette.is_empty()
    }

    /// Takes new colours, and forgets what the canvas shows.
    pub fn start_afresh(&mut self, colours: &Array, mode: Mode) {
        self.palette.clear();
        for ink in Ink::ALL {
            self.palette.push(colours.get(ink as u32).as_string().unwrap_or_else(|| ink.css(mode)));
        }
        self.scene.shapes.clear();
    }

    /// The scene to draw the next picture into.
    pub fn next_scene(&mut self) -> &mut Scene {
        std::mem::swap(&mut self.painted, &mut self.scene.shapes);
        &mut self.scene
    }

    pub fn paint(&mut self, context: &Context, width: f64, height: f64, text_size: f64) {
        let size = self.scene.size();
        let scale = (width / size.x).min(height / size.y);
        let fit = Fit {
            scale,
            origin: point((width - size.x * scale) / 2.0, (height - size.y * scale) / 2.0),
        };
        let shapes = std::mem::take(&mut self.scene.shapes);
        if !self.find_patches(&shapes, &fit) {
            self.patches.clear();
            self.patches.push(Patch { from: point(0.0, 0.0), to: point(width, height) });
            if shapes.iter().any(|shape| !matches!(shape.form, Form::Block(..))) {
                context.set_text_baseline("top");
                context
                    .set_font(&format!("600 {}px system-ui,sans-serif", whole(text_size * scale)));
            }
        }
        (self.tint, self.pen) = (None, None);
        for index in 0..self.patches.len() {
            let patch = self.patches[index];
            // Clearing first lets the background be see-through.
            context.clear_rect(
                patch.from.x,
                patch.from.y,
                patch.to.x - patch.from.x,
                patch.to.y - patch.from.y,
            );
            self.dip(context, Ink::Background.into());
            patch.fill(context);
            for shape in &shapes {
                self.paint_shape(context, shape, &patch, &fit);
            }
        }
        self.scene.shapes = shapes;
    }

    /// Finds where the picture differs from the last. False if it must all be repainted.
    fn find_patches(&mut self, shapes: &[Shape], fit: &Fit) -> bool {
        self.patches.clear();
        let only_blocks =
            shapes.iter().chain(&self.painted).all(|shape| matches!(shape.form, Form::Block(..)));
        if self.painted.is_empty() || !only_blocks {
            return false;
        }
        for index in 0..shapes.len().max(self.painted.len()) {
            let (new, old) = (shapes.get(index), self.painted.get(index));
            for shape in [new, old].into_iter().flatten().filter(|_| new != old) {
                let Form::Block(from, to) = shape.form else { continue };
                let patch = fit.block(from, to);
                match self.patches.last_mut() {
                    Some(last) if last.overlaps(&patch) => *last = last.around(&patch),
                    _ => self.patches.push(patch),
                }
            }
        }
        self.patches.len() <= MOST_PATCHES
    }

    fn dip(&mut self, context: &Context, tint: Tint) {
        let before = self.tint.replace(tint);
        if before.is_none_or(|before| before.ink != tint.ink) {
            context.set_fill_style_str(&self.palette[tint.ink as usize]);
        }
        if before.is_none_or(|before| before.opacity != tint.opacity) {
            context.set_global_alpha(tint.opacity);
        }
    }

    fn paint_shape(&mut self, context: &Context, shape: &Shape, patch: &Patch, fit: &Fit) {
        if let Form::Block(from, to) = shape.form {
            let block = fit.block(from, to);
            if block.overlaps(patch) {
                self.dip(context, shape.tint);
                block.within(patch).fill(context);
            }
            return;
        }
        self.dip(context, shape.tint);
        let mut dash = 0.0;
        // These calls fail only for a negative radius or a number that is not finite.
        match shape.form {
            Form::Text { at, ref text, leftward } => {
                let at = fit.point(at);
                context.set_text_align(if leftward { "right" } else { "left" });
                let _ = context.fill_text_with_max_width(text, at.x, at.y, WIDEST_TEXT * fit.scale);
                return;
            }
            Form::Line { from, to, dashed } => {
                let (from, to) = (fit.point(from), fit.point(to));
                context.begin_path();
                context.move_to(from.x, from.y);
                context.line_to(to.x, to.y);
                dash = if dashed { DASH * fit.scale } else { 0.0 };
            }
            Form::Ring { centre, radius } => {
                let centre = fit.point(centre);
                context.begin_path();
                let _ =
                    context.arc(centre.x, centre.y, radius * fit.scale, 0.0, std::f64::consts::TAU);
            }
            Form::Outline { from, to, stroke } => {
                // A stroke is sharp if its edges, not its middle, are on whole pixels.
                let pixels = (stroke * fit.scale + 0.5).floor().max(1.0);
                let half = pixels / 2.0 - (pixels / 2.0).floor();
                let sharp = |at: Point| point(at.x.floor() + half, at.y.floor() + half);
                let (from, to) = (sharp(fit.point(from)), sharp(fit.point(to)));
                self.set_pen(context, Pen { ink: shape.tint.ink, width: pixels, dash });
                return context.stroke_rect(from.x, from.y, to.x - from.x, to.y - from.y);
            }
            Form::Block(..) => {}
        }
        self.set_pen(
            context,
            Pen { ink: shape.tint.ink, width: (STROKE * fit.scale).max(1.0), dash },
        );
        context.stroke();
    }

    fn set_pen(&mut self, context: &Context, pen: Pen) {
        if self.pen.replace(pen) != Some(pen) {
            let dashes = Array::new();
            if pen.dash > 0.0 {
                dashes.push(&JsValue::from(pen.dash));
            }
            let _ = context.set_line_dash(&dashes);
            context.set_line_width(pen.width);
            context.set_stroke_style_str(&self.palette[pen.ink as usize]);
        }
    }
}
