//! Paints a scene on a canvas: letterboxed, with every block on whole pixels.

use crate::scene::{Color, Form, Paint, Scene, Shape, css};
use crate::sim::court::point;
use crate::sim::{Mode, Point};
use js_sys::{Array, Object, Reflect};
use std::cell::Cell;
use std::f64::consts::TAU;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

/// In screen units.
const THIN_STROKE: f64 = 1.6;
/// The length of a dash, as a share of the canvas's longer side.
const DASH: f64 = 0.01;

#[wasm_bindgen]
extern "C" {
    /// Calls back into Rust, and catches whatever JavaScript throws meanwhile.
    #[wasm_bindgen(catch, js_namespace = Reflect, js_name = apply)]
    fn call_and_catch(work: &dyn Fn(), this: &JsValue, arguments: &Array) -> Result<(), JsValue>;

    /// A context, for colours that are JavaScript strings already. `web-sys` would copy each one out of Rust.
    type Styles;
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill(this: &Styles, color: &JsValue);
    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke(this: &Styles, color: &JsValue);
}

/// A CSS colour for each `Color`.
pub struct Palette {
    colors: [JsValue; Color::ALL.len()],
    is_background_opaque: bool,
}

impl Palette {
    fn of(css_of: &dyn Fn(Color) -> String) -> Palette {
        Palette {
            colors: Color::ALL.map(|color| css_of(color).into()),
            is_background_opaque: is_opaque(&css_of(Color::Background)),
        }
    }

    /// `theme` may give a CSS colour for any `Color`, by its name.
    pub fn themed(theme: &Object) -> Palette {
        let given = |color: Color| Reflect::get(theme, &color.name().into()).ok()?.as_string();
        Palette::of(&|color| given(color).unwrap_or_else(|| css(color.rgb())))
    }

    pub fn of_camera(mode: Mode) -> Palette {
        Palette::of(&|color| css(color.camera_rgb(mode)))
    }
}

/// Paints the whole canvas.
pub fn paint(context: &Context, scene: &Scene, palette: &Palette) -> Result<(), JsValue> {
    // An exception that flew out of the wasm would leave the game borrowed for ever.
    let work = || Painter::new(context, scene.size(), palette).paint(scene);
    call_and_catch(&work, &JsValue::NULL, &Array::new())
}

struct Painter<'a> {
    context: &'a Context,
    canvas_size: Point,
    /// Canvas pixels to a screen unit.
    scale: f64,
    /// Where the scene's top left corner is on the canvas.
    origin: Point,
    palette: &'a Palette,
    /// The paint that the context is set to.
    current: Cell<Paint>,
    /// The size of the font that it is set to, in pixels.
    font_height: Cell<u32>,
    /// The colour of its strokes, and whether they are dashed.
    stroke_color: Cell<Option<Color>>,
    is_dashed: Cell<Option<bool>>,
}

