//! What the board does to a game: keeping it to one ball or to a part of its record, comparing other
//! opponents, and moving its pieces.

use super::Game;
use crate::Error;
use crate::explain::{Mover, Rollout};
use crate::play::{Shot, Snapshot};
use crate::scene::Camera;
use crate::setup::{Handle, OpponentChoice, Overlay, parse_compared};
use crate::sim::court::{TICK, WIDTH, ticks};
use crate::sim::{Ball, Position, Side, Sides};

/// A game of one ball goes on for this long after a return. No ball can cross the court in that time.
const TICKS_AFTER_RETURN: u32 = ticks(0.3);

impl Game {
    /// Makes it a game that nobody steers, and that ends with its first return or miss.
    pub(crate) fn keep_to_one_ball(&mut self) {
        self.is_one_ball = true;
    }

    pub(crate) fn is_one_ball(&self) -> bool {
        self.is_one_ball
    }

    /// Makes it end at a tick, however long its record is.
    pub(crate) fn stop_at(&mut self, tick: u32) {
        self.last_tick = tick;
    }

    /// It stops short of the point, so that a ball which has been missed is still in the picture.
    pub(super) fn is_ball_done(&self) -> bool {
        let Ball { x, dx, missed, .. } = self.ball();
        let is_leaving = missed && !(0.0..=WIDTH).contains(&(x + dx * TICK));
        let since_return = self.history().last_hit.map(|(hit, _)| self.world().tick - hit.tick);
        is_leaving || since_return.is_some_and(|ticks| ticks >= TICKS_AFTER_RETURN)
    }

    /// The board is help as much as an overlay is, if it is put to a ball that is still being played.
    pub(super) fn note_board(&mut self) {
        let is_live = self.world().is_in_flight() && !self.is_point_decided();
        if is_live && self.overlays.has(Overlay::Inspector) {
            self.conduct.used_overlay = true;
            self.conduct.used_landing_guide |=
                self.is_landing_secret() && !self.compared.is_empty();
        }
    }

    /// Call it when another game branches off the moment on show, since that one shows where the ball lands.
    pub(crate) fn note_branch(&mut self) {
        self.note_board();
        self.conduct.used_landing_guide |= self.is_landing_secret();
    }

    /// Takes the `compare` option.
    pub(crate) fn compare(&mut self, text: &str) -> Result<(), Error> {
        let compared = parse_compared(text)?;
        let texts = self.compared.iter().map(|choice| &choice.text);
        if !texts.eq(compared.iter().map(|choice| &choice.text)) {
            self.study.forget_opening();
        }
        self.compared = compared;
        Ok(())
    }

    /// A moment with another opponent in the receiver's place, at the same difficulty and with the same luck.
    pub(super) fn ghost_rollout(
        &self,
        moment: &Snapshot,
        choice: &OpponentChoice,
    ) -> Option<Rollout> {
        let side = moment.world.receiver();
        let choice = choice.at(self.options().main_difficulty());
        let mut opponent = choice.create(side, self.timeline.recording.replay.seed)?;
        opponent.meet_ball(&moment.world, &mut Camera::default());
        let mut movers = Sides::each(|side| self.mover(moment, side));
        movers[side] = Mover::Opponent(opponent);
        Rollout::new(&moment.world, movers, side)
    }

    /// The position that the handles stand at. A match can start from it.
    pub(crate) fn handled_position(&self) -> Position {
        let world = self.moment_in_question(true).map_or(self.world(), |moment| &moment.world);
        world.position().playable_in(world)
    }

    /// The same with one handle moved as near to `x` and `y` as the rules allow.
    pub(crate) fn position_with(&self, handle: Handle, x: f64, y: f64) -> Position {
        self.handled_position().with_handle(handle, x, y).playable_in(self.world())
    }

    /// The rally's latest return, as it will end if it is still on its way.
    pub(crate) fn latest_shot(&self) -> Option<Shot> {
        let so_far = self.history().story.rallies.last()?.shot?;
        let to_come = Shot::foreseen(self.world());
        Some(Shot { bounces: so_far.bounces + to_come.bounces, landing: to_come.landing, ..so_far })
    }

    /// The present value of each parameter of a side's opponent.
    pub(crate) fn parameters(&self, side: Side) -> Vec<f64> {
        let moment = self.moment_in_question(true).unwrap_or(&self.timeline.now);
        moment.built_in(side).map_or(Vec::new(), |opponent| opponent.parameters(&moment.world))
    }
}
