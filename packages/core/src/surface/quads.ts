import { QuadMesh, type QuadProgram } from "@welkin/babylon";
import type { SceneFrame } from "../frame/sceneFrame.ts";
import { SURFACE_TEXTURES } from "../slots/library.ts";
import { surfaceBinderOf } from "./surfaceBinder.ts";

/** Quads that read the sky, and last as long as it does. */
export function createQuads(
  frame: SceneFrame,
  name: string,
  count: number,
  program: Omit<QuadProgram, "samplers">,
): QuadMesh {
  const { scene, arena } = frame;
  const mesh = new QuadMesh(`welkin ${name}`, scene, count, {
    ...program,
    samplers: SURFACE_TEXTURES,
    bind: (effect) => {
      surfaceBinderOf(scene)?.bindOwn();
      program.bind(effect);
    },
  });
  frame.quads.push(mesh);
  return arena.own(mesh);
}