impl<'a> Painter<'a> {
    fn new(context: &'a Context, size: Point, palette: &'a Palette) -> Painter<'a> {
        let canvas = context.canvas().expect("the wrapper has checked that it has a canvas");
        let width = f64::from(canvas.width());
        let height = f64::from(canvas.height());
        let scale = (width / size.x).min(height / size.y);
        Painter {
            context,
            canvas_size: point(width, height),
            scale,
            origin: point((width - size.x * scale) / 2.0, (height - size.y * scale) / 2.0),
            palette,
            current: Cell::new(Color::Background.into()),
            font_height: Cell::new(0),
            stroke_color: Cell::new(None),
            is_dashed: Cell::new(None),
        }
    }

    fn paint(&self, scene: &Scene) {
        let Point { x: width, y: height } = self.canvas_size;
        self.styles().set_fill(&self.palette.colors[Color::Background as usize]);
        self.context.set_global_alpha(1.0);
        // Clearing first lets the background be see-through.
        if !self.palette.is_background_opaque {
            self.context.clear_rect(0.0, 0.0, width, height);
        }
        self.context.fill_rect(0.0, 0.0, width, height);
        for shape in &scene.shapes {
            self.use_paint(shape.paint);
            self.draw(shape);
        }
    }

    fn styles(&self) -> &Styles {
        self.context.unchecked_ref()
    }

    /// A canvas parses a colour each time that it is set, so only a change is passed on.
    fn use_paint(&self, paint: Paint) {
        let earlier = self.current.replace(paint);
        if paint.color != earlier.color {
            self.styles().set_fill(&self.palette.colors[paint.color as usize]);
        }
        if paint.opacity != earlier.opacity {
            self.context.set_global_alpha(paint.opacity);
        }
    }

    fn draw(&self, shape: &Shape) {
        let context = self.context;
        let from = self.place(shape.from);
        let to = self.place(shape.to);
        match &shape.form {
            Form::Block => {
                let (corner, size) = on_whole_pixels(from, to);
                context.fill_rect(corner.x, corner.y, size.x, size.y);
            }
            Form::Outline(stroke) => {
                let (corner, size) = on_whole_pixels(from, to);
                // A stroke is sharp if its edges, not its middle, are on whole pixels.
                let width = (stroke * self.scale).round().max(1.0);
                let shift = (width / 2.0).fract();
                context.begin_path();
                context.rect(corner.x - shift, corner.y - shift, size.x, size.y);
                self.stroke(width, false);
            }
            Form::DashedOutline => {
                context.begin_path();
                context.rect(from.x, from.y, to.x - from.x, to.y - from.y);
                self.stroke(THIN_STROKE * self.scale, true);
            }
            Form::Polygon(corners) => {
                context.begin_path();
                for &corner in corners {
                    let Point { x, y } = self.place(corner);
                    context.line_to(x, y);
                }
                context.fill();
            }
            Form::Line { dashed, stroke } => {
                context.begin_path();
                context.move_to(from.x, from.y);
                context.line_to(to.x, to.y);
                self.stroke(stroke * self.scale, *dashed);
            }
            Form::Ring => {
                let centre = point((from.x + to.x) / 2.0, (from.y + to.y) / 2.0);
                let radius = (to.x - from.x).abs() / 2.0;
                context.begin_path();
                rethrow(context.arc(centre.x, centre.y, radius, 0.0, TAU));
                self.stroke(THIN_STROKE * self.scale, false);
            }
            Form::Text(text) => {
                let max_width = (to.x - from.x).abs();
                let height = (to.y - from.y).round() as u32;
                if self.font_height.replace(height) != height {
                    context.set_font(&format!("600 {height}px system-ui,sans-serif"));
                    context.set_text_baseline("top");
                }
                context.set_text_align(if to.x < from.x { "right" } else { "left" });
                rethrow(context.fill_text_with_max_width(text, from.x, from.y, max_width));
            }
        }
    }

    /// Strokes the current path, at least one pixel wide.
    fn stroke(&self, width: f64, dashed: bool) {
        if self.is_dashed.replace(Some(dashed)) != Some(dashed) {
            let dashes = Array::new();
            if dashed {
                dashes.push(&(DASH * self.canvas_size.x.max(self.canvas_size.y)).into());
            }
            rethrow(self.context.set_line_dash(&dashes));
        }
        let color = self.current.get().color;
        if self.stroke_color.replace(Some(color)) != Some(color) {
            self.styles().set_stroke(&self.palette.colors[color as usize]);
        }
        self.context.set_line_width(width.max(1.0));
        self.context.stroke();
    }

    /// From screen units to canvas pixels.
    fn place(&self, at: Point) -> Point {
        point(self.origin.x + at.x * self.scale, self.origin.y + at.y * self.scale)
    }
}

/// It knows only the form in which browsers give an opaque colour, such as `rgb(0, 0, 0)`.
fn is_opaque(color: &str) -> bool {
    color.starts_with("rgb(") && color.matches(',').count() == 2
}

/// The top left corner and the size of the box between two corners. It is at least a pixel thick.
fn on_whole_pixels(from: Point, to: Point) -> (Point, Point) {
    let left = from.x.min(to.x).round();
    let top = from.y.min(to.y).round();
    let width = from.x.max(to.x).round() - left;
    let height = from.y.max(to.y).round() - top;
    (point(left, top), point(width.max(1.0), height.max(1.0)))
}

/// `web-sys` catches the exceptions of a few calls. They end the painting, as any other's would.
fn rethrow(result: Result<(), JsValue>) {
    if let Err(exception) = result {
        wasm_bindgen::throw_val(exception);
    }
}
