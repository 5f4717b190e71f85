import type { Frame, Task, UniformsOf, Verdict } from "@welkin/plugin";
import { Cells, LayerShape, noiseSeed } from "@welkin/weather";
import { seedStruct } from "./seed.ts";

/** The terms of the cloud field, worked out as the weather's queries have them. It counts as changed with the seed. */
export class Field implements Task {
  readonly shape = new LayerShape();
  readonly seed: UniformsOf<typeof seedStruct>;
  cells: Cells;

  constructor(private readonly frame: Frame) {
    this.seed = frame.arena.uniforms("seed", seedStruct);
    this.cells = new Cells(frame.weather.seed);
  }

  update(): Verdict {
    const { weather } = this.frame;
    const bits = noiseSeed(weather.seed);
    const isNew = this.seed.set("halves", bits >>> 16, bits & 0xffff).upload();
    if (isNew) this.cells = new Cells(weather.seed);
    this.shape.update(weather.current);
    if (this.shape.storms > 0) this.cells.update(weather, weather.current);
    return isNew ? "changed" : "same";
  }
}
