//! Who drives a side. Names on screen, the overlay, fair scores and a replay's header all come
//! from here.

use super::{Input, Snapshot};
use crate::Options;
use crate::opponents::neural::network::Network;
use crate::opponents::neural::senses::command_for;
use crate::replay::{Kind, Player};
use crate::sim::{Command, Side, View};
use std::sync::Arc;

#[derive(Clone)]
pub enum Controller {
    /// Someone at this device, by any name that they have, and what they are asking for.
    Person(String, Input),
    /// A built-in opponent, by name. Its memory is in the snapshot, so that it is rewound too.
    Opponent(String),
    /// A program outside the core, by name, and what it last asked for.
    Script(String, Input),
    /// Somebody's network, by name. A replay does not hold its weights, so to the record it is a script.
    Network(String, Arc<Network>),
    /// The commands are on record, and so is the player who gave them.
    Recording(Player),
    /// A person at another device, by name. Their commands come from the network.
    #[cfg_attr(not(feature = "online"), allow(dead_code))]
    Remote(String),
}

impl Controller {
    pub fn new(options: &Options, side: Side) -> Controller {
        let choice = options.player(side);
        let name = options.names[side].clone();
        match choice.profile {
            Some(_) if name.is_empty() => Controller::Opponent(choice.name),
            Some(_) => Controller::Opponent(name),
            None => Controller::Person(name, Input::default()),
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Controller::Person(..) | Controller::Remote(_) => Kind::Person,
            Controller::Opponent(_) => Kind::Opponent,
            Controller::Script(..) | Controller::Network(..) => Kind::Script,
            Controller::Recording(player) => player.kind,
        }
    }

    pub fn player(&self) -> Player {
        let name = match self {
            Controller::Person(name, _)
            | Controller::Opponent(name)
            | Controller::Remote(name)
            | Controller::Network(name, _)
            | Controller::Script(name, _)
            | Controller::Recording(Player { name, .. }) => name,
        };
        Player { kind: self.kind(), name: name.into() }
    }

    /// The input that it steers by, if it takes any.
    pub fn input(&mut self) -> Option<&mut Input> {
        match self {
            Controller::Person(_, input) | Controller::Script(_, input) => Some(input),
            _ => None,
        }
    }

    /// Its command for a new tick. `proposal` is what the side's built-in opponent would do.
    #[inline]
    pub fn command(&mut self, now: &Snapshot, side: Side, proposal: Command) -> Command {
        if let Controller::Network(_, network) = self {
            return command_for(network.forward(&now.observations[side]).best_action());
        }
        self.input().map_or(proposal, |input| input.take_command(&View::new(&now.world, side)))
    }
}
