import { BoundingInfo } from "@babylonjs/core/Culling/boundingInfo.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { QuadMaterial, type QuadProgram } from "@welkin/babylon";
import type { SceneFrame } from "../frame/sceneFrame.ts";
import { SURFACE_TEXTURES } from "../slots/library.ts";
import { surfaceBinderOf } from "./surfaceBinder.ts";

/**
 * A mesh of quads that its own vertex shader places, and that lasts as long as the sky. Its vertices are all zero, so
 * that depth, glow and shadow passes draw nothing.
 */
export function createQuads(
  frame: SceneFrame,
  name: string,
  count: number,
  program: Omit<QuadProgram, "samplers">,
): Mesh {
  const { scene, arena } = frame;
  const mesh = arena.own(new Mesh(`welkin ${name}`, scene));
  const material = arena.own(
    new QuadMaterial(mesh.name, scene, {
      ...program,
      samplers: SURFACE_TEXTURES,
      bind: (effect) => {
        surfaceBinderOf(scene)?.bindOwn();
        program.bind(effect);
      },
    }),
  );
  mesh.material = material;
  mesh.setVerticesData("position", new Float32Array(12 * count));
  mesh.setIndices(Array.from({ length: count }, (_, quad) => [0, 1, 2, 2, 1, 3].map((i) => 4 * quad + i)).flat());
  mesh.setBoundingInfo(new BoundingInfo(Vector3.Zero(), Vector3.Zero()));
  mesh.alwaysSelectAsActiveMesh = mesh.infiniteDistance = mesh.doNotSerialize = true;
  mesh.isPickable = false;
  mesh.layerMask = 0xffffffff;
  // The app may be rendering already, and there is nothing to bind until the sky is made.
  mesh.setEnabled(false);
  frame.quads.push({ mesh, material });
  return mesh;
}
