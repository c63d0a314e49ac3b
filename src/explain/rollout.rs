//! The one way to look ahead: copy a moment, give it fresh random numbers, and play it until the ball
//! is returned or missed. Odds, shots and the miss map are all loops over this.

use super::budget::{Budget, cost_of_tick};
use crate::opponents::Opponent;
use crate::opponents::neural::network::{INPUTS, Network};
use crate::opponents::neural::senses::{TICKS_PER_DECISION, command_for, observe};
use crate::scene::Camera;
use crate::sim::{Ball, Command, Event, Rng, Side, Sides, View, World};
use std::sync::Arc;

/// What moves a paddle in a rollout.
#[derive(Clone)]
pub enum Mover {
    Opponent(Opponent),
    /// With the move that it is holding until its next decision.
    Network(Arc<Network>, Command),
    /// Nobody can say what a person or a script will do, so their paddle stays.
    Unknown,
}

impl Mover {
    /// `inputs` are what the network saw at its latest decision.
    pub fn network(network: Arc<Network>, inputs: &[f32; INPUTS]) -> Mover {
        let held = command_for(network.forward(inputs).best_action());
        Mover::Network(network, held)
    }

    #[inline]
    fn command(&mut self, world: &World, side: Side, camera: &mut Camera) -> Command {
        match self {
            Mover::Opponent(opponent) => opponent.command(world, camera),
            Mover::Network(network, held) => {
                if world.tick.is_multiple_of(TICKS_PER_DECISION) {
                    let inputs = observe(&View::new(world, side));
                    *held = command_for(network.forward(&inputs).best_action());
                }
                *held
            }
            Mover::Unknown => Command::STAY,
        }
    }

    fn opponent(&self) -> Option<&Opponent> {
        if let Mover::Opponent(opponent) = self { Some(opponent) } else { None }
    }

    fn uses_items(&self) -> bool {
        self.opponent().is_some_and(|opponent| opponent.profile.uses_items)
    }

    fn has_used_chance(&self) -> bool {
        self.opponent().is_some_and(Opponent::has_used_chance)
    }
}

/// What rollouts share, so that none has to allocate it.
#[derive(Default)]
pub struct Scratch {
    camera: Camera,
    events: Vec<Event>,
}

/// A return that a paddle is made to play, wherever it was and whoever has it.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub side: Side,
    /// The y of the paddle's centre.
    pub stance: f64,
    pub push: f64,
}

/// A world and its players, and the side whose answer is in question.
#[derive(Clone)]
pub struct Rollout {
    pub world: World,
    pub receiver: Side,
    movers: Sides<Mover>,
    /// The other side's return, if the ball has yet to reach that side.
    stroke: Option<Stroke>,
}

impl Rollout {
    /// `None` unless a ball is in flight, and the receiver is an opponent or a network.
    pub fn new(world: &World, mut movers: Sides<Mover>, receiver: Side) -> Option<Rollout> {
        if !world.is_in_flight() || matches!(movers[receiver], Mover::Unknown) {
            return None;
        }
        let watches = movers[receiver].opponent().is_none_or(|it| it.profile.watches_other_side);
        let can_throw = world.rules.power && movers[receiver.other()].uses_items();
        if !watches && !can_throw {
            movers[receiver.other()] = Mover::Unknown;
        }
        Some(Rollout { world: world.clone(), receiver, movers, stroke: None })
    }

    /// The same, if the ball had just been sent off at this speed.
    pub fn with_speed(&self, dx: f64, dy: f64, scratch: &mut Scratch) -> Rollout {
        let mut rollout = self.clone();
        let Ball { x, y, .. } = self.world.ball;
        if (dx, dy) != (self.world.ball.dx, self.world.ball.dy) {
            rollout.world.put_ball(Ball::new(x, y, dx, dy));
            for side in Side::BOTH {
                if let Mover::Opponent(opponent) = &mut rollout.movers[side] {
                    opponent.meet_ball(&rollout.world, &mut scratch.camera);
                }
            }
        }
        rollout
    }

    /// The same, if the other side first returned the ball like this.
    pub fn after(&self, stroke: Stroke) -> Rollout {
        Rollout { stroke: Some(stroke), ..self.clone() }
    }

    /// A copy with random numbers of its own.
    pub fn sample(&self, source: &mut Rng) -> Rollout {
        let mut copy = self.clone();
        copy.world.reseed(source.split());
        for side in Side::BOTH {
            if let Mover::Opponent(opponent) = &mut copy.movers[side] {
                opponent.reseed(source);
            }
        }
        copy
    }

    /// Whether another sample could have come out otherwise.
    pub fn has_used_chance(&self) -> bool {
        let is_power = self.world.rules.power;
        let receiver = &self.movers[self.receiver];
        let other = &self.movers[self.receiver.other()];
        // In `power`, the world's chance is all in its items, which matter only if they are used or seen.
        let heeds_items = receiver.uses_items() || other.uses_items() || self.has_camera();
        (self.world.has_used_chance() && (!is_power || heeds_items))
            || receiver.has_used_chance()
            || (is_power && other.uses_items() && other.has_used_chance())
    }

    /// Whether one of its players plays from pixels.
    pub fn has_camera(&self) -> bool {
        let has_one = |side: Side| self.movers[side].opponent().is_some_and(Opponent::has_camera);
        Side::BOTH.into_iter().any(has_one)
    }

    pub fn cost_of_tick(&self) -> u32 {
        cost_of_tick(self.has_camera())
    }

    /// Plays until the ball is returned or missed, and tells whether it was returned. If the budget
    /// runs out first, it gives `None`, and can be played on later.
    pub fn play(&mut self, budget: &mut Budget, scratch: &mut Scratch) -> Option<bool> {
        let cost = self.cost_of_tick();
        // Another rollout may have used the camera at this very tick.
        scratch.camera.forget();
        scratch.events.clear();
        while budget.spend(cost) {
            if let Some(is_returned) = self.play_tick(scratch) {
                return Some(is_returned);
            }
        }
        None
    }

    #[inline(always)]
    fn play_tick(&mut self, scratch: &mut Scratch) -> Option<bool> {
        let Rollout { world, movers, receiver, stroke } = self;
        let mut commands = Sides {
            left: movers.left.command(world, Side::Left, &mut scratch.camera),
            right: movers.right.command(world, Side::Right, &mut scratch.camera),
        };
        let is_coming = world.ball.bound_for() == *receiver;
        if let Some(Stroke { side, stance, push }) = *stroke {
            if is_coming {
                *stroke = None;
            } else {
                world.paddles[side].y = stance;
                commands[side] = Command::moving(push);
            }
        }
        world.step(&commands, &mut scratch.events);
        if !world.is_in_flight() {
            // If a stroke misses, as with a paddle that has worn away, the receiver has lost nothing.
            return Some(!is_coming);
        }
        (is_coming && world.ball.bound_for() != *receiver).then_some(true)
    }
}
