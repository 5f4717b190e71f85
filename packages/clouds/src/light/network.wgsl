// A multilayer perceptron with 16 values in each layer, which a matrix holds in its columns.

// Four neurons, with a matrix of weights for each four of their inputs.
struct Neurons {
  weights: array<mat4x4f, 4>,
  bias: vec4f,
}

fn weightedSums(neurons: Neurons, inputs: mat4x4f) -> vec4f {
  let weights = neurons.weights;
  return neurons.bias + weights[0] * inputs[0] + weights[1] * inputs[1] + weights[2] * inputs[2] + weights[3] * inputs[3];
}

// Barron's squareplus. A rectifier's corners would show as contours.
fn activated(neurons: Neurons, inputs: mat4x4f) -> vec4f {
  let sums = weightedSums(neurons, inputs);
  return 0.5 * (sums + sqrt(sums * sums + 1.0));
}

fn hiddenLayer(layer: array<Neurons, 4>, inputs: mat4x4f) -> mat4x4f {
  return mat4x4f(activated(layer[0], inputs), activated(layer[1], inputs), activated(layer[2], inputs), activated(layer[3], inputs));
}
