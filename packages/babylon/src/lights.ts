import type { ClusteredLightContainer } from "@babylonjs/core/Lights/Clustered/clusteredLightContainer.js";
import type { Light } from "@babylonjs/core/Lights/light.js";
import type { SpotLight } from "@babylonjs/core/Lights/spotLight.js";
import type { Effect } from "@babylonjs/core/Materials/effect.js";
import type { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import { has } from "./misses.ts";

/** The container that lights surfaces on a light's behalf, if it is in one. */
export function clusterOf(light: Light): ClusteredLightContainer | null {
  if (!has(light, "Light", "_clusteredContainer", "lamps in fog ignore their ClusteredLightContainer")) return null;
  return light._clusteredContainer as ClusteredLightContainer | null;
}

/** An effect that takes what a light gives it, and keeps nothing. */
const NO_EFFECT = { setMatrix: (): void => {}, setTexture: (): void => {} } as unknown as Effect;

/** A spot light's `projectionTextureMatrix`, which Babylon brings up to date only as it binds the light to an effect. */
export function cookieMatrixOf(spot: SpotLight): Matrix {
  spot.transferTexturesToEffect(NO_EFFECT, "");
  return spot.projectionTextureMatrix;
}
