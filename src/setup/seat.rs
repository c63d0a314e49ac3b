//! Who plays a side. The options, a replay's header, the names on screen and the overlay all come
//! from here.

use super::{OpponentChoice, normalize, tidy_name};
use crate::Error;
use crate::checksum::checksum;
use crate::opponents::neural::network::Network;
use crate::opponents::{Difficulty, Head, Profile};
use std::sync::Arc;

/// What the `left` and `right` options call a person.
pub const HUMAN: &str = "human";

/// Who plays a side: a person, a built-in opponent, a network or a script.
///
/// ```
/// use pong::{Difficulty, Seat};
///
/// let boss = Seat::opponent("champion")?.at(Difficulty::Level(12)).named("The Boss");
/// # Ok::<(), pong::Error>(())
/// ```
#[derive(Clone)]
pub struct Seat {
    pub(crate) player: Player,
    /// It is empty unless one has been given.
    pub(crate) name: String,
    /// The checksum of a bot's or a network's file, from which its face is made.
    file_checksum: Option<u32>,
}

#[derive(Clone)]
pub enum Player {
    /// Someone at this device.
    Person,
    /// Its memory is in the match's snapshot, so that it is rewound too.
    Opponent(OpponentChoice),
    Network(Arc<Network>),
    /// A program outside the core.
    Script,
    /// A person at another device.
    #[cfg_attr(not(feature = "online"), allow(dead_code))]
    Friend,
    /// Someone whose commands are on record.
    Recorded(Kind),
}

/// All that a replay says of a player, besides their name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Person,
    Opponent,
    /// A replay does not hold a network's weights, so to the record that is a script too.
    Script,
}

impl Kind {
    pub const ALL: [Kind; 3] = [Kind::Person, Kind::Opponent, Kind::Script];

    pub fn name(self) -> &'static str {
        match self {
            Kind::Person => "person",
            Kind::Opponent => "opponent",
            Kind::Script => "script",
        }
    }
}

impl Seat {
    pub(crate) fn of(player: Player) -> Seat {
        Seat { player, name: String::new(), file_checksum: None }
    }

    /// Someone who steers by [`Game::input`](crate::Game::input).
    pub fn person() -> Seat {
        Seat::of(Player::Person)
    }

    /// A program that steers by [`Game::input`](crate::Game::input).
    pub fn script() -> Seat {
        Seat::of(Player::Script)
    }

    /// One of the [`roster`](crate::roster), such as `champion` or `follower:0.9`.
    pub fn opponent(text: &str) -> Result<Seat, Error> {
        let choice = OpponentChoice::parse("an opponent", &normalize("an opponent", text)?)?;
        Ok(Seat::of(Player::Opponent(choice)))
    }

    /// The network in a `.pongnet` file.
    pub fn network(file: &[u8]) -> Result<Seat, Error> {
        let network = Arc::new(Network::decode(file)?);
        Ok(Seat::of(Player::Network(network)).with_face_of(file))
    }

    /// Reads `human` or an opponent. `what` is the option that it was given for.
    pub(crate) fn parse(what: &str, text: &str) -> Result<Seat, Error> {
        if text == HUMAN {
            return Ok(Seat::person());
        }
        Ok(Seat::of(Player::Opponent(OpponentChoice::parse(what, text)?)))
    }

    /// The same under a name, which is cut at 24 characters.
    pub fn named(self, name: &str) -> Seat {
        Seat { name: tidy_name(name), ..self }
    }

    /// The same at a difficulty of its own. Only a built-in opponent has one.
    pub fn at(mut self, difficulty: Difficulty) -> Seat {
        if let Player::Opponent(choice) = &mut self.player {
            choice.difficulty = Some(difficulty);
        }
        self
    }

    pub(crate) fn with_face_of(self, file: &[u8]) -> Seat {
        // A network's file ends in its own checksum, so the checksum of the whole is the same for every one.
        let file_checksum = Some(checksum(&file[..file.len().saturating_sub(1)]));
        Seat { file_checksum, ..self }
    }

    pub(crate) fn recorded(kind: Kind, name: &str) -> Seat {
        Seat { name: name.into(), ..Seat::of(Player::Recorded(kind)) }
    }

    /// What a replay keeps of it.
    pub(crate) fn for_record(&self) -> Seat {
        Seat::recorded(self.kind(), self.label())
    }

    pub(crate) fn kind(&self) -> Kind {
        match self.player {
            Player::Person | Player::Friend => Kind::Person,
            Player::Opponent(_) => Kind::Opponent,
            Player::Network(_) | Player::Script => Kind::Script,
            Player::Recorded(kind) => kind,
        }
    }

    /// Its name, or else what it is. It is empty for a person with no name.
    pub(crate) fn label(&self) -> &str {
        match &self.player {
            _ if !self.name.is_empty() => &self.name,
            Player::Opponent(choice) => &choice.text,
            Player::Network(_) => "Network",
            Player::Script => "Bot",
            Player::Person | Player::Friend | Player::Recorded(_) => "",
        }
    }

    /// Whether a replay could not tell the two apart.
    pub(crate) fn is_like(&self, other: &Seat) -> bool {
        self.kind() == other.kind() && self.label() == other.label()
    }

    pub(crate) fn choice(&self) -> Option<&OpponentChoice> {
        match &self.player {
            Player::Opponent(choice) => Some(choice),
            _ => None,
        }
    }

    pub(crate) fn profile(&self) -> Option<&'static Profile> {
        self.choice().map(|choice| choice.profile)
    }

    pub(crate) fn is_person_here(&self) -> bool {
        matches!(self.player, Player::Person)
    }

    pub(crate) fn takes_input(&self) -> bool {
        matches!(self.player, Player::Person | Player::Script)
    }

    pub(crate) fn head(&self) -> Head {
        if self.kind() != Kind::Script {
            return self.profile().map_or(Head::PLAIN, |profile| profile.head);
        }
        Head::from_number(self.file_checksum.unwrap_or_else(|| checksum(self.label().as_bytes())))
    }
}
