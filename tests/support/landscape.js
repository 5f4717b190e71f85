import { LEAN, Rig } from "./rig.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";

/** Ground under fair weather, with a fog box off to one side. */
export async function landscape({ unit = 1, subdivisions = 1, prepare, ...options } = {}) {
  const rig = await Rig.create({
    width: 64,
    height: 36,
    hdr: false,
    prepare,
    sky: { metersPerUnit: unit, quality: LEAN },
    ...options,
  });
  const north = rig.scene.useRightHandedSystem ? -1 : 1;
  rig.camera.position.set(0, 100 / unit, 0);
  rig.camera.minZ = 1 / unit;
  rig.camera.setTarget(new Vector3(0, 200 / unit, (1000 * north) / unit));
  rig.ground = CreateGround("ground", { width: 20_000 / unit, height: 20_000 / unit, subdivisions }, rig.scene);
  rig.ground.material = rig.matte();
  rig.ground.material.albedoColor.setAll(0.2);
  rig.sky.fog.addVolume({ node: rig.node([60 / unit, 80 / unit, (200 * north) / unit], 80 / unit) });
  return rig;
}
