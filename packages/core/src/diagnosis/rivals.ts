// What a scene had for a sky, a sun and fog before it had Welkin.

import type { Light } from "@babylonjs/core/Lights/light.js";
import type { BaseTexture } from "@babylonjs/core/Materials/Textures/baseTexture.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { SceneFrame } from "../frame/sceneFrame.ts";
import type { Problem } from "./diagnosis.ts";

/** As in Babylon's `Texture` and `Scene`, which a sky need not import. */
const SKYBOX_MODE = 5;
const FOGMODE_NONE = 0;

/** By each of the ways in which Babylon's helpers and manual make one. */
export function isSkybox(mesh: AbstractMesh): boolean {
  const { material } = mesh;
  const { reflectionTexture } = (material ?? {}) as { reflectionTexture?: BaseTexture | null };
  return (
    material?.getClassName() === "SkyMaterial" ||
    reflectionTexture?.coordinatesMode === SKYBOX_MODE ||
    mesh.name === "BackgroundSkybox" ||
    (mesh.parent !== null && "fovMultiplier" in mesh.parent) ||
    (mesh.infiniteDistance && surroundsItsOrigin(mesh))
  );
}

/** Unlike a distant planet or a ring of mountains, which may follow the camera too. */
function surroundsItsOrigin(mesh: AbstractMesh): boolean {
  const { x, y, z } = mesh.getBoundingInfo().boundingBox.extendSize.multiply(mesh.scaling);
  const least = Math.min(Math.abs(x), Math.abs(y), Math.abs(z));
  return least > 0.4 * Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) && mesh.position.length() < least;
}

export function rivalsOf(frame: SceneFrame): Problem[] {
  return [...(frame.library.fills("airAndGround") ? otherSkies(frame) : []), ...otherLights(frame), ...otherFog(frame)];
}

function otherSkies({ scene, answers }: SceneFrame): Problem[] {
  const problems: Problem[] = [];
  const orKeep = "To keep it behind the clouds, give it infiniteDistance and create the sky with atmosphere: false.";
  for (const mesh of scene.meshes) {
    if (!mesh.isVisible || !mesh.isEnabled() || !isSkybox(mesh)) continue;
    const isHelpers = mesh.name === "BackgroundSkybox";
    problems.push({
      problem: `The ${isHelpers ? "environment helper's " : ""}skybox "${mesh.name}" hides the sky.`,
      remedy: isHelpers ? "Dispose the helper, or leave out createDefaultEnvironment." : `Dispose it. ${orKeep}`,
      object: mesh,
    });
  }
  const { environmentTexture } = scene;
  if (environmentTexture && !answers.lightsScene) {
    problems.push({
      problem: `The environment texture "${environmentTexture.name}" lights the scene in place of the sky, at any hour.`,
      remedy: "Set scene.environmentTexture to null.",
      object: environmentTexture,
    });
  }
  // A scene has the list once it has had a layer.
  for (const layer of (scene.layers as typeof scene.layers | undefined) ?? []) {
    if (!layer.isBackground || !layer.isEnabled) continue;
    const remedy = "Dispose it, or call sky.setView(camera, { hasBackdrop: false }).";
    problems.push({ problem: `The sky hides the background layer "${layer.name}".`, remedy, object: layer });
  }
  const addon = scene.getExternalData<{ name: string; isEnabled(): boolean }>("atmosphere");
  if (addon?.isEnabled?.()) {
    const problem = `Babylon's atmosphere addon "${addon.name}" draws a second sky, and drives the sun.`;
    problems.push({ problem, remedy: "Dispose it.", object: addon });
  }
  return problems;
}

function otherLights({ scene, lights, library }: SceneFrame): Problem[] {
  const isShining = (light: Light): boolean => light.isEnabled() && light.intensity > 0;
  const isMeant = (light: Light): boolean => light === lights.key || lights.physical.roster.get(light) !== undefined;
  const rivals = scene.lights.filter((light) => isShining(light) && !isMeant(light));
  return rivals.flatMap((light) => {
    const named = `"${light.name}", of intensity ${Number(light.intensity.toPrecision(3))},`;
    if (light.getClassName() === "DirectionalLight") {
      const remedy = "Dispose it, or pass it to createSky as `sun`, which keeps its direction and its shadows.";
      return { problem: `The directional light ${named} is a second sun.`, remedy, object: light };
    }
    if (light.getClassName() !== "HemisphericLight" || !library.fills("airAndGround")) return [];
    const problem = `The hemispheric light ${named} adds to the sky's own light, and shines at night.`;
    return { problem, remedy: "Dispose it.", object: light };
  });
}

function otherFog({ scene }: SceneFrame): Problem[] {
  if (!scene.fogEnabled || scene.fogMode === FOGMODE_NONE) return [];
  const remedy = "Set it to Scene.FOGMODE_NONE, and give the sky the same fog with fog: { extinctionPerMeter }.";
  return [{ problem: "scene.fogMode is set, but materials take the sky's fog in its place.", remedy, object: scene }];
}
