//! A bounce is a reflection. So if the court is mirrored at each wall that the ball meets, its path
//! runs on through the mirror images as one line.

use super::labels::draw_label;
use super::text::Typesetter;
use crate::scene::{Color, Lens, Scene};
use crate::sim::court::{BOTTOM, CENTRE, HEIGHT, PADDLE_WIDTH, TOP, WIDTH, lerp, point, sign};
use crate::sim::{Point, Side, World};

/// From a wall to the other, as the ball's centre travels.
const SPAN: f64 = BOTTOM - TOP;
/// Any more mirror images would be too small to see.
const MAX_IMAGES: u32 = 6;

pub struct Unfolded {
    /// The ball, each bounce, and the landing, as they lie in the mirror images.
    path: Vec<Point>,
    /// How many images there are. They lie below the court if `way` is 1, and above it if −1.
    images: u32,
    way: f64,
    receiver: Side,
    /// Where the ball really lands.
    landing: Point,
}

impl Unfolded {
    pub fn of(world: &World) -> Option<Unfolded> {
        let way = sign(world.ball.dy);
        let mut path = vec![world.ball.at()];
        let mut images = 0;
        let arrival = world.arrival(&mut |bounce| {
            path.push(in_image(bounce, images, way));
            // The back wall of `solo` is no mirror: the line turns there as the ball does.
            images += u32::from(bounce.y == TOP || bounce.y == BOTTOM);
        })?;
        let landing = arrival.ball.at();
        path.push(in_image(landing, images, way));
        Some(Unfolded {
            path,
            images: images.min(MAX_IMAGES),
            way,
            receiver: arrival.side,
            landing,
        })
    }

    /// It fits the court and all its images into the picture.
    pub fn lens(&self) -> Lens {
        let extra = f64::from(self.images) * SPAN;
        Lens { zoom: HEIGHT / (HEIGHT + extra), centre_y: CENTRE.y + self.way * extra / 2.0 }
    }

    fn end(&self) -> Point {
        self.path[self.path.len() - 1]
    }

    pub fn draw(&self, scene: &mut Scene, world: &World) {
        let paddle = world.paddles[self.receiver];
        for image in 1..=self.images {
            let centre = in_image(CENTRE, image, self.way);
            scene.rect(centre, WIDTH, SPAN, Color::Wall.faded(0.12));
            let far_wall = point(CENTRE.x, centre.y + self.way * SPAN / 2.0);
            scene.rect(far_wall, WIDTH, 6.0, Color::Wall.faded(0.7));
            let mirrored = in_image(point(self.receiver.lane(), paddle.y), image, self.way);
            scene.rect(mirrored, PADDLE_WIDTH, paddle.height, Color::of(self.receiver).faded(0.4));
        }
        if self.images == 0 {
            return;
        }
        for stretch in self.path[1..].windows(2) {
            scene.line(stretch[0], stretch[1], false, 1.8, Color::Ball.faded(0.9));
        }
        scene.ring(self.end(), 8.0 / scene.lens.zoom, Color::Ball.faded(0.9));
        // A bracket joins the end of the line to the real landing, which is its mirror image.
        let outside = |at: Point| point(self.receiver.inset(-24.0 / scene.lens.zoom), at.y);
        let bracket = [self.end(), outside(self.end()), outside(self.landing), self.landing];
        for stretch in bracket.windows(2) {
            scene.line(stretch[0], stretch[1], false, 1.0, Color::Ball.faded(0.35));
        }
    }

    pub fn label(&self, typesetter: &mut Typesetter) {
        if self.images == 0 {
            return;
        }
        let first_bounce = self.path[1];
        let end = self.end();
        let middle = point(lerp(first_bounce.x, end.x, 0.5), lerp(first_bounce.y, end.y, 0.5));
        let image = in_image(point(self.receiver.other().inset(0.0), CENTRE.y), 1, self.way);
        let labels = [
            ("one straight line", middle, Color::Ball),
            ("mirror image", image, Color::Foreground),
        ];
        for (meaning, anchor, color) in labels {
            let text = typesetter.translate(meaning);
            draw_label(typesetter, &text, anchor, color);
        }
    }
}

/// Where a place on the court is in one of its images. The court itself is image 0.
fn in_image(place: Point, image: u32, way: f64) -> Point {
    let y = if image.is_multiple_of(2) { place.y } else { HEIGHT - place.y };
    point(place.x, y + way * f64::from(image) * SPAN)
}
