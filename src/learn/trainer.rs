//! The loop: play a while with the current policy, then make what went well more likely.

use super::Recipe;
use super::adam::Adam;
use super::advantage::{Step, advantages};
use super::backpropagation::backpropagate;
use super::environment::{Environment, Script};
use super::evaluation::evaluate;
use super::loss::{Sample, loss};
use crate::Error;
use crate::opponents::neural::network::{ACTIONS, INPUTS, Network, VALUE};
use crate::opponents::neural::senses::TICKS_PER_DECISION;
use crate::sim::{Rng, World};
use std::collections::VecDeque;
use std::sync::Arc;

const ENVIRONMENTS: usize = 16;
/// Self-play keeps this many earlier selves. Against the latest alone, it would forget how to beat the rest.
const POOL_SIZE: usize = 20;
/// The decisions that each environment plays between two updates.
const HORIZON: usize = 128;
/// γ. A reward counts for half as much if it is 7 s further away.
const DISCOUNT: f32 = 0.99;
/// How many times an update goes through its samples.
const EPOCHS: usize = 2;
const MINIBATCH: usize = 128;
/// An iteration is this many rounds of playing and updating, and then an evaluation.
const UPDATES_PER_ITERATION: usize = 8;
const TICKS_PER_ITERATION: usize =
    UPDATES_PER_ITERATION * ENVIRONMENTS * HORIZON * TICKS_PER_DECISION as usize;

/// How a run stands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// How many it has trained on.
    pub ticks: u64,
    /// The share of balls that it returned, in an evaluation of 50 points against `adaptive:0`.
    pub returned: f64,
    /// The share of those points that it won.
    pub won: f64,
    /// PPO's mean loss in the latest update; 0 before the first.
    pub loss: f32,
    /// The network, as the bytes of a `.pongnet` file.
    pub network: Vec<u8>,
}

/// One run of training. It yields its progress before the first iteration and after each, and
/// ends early with an error if it diverges.
pub struct Trainer {
    recipe: Recipe,
    network: Network,
    optimiser: Adam,
    environments: Vec<Environment>,
    /// Its earlier selves, oldest first.
    pool: VecDeque<Arc<Network>>,
    /// A teacher that takes the place of the recipe's.
    pub(crate) script: Option<Box<Script>>,
    rng: Rng,
    /// The next iteration. Iteration 0 is only an evaluation.
    iteration: u32,
    has_diverged: bool,
}

impl Iterator for Trainer {
    type Item = Result<Progress, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_diverged || self.iteration > self.recipe.iterations {
            return None;
        }
        let progress = self.iterate();
        self.has_diverged = progress.is_err();
        self.iteration += 1;
        Some(progress)
    }
}

/// One decision, as it was made.
struct Decision {
    inputs: [f32; INPUTS],
    action: usize,
    probability: f32,
}

impl Trainer {
    /// It starts from the recipe's network, or else from random weights.
    pub fn new(recipe: &Recipe) -> Trainer {
        let mut rng = Rng::for_world(recipe.seed).fork();
        let network =
            recipe.start.clone().unwrap_or_else(|| random_network(recipe.width, &mut rng));
        let mut environments = Vec::new();
        for task in recipe.tasks.iter().cycle().take(ENVIRONMENTS) {
            // Large seeds, so that those of the evaluation and the arena are unseen.
            let seed = rng.between(1e9, 4e9) as u32;
            environments.push(Environment::new(task, seed));
        }
        Trainer {
            recipe: recipe.clone(),
            optimiser: Adam::new(network.weights.len()),
            network,
            environments,
            pool: VecDeque::new(),
            script: None,
            rng,
            iteration: 0,
            has_diverged: false,
        }
    }

    fn iterate(&mut self) -> Result<Progress, Error> {
        let mut mean_loss = 0.0;
        if self.iteration > 0 {
            if self.recipe.is_self_play {
                self.draw_rivals();
            }
            for _ in 0..UPDATES_PER_ITERATION {
                let samples = self.collect_rollouts();
                if has_collapsed(&samples) {
                    return Err(diverged("it acts alike whatever it sees"));
                }
                mean_loss = self.update(samples);
            }
        }
        let file = self.network.encode(self.recipe.mode);
        let file = file.ok_or(diverged("its weights have grown without bound"))?;
        // The file's rounded weights are what anyone will play, so they are what is judged.
        let evaluation = evaluate(&Network::decode(&file)?, self.recipe.mode)?;
        Ok(Progress {
            ticks: u64::from(self.iteration) * TICKS_PER_ITERATION as u64,
            returned: evaluation.returned,
            won: evaluation.won,
            loss: mean_loss,
            network: file,
        })
    }

    /// Adds the present network to the pool, and gives each environment one of the pool at random.
    fn draw_rivals(&mut self) {
        if self.pool.len() == POOL_SIZE {
            self.pool.pop_front();
        }
        self.pool.push_back(Arc::new(self.network.clone()));
        for environment in &mut self.environments {
            let index = self.rng.between(0.0, self.pool.len() as f64) as usize;
            environment.face(self.pool[index].clone());
        }
    }

    /// Annealing: the steps get shorter toward the end, so that it settles.
    fn learning_rate(&self) -> f32 {
        let iterations_left = self.recipe.iterations + 1 - self.iteration;
        self.recipe.learning_rate * iterations_left as f32 / self.recipe.iterations as f32
    }

