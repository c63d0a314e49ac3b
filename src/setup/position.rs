//! Reads a position from text, and says what is wrong with one that cannot be played.

use super::pick;
use crate::Error;
use crate::sim::court::{BOTTOM, HEIGHT, PADDLE_HEIGHT, SPEED_CAP, TOP, WALL, WIDTH};
use crate::sim::{Ball, Mode, Paddle, Position, Side, Sides};
use std::str::FromStr;

/// There is room for every number at full precision.
const MAX_LENGTH: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Ball,
    Paddle(Side),
    Score,
    Hits,
}

const PARTS: [(&str, Part); 5] = [
    ("ball", Part::Ball),
    ("left", Part::Paddle(Side::Left)),
    ("right", Part::Paddle(Side::Right)),
    ("score", Part::Score),
    ("hits", Part::Hits),
];

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Position, Error> {
        if text.trim().len() > MAX_LENGTH {
            return Err(Error::bad("position", "at most 1000 characters long", text.trim()));
        }
        let mut position = Position::of_ball(Ball::default());
        let mut seen = Vec::new();
        for piece in text.split([';', '\n']).map(str::trim).filter(|piece| !piece.is_empty()) {
            let (name, numbers) = piece.split_once(':').unwrap_or((piece, ""));
            let name = name.trim().to_ascii_lowercase();
            let part = pick("a part of position", &PARTS, &name)?;
            if seen.contains(&part) {
                return Err(Error::new(&format!("position gives {name} twice")));
            }
            seen.push(part);
            read_part(&mut position, part, &format!("position's {name}"), numbers.trim())?;
        }
        if !seen.contains(&Part::Ball) {
            return Err(Error::bad("position", "given a ball, as in ball: 60 240 300 450", text));
        }
        Ok(position)
    }
}

fn read_part(position: &mut Position, part: Part, what: &str, text: &str) -> Result<(), Error> {
    let refuse = |must_be: &str| Err(Error::bad(what, must_be, text));
    let is_count =
        |number: f64| number.fract() == 0.0 && (0.0..=Position::MAX_COUNT.into()).contains(&number);
    match (part, read_numbers(text).as_deref()) {
        (Part::Ball, Some(&[x, y, dx, dy])) => {
            if !(0.0..=WIDTH).contains(&x) || !(TOP..=BOTTOM).contains(&y) {
                return refuse("on the court, with x from 0 to 640 and y from 17 to 463");
            }
            if dx.abs() < Position::MIN_SPEED_ACROSS || dx.abs().max(dy.abs()) > SPEED_CAP {
                return refuse(
                    "moving across at 20 to 2000 units a second, and down or up at 2000 or less",
                );
            }
            position.ball = Ball::new(x, y, dx, dy);
        }
        (Part::Ball, _) => return refuse("four finite numbers: x, y, dx and dy"),
        (Part::Paddle(side), Some(&[y])) if (WALL..=HEIGHT - WALL).contains(&y) => {
            position.paddles[side] = y;
        }
        (Part::Paddle(_), _) => return refuse("one finite number: a y from 12 to 468"),
        (Part::Score, Some(&[left, right])) if is_count(left) && is_count(right) => {
            position.score = Sides { left: left as u32, right: right as u32 };
        }
        (Part::Score, _) => return refuse("two whole numbers from 0 to 9999: left and right"),
        (Part::Hits, Some(&[hits])) if is_count(hits) => position.hits = hits as u32,
        (Part::Hits, _) => return refuse("a whole number from 0 to 9999"),
    }
    Ok(())
}

/// `None` unless all are finite numbers.
fn read_numbers(text: &str) -> Option<Vec<f64>> {
    // Text that has been through a word processor has a true minus sign.
    let text = text.replace('−', "-");
    let words = text.split(|letter: char| letter == ',' || letter.is_whitespace());
    let read = |word: &str| word.parse().ok().filter(|number: &f64| number.is_finite());
    words.filter(|word| !word.is_empty()).map(read).collect()
}

impl Position {
    /// What is wrong with it in a match of this mode and length, if anything is.
    pub(crate) fn check(&self, mode: Mode, points: Option<u32>) -> Result<(), Error> {
        let rules = mode.rules();
        let Ball { x, y, .. } = self.ball;
        for side in Side::BOTH {
            let is_in_lane = (x - side.face()) * side.outward() > 0.0;
            let paddle = Paddle::near(self.paddles[side], PADDLE_HEIGHT);
            let is_level = (y - paddle.y).abs() < paddle.reach();
            if is_in_lane && (is_level || !rules.has_paddle(side)) {
                let obstacle = if rules.has_paddle(side) { "paddle" } else { "wall" };
                let must_be =
                    format!("clear of the {} {obstacle}, with x from 17 to 623", side.name());
                return Err(Error::bad("position's ball", &must_be, &format!("{x} {y}")));
            }
        }
        let Sides { left, right } = self.score;
        let points = points.unwrap_or(rules.points);
        if !rules.solo && left.max(right) >= points {
            let must_be = format!("under the {points} points that win the match");
            return Err(Error::bad("position's score", &must_be, &format!("{left} {right}")));
        }
        Ok(())
    }
}
