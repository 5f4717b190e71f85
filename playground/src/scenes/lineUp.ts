import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { example } from "./parts/examples.ts";
import { castSunShadows } from "./parts/shadows.ts";
import { ball, SPECIMENS } from "./parts/specimens.ts";
import type { Stage } from "./setup.ts";

const ARC_METERS = 11;
const SPACING_RADIANS = 0.108;

/** Every kind of material on an arc around the camera, so that the same mist lies before each. */
export async function buildLineUp(stage: Stage): Promise<void> {
  const { scene } = stage;
  const ground = CreateGround("ground", { width: 4000, height: 4000, subdivisions: 8 }, scene);
  ground.material = await example(scene, "terrain");

  const toon = await example(scene, "toon");
  const kinds = Object.entries<(typeof SPECIMENS)[string]>({ toon: (node) => ball(node, toon), ...SPECIMENS });
  kinds.forEach(([name, build], index) => {
    const angle = SPACING_RADIANS * (index - (kinds.length - 1) / 2);
    const node = new TransformNode(name, scene);
    node.position.set(ARC_METERS * Math.sin(angle), 0.5, ARC_METERS * Math.cos(angle));
    build(node, scene);
  });
  // They only cast, as each shaded variant is one more shader to wait for.
  const shadows = castSunShadows(stage.sky.sun, [ground], 30);
  for (const mesh of scene.meshes) if (mesh.parent) shadows.addShadowCaster(mesh);
}
