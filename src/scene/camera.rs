//! Turns the shapes that a player sees into the pixels that `vision` sees.

use super::{Pose, Scene, Shape, draw_world};
use crate::sim::World;
use crate::sim::court::{HEIGHT, WIDTH};

const BLACK: [u8; 4] = [0, 0, 0, 255];

/// RGBA pixels, row by row.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub pixels: &'a [[u8; 4]],
    pub width: usize,
    pub height: usize,
}

#[derive(Default)]
pub struct Camera {
    scene: Scene,
    pixels: Vec<[u8; 4]>,
    /// The tick that `pixels` shows, so that two pixel agents share one picture.
    taken_at: Option<u32>,
}

impl Camera {
    /// Court units to a pixel.
    pub const SCALE: f64 = 2.0;
    const WIDTH: usize = (WIDTH / Self::SCALE) as usize;
    const HEIGHT: usize = (HEIGHT / Self::SCALE) as usize;

    /// The world as it stands, with no overlay. One camera serves one match.
    pub fn capture(&mut self, world: &World) -> Frame<'_> {
        if self.taken_at != Some(world.tick) {
            self.taken_at = Some(world.tick);
            self.pixels.resize(Self::WIDTH * Self::HEIGHT, BLACK);
            self.paint(|_| BLACK, world);
            self.scene.shapes.clear();
            draw_world(&mut self.scene, world, &Pose::of(world));
            self.paint(|colour| colour, world);
        }
        Frame { pixels: &self.pixels, width: Self::WIDTH, height: Self::HEIGHT }
    }

    /// Makes the next picture a new one, even if it is of the same tick.
    pub fn forget(&mut self) {
        self.taken_at = None;
    }

    /// The blocks of the picture that a pixel agent was given a moment ago, or else of a new one.
    pub fn recent(&mut self, world: &World) -> &[Shape] {
        if self.taken_at.is_none_or(|tick| world.tick.wrapping_sub(tick) > 2) {
            self.capture(world);
        }
        &self.scene.shapes
    }

    /// Fills each block. Painting the last picture's blocks out is far cheaper than clearing.
    fn paint(&mut self, colour: fn([u8; 4]) -> [u8; 4], world: &World) {
        let pixel =
            |at: f64, limit: usize| (at / Self::SCALE + 0.5).clamp(0.0, limit as f64) as usize;
        for shape in &self.scene.shapes {
            let Shape { from, to, .. } = shape;
            let [_, red, green, blue] = shape.paint.color.camera_rgb(world.mode).to_be_bytes();
            let dim = |channel: u8| (f64::from(channel) * shape.paint.opacity) as u8;
            let colour = colour([dim(red), dim(green), dim(blue), 255]);
            let left = pixel(from.x, Self::WIDTH);
            let right = pixel(to.x, Self::WIDTH);
            for y in pixel(from.y, Self::HEIGHT)..pixel(to.y, Self::HEIGHT) {
                self.pixels[y * Self::WIDTH..][left..right].fill(colour);
            }
        }
    }
}
