import type { Effect } from "@babylonjs/core/Materials/effect.js";
import type { EngineAdapter } from "./engineAdapter.ts";
import { has } from "./misses.ts";
import { wrapMethod } from "./wrapMember.ts";

const LOSS = "the first rain may stall a frame";

/** Babylon compiles a pipeline at its first draw, and waits for it. This leaves such draws out while theirs compile. */
export class BackgroundPipelines {
  private readonly compiling = new Set<Effect>();

  constructor(private readonly gpu: EngineAdapter) {}

  /** Runs something that draws. Returns whether all of it was drawn. */
  draw(render: () => void): boolean {
    const { engine } = this.gpu;
    const needed = ["_cacheRenderPipeline", "_getCurrentRenderPass"];
    const wrap =
      needed.every((member) => has(engine, "WebGPUEngine", member, LOSS)) &&
      wrapMethod<[drawType: number, fillMode: number]>(engine, "WebGPUEngine", "_draw", LOSS, (proceed, parameters) => {
        if (this.hasPipeline(parameters[1])) proceed(...parameters);
      });
    try {
      render();
    } finally {
      if (wrap) wrap.dispose();
    }
    return this.compiling.size === 0;
  }

  private hasPipeline(fillMode: number): boolean {
    const { engine } = this.gpu;
    if (!has(engine, "WebGPUEngine", "_currentEffect", LOSS)) return true;
    const effect = Reflect.get(engine, "_currentEffect") as Effect;
    // Babylon would start the same pipeline again for every mesh that asks.
    if (this.compiling.has(effect)) return false;
    // The pass gives the cache its formats.
    engine._getCurrentRenderPass();
    engine.applyStates();
    const pipeline = engine._cacheRenderPipeline.preWarmPipeline(fillMode, effect, engine.currentSampleCount);
    if (!pipeline) return true;
    this.compiling.add(effect);
    this.gpu.inBackground(pipeline.then(() => this.compiling.delete(effect)));
    return false;
  }
}
