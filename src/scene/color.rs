//! Every colour on the court. The stylesheets get theirs from here, when the project is built.

use crate::sim::{Mode, Side};

/// A colour by its purpose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Color {
    Background,
    Foreground,
    Left,
    Right,
    Ball,
    /// The ball's true path.
    Truth,
    /// What an opponent works out.
    Estimate,
    /// What an opponent acts on.
    Guess,
    LeftScore,
    RightScore,
    Net,
    /// Items and effects that help their user.
    Buff,
    /// Items that guard their user or lie in wait.
    Guard,
    /// Items and effects that hurt.
    Harm,
}

impl Color {
    pub const ALL: [Color; 14] = {
        use Color::*;
        [
            Background, Foreground, Left, Right, Ball, Truth, Estimate, Guess, LeftScore,
            RightScore, Net, Buff, Guard, Harm,
        ]
    };

    /// What a theme calls it.
    pub fn name(self) -> &'static str {
        match self {
            Color::Background => "background",
            Color::Foreground => "foreground",
            Color::Left => "left",
            Color::Right => "right",
            Color::Ball => "ball",
            Color::Truth => "truth",
            Color::Estimate => "estimate",
            Color::Guess => "guess",
            Color::LeftScore => "left-score",
            Color::RightScore => "right-score",
            Color::Net => "net",
            Color::Buff => "buff",
            Color::Guard => "guard",
            Color::Harm => "harm",
        }
    }

    pub fn of_score(side: Side) -> Color {
        if side == Side::Left { Color::LeftScore } else { Color::RightScore }
    }

    pub fn of(side: Side) -> Color {
        if side == Side::Left { Color::Left } else { Color::Right }
    }

    /// The unthemed colour, as 0xRRGGBB.
    pub fn rgb(self, mode: Mode) -> u32 {
        let coloured_sides = matches!(mode, Mode::Arcade | Mode::Power);
        match self {
            Color::Background => 0x000000,
            Color::Left | Color::LeftScore if coloured_sides => 0x4d9fff,
            Color::Right | Color::RightScore if coloured_sides => 0xff5a52,
            Color::Foreground | Color::Left | Color::Right | Color::Ball => 0xffffff,
            Color::LeftScore | Color::RightScore | Color::Net => 0xffffff,
            Color::Truth => 0x38dfb5,
            Color::Estimate => 0xff3333,
            Color::Guess => 0xffdd38,
            Color::Buff => 0x4fd06a,
            Color::Guard => 0xb48cff,
            Color::Harm => 0xff9a2e,
        }
    }

    /// The unthemed colour, as CSS.
    pub fn css(self, mode: Mode) -> String {
        format!("#{:06x}", self.rgb(mode))
    }

    pub fn faded(self, opacity: f64) -> Paint {
        Paint { color: self, opacity }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub color: Color,
    pub opacity: f64,
}

impl From<Color> for Paint {
    fn from(color: Color) -> Paint {
        color.faded(1.0)
    }
}
