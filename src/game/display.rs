//! What a game shows of the tick that it is at: who is thinking what, and the picture.

use super::Game;
use crate::Error;
use crate::draw::{GhostPaddle, Look, Picture, Subject, Thinker};
use crate::explain::Ghost;
use crate::opponents::neural::explain_network;
use crate::opponents::{Mood, Thinking, Thought};
use crate::play::Snapshot;
use crate::scene::Scene;
use crate::setup::{Kind, OpponentChoice, Overlay, Overlays, Player, Seat, normalize};
use crate::sim::{Side, Sides, View};

impl Game {
    /// Takes the words of the `debug` option.
    pub(crate) fn set_overlays(&mut self, text: &str) -> Result<(), Error> {
        self.overlays = Overlays::parse(&normalize("debug", text)?)?;
        Ok(())
    }

    /// Takes what a side's script says of the tick on show.
    pub(crate) fn set_script_thinking(&mut self, side: Side, thinking: Option<Thinking>) {
        self.script_thinking[side] = thinking;
    }

    /// The picture that a pixel agent was given a moment ago.
    pub(crate) fn camera_scene(&mut self) -> Scene {
        let shapes = self.timeline.camera.recent(&self.timeline.now.world).to_vec();
        Scene { shapes, ..Scene::default() }
    }

    /// What the computer on a side is thinking now, if there is one.
    pub fn thinking(&self, side: Side) -> Option<Thought> {
        Some(self.thinker(side)?.thinking.into())
    }

    /// The computer on a side, if there is one.
    pub(crate) fn thinker(&self, side: Side) -> Option<Thinker> {
        let Snapshot { world, history, .. } = &self.timeline.now;
        let seat = self.seat(side);
        if seat.kind() == Kind::Person || !world.rules.has_paddle(side) {
            return None;
        }
        let is_script = seat.kind() == Kind::Script;
        let mut thinking = if is_script {
            self.script_thinking(side, &seat)
        } else {
            self.opponent_thinking(side)
        };
        let is_bot = is_script && thinking.layers.is_empty();
        if history.story.caught_out(world) == Some(side) {
            thinking.mood = Mood::CaughtOut;
        }
        Some(Thinker { side, head: seat.head(), thinking, is_bot })
    }

    fn script_thinking(&self, side: Side, seat: &Seat) -> Thinking {
        let now = &self.timeline.now;
        let mut thinking = Thinking::new(Some(side));
        if let Player::Network(network) = &seat.player {
            let view = View::new(&now.world, side);
            explain_network(network, &now.observations[side], &view, &mut thinking);
            return thinking;
        }
        self.script_thinking[side].clone().unwrap_or(thinking)
    }

    fn opponent_thinking(&self, side: Side) -> Thinking {
        let now = &self.timeline.now;
        let mut thinking = Thinking::new(Some(side));
        match now.opponent_on_show(side) {
            Some(opponent) => {
                thinking = opponent.thinking(&now.world);
                if let Some(remarks) = opponent.profile.remarks {
                    let scorer = now.history.last_point.and_then(|point| point.side);
                    remarks.say(
                        &View::new(&now.world, side),
                        scorer,
                        now.world.hits,
                        &mut thinking,
                    );
                }
            }
            None if self.timeline.is_catching_up() => thinking.say("Catching up…"),
            None if now.movers[side] != Kind::Opponent => {}
            None => thinking.say("Today I would not make these moves."),
        }
        thinking
    }

    /// The side of the one person who is playing a computer, in a live match.
    fn challenger(&self) -> Option<Side> {
        let rules = self.options().mode.rules();
        Side::BOTH.into_iter().filter(|_| !self.is_one_ball).find(|&side| {
            let is_person = self.present_seat(side).is_person_here();
            is_person && !rules.solo && self.present_seat(side.other()).kind() != Kind::Person
        })
    }

    /// Whether showing where the ball lands would give a person the answer to a point that is still
    /// being played. Stepping back a tick must not reveal it either.
    pub(crate) fn is_landing_secret(&self) -> bool {
        let world = &self.timeline.now.world;
        let is_coming =
            self.challenger().is_some_and(|side| View::new(world, side).ball_is_coming());
        is_coming && !self.is_point_decided() && !self.overlays.has(Overlay::Landing)
    }

    /// Whether the point on show has been won, at the present if not at the tick on show.
    pub(super) fn is_point_decided(&self) -> bool {
        let world = self.world();
        let latest_point = self.timeline.events.points.last();
        world.ball.missed || latest_point.is_some_and(|point| point.tick > world.tick)
    }

    /// Each compared opponent, where it stands at the tick on show. As the ball sets off they all stand in
    /// one place, so a still picture of that moment has each where it will be when the ball arrives.
    fn ghost_paddles(&self, is_still: bool) -> Vec<GhostPaddle> {
        let age = self.world().tick - self.flight_start().unwrap_or(0);
        let paddle_of = |(ghost, choice): (&Ghost, &OpponentChoice)| {
            let present = ghost.trail.get(age as usize).copied().filter(|_| age > 0 || !is_still);
            GhostPaddle {
                side: ghost.side,
                y: present.or(ghost.last_place()),
                title: choice.profile.title(),
                chance: ghost.tally.odds().map(|odds| odds.chance),
            }
        };
        self.ghosts().iter().zip(&self.compared).map(paddle_of).collect()
    }

    pub(crate) fn draw(&self, picture: &mut Picture, look: &Look) {
        let Snapshot { world, history, .. } = &self.timeline.now;
        let overlays = self.overlays;
        let shows_thinking = overlays.shows_thinking();
        let is_guided = overlays.has(Overlay::Landing)
            && self.challenger().is_some_and(|side| View::new(world, side).ball_is_coming());
        let sides =
            Side::BOTH.into_iter().filter(|&side| overlays.shows_thinking_of(side) || look.faces);
        let in_question = self.moment_in_question(look.is_still).map(|moment| &moment.world);
        let subject = Subject {
            world,
            pose: self.previous.toward(world, self.clock.share()),
            history,
            overlays,
            near: self.near_side(),
            thinkers: sides.filter_map(|side| self.thinker(side)).collect(),
            odds: self.live_odds(),
            // The uneven walls of `solo` would make a path that is worked out again differ from the real one.
            origin: self
                .flight_origin()
                .filter(|_| overlays.has(Overlay::Inspector) && !world.rules.solo),
            ghosts: self.ghost_paddles(look.is_still),
            fan: self.fan(look.is_still),
            unfolded: in_question
                .filter(|_| overlays.has(Overlay::Unfolded) && !self.is_landing_secret()),
            arrow: look.has_arrow.then(|| self.handled_position().ball),
            // One ball needs no score of nil, unless a player can see it.
            has_scores: !self.is_one_ball
                || world.score != Sides::default()
                || self.timeline.now.has_pixel_agent(),
            shows_true_path: is_guided || (shows_thinking && !self.is_landing_secret()),
            challenger: self
                .challenger()
                .filter(|_| shows_thinking && !self.timeline.is_replaying()),
            pointers: Sides::each(|side| {
                self.table.pointer(side).filter(|_| !self.timeline.is_replaying())
            }),
            strides: Sides::each(|side| world.paddles[side].y - self.previous.paddles[side].y),
        };
        picture.draw(&subject, look);
    }
}
