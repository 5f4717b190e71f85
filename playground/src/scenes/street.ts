import { ClusteredLightContainer } from "@babylonjs/core/Lights/Clustered/clusteredLightContainer.js";
import "@babylonjs/core/Lights/Clustered/clusteredLightingSceneComponent.js";
import { Light } from "@babylonjs/core/Lights/light.js";
import { ShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
import { SpotLight } from "@babylonjs/core/Lights/spotLight.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Material } from "@babylonjs/core/Materials/material.js";
import { earthy, glowing, matte, paint } from "./parts/materials.ts";
import { hash } from "./parts/noise.ts";
import type { Stage } from "./setup.ts";

const LAMPS = 32;
const LAMP_SPACING = 7;
const SODIUM = new Color3(1, 0.56, 0.2);
const CAR_METERS_PER_SECOND = 7;

type Triple = readonly [number, number, number];

function block({ scene }: Stage, [width, height, depth]: Triple, place: Triple, material: Material): Mesh {
  const mesh = Object.assign(CreateBox("block", { width, height, depth, wrap: true }, scene), {
    material,
    receiveShadows: true,
  });
  mesh.position.set(...place);
  return mesh;
}

export function buildStreet(stage: Stage): void {
  const { scene } = stage;
  block(
    stage,
    [400, 1, 600],
    [0, -0.5, 100],
    Object.assign(earthy(matte(scene, 0.07, 0.07, 0.075), 150), { roughness: 0.45, metallicF0Factor: 1 }),
  );
  for (let kind = 0; kind < 3; kind++) {
    const facade = matte(scene, 0.2 + 0.06 * kind, 0.18, 0.15);
    facade.emissiveColor = new Color3(0.9, 0.62, 0.3);
    facade.emissiveTexture = paint(scene, 1, (u, v) => {
      const isWindow = Math.abs(((6 * u) % 1) - 0.5) < 0.2 && Math.abs(((5 * v) % 1) - 0.5) < 0.25;
      return new Array<number>(3).fill(
        isWindow ? Math.max(0, 2.4 * hash(Math.floor(6 * u) + 9 * kind, Math.floor(5 * v)) - 1.5) : 0,
      );
    });
    for (let i = kind; i < 30; i += 3) {
      const height = 13 + 7 * hash(i, 5);
      block(stage, [14, height, 15], [i % 2 ? 17 : -17, height / 2, 8 * i - 10], facade);
    }
  }
  driveCar(stage, standLamps(stage));
}

/** Returns the posts. */
function standLamps(stage: Stage): Mesh[] {
  const { scene, sky } = stage;
  const [iron, bulb] = [matte(scene, 0.03, 0.03, 0.03), glowing(scene, SODIUM.scale(12))];
  const lights: SpotLight[] = [];
  const posts = Array.from({ length: LAMPS }, (_, i) => {
    const [side, z] = [i % 2 ? 1 : -1, LAMP_SPACING * i + 6];
    const light = new SpotLight("lamp", new Vector3(5.2 * side, 6.3, z), Vector3.Down(), 2.1, 1, scene, true);
    lights.push(Object.assign(light, { diffuse: SODIUM, specular: SODIUM, intensity: 420, range: 22 }));
    sky.fog.addLight(light);
    block(stage, [0.5, 0.1, 0.25], [5.2 * side, 6.42, z], bulb);
    block(stage, [1.7, 0.1, 0.12], [5.8 * side, 6.52, z], iron);
    return block(stage, [0.14, 6.5, 0.14], [6.6 * side, 3.25, z], iron);
  });
  // A material takes only a few lights one by one.
  new ClusteredLightContainer("lamps", lights, scene);
  return posts;
}

function driveCar(stage: Stage, posts: Mesh[]): void {
  const { scene, sky } = stage;
  const paintwork = Object.assign(matte(scene, 0.2, 0.02, 0.02), { roughness: 0.3 });
  const car = block(stage, [1.8, 0.7, 4.2], [-2, 0.6, 0], paintwork);
  block(stage, [1.55, 0.55, 2.1], [0, 0.6, 0.3], paintwork).parent = car;
  const walker = block(stage, [0.45, 1.75, 0.3], [-0.6, 0.87, 13], matte(scene, 0.03, 0.03, 0.04));
  for (const side of [-0.62, 0.62]) {
    block(stage, [0.3, 0.14, 0.05], [side, 0.08, -2.1], glowing(scene, new Color3(20, 22, 25))).parent = car;
    const light = new SpotLight("headlight", new Vector3(side, 0.08, -2.2), new Vector3(0, -0.03, -1), 0.75, 1, scene);
    Object.assign(light, {
      parent: car,
      diffuse: new Color3(0.8, 0.9, 1),
      intensity: 130,
      range: 70,
      falloffType: Light.FALLOFF_GLTF,
    });
    Object.assign(light, { shadowMinZ: 0.3, shadowMaxZ: 70 });
    const shadows = Object.assign(new ShadowGenerator(512, light), { usePercentageCloserFiltering: true });
    for (const mesh of [walker, ...posts]) shadows.addShadowCaster(mesh);
    sky.fog.addLight(light);
  }
  let driven = 0;
  scene.onBeforeRenderObservable.add(() => {
    driven += (CAR_METERS_PER_SECOND * scene.getEngine().getDeltaTime()) / 1000;
    car.position.z = 90 - ((66 + driven) % 110);
  });
}
