//! The facts of one flight of the ball toward a paddle, noted tick by tick.

use crate::opponents::{Opponent, Prediction};
use crate::sim::court::TICK;
use crate::sim::power::Effect;
use crate::sim::{Ball, Command, Event, EventKind, Item, Side, Sides, View, World};

/// Something that keeps a paddle from going where its player would have it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hindrance {
    Lightning,
    Bottle,
    Banana,
    Glue,
    Fatigue,
    /// The difficulty has made an opponent late to react.
    Inattention,
}

impl Hindrance {
    pub const ALL: [Hindrance; 6] = [
        Hindrance::Lightning,
        Hindrance::Bottle,
        Hindrance::Banana,
        Hindrance::Glue,
        Hindrance::Fatigue,
        Hindrance::Inattention,
    ];

    /// What is on a side after a tick with these events, given what was on it before.
    pub fn of(
        world: &World,
        side: Side,
        events: &[Event],
        before: Option<Hindrance>,
    ) -> Option<Hindrance> {
        let stats = &world.power.as_ref()?.stats[side];
        if stats.share_left(Effect::Stun) == 1.0 {
            // A stun has just begun, and only these two items cause one.
            let lightning = |event: &Event| {
                event.kind == EventKind::Use(Item::Lightning) && event.side != Some(side)
            };
            Some(if events.iter().any(lightning) {
                Hindrance::Lightning
            } else {
                Hindrance::Bottle
            })
        } else if stats.has(Effect::Stun) {
            before
        } else if stats.has(Effect::Slide) {
            Some(Hindrance::Banana)
        } else if stats.glued {
            Some(Hindrance::Glue)
        } else {
            stats.has(Effect::Fatigue).then_some(Hindrance::Fatigue)
        }
    }
}

/// What one hindrance has cost.
#[derive(Clone, Copy, Default)]
pub struct Setback {
    pub ticks: u32,
    /// How much further down the paddle would be without it; negative for up.
    pub lost: f64,
}

/// How things stood when the paddle's latest hindered tick ended.
#[derive(Clone, Copy)]
pub struct Recovery {
    pub paddle_y: f64,
    pub walking_range: f64,
}

/// A guess, with how things stood when it was made.
#[derive(Clone, Copy)]
pub struct Guess {
    pub tick: u32,
    pub y: f64,
    pub paddle_y: f64,
    pub walking_range: f64,
}

#[derive(Clone)]
pub struct Approach {
    pub side: Side,
    pub start: u32,
    pub start_y: f64,
    pub world_at_start: World,
    /// What the other side has done in each tick since then.
    pub other_commands: Vec<Command>,
    pub is_smash: bool,
    pub bounces: u32,
    /// How far the paddle could have walked so far, if nothing had hindered it.
    pub walking_range: f64,
    /// How far it could really have walked.
    pub hindered_range: f64,
    /// One for each `Hindrance`.
    pub setbacks: [Setback; 6],
    pub recovery: Recovery,
    /// Each guess that differed from the one before.
    pub guesses: Vec<Guess>,
    /// The latest prediction that the receiver has had time to act on.
    pub prediction: Option<Prediction>,
    /// The ticks in which the receiver could not see the ball.
    pub unseen: u32,
    /// The paddle as the latest tick began.
    pub before: Footing,
    latest: Footing,
}

/// Where the paddle and the ball stand, and how far the paddle can walk in the next tick.
#[derive(Clone, Copy)]
pub struct Footing {
    pub y: f64,
    pub ball: Ball,
    pub free_step: f64,
    pub step: f64,
}

impl Footing {
    fn of(world: &World, side: Side) -> Footing {
        let view = View::new(world, side);
        let step = world.rules.paddle_speed * TICK;
        let Some(stats) = view.power().map(|power| &power.stats[side]) else {
            return Footing { y: view.paddle().y, ball: world.ball, free_step: step, step };
        };
        let pace = if stats.is_helpless() { 0.0 } else { stats.pace(false) };
        Footing {
            y: view.paddle().y,
            ball: world.ball,
            free_step: step * stats.boost(),
            step: step * pace,
        }
    }
}

impl Approach {
    pub fn begin(world: &World) -> Approach {
        let side = world.ball.bound_for();
        let footing = Footing::of(world, side);
        Approach {
            side,
            start: world.tick,
            start_y: footing.y,
            world_at_start: world.clone(),
            other_commands: Vec::new(),
            is_smash: world.power.as_ref().is_some_and(|power| power.smashed_at == Some(side)),
            bounces: 0,
            walking_range: 0.0,
            hindered_range: 0.0,
            setbacks: Default::default(),
            recovery: Recovery { paddle_y: footing.y, walking_range: 0.0 },
            guesses: Vec::new(),
            prediction: None,
            unseen: 0,
            before: footing,
            latest: footing,
        }
    }

    /// Takes in a tick with these `commands`, in which the receiver was under `hindrance`.
    pub fn note(
        &mut self,
        world: &World,
        commands: &Sides<Command>,
        hindrance: Option<Hindrance>,
        opponent: Option<&Opponent>,
    ) {
        let command = commands[self.side];
        self.other_commands.push(commands[self.side.other()]);
        self.before = self.latest;
        self.latest = Footing::of(world, self.side);
        if let Some(opponent) = opponent {
            self.unseen += u32::from(opponent.has_lost_sight());
            // A guess that is made in the very tick of a miss has had no effect.
            if !world.ball.missed {
                self.prediction = opponent.prediction(world);
            }
            if let Some(Prediction { guess: y, .. }) = self.prediction
                && self.guesses.last().is_none_or(|last| last.y != y)
            {
                self.guesses.push(Guess {
                    tick: world.tick,
                    y,
                    paddle_y: self.before.y,
                    walking_range: self.walking_range,
                });
            }
        }
        let is_unaware = opponent.is_some_and(Opponent::is_unaware);
        let hindrance = if is_unaware { Some(Hindrance::Inattention) } else { hindrance };
        if is_unaware {
            self.before.step = 0.0;
        }
        self.walking_range += self.before.free_step;
        self.hindered_range += self.before.step;
        if let Some(hindrance) = hindrance {
            let setback = &mut self.setbacks[hindrance as usize];
            self.recovery = Recovery { paddle_y: self.latest.y, walking_range: self.walking_range };
            setback.ticks += 1;
            setback.lost +=
                command.share() * self.before.free_step - (self.latest.y - self.before.y);
        }
    }
}
