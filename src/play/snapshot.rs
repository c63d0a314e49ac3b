//! A match at one tick: everything that goes back when it is rewound.

use super::{History, Recording};
use crate::opponents::Opponent;
use crate::opponents::neural::network::INPUTS;
use crate::opponents::neural::senses::{TICKS_PER_DECISION, observe};
use crate::replay::{Cursor, Replay};
use crate::scene::Camera;
use crate::setup::Kind;
use crate::sim::{Command, Event, Phase, Side, Sides, View, World};
use std::borrow::Cow;

#[derive(Clone)]
pub struct Snapshot {
    pub world: World,
    pub history: History,
    /// They think even while a script or a recording drives, so that their memory at any tick
    /// is the same however it was reached.
    pub(super) opponents: Sides<Option<Opponent>>,
    /// What kind of player made each side's latest move.
    pub movers: Sides<Kind>,
    /// What a network on each side saw at its latest decision. It is a network's only memory.
    pub observations: Sides<[f32; INPUTS]>,
    cursors: Sides<Cursor>,
}

impl Snapshot {
    /// Tick 0 of a recording's match.
    pub fn new(recording: &Recording) -> Self {
        let Replay { options, seed, .. } = &recording.replay;
        let mut world = World::new(options.mode, options.points, *seed);
        if let Some(position) = &options.position {
            world.start_from(position);
        }
        let opponents = Sides::each(|side| {
            let mut opponent = options.seat(side).choice()?.create(side, *seed)?;
            if options.position.is_some() {
                opponent.meet_ball(&world, &mut Camera::default());
            }
            world.rules.has_paddle(side).then_some(opponent)
        });
        let movers = Sides::each(|_| Kind::Opponent);
        Snapshot {
            history: History::new(&world),
            observations: Sides::each(|side| observe(&View::new(&world, side))),
            world,
            opponents,
            movers,
            cursors: Sides::default(),
        }
    }

    /// A side's opponent, if it is the one that made the latest move.
    pub fn opponent(&self, side: Side) -> Option<&Opponent> {
        self.opponents[side].as_ref().filter(|_| self.movers[side] == Kind::Opponent)
    }

    /// The same for showing. At a position's first tick it has yet to look, so this is a copy that has.
    pub fn opponent_on_show(&self, side: Side) -> Option<Cow<'_, Opponent>> {
        let mut opponent = Cow::Borrowed(self.opponent(side)?);
        let is_at_position = self.world.tick == 0 && self.world.phase == Phase::Rally;
        if is_at_position && !opponent.has_camera() {
            opponent.to_mut().command(&self.world, &mut Camera::default());
        }
        Some(opponent)
    }

    /// A side's built-in opponent, whoever has been making its moves.
    pub fn built_in(&self, side: Side) -> Option<&Opponent> {
        self.opponents[side].as_ref()
    }

    /// Call it when the record after this tick has been dropped.
    pub(super) fn forget_place_in_record(&mut self) {
        self.cursors = Sides::default();
    }

    pub fn has_pixel_agent(&self) -> bool {
        let has_camera = |side| self.opponents[side].as_ref().is_some_and(Opponent::has_camera);
        Side::BOTH.into_iter().any(has_camera)
    }

    /// Call it before each tick, with the kinds of player that will make its moves.
    #[inline]
    pub(super) fn observe(&mut self, movers: Sides<Kind>) {
        let has_script = movers.left == Kind::Script || movers.right == Kind::Script;
        if has_script && self.world.tick.is_multiple_of(TICKS_PER_DECISION) {
            self.observations = Sides::each(|side| observe(&View::new(&self.world, side)));
        }
    }

    /// What each side's opponent would do next.
    #[inline]
    pub(super) fn proposals(&mut self, camera: &mut Camera) -> Sides<Command> {
        Sides::each(|side| match &mut self.opponents[side] {
            Some(opponent) => opponent.command(&self.world, camera),
            None => Command::STAY,
        })
    }

    pub(super) fn step(
        &mut self,
        commands: &Sides<Command>,
        movers: Sides<Kind>,
        events: &mut Vec<Event>,
    ) {
        let earlier = events.len();
        self.world.step(commands, events);
        self.movers = movers;
        self.history.note(&self.world, commands, &events[earlier..]);
    }

    /// Plays the next tick as it was recorded, and returns its commands.
    pub fn replay(
        &mut self,
        recording: &Recording,
        camera: &mut Camera,
        events: &mut Vec<Event>,
    ) -> Sides<Command> {
        let tick = self.world.tick;
        let proposals = self.proposals(camera);
        let commands = recording.commands(&mut self.cursors, tick);
        let movers = Sides::each(|side| recording.seat(side, tick).kind());
        self.observe(movers);
        for side in Side::BOTH {
            // An opponent that has been retuned since would show thinking that it never had.
            if movers[side] == Kind::Opponent && proposals[side] != commands[side] {
                self.opponents[side] = None;
            }
        }
        self.step(&commands, movers, events);
        commands
    }
}
