//! The loop: play a while with the current policy, then make what went well more likely.

use super::Recipe;
use super::adam::Adam;
use super::advantage::{Step, advantages};
use super::backpropagation::backpropagate;
use super::environment::Environment;
use super::exam::exam;
use super::loss::{Sample, output_gradient};
use crate::Error;
use crate::opponents::neural::network::{ACTIONS, Network, VALUE};
use crate::opponents::neural::senses::TICKS_PER_DECISION;
use crate::sim::Rng;

const ENVIRONMENTS: usize = 16;
/// The decisions that each environment plays between two updates.
const HORIZON: usize = 128;
/// γ. A reward counts for half as much if it is 7 s further away.
const DISCOUNT: f32 = 0.99;
/// How many times an update goes through its samples.
const EPOCHS: usize = 2;
const MINIBATCH: usize = 128;
const UPDATES_PER_LESSON: usize = 8;
const TICKS_PER_LESSON: usize =
    UPDATES_PER_LESSON * ENVIRONMENTS * HORIZON * TICKS_PER_DECISION as usize;

/// How a run stands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// How many it has trained on.
    pub ticks: u64,
    /// The share of balls that it returned, in an exam of 50 points against `adaptive:0`.
    pub returned: f64,
    /// The share of those points that it won.
    pub won: f64,
    /// The network, as the bytes of a `.pongnet` file.
    pub network: Vec<u8>,
}

/// One run of training. It yields its progress before the first lesson and after each, and ends
/// early with an error if it diverges.
pub struct Trainer {
    recipe: Recipe,
    network: Network,
    optimiser: Adam,
    environments: Vec<Environment>,
    rng: Rng,
    /// The next lesson. Lesson 0 is only an exam.
    lesson: u32,
}

impl Iterator for Trainer {
    type Item = Result<Progress, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let (lesson, lessons) = (self.lesson, self.recipe.lessons);
        if lesson > lessons {
            return None;
        } else if lesson > 0 {
            // Annealing: the steps get shorter toward the end, so that it settles.
            let rate = self.recipe.learning_rate * (lessons + 1 - lesson) as f32 / lessons as f32;
            for _ in 0..UPDATES_PER_LESSON {
                let samples = self.collect_rollouts();
                if has_collapsed(&samples) {
                    self.lesson = lessons + 1;
                    return Some(Err(diverged("it acts alike whatever it sees")));
                }
                self.update(samples, rate);
            }
        }
        let progress = self.progress();
        self.lesson = 1 + if progress.is_ok() { lesson } else { lessons };
        Some(progress)
    }
}

impl Trainer {
    /// It starts from random weights.
    pub fn new(recipe: &Recipe) -> Trainer {
        let mut rng = Rng::for_world(recipe.seed).fork();
        let network = random_network(recipe.width, &mut rng);
        let courses = recipe.courses.iter().cycle().take(ENVIRONMENTS);
        // Large seeds, so that those of the exams and the arena are unseen.
        let environments =
            courses.map(|it| Environment::new(it, rng.between(1e9, 4e9) as u32)).collect();
        let optimiser = Adam::new(network.weights.len());
        Trainer { recipe: recipe.clone(), network, optimiser, environments, rng, lesson: 0 }
    }

    /// Plays every environment for a while, and judges each decision with hindsight.
    fn collect_rollouts(&mut self) -> Vec<Sample> {
        let fading = (1.0 - 3.0 * self.lesson as f32 / self.recipe.lessons as f32).max(0.0);
        let extra_bonus = fading * self.recipe.early_bonus;
        let mut samples = Vec::with_capacity(ENVIRONMENTS * HORIZON);
        for environment in &mut self.environments {
            let (mut decisions, mut rewards, mut wins) = (Vec::new(), Vec::new(), Vec::new());
            for _ in 0..HORIZON {
                let inputs = environment.observe();
                let units = self.network.forward(&inputs);
                let policy = units.policy();
                let action = sample_action(&policy, &mut self.rng);
                let outcome = environment.step(action);

                let (reward, is_last) =
                    (outcome.reward(self.recipe.has_hints, extra_bonus), outcome.result.is_some());
                let win = outcome.result.unwrap_or(0.0);
                decisions.push((inputs, action, policy[action]));
                rewards.push(Step { value: units.outputs()[VALUE], reward, is_last });
                wins.push(Step { value: units.win_chance(), reward: win, is_last });
            }
            // Bootstrapping: the network's own estimates stand in for the rest of an unfinished point.
            let next = self.network.forward(&environment.observe());
            let by_reward = advantages(&rewards, next.outputs()[VALUE], DISCOUNT);
            let by_win = advantages(&wins, next.win_chance(), 1.0);
            for (step, (inputs, action, old_probability)) in decisions.into_iter().enumerate() {
                samples.push(Sample {
                    inputs,
                    action,
                    old_probability,
                    advantage: by_reward[step],
                    value_target: rewards[step].value + by_reward[step],
                    win_target: wins[step].value + by_win[step],
                });
            }
        }
        samples
    }

    /// Minibatch gradient descent on PPO's loss.
    fn update(&mut self, mut samples: Vec<Sample>, learning_rate: f32) {
        normalise_advantages(&mut samples);
        for _ in 0..EPOCHS {
            self.rng.shuffle(&mut samples);
            for minibatch in samples.chunks(MINIBATCH) {
                let mut gradient = vec![0.0; self.network.weights.len()];
                for sample in minibatch {
                    let units = self.network.forward(&sample.inputs);
                    backpropagate(
                        &self.network,
                        &units,
                        output_gradient(&units, sample),
                        &mut gradient,
                    );
                }
                gradient.iter_mut().for_each(|sum| *sum /= MINIBATCH as f32);
                self.optimiser.step(&mut self.network.weights, &gradient, learning_rate);
            }
        }
    }

    fn progress(&self) -> Result<Progress, Error> {
        let network =
            self.network.encode().ok_or(diverged("its weights have grown without bound"))?;
        let [returned, won] = exam(&Network::decode(&network)?)?;
        Ok(Progress {
            ticks: u64::from(self.lesson) * TICKS_PER_LESSON as u64,
            returned,
            won,
            network,
        })
    }
}

/// Whether its units have all stopped firing, or it has become certain of one move.
fn has_collapsed(samples: &[Sample]) -> bool {
    let is_alike =
        |a: &Sample, b: &Sample| a.action != b.action || a.old_probability == b.old_probability;
    samples.windows(2).all(|pair| is_alike(&pair[0], &pair[1]))
        || samples.iter().all(|sample| sample.action == samples[0].action)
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
        weights[layer.row(0).start..layer.biases().start]
            .fill_with(|| rng.between(-bound, bound) as f32);
    }
    Network { width, weights }
}

fn sample_action(policy: &[f32; ACTIONS], rng: &mut Rng) -> usize {
    let draw = rng.between(0.0, 1.0) as f32;
    usize::from(draw >= policy[0]) + usize::from(draw >= policy[0] + policy[1])
}

/// To a mean of 0 and a standard deviation of 1, so that the size of the rewards does not matter.
fn normalise_advantages(samples: &mut [Sample]) {
    let count = samples.len() as f32;
    let mean = samples.iter().map(|it| it.advantage).sum::<f32>() / count;
    let squares = samples.iter().map(|it| (it.advantage - mean) * (it.advantage - mean));
    let deviation = (squares.sum::<f32>() / count).sqrt() + 1e-8;
    samples.iter_mut().for_each(|it| it.advantage = (it.advantage - mean) / deviation);
}
