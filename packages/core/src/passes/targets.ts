import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { RenderTargetTexture } from "@babylonjs/core/Materials/Textures/renderTargetTexture.js";
import type { ObjectRenderer } from "@babylonjs/core/Rendering/objectRenderer.js";
import type { Scene } from "@babylonjs/core/scene.js";

/** What glTF's glass shows. It is cleared to transparent, as a cut-out would be. */
const TRANSMISSION_TARGET = "opaqueSceneTexture";

const targets = new WeakMap<ObjectRenderer, RenderTargetTexture | undefined>();

/** The texture that a renderer draws for. A frame graph's has none. */
export function targetOf(scene: Scene, renderer: ObjectRenderer): RenderTargetTexture | undefined {
  if (!targets.has(renderer)) {
    const textures = scene.textures as RenderTargetTexture[];
    const target = textures.find((each) => each.isRenderTarget && each.renderPassIds === renderer.renderPassIds);
    targets.set(renderer, target);
  }
  return targets.get(renderer);
}

/** A mirror or a probe. */
export function isReflection(target: RenderTargetTexture): boolean {
  return target.isCube || "mirrorPlane" in target;
}

/** Whether a target holds a picture of the world, as opposed to a mask, data, or a cut-out of some of its meshes. */
export function showsWorld(target: RenderTargetTexture, renderer: ObjectRenderer, cameras: readonly Camera[]): boolean {
  if (target.isMulti || target.textureFormat !== Constants.TEXTUREFORMAT_RGBA) return false;
  if (isReflection(target) || target.name === TRANSMISSION_TARGET) return true;
  const { clearColor, activeCamera, renderList } = target;
  const isClearedByApp = target.skipInitialClear || target.onClearObservable.hasObservers();
  if (isClearedByApp || clearColor?.a < 1) return false;
  if (renderList?.[0]?.getMaterialForRenderPass(renderer.renderPassIds[0]!)) return false;
  // Such as a portrait for a menu, on a color that was chosen for it.
  return !(clearColor && renderList && activeCamera && !cameras.includes(activeCamera));
}
