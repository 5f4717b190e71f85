import { Logger } from "@babylonjs/core/Misc/logger.js";
import type { Scene } from "@babylonjs/core/scene.js";

/** Something in a scene that fights its sky. */
export interface Problem {
  /** What is wrong, with the name of what causes it. */
  readonly problem: string;
  readonly remedy: string;
  /** The mesh, light, material, texture or plugin, or else the scene. */
  readonly object: object;
}

/** The scene is looked over this many frames after it last gained something, by when that is set up and compiled. */
const QUIET_FRAMES = 30;

/** Finds what fights a sky, and says so once for each. */
export class Diagnosis {
  readonly checks: (() => Problem[])[] = [];
  private readonly told = new WeakMap<object, Set<string>>();
  private contents = "";
  private framesToWait = 0;

  constructor(private readonly scene: Scene) {}

  find(): Problem[] {
    return this.checks.flatMap((check) => check());
  }

  warn(): void {
    for (const { problem, remedy, object } of this.find()) {
      const told = this.told.get(object) ?? new Set();
      // A problem's figures may change, but not its remedy.
      if (!told.has(remedy)) Logger.Warn(`Welkin: ${problem} ${remedy}`);
      this.told.set(object, told.add(remedy));
    }
  }

  /** Call once a frame. A level is often loaded after the sky is made. */
  watch(pluginProblems: number): void {
    const { lights, materials, fogMode, environmentTexture, layers, cameras } = this.scene;
    const contents = [
      lights.length,
      materials.length,
      fogMode,
      environmentTexture?.uniqueId,
      layers?.length,
      cameras.length,
      pluginProblems,
    ].join();
    if (contents !== this.contents) [this.contents, this.framesToWait] = [contents, QUIET_FRAMES];
    if (--this.framesToWait === 0) this.warn();
  }
}
