//! The chain rule, from the outputs back to every weight.

use crate::opponents::neural::network::{Activations, MAX_WIDTH, Network, OUTPUTS, add_scaled};

/// Adds one sample's gradient to `gradient`, which is laid out as the weights are.
pub fn backpropagate(
    network: &Network,
    units: &Activations,
    output_gradient: [f32; OUTPUTS],
    gradient: &mut [f32],
) {
    // δ: how the loss changes with each sum in the layer at hand.
    let mut deltas = [0.0; MAX_WIDTH];
    deltas[..OUTPUTS].copy_from_slice(&output_gradient);
    for (depth, layer) in Network::layers(network.width).iter().enumerate().rev() {
        let mut earlier_deltas = [0.0; MAX_WIDTH];
        add_scaled(&mut gradient[layer.biases()], 1.0, &deltas);
        // A unit that did not fire had no effect, and passes no blame back.
        let inputs = units.layers[depth][..layer.inputs].iter().enumerate();
        for (input, &value) in inputs.filter(|(_, value)| **value != 0.0) {
            add_scaled(&mut gradient[layer.row(input)], value, &deltas);
            if depth > 0 {
                let weights = network.weights[layer.row(input)].iter();
                earlier_deltas[input] =
                    weights.zip(&deltas).map(|(weight, delta)| weight * delta).sum();
            }
        }
        deltas = earlier_deltas;
    }
}
