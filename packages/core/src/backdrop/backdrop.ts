import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { defineConstants, Kernel, type Shader } from "@welkin/gpu";
import type { Frame } from "../frame/frame.ts";
import type { Contribution } from "../frame/plugin.ts";
import { forPlugins } from "../shaders/plugins.ts";
import { materialCode } from "../surface/library.ts";
import { createQuads } from "../surface/quads.ts";
import fragment from "./backdrop.fragment.wgsl";
import vertex from "./backdrop.vertex.wgsl";
import exact from "./exact.wgsl";
import noCelestial from "./noCelestial.wgsl";
import plain from "./plain.wgsl";
import { RenderLists } from "./renderLists.ts";
import rich from "./rich.wgsl";
import { SkyRecord } from "./skyRecord.ts";
import skyRecord from "./skyRecord.wgsl";
import { TILES } from "./tileGrid.ts";
import tiles from "./tiles.wgsl";

const clearColor = new Color3();

/** The sky behind everything. It is drawn by meshes, so that every camera, mirror and probe shows it. */
export async function attachBackdrop(
  frame: Frame,
  plugins: readonly string[],
  celestial: Shader = noCelestial,
): Promise<Contribution> {
  const kernel = await Kernel.compile(frame.gpu, "skyRecord", forPlugins(plugins, skyRecord, celestial));
  if (frame.scene.isDisposed) throw new Error("The scene was disposed while its sky was being made.");
  const reflections = frame.arena.own(new RenderLists(frame.scene, createTiles(frame, plugins, celestial)));
  return { sceneTasks: [reflections], viewTasks: (view) => [new SkyRecord(view, kernel)] };
}

/** Makes a mesh for each kind of tile. Returns the exact kind, which draws every tile in a view with no records. */
function createTiles(frame: Frame, plugins: readonly string[], celestial: Shader): Mesh {
  const { scene, gpu } = frame;
  const showsClearColor = !plugins.includes("atmosphere");
  const create = (name: string, kind: number, ...shaders: Shader[]): Mesh =>
    createQuads(frame, name, TILES.TILE_COLUMNS * TILES.TILE_ROWS, {
      vertexSource: `${materialCode(tiles, defineConstants({ TILE_KIND: kind }))}\n${vertex.code}`,
      fragmentSource: `${materialCode(forPlugins(plugins, ...shaders))}\n${fragment.code}`,
      bind: (effect) => {
        clearColor.set(scene.clearColor.r, scene.clearColor.g, scene.clearColor.b);
        if (!scene.imageProcessingConfiguration.applyByPostProcess) clearColor.toLinearSpaceToRef(clearColor);
        effect.setColor3("clearColor", showsClearColor ? clearColor : Color3.BlackReadOnly);
        effect.setFloat("farDepth", gpu.engine.useReverseDepthBuffer ? 0 : 1);
        effect.setFloat("ditherAmplitude", gpu.targetIsEightBit ? 1 / 255 : 0);
      },
    });
  create("plain sky", TILES.PLAIN_TILE, plain);
  create("rich sky", TILES.RICH_TILE, rich, celestial);
  return create("sky", TILES.EXACT_TILE, exact, celestial);
}
