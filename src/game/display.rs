//! What a game shows of the tick that it is at: who is thinking what, and the picture.

use crate::checksum::checksum;
use crate::draw::{Look, Picture, Subject, Thinker};
use crate::game::{Game, Guest};
use crate::opponents::neural::explain_network;
use crate::opponents::{Head, Mood, Thinking};
use crate::play::{Controller, Snapshot};
use crate::replay::{Kind, Player};
use crate::setup::Overlay;
use crate::sim::{Side, Sides, View};

impl Game {
    /// The computer on a side, if there is one.
    pub(crate) fn thinker(&self, side: Side) -> Option<Thinker> {
        let Snapshot { world, history, .. } = &self.timeline.now;
        let player = self.player(side);
        if player.kind == Kind::Person || !world.rules.has_paddle(side) {
            return None;
        }
        let is_script = player.kind == Kind::Script;
        let mut thinking = if is_script {
            self.script_thinking(side, &player)
        } else {
            self.opponent_thinking(side)
        };
        let is_bot = is_script && thinking.layers.is_empty();
        if history.story.caught_out(world) == Some(side) {
            thinking.mood = Mood::CaughtOut;
        }
        Some(Thinker { side, head: self.head(side, &player), thinking, is_bot })
    }

    fn guest(&self, side: Side, player: &Player) -> Option<&Guest> {
        self.guests[side].as_ref().filter(|guest| guest.name == player.name)
    }

    pub(crate) fn head(&self, side: Side, player: &Player) -> Head {
        if player.kind == Kind::Script {
            let of_file = self.guest(side, player).map(|guest| guest.checksum);
            return Head::from_number(of_file.unwrap_or_else(|| checksum(player.name.as_bytes())));
        }
        self.options().player(side).profile.map_or(Head::PLAIN, |profile| profile.head)
    }

    fn script_thinking(&self, side: Side, player: &Player) -> Thinking {
        let now = &self.timeline.now;
        let mut thinking = Thinking::new(Some(side));
        if let Some(network) = self.guest(side, player).and_then(|guest| guest.network.as_ref()) {
            let view = View::new(&now.world, side);
            explain_network(network, &now.observations[side], &view, &mut thinking);
            return thinking;
        }
        self.script_thinking[side].clone().unwrap_or(thinking)
    }

    fn opponent_thinking(&self, side: Side) -> Thinking {
        let now = &self.timeline.now;
        let mut thinking = Thinking::new(Some(side));
        match now.opponent(side) {
            Some(opponent) => return opponent.thinking(&now.world),
            None if self.timeline.is_catching_up() => thinking.say("Catching up…"),
            None if now.movers[side] != Kind::Opponent => {}
            None => thinking.say("Today I would not make these moves."),
        }
        thinking
    }

    /// The side of the one person who is playing a computer, in a live match.
    fn challenger(&self) -> Option<Side> {
        let rules = self.options().mode.rules();
        Side::BOTH.into_iter().find(|&side| {
            let is_person = matches!(self.controllers[side], Controller::Person(..));
            is_person && !rules.solo && self.controllers[side.other()].kind() != Kind::Person
        })
    }

    /// Whether showing where the ball lands would give a person the answer to a point that is still
    /// being played. Stepping back a tick must not reveal it either.
    pub(crate) fn is_landing_secret(&self) -> bool {
        let world = &self.timeline.now.world;
        let is_coming =
            self.challenger().is_some_and(|side| View::new(world, side).ball_is_coming());
        let latest_point = self.timeline.events.points.last();
        let is_decided =
            world.ball.missed || latest_point.is_some_and(|point| point.tick > world.tick);
        is_coming && !is_decided && !self.options().overlays.has(Overlay::Landing)
    }

    pub(crate) fn draw(&self, picture: &mut Picture, look: &Look) {
        let Snapshot { world, history, .. } = &self.timeline.now;
        let overlays = self.options().overlays;
        let shows_thinking = overlays.has(Overlay::Predictions);
        let is_guided = overlays.has(Overlay::Landing)
            && self.challenger().is_some_and(|side| View::new(world, side).ball_is_coming());
        let sides = Side::BOTH.into_iter().filter(|_| shows_thinking || look.faces);
        let subject = Subject {
            world,
            pose: self.previous.toward(world, self.clock.share()),
            history,
            overlays,
            near: self.near_side(),
            thinkers: sides.filter_map(|side| self.thinker(side)).collect(),
            shows_true_path: is_guided || (shows_thinking && !self.is_landing_secret()),
            challenger: self
                .challenger()
                .filter(|_| shows_thinking && !self.timeline.is_replaying()),
            strides: Sides::each(|side| world.paddles[side].y - self.previous.paddles[side].y),
        };
        picture.draw(&subject, look);
    }
}
