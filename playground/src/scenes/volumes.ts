// Fog volumes as plain data, in which scenes bring them and designs keep them.
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import type { FogVolume, FogVolumeOptions } from "babylon-welkin/fog";
import type { Stage } from "./setup.ts";

type Triple = readonly [number, number, number];

export interface Volume {
  readonly name: string;
  readonly position: Triple;
  /** In radians, as a node has it. */
  readonly rotation?: Triple;
  readonly scaling: Triple;
  readonly fog: Omit<FogVolumeOptions, "node">;
}

export function addVolume({ scene, sky, volumes }: Stage, volume: Volume): FogVolume {
  const { name, position, rotation = [0, 0, 0], scaling, fog } = volume;
  const node = Object.assign(new TransformNode(name, scene), {
    position: new Vector3(...position),
    rotation: new Vector3(...rotation),
    scaling: new Vector3(...scaling),
  });
  const handle = sky.fog.addVolume({ ...fog, node });
  volumes.push(handle);
  node.onDisposeObservable.add(() => volumes.splice(volumes.indexOf(handle), 1));
  return handle;
}

export function readVolume(handle: FogVolume): Required<Volume> {
  const { node, shape, extinctionPerMeter, albedo, emissionPerMeter, edgeFade, falloffMeters } = handle;
  const { noise, noiseMeters, multipleScattering } = handle;
  return {
    name: node.name,
    position: node.position.asArray(),
    rotation: (node.rotationQuaternion?.toEulerAngles() ?? node.rotation).asArray(),
    scaling: node.scaling.asArray(),
    fog: {
      shape,
      extinctionPerMeter,
      albedo,
      emissionPerMeter,
      edgeFade,
      falloffMeters,
      noise,
      noiseMeters,
      multipleScattering,
    },
  };
}
