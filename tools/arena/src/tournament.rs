//! Who plays whom, and what came of it.

use pong::{EventKind, Game, Options, Side};
use rayon::prelude::*;

pub struct Plan {
    pub options: Options,
    /// Already checked against the roster.
    pub names: Vec<String>,
    pub matches: u32,
    pub seed: u32,
}

/// One match, from the point of view of the pair's first opponent.
pub struct Outcome {
    pub won: bool,
    pub points: u32,
    pub points_against: u32,
    pub returns: usize,
    pub items_used: Vec<&'static str>,
}

/// Every match between two opponents, who are given by their places in the plan.
pub struct Pairing {
    pub first: usize,
    pub second: usize,
    pub outcomes: Vec<Outcome>,
}

impl Pairing {
    pub fn wins(&self) -> usize {
        self.outcomes.iter().filter(|outcome| outcome.won).count()
    }
}

impl Plan {
    pub fn play_round_robin(&self) -> Vec<Pairing> {
        let count = self.names.len();
        let pairs: Vec<_> = (0..count)
            .flat_map(|first| (first + 1..count).map(move |second| (first, second)))
            .collect();
        // Each seed is played from both sides, so that neither has the luck of the serve.
        let outcomes = self.play_each(&pairs, |&(first, second), index| {
            self.play(first, second, Side::BOTH[index as usize % 2], index / 2)
        });
        pairs
            .into_iter()
            .zip(outcomes)
            .map(|((first, second), outcomes)| Pairing { first, second, outcomes })
            .collect()
    }

    /// Each opponent's scores.
    pub fn play_solo(&self) -> Vec<Vec<f64>> {
        let players: Vec<_> = (0..self.names.len()).collect();
        self.play_each(&players, |&player, index| {
            f64::from(self.play(player, player, Side::Left, index).points)
        })
    }

    /// Results keep their order, so the number of threads cannot change them.
    fn play_each<E: Sync, R: Send>(
        &self,
        entries: &[E],
        play: impl Fn(&E, u32) -> R + Sync,
    ) -> Vec<Vec<R>> {
        let bar = crate::progress_bar(entries.len() * self.matches as usize);
        let play_entry = |entry| {
            let matches = (0..self.matches).into_par_iter();
            matches.map(|index| play(entry, index)).inspect(|_| bar.inc(1)).collect()
        };
        let results = entries.iter().map(play_entry).collect();
        bar.finish_and_clear();
        results
    }

    fn play(&self, first: usize, second: usize, side: Side, seed_offset: u32) -> Outcome {
        let options = (self.options.with(side.name(), &self.names[first]))
            .and_then(|options| options.with(side.other().name(), &self.names[second]))
            .expect("the names were checked");
        let mut game = Game::new(&options.with_seed(self.seed.wrapping_add(seed_offset)));
        let events = game.advance(u32::MAX);
        let state = game.state();
        let used = |kind| if let EventKind::Use(item) = kind { Some(item.name()) } else { None };
        Outcome {
            won: state.winner == Some(side),
            points: state.score[side],
            points_against: state.score[side.other()],
            returns: events.iter().filter(|event| event.kind == EventKind::Hit).count(),
            items_used: events.iter().filter_map(|event| used(event.kind)).collect(),
        }
    }
}
