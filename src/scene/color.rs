//! Every colour on the court. The stylesheets get theirs from here, when the project is built.

use crate::sim::{Mode, Side};

/// A colour by its purpose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Color {
    Background,
    Foreground,
    /// A side's paddle, and all its thinking.
    Left,
    Right,
    /// The ball, and whatever is simply true of it.
    Ball,
    Wall,
    LeftScore,
    RightScore,
    /// A computer's face and sentence.
    LeftCaption,
    RightCaption,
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
            Background,
            Foreground,
            Left,
            Right,
            Ball,
            Wall,
            LeftScore,
            RightScore,
            LeftCaption,
            RightCaption,
            Net,
            Buff,
            Guard,
            Harm,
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
            Color::Wall => "wall",
            Color::LeftScore => "left-score",
            Color::RightScore => "right-score",
            Color::LeftCaption => "left-caption",
            Color::RightCaption => "right-caption",
            Color::Net => "net",
            Color::Buff => "buff",
            Color::Guard => "guard",
            Color::Harm => "harm",
        }
    }

    pub fn of_score(side: Side) -> Color {
        if side == Side::Left { Color::LeftScore } else { Color::RightScore }
    }

    pub fn of_caption(side: Side) -> Color {
        if side == Side::Left { Color::LeftCaption } else { Color::RightCaption }
    }

    pub fn of(side: Side) -> Color {
        if side == Side::Left { Color::Left } else { Color::Right }
    }

    /// The unthemed colour, as 0xRRGGBB. The ball is the brightest, and the scenery recedes.
    pub fn rgb(self) -> u32 {
        match self {
            Color::Background => 0x0e1424,
            Color::Foreground => 0xe8edf9,
            Color::Left | Color::LeftCaption => 0x5cc8ff,
            Color::Right | Color::RightCaption => 0xffb454,
            Color::Ball => 0xffffff,
            Color::Wall => 0x414d6b,
            Color::LeftScore | Color::RightScore => 0x5c6a92,
            Color::Net => 0x232c44,
            Color::Buff => 0x4fd06a,
            Color::Guard => 0xb48cff,
            Color::Harm => 0xff6b7a,
        }
    }

    /// The colour in the frame that a pixel agent is given. It must never change, because the
    /// challenges that have been played against one depend on every pixel.
    pub fn camera_rgb(self, mode: Mode) -> u32 {
        let coloured_sides = matches!(mode, Mode::Arcade | Mode::Power);
        match self {
            Color::Background => 0x000000,
            Color::Left | Color::LeftScore if coloured_sides => 0x4d9fff,
            Color::Right | Color::RightScore if coloured_sides => 0xff5a52,
            Color::Buff => 0x4fd06a,
            Color::Guard => 0xb48cff,
            Color::Harm => 0xff9a2e,
            _ => 0xffffff,
        }
    }

    pub fn faded(self, opacity: f64) -> Paint {
        Paint { color: self, opacity }
    }
}

/// From 0xRRGGBB.
#[cfg(target_arch = "wasm32")]
pub fn css(rgb: u32) -> String {
    format!("#{rgb:06x}")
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
