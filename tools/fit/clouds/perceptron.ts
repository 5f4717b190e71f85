// A multilayer perceptron, trained by Adam. `network.wgsl` evaluates the same one.

import type { Random } from "../../tracer/random.ts";

/** Adam's decay rates, for the mean of the gradient and of its square. */
const DECAYS = { mean: 0.9, square: 0.99 };

class Layer {
  /** A row for each output: its weights, and then its bias. */
  readonly weights: Float64Array;
  readonly sums: Float64Array;
  readonly outputs: Float64Array;
  /** The loss's derivative by each input. */
  readonly inputSlopes: Float64Array;
  private readonly gradient: Float64Array;
  private readonly mean: Float64Array;
  private readonly square: Float64Array;
  private inputs!: Float64Array;

  constructor(
    readonly width: number,
    readonly height: number,
    private readonly isLinear: boolean,
    random: Random,
  ) {
    const range = (isLinear ? 0.5 : 2) / Math.sqrt(width);
    this.weights = Float64Array.from({ length: (width + 1) * height }, () => random.between(-range, range));
    this.gradient = new Float64Array(this.weights.length);
    this.mean = this.gradient.slice();
    this.square = this.gradient.slice();
    this.sums = new Float64Array(height);
    this.outputs = new Float64Array(height);
    this.inputSlopes = new Float64Array(width);
  }

  forward(inputs: Float64Array): Float64Array {
    const { width, weights } = this;
    this.inputs = inputs;
    for (let row = 0, at = 0; row < this.height; row++, at++) {
      let sum = weights[at + width]!;
      for (let i = 0; i < width; i++) sum += weights[at++]! * inputs[i]!;
      this.sums[row] = sum;
      // Barron's squareplus. A rectifier's corners would show as contours.
      this.outputs[row] = this.isLinear ? sum : 0.5 * (sum + Math.sqrt(sum * sum + 1));
    }
    return this.outputs;
  }

  backward(slopes: Float64Array): Float64Array {
    const { width, weights, gradient, inputs, inputSlopes } = this;
    inputSlopes.fill(0);
    for (let row = 0, at = 0; row < this.height; row++, at++) {
      const output = this.outputs[row]!;
      const slope = slopes[row]! * (this.isLinear ? 1 : output / (2 * output - this.sums[row]!));
      for (let i = 0; i < width; i++, at++) {
        gradient[at]! += slope * inputs[i]!;
        inputSlopes[i]! += slope * weights[at]!;
      }
      gradient[at]! += slope;
    }
    return inputSlopes;
  }

  step(rate: number): void {
    const { weights, gradient, mean, square } = this;
    for (let i = 0; i < weights.length; i++) {
      mean[i] = DECAYS.mean * mean[i]! + (1 - DECAYS.mean) * gradient[i]!;
      square[i] = DECAYS.square * square[i]! + (1 - DECAYS.square) * gradient[i]! ** 2;
      weights[i]! -= (rate * mean[i]!) / (Math.sqrt(square[i]!) + 1e-9);
    }
    gradient.fill(0);
  }
}

export class Perceptron {
  readonly layers: readonly Layer[];

  /** `sizes` run from the inputs to the outputs. */
  constructor(sizes: readonly number[], random: Random) {
    this.layers = sizes.slice(1).map((size, i) => new Layer(sizes[i]!, size, i === sizes.length - 2, random));
  }

  forward(inputs: Float64Array): Float64Array {
    return this.layers.reduce((values, layer) => layer.forward(values), inputs);
  }

  /** Adds to the gradient, from the loss's derivative by each output of the last `forward`. */
  backward(slopes: Float64Array): void {
    this.layers.reduceRight((values, layer) => layer.backward(values), slopes);
  }

  step(rate: number): void {
    for (const layer of this.layers) layer.step(rate);
  }
}
