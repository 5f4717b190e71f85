import type { SceneFrame } from "../frame/sceneFrame.ts";
import { leadingCameras } from "../passes/cameras.ts";
import type { Problem } from "./diagnosis.ts";

/** No land or sea floor lies lower than this fraction of the radius. */
const DEEPEST = 0.01;

/** Where a scene's cameras and its sky disagree on the shape of the world. */
export function globeProblemsOf({ scene, world: { figure }, index }: SceneFrame): Problem[] {
  if (!figure) {
    const cameras = scene.cameras.filter((camera) => camera.getClassName() === "GeospatialCamera");
    return cameras.map((camera) => ({
      problem: `The geospatial camera "${camera.name}" goes around a planet, but the sky is a flat world's, and stands sideways.`,
      remedy: 'Create the sky with globe: true, or globe: { ellipsoid: "wgs84" }.',
      object: camera,
    }));
  }
  // An app can place its camera by the sky's own helpers only once it has the sky, which has had one frame by then.
  return (index > 1 ? leadingCameras(scene) : []).flatMap((camera) => {
    const meters = figure.equatorMeters - camera.globalPosition.length() * figure.metersPerUnit;
    if (meters < DEEPEST * figure.equatorMeters) return [];
    return {
      problem: `The camera "${camera.name}" is ${Math.round(meters / 1000)} km under the surface of the globe.`,
      remedy:
        "Place it with sky.globe.positionAt, or give the sky the scene's atmosphere.planetRadiusKm and metersPerUnit.",
      object: camera,
    };
  });
}
