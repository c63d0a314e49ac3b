use super::adam::Adam;
use super::advantage::{Step, advantages};
use super::backpropagation::backpropagate;
use super::loss::{Sample, loss};
use super::trainer::random_network;
use super::*;
use crate::opponents::neural::network::{ACTIONS, Network};
use crate::sim::{Mode, Rng};
use crate::test_support::assert_near;

fn recipe(choices: &str) -> Recipe {
    let pairs = choices.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    pairs.fold(Recipe::default(), |recipe, (name, value)| recipe.with(name, value).unwrap())
}

#[test]
fn every_gradient_matches_its_finite_difference() {
    const STEP: f32 = 1e-2;
    let mut rng = Rng::for_world(1);
    let mut checked = 0;
    let mut steep = 0;
    for round in 0..60 {
        let mut network = random_network(6, &mut rng);
        let mut draw = |reach: f64| rng.between(-reach, reach) as f32;
        network.weights.iter_mut().for_each(|weight| *weight += draw(0.3));
        let inputs = std::array::from_fn(|_| draw(1.0));
        let action = round % ACTIONS;
        let units = network.forward(&inputs);
        // Inside the clip and beyond each of its ends, with advantages of both signs.
        let old_probability = units.policy()[action] / [1.0, 0.6, 1.5, 1.05][round % 4];
        let advantage = draw(2.0);
        let value_target = draw(1.0);
        let win_target = 0.5 + draw(0.5);
        let sample =
            Sample { inputs, action, old_probability, advantage, value_target, win_target };
        let mut gradient = vec![0.0; network.weights.len()];
        backpropagate(&network, &units, loss(&units, &sample).gradient, &mut gradient);

        for (index, slope) in gradient.into_iter().enumerate() {
            let [below, above] = [-STEP, STEP].map(|step| {
                let mut nudged = network.clone();
                nudged.weights[index] += step;
                nudged.forward(&inputs)
            });
            // Where a unit starts or stops firing, the loss has a corner and no slope.
            let firing =
                |units: &[[f32; 32]; 4]| [1, 2].map(|layer| units[layer].map(|it| it > 0.0));
            if firing(&below.layers) == firing(&above.layers) {
                let difference =
                    (loss(&above, &sample).value - loss(&below, &sample).value) / (2.0 * STEP);
                assert_near(slope.into(), difference.into(), 1e-4 + 2e-3 * f64::from(slope.abs()));
                checked += 1;
                steep += u32::from(slope.abs() > 0.01);
            }
        }
    }
    assert!(checked > 7000 && steep > 2000, "{checked} {steep}");
}

#[test]
fn an_advantage_looks_no_further_than_its_episode() {
    let step = |value, reward, is_last| Step { value, reward, is_last };
    let steps = [step(0.5, 0.0, false), step(0.25, 1.0, true), step(0.0, 0.0, false)];
    let due = [0.5 * 0.25 - 0.5 + 0.5 * 0.95 * 0.75, 0.75, 0.5 * 4.0];
    for (found, due) in advantages(&steps, 4.0, 0.5).into_iter().zip(due) {
        assert_near(found.into(), due, 1e-6);
    }
}

#[test]
fn adams_first_step_is_the_learning_rate_however_steep_the_slope() {
    let mut weights = [0.0; 3];
    Adam::new(3).step(&mut weights, &[100.0, -0.1, 0.0], 0.5);
    weights
        .into_iter()
        .zip([-0.5, 0.5, 0.0])
        .for_each(|(found, due)| assert_near(found.into(), due, 1e-3));
}

/// The browsers must train the same file. A change to training must remake both it and `neural`.
#[test]
fn the_standard_run_gives_the_fixture_bit_for_bit() {
    let last = Trainer::new(&Recipe::default()).last().unwrap().unwrap();
    assert_eq!(last.network, std::fs::read("tests/fixtures/standard-run.pongnet").unwrap());
}

/// The whole run takes minutes. If its start changes, `neural` is no longer what its recipe makes.
#[test]
fn the_shipped_recipe_starts_as_it_did_when_it_made_neural() {
    let third = Trainer::new(&Recipe::shipped()).nth(3).unwrap().unwrap();
    let weights = &third.network[7..third.network.len() - 4];
    let in_version_1 = [b"PNET\x01\x20", weights].concat();
    assert_eq!(crate::checksum::checksum(&in_version_1).to_le_bytes(), [47, 226, 171, 191]);
}

#[test]
fn too_high_a_learning_rate_diverges_and_says_so() {
    let results: Vec<_> = Trainer::new(&recipe("rate=1")).collect();
    assert!(results.len() < 61 && results[0].is_ok());
    assert!(results.last().unwrap().as_ref().unwrap_err().to_string().contains("diverged"));
}

#[test]
fn a_network_file_of_each_version_opens_and_a_damaged_one_names_its_fault() {
    let bytes = std::fs::read("tests/fixtures/v1.pongnet").unwrap();
    let (network, mode) = Network::decode_with_mode(&bytes).unwrap();
    assert_eq!(mode, None);
    let version_2 = std::fs::read("tests/fixtures/v2-arcade.pongnet").unwrap();
    assert_eq!(network.encode(Mode::Arcade).unwrap(), version_2);
    assert_eq!(Network::decode_with_mode(&version_2).unwrap().1, Some(Mode::Arcade));
    assert!(evaluate(&network, Mode::Classic).unwrap().won > 0.5);
    let fault = |bytes: &[u8]| Network::decode(bytes).unwrap_err().to_string();
    let changed = |index: usize, byte| [&bytes[..index], &[byte], &bytes[index + 1..]].concat();
    assert!(
        fault(b"").contains("not a Pong network")
            && fault(&changed(1, b'O')).contains("not a Pong")
    );
    assert!(fault(&changed(4, 3)).contains("newer version"));
    assert!(
        fault(&changed(5, 0)).contains("wrong length")
            && fault(&bytes[..99]).contains("wrong length")
    );
    assert!(fault(&changed(50, !bytes[50])).contains("checksum"));
}

#[test]
fn a_bad_choice_is_refused_by_name() {
    assert!(Recipe::default().with(" Reward ", " POINTS").is_ok());
    for (name, value) in [("size", "33"), ("rate", "0"), ("teacher", "human"), ("colour", "red")] {
        assert!(Recipe::default().with(name, value).err().unwrap().to_string().contains(name));
    }
}
