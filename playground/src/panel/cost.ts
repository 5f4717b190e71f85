import type { FolderApi } from "tweakpane";
import type { Session } from "../playground.ts";

const REFRESH_MILLISECONDS = 2000;

/** Shows the time of a whole frame, and that of the sky's compute passes where the GPU can tell. */
export function addCost(folder: FolderApi, { scene, sky }: Session): void {
  const engine = scene.getEngine();
  const cost = {
    get frame(): string {
      return `${(1000 / engine.getFps()).toFixed(1)} ms, ${engine.getRenderWidth(true)} × ${engine.getRenderHeight(true)}`;
    },
    passes: "…",
  };
  folder.addBinding(cost, "frame", { readonly: true, interval: 500 });
  folder.addBinding(cost, "passes", { label: "sky passes", readonly: true, interval: 500 });

  const measure = async (): Promise<void> => {
    while (folder.element.isConnected) {
      const total = Object.values(await sky.measurePasses()).reduce((sum, milliseconds) => sum + milliseconds, 0);
      cost.passes = `${total.toFixed(2)} ms`;
      await new Promise((resolve) => setTimeout(resolve, REFRESH_MILLISECONDS));
    }
  };
  measure().catch(() => (cost.passes = "not timed here"));
}
