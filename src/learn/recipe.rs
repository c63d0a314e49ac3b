//! The choices that make one run of training differ from another.

use super::environment::Task;
use super::evaluation::EXAMINER;
use crate::Error;
use crate::opponents::neural::network::{MAX_WIDTH, Network};
use crate::setup::{decimal, normalize, pick, whole_number};
use crate::sim::Mode;

/// What `neural` practised: the mode, the opponent, the longest rally, and in how many environments.
/// `linear` can be beaten only early in a rally, while the ball is still steep enough to bounce twice.
const SHIPPED_TASKS: [(Mode, &str, u32, usize); 5] = [
    (Mode::Classic, "adaptive:0", 60, 7),
    (Mode::Classic, "linear", 24, 5),
    (Mode::Arcade, "linear", 12, 2),
    (Mode::Arcade, "adaptive:0", 40, 1),
    (Mode::Solo, "linear", 40, 1),
];

/// Two networks that have both learned to return the ball could rally for minutes.
const MAX_RETURNS_BETWEEN_NETWORKS: u32 = 40;

/// How to train. Start from the default or [`Recipe::shipped`], and change it with [`Recipe::with`].
#[derive(Clone)]
pub struct Recipe {
    /// The environments take these in turn.
    pub(super) tasks: Vec<Task>,
    /// The mode in which it is evaluated.
    pub(super) mode: Mode,
    /// Whether it plays a pool of its own earlier selves, in place of the tasks' opponents.
    pub(super) is_self_play: bool,
    /// The network that it goes on from, in place of random weights.
    pub(super) start: Option<Network>,
    pub(super) is_reward_shaped: bool,
    /// A curriculum: steep returns earn this much more at first, and nothing more after a third of
    /// the run. Otherwise it settles for flat, safe ones, and never finds out how to attack.
    pub(super) early_bonus: f32,
    pub(super) width: usize,
    pub(super) learning_rate: f32,
    /// The page and the arena call these lessons.
    pub(super) iterations: u32,
    pub(super) seed: u32,
}

impl Default for Recipe {
    /// The one that learn.html starts with.
    fn default() -> Recipe {
        let tasks = Vec::from_iter(Task::new(Mode::Classic, "adaptive:0"));
        Recipe {
            tasks,
            mode: Mode::Classic,
            is_self_play: false,
            start: None,
            is_reward_shaped: true,
            early_bonus: 0.0,
            width: 16,
            learning_rate: 0.001,
            iterations: 60,
            seed: 1,
        }
    }
}

impl Recipe {
    /// The one that made `neural`.
    pub fn shipped() -> Recipe {
        let tasks = SHIPPED_TASKS.iter().flat_map(|&(mode, teacher, max_returns, count)| {
            let mut task = Task::new(mode, teacher).expect("these are in the roster");
            task.max_returns = max_returns;
            vec![task; count]
        });
        Recipe {
            tasks: tasks.collect(),
            early_bonus: 2.0,
            width: 32,
            learning_rate: 0.002,
            iterations: 2500,
            ..Recipe::default()
        }
    }

    /// This recipe, going on from the network in a `.pongnet` file, whose size it takes.
    pub fn starting_from(&self, file: &[u8]) -> Result<Recipe, Error> {
        Ok(Recipe { start: Some(Network::decode(file)?), ..self.clone() })
    }

    /// This recipe, with the network in a `.pongnet` file as the only teacher.
    pub fn against_network(&self, file: &[u8]) -> Result<Recipe, Error> {
        let mut task = Task::new(self.mode, EXAMINER)?;
        task.rival = Some(Network::decode(file)?.into());
        task.max_returns = MAX_RETURNS_BETWEEN_NETWORKS;
        Ok(Recipe { tasks: vec![task], is_self_play: false, ..self.clone() })
    }

    /// This recipe with one choice changed: `mode`, `reward` (`points` or `hints`),
    /// `teacher` (an opponent, or `self`), `size` (the units in each hidden layer), `rate`,
    /// `lessons` or `seed`.
    pub fn with(&self, name: &str, value: &str) -> Result<Recipe, Error> {
        let name = normalize("a choice", name)?;
        let text = normalize(&name, value)?;
        let mut recipe = self.clone();
        match name.as_str() {
            "mode" => {
                recipe.mode = training_mode(&text)?;
                let mut task = Task::new(recipe.mode, &self.tasks[0].teacher())?;
                task.max_returns = self.tasks[0].max_returns;
                recipe.tasks = vec![task];
            }
            "reward" => {
                recipe.is_reward_shaped = pick(&name, &[("points", false), ("hints", true)], &text)?
            }
            "teacher" => {
                recipe.is_self_play = text == "self";
                let mut task =
                    Task::new(self.mode, if recipe.is_self_play { EXAMINER } else { &text })?;
                if recipe.is_self_play {
                    task.max_returns = MAX_RETURNS_BETWEEN_NETWORKS;
                }
                recipe.tasks = vec![task];
            }
            "size" => recipe.width = whole_number(&name, &text, 1, MAX_WIDTH as u32)? as usize,
            "rate" => {
                let rate = decimal(&text).filter(|&rate| rate > 0.0 && rate <= 10.0);
                let refusal = || Error::bad(&name, "a decimal above 0, up to 10", &text);
                recipe.learning_rate = rate.ok_or_else(refusal)? as f32;
            }
            "lessons" => recipe.iterations = whole_number(&name, &text, 1, 10_000)?,
            "seed" => recipe.seed = whole_number(&name, &text, 0, u32::MAX)?,
            _ => {
                return Err(Error::bad(
                    "a choice",
                    "mode, reward, teacher, size, rate, lessons or seed",
                    &name,
                ));
            }
        }
        Ok(recipe)
    }
}

/// Reads the name of a mode that a network can be trained in.
pub fn training_mode(name: &str) -> Result<Mode, Error> {
    let modes = [Mode::Classic, Mode::Arcade, Mode::Power].map(|mode| (mode.name(), mode));
    pick("mode", &modes, name)
}
