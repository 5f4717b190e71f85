import { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import type { Light } from "@babylonjs/core/Lights/light.js";
import type { Stage } from "../setup.ts";

/** A glTF file gives its lights in lux and candela. Its sun gives way to the sky's, and its lamps are scaled as that is. */
export function adoptLights({ sky }: Stage, lights: readonly Light[]): void {
  for (const light of [...lights]) {
    if (light instanceof DirectionalLight) light.dispose();
    else sky.addPhysicalLight(light);
  }
}
