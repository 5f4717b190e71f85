// Trains the network of `scattering.wgsl`, and writes it as WGSL.

import { Random } from "../../tracer/random.ts";
import type { Example } from "./example.ts";
import { Perceptron } from "./perceptron.ts";

const WIDTH = 16;
const LAYERS = ["FIRST_LAYER", "SECOND_LAYER", "THIRD_LAYER", "OUTPUT_LAYER"];
/** Four gains, and the fraction from above. */
const OUTPUTS = 5;
const [STEPS, BATCH, RATE] = [300_000, 256, 0.008];
/** Errors count in proportion down to these values of the radiance and of the fraction from above. */
const FLOORS = { radiance: 0.001, fromAbove: 0.1 };
const FROM_ABOVE_WEIGHT = 0.6;
/** A picture's error is mostly that of its bright parts, so an example weighs as this power of its radiance over a typical one. */
const BRIGHTNESS = { power: 0.3, typical: 1 / 30 };

interface Prediction {
  /** The radiance of each octave. */
  readonly parts: number[];
  readonly radiance: number;
  readonly fromAbove: number;
}

function predict(network: Perceptron, { inputs, octaves, single }: Example): Prediction {
  const outputs = network.forward(Float64Array.from(inputs));
  const parts = octaves.map((octave, i) => octave * Math.exp(outputs[i]!));
  return {
    parts,
    radiance: parts.reduce((sum, part) => sum + part, single),
    fromAbove: 1 / (1 + Math.exp(-outputs[4]!)),
  };
}

/** The derivative of the gamma deviance. It weighs errors in proportion, and the tracer's noise does not bias it. */
const slopeOf = (predicted: number, traced: number, floor: number): number =>
  Math.max((predicted - traced) / (predicted + floor), -10) / (predicted + floor);

export function train(examples: readonly Example[]): Perceptron {
  const random = new Random(1);
  const network = new Perceptron([...LAYERS.map(() => WIDTH), OUTPUTS], random);
  const slopes = new Float64Array(OUTPUTS);
  for (let step = 0; step < STEPS; step++) {
    for (let i = 0; i < BATCH; i++) {
      const example = examples[Math.floor(random.between(0, examples.length))]!;
      const { parts, radiance, fromAbove } = predict(network, example);
      const weight = ((radiance + FLOORS.radiance) / BRIGHTNESS.typical) ** BRIGHTNESS.power;
      const slope = weight * slopeOf(radiance, example.radiance, FLOORS.radiance);
      parts.forEach((part, octave) => (slopes[octave] = slope * part));
      slopes[4] =
        FROM_ABOVE_WEIGHT * slopeOf(fromAbove, example.fromAbove, FLOORS.fromAbove) * fromAbove * (1 - fromAbove);
      network.backward(slopes);
    }
    network.step(RATE * Math.min(step / 200, 1) * (1 - step / STEPS) ** 2);
  }
  return network;
}

/** As `network.wgsl` lays it out. The outputs are padded with zeros. */
export function toWgsl({ layers }: Perceptron): string {
  const four = [0, 1, 2, 3];
  const constants = layers.map(({ weights, height }, index) => {
    const neurons = four.slice(0, Math.ceil(height / 4)).map((group) => {
      const column = (input: number): string =>
        four.map((row) => (weights[(4 * group + row) * (WIDTH + 1) + input] ?? 0).toFixed(3)).join(", ");
      const matrices = four.map((block) => `    mat4x4f(${four.map((i) => column(4 * block + i)).join(", ")}),\n`);
      return `  Neurons(array(\n${matrices.join("")}  ), vec4f(${column(WIDTH)})),\n`;
    });
    return `const ${LAYERS[index]} = array(\n${neurons.join("")});\n`;
  });
  return ["// Written by `npm run fit`.\n", '#import "./network.wgsl"\n', ...constants].join("\n");
}
