import { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import { CreatePlane } from "@babylonjs/core/Meshes/Builders/planeBuilder.js";

/** Of the distance, from one plane to the next. It keeps their depths distinct. */
const GAP = 1e-3;
/** In distances. It fills a view up to 150° wide. */
const SIDE = 8;

/**
 * Opaque planes of a plain PBR material that each fill the view. Returns the material, and `show`, which leaves that
 * many of them enabled.
 */
export function stackPlanes({ scene, camera }, meters, count) {
  const material = Object.assign(new PBRMaterial("plain", scene), { metallic: 0, roughness: 0.5 });
  const planes = Array.from({ length: count }, (_, i) => {
    const plane = Object.assign(CreatePlane("plane", { size: SIDE * meters }, scene), { material, parent: camera });
    plane.position.z = meters * (1 - GAP * i);
    return plane;
  });
  // From the farthest, so that the depth test spares no pixel.
  scene.setRenderingOrder(0, (a, b) => b.getMesh().position.z - a.getMesh().position.z);
  return { material, show: (shown) => planes.forEach((plane, i) => plane.setEnabled(i < shown)) };
}
