import type { Frame, Task, UniformsOf, Verdict } from "@welkin/plugin";
import { noiseSeed } from "@welkin/weather";
import { seedStruct } from "./structs.ts";

/** The weather's seed, from which the noises are drawn again when it changes. */
export class Seed implements Task {
  readonly uniforms: UniformsOf<typeof seedStruct>;

  constructor(private readonly frame: Frame) {
    this.uniforms = frame.arena.uniforms("seed", seedStruct);
  }

  update(): Verdict {
    const bits = noiseSeed(this.frame.weather.seed);
    return this.uniforms.set("halves", bits >>> 16, bits & 0xffff).upload() ? "changed" : "same";
  }
}
