//! An opponent's face: a head of its own, with eyes and a mouth that show its mood.

/// How an opponent feels about the ball. It comes from its real state, and changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mood {
    #[default]
    Watching,
    Sure,
    Guessing,
    Tired,
    /// The ball has just got past it.
    CaughtOut,
}

impl Mood {
    pub fn name(self) -> &'static str {
        match self {
            Mood::Watching => "watching",
            Mood::Sure => "sure",
            Mood::Guessing => "guessing",
            Mood::Tired => "tired",
            Mood::CaughtOut => "caught",
        }
    }

    /// The pixels that are cut out of a head, seven to a row.
    fn features(self) -> [u16; 6] {
        match self {
            Mood::Watching => [0b0000000, 0b1100011, 0b1100011, 0b0000000, 0b0011100, 0b0000000],
            Mood::Sure => [0b1100011, 0b1100011, 0b0000000, 0b1000001, 0b0111110, 0b0000000],
            Mood::Guessing => [0b0000011, 0b1100011, 0b1100000, 0b0000000, 0b0101010, 0b1010101],
            Mood::Tired => [0b0000000, 0b0000000, 0b1110111, 0b0000000, 0b0011100, 0b0011100],
            Mood::CaughtOut => [0b1010101, 0b0100010, 0b1010101, 0b0000000, 0b0111110, 0b1000001],
        }
    }
}

/// A face is this many pixels wide and high.
pub const FACE_SIZE: usize = 11;

/// What tells one face from another. Each number is a row of eleven pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Head {
    pub crown: [u16; 3],
    pub chin: u16,
}

impl Head {
    pub const PLAIN: Head =
        Head { crown: [0b00000000000, 0b00000000000, 0b01111111110], chin: 0b01111111110 };

    /// A symmetrical head that is made from a number, such as a file's checksum.
    pub fn from_number(number: u32) -> Head {
        let row = |index: u32| {
            let right_half = (number >> (6 * index)) as u16 & 0b111111;
            let left_half = right_half.reverse_bits() >> 5;
            left_half | right_half
        };
        // Each row rests on the one below, so that no pixel floats.
        let brow = row(0) | row(1) | row(2);
        Head { crown: [row(0), row(0) | row(1), brow], chin: row(3) | 0b00011111000 }
    }

    /// The face's rows, from the top.
    pub fn face(&self, mood: Mood) -> [u16; FACE_SIZE] {
        let mut rows = [0b11111111111; FACE_SIZE];
        rows[..3].copy_from_slice(&self.crown);
        rows[FACE_SIZE - 1] = self.chin;
        for (row, features) in rows[4..].iter_mut().zip(mood.features()) {
            *row &= !(features << 2);
        }
        rows
    }
}
