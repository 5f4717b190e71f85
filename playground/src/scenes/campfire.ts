import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { Color3, Color4 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateCylinder } from "@babylonjs/core/Meshes/Builders/cylinderBuilder.js";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { CreateIcoSphere } from "@babylonjs/core/Meshes/Builders/icoSphereBuilder.js";
import { ParticleSystem } from "@babylonjs/core/Particles/particleSystem.js";
import "@babylonjs/core/Particles/particleSystemComponent.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { earthy, matte, paint } from "./parts/materials.ts";
import { hash, noise } from "./parts/noise.ts";
import { plantPines, scatter } from "./parts/trees.ts";
import type { Stage } from "./setup.ts";

export function buildCampfire({ scene, sky }: Stage): void {
  CreateGround("ground", { width: 2000, height: 2000, subdivisions: 8 }, scene).material = earthy(
    matte(scene, 0.1, 0.09, 0.05),
    400,
  );
  plantPines(
    scene,
    scatter(12, 8).filter((place) => place.length() > 11),
  );
  buildHearth(scene);

  // The light is for the surfaces. The fog takes its glow from the flames themselves.
  const light = Object.assign(new PointLight("fire", new Vector3(0, 0.8, 0), scene), {
    diffuse: new Color3(1, 0.42, 0.12),
  });
  scene.onBeforeRenderObservable.add(() => (light.intensity = 55 + 18 * noise(scene.getFrameId() / 7, 0.5)));
  sky.fog.addParticles(lightFlames(scene), { strength: 7 });
}

function buildHearth(scene: Scene): void {
  const [wood, stone] = [matte(scene, 0.03, 0.018, 0.01), matte(scene, 0.16, 0.15, 0.14)];
  for (let i = 0; i < 13; i++) {
    const angle = (2 * Math.PI * i) / 13;
    const rock = Object.assign(CreateIcoSphere("rock", { radius: 0.15 + 0.06 * hash(i, 1), subdivisions: 1 }, scene), {
      material: stone,
    });
    rock.position.set(0.8 * Math.sin(angle), 0.05, 0.8 * Math.cos(angle));
    rock.rotation.set(i, 2 * i, 0);
    if (i % 2) continue;
    const log = Object.assign(CreateCylinder("log", { height: 0.85, diameter: 0.11, tessellation: 7 }, scene), {
      material: wood,
    });
    log.position.set(0.28 * Math.sin(angle), 0.26, 0.28 * Math.cos(angle));
    log.rotation.set(-0.75, angle, 0);
  }
}

function lightFlames(scene: Scene): ParticleSystem {
  const flames = new ParticleSystem("flames", 400, scene);
  flames.particleTexture = paint(scene, 1, (u, v) => [1, 1, 1, Math.max(0, 1 - 2 * Math.hypot(u - 0.5, v - 0.5)) ** 2]);
  flames.emitter = new Vector3(0, 0.2, 0);
  flames.createBoxEmitter(
    new Vector3(-0.15, 1, -0.15),
    new Vector3(0.15, 1, 0.15),
    new Vector3(-0.2, 0, -0.2),
    new Vector3(0.2, 0.1, 0.2),
  );
  Object.assign(flames, {
    emitRate: 260,
    minLifeTime: 0.3,
    maxLifeTime: 0.85,
    minSize: 0.14,
    maxSize: 0.36,
    minScaleY: 1.2,
    maxScaleY: 2,
  });
  Object.assign(flames, {
    minEmitPower: 0.7,
    maxEmitPower: 1.5,
    preWarmCycles: 100,
    blendMode: ParticleSystem.BLENDMODE_ADD,
  });
  Object.assign(flames, {
    color1: new Color4(1, 0.62, 0.22, 1),
    color2: new Color4(1, 0.45, 0.1, 1),
    colorDead: new Color4(0.8, 0.15, 0, 0),
  });
  flames.start();
  return flames;
}