    /// What is left of the recipe's early bonus, which is gone after a third of the run.
    fn extra_bonus(&self) -> f32 {
        let share_left = 1.0 - 3.0 * self.iteration as f32 / self.recipe.iterations as f32;
        share_left.max(0.0) * self.recipe.early_bonus
    }

    /// Plays every environment for a while, and judges each decision with hindsight.
    fn collect_rollouts(&mut self) -> Vec<Sample> {
        let extra_bonus = self.extra_bonus();
        let mut samples = Vec::with_capacity(ENVIRONMENTS * HORIZON);
        for (number, environment) in self.environments.iter_mut().enumerate() {
            let mut decisions = Vec::new();
            let mut rewards = Vec::new();
            let mut wins = Vec::new();
            for _ in 0..HORIZON {
                let inputs = environment.observe();
                let units = self.network.forward(&inputs);
                let policy = units.policy();
                let action = sample_action(&policy, &mut self.rng);
                let outcome = match &mut self.script {
                    Some(script) => environment
                        .step_against(action, Some(&mut |world: &World| script(number, world))),
                    None => environment.step(action),
                };

                let reward = outcome.reward(self.recipe.is_reward_shaped, extra_bonus);
                let is_last = outcome.result.is_some();
                let win = outcome.result.unwrap_or(0.0);
                decisions.push(Decision { inputs, action, probability: policy[action] });
                rewards.push(Step { value: units.outputs()[VALUE], reward, is_last });
                wins.push(Step { value: units.win_chance(), reward: win, is_last });
            }
            // Bootstrapping: the network's own estimates stand in for the rest of an unfinished point.
            let next = self.network.forward(&environment.observe());
            let reward_advantages = advantages(&rewards, next.outputs()[VALUE], DISCOUNT);
            let win_advantages = advantages(&wins, next.win_chance(), 1.0);
            for (step, decision) in decisions.into_iter().enumerate() {
                samples.push(Sample {
                    inputs: decision.inputs,
                    action: decision.action,
                    old_probability: decision.probability,
                    advantage: reward_advantages[step],
                    value_target: rewards[step].value + reward_advantages[step],
                    win_target: wins[step].value + win_advantages[step],
                });
            }
        }
        samples
    }

    /// Minibatch gradient descent on PPO's loss. Returns the mean loss.
    fn update(&mut self, mut samples: Vec<Sample>) -> f32 {
        let learning_rate = self.learning_rate();
        let mut total_loss = 0.0;
        normalise_advantages(&mut samples);
        for _ in 0..EPOCHS {
            self.rng.shuffle(&mut samples);
            for minibatch in samples.chunks(MINIBATCH) {
                let mut gradient = vec![0.0; self.network.weights.len()];
                for sample in minibatch {
                    let units = self.network.forward(&sample.inputs);
                    let loss = loss(&units, sample);
                    total_loss += loss.value;
                    backpropagate(&self.network, &units, loss.gradient, &mut gradient);
                }
                for slope in &mut gradient {
                    *slope /= MINIBATCH as f32;
                }
                self.optimiser.step(&mut self.network.weights, &gradient, learning_rate);
            }
        }
        total_loss / (EPOCHS * samples.len()) as f32
    }
}

/// Whether the policy ignores its inputs, as when every unit has stopped firing, or has become
/// certain of one move.
fn has_collapsed(samples: &[Sample]) -> bool {
    let shows_an_effect_of_inputs = |pair: &[Sample]| {
        pair[0].action == pair[1].action && pair[0].old_probability != pair[1].old_probability
    };
    let ignores_inputs = !samples.windows(2).any(shows_an_effect_of_inputs);
    let has_one_move = samples.iter().all(|sample| sample.action == samples[0].action);
    ignores_inputs || has_one_move
}

fn diverged(symptom: &str) -> Error {
    Error::new(&format!(
        "This run has diverged: {symptom}. Try a lower learning rate, or more units."
    ))
}

/// He initialisation. The last layer starts near 0, so that every action is about equally likely.
pub(super) fn random_network(width: usize, rng: &mut Rng) -> Network {
    let mut weights = vec![0.0; Network::weight_count(width)];
    for (layer, gain) in Network::layers(width).iter().zip([1.0, 1.0, 0.05]) {
        let bound = gain * (6.0 / layer.inputs as f64).sqrt();
        let all_but_biases = layer.row(0).start..layer.biases().start;
        weights[all_but_biases].fill_with(|| rng.between(-bound, bound) as f32);
    }
    Network { width, weights }
}

/// Picks an action at random, each as often as the policy says.
fn sample_action(policy: &[f32; ACTIONS], rng: &mut Rng) -> usize {
    let draw = rng.between(0.0, 1.0) as f32;
    let mut cumulative = 0.0;
    for (action, probability) in policy.iter().enumerate() {
        cumulative += probability;
        if draw < cumulative {
            return action;
        }
    }
    // Rounding can leave the sum a hair under 1.
    ACTIONS - 1
}

/// To a mean of 0 and a standard deviation of 1, so that the size of the rewards does not matter.
fn normalise_advantages(samples: &mut [Sample]) {
    let count = samples.len() as f32;
    let mean = samples.iter().map(|sample| sample.advantage).sum::<f32>() / count;
    let squared_deviation = |sample: &Sample| (sample.advantage - mean) * (sample.advantage - mean);
    let variance = samples.iter().map(squared_deviation).sum::<f32>() / count;
    let deviation = variance.sqrt() + 1e-8;
    for sample in samples {
        sample.advantage = (sample.advantage - mean) / deviation;
    }
}
