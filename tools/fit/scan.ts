// Fits a constant that only whole renders can judge. Each value costs a compile, so few are tried.

import "../headless/dawn.ts";

import { fitModel } from "./leastSquares.ts";
import { report } from "./report.ts";

/** Runs `work` with another value for a WGSL constant, in every shader that is compiled meanwhile. */
export async function withConstant<T>(name: string, value: number, work: () => Promise<T>): Promise<T> {
  const definition = new RegExp(`(\\bconst ${name}\\s*(?::\\s*\\w+\\s*)?=)[^;]+`);
  const { prototype } = GPUDevice;
  const original = Reflect.get(prototype, "createShaderModule");
  let shaders = 0;
  prototype.createShaderModule = function (descriptor) {
    shaders += Number(definition.test(descriptor.code));
    return original.call(this, {
      ...descriptor,
      code: descriptor.code.replace(definition, `$1 ${value.toExponential()}`),
    });
  };
  const result = await work().finally(() => (prototype.createShaderModule = original));
  if (shaders === 0) throw new Error(`No shader defined "const ${name}", so it could not be set to ${value}.`);
  return result;
}

/** Measures residuals at each of some rising values, takes them as linear in between, and reports the best value. */
export async function scan(
  name: string,
  values: number[],
  measure: () => Promise<number[]>,
  describe: (residuals: number[]) => string,
): Promise<void> {
  const measured: number[][] = [];
  for (const value of values) {
    measured.push(await withConstant(name, value, measure));
    console.log(`${name} = ${value}: ${describe(measured.at(-1)!)}`);
  }
  const residualsOf = ([value = NaN]: number[]): number[] => {
    const low = Math.max(
      values.slice(0, -1).findLastIndex((tried) => tried <= value),
      0,
    );
    const weight = (value - values[low]!) / (values[low + 1]! - values[low]!);
    return measured[low]!.map((residual, i) => residual + weight * (measured[low + 1]![i]! - residual));
  };
  const found = await fitModel(residualsOf, [(values[0]! + values.at(-1)!) / 2]);
  report([name], found, ([value = NaN]) => {
    const isOutside = value < values[0]! || value > values.at(-1)!;
    return describe(residualsOf([value])) + (isOutside ? "; outside the values tried" : "");
  });
}
