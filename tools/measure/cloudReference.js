// Renders the rays of a path-traced cloud set through the public API.

import { ballDensity } from "./ball.ts";
import { mean, relativeError } from "./measures.ts";
import { directionOf, LEAN, PHYSICAL, Rig, VOID } from "../headless/rig.js";

const SLAB = { baseMeters: 2000, topMeters: 3000 };
const BALL = { altitude: 5000, diameter: 1000, voxels: 64 };

/** Returns the mean and the worst error. */
export async function measureCloudSet({ name, anisotropy, rays }) {
  const clouds = { phase: { forward: anisotropy, backwardWeight: 0 }, powder: 0 };
  const rig = await Rig.create({
    width: 16,
    height: 16,
    fov: 0.1,
    sky: { ...PHYSICAL, atmosphere: VOID, fog: false, clouds, quality: LEAN },
  });
  const { sky, camera } = rig;
  const size = [BALL.voxels, BALL.voxels, BALL.voxels];
  const node = rig.node([0, BALL.altitude, 0], BALL.diameter);
  const ball = name === "ball" && sky.clouds.addVolume({ node, size, density: ballDensity(BALL.voxels), erosion: 0 });
  const errors = [];
  for (const { opticalDepth, sunElevation, viewElevation, viewAzimuth, offset, radiance } of rays) {
    sky.setSun({ elevation: sunElevation, azimuth: 0 });
    rig.look(viewElevation, viewAzimuth);
    if (ball) {
      ball.extinctionPerMeter = opticalDepth / BALL.diameter;
      const above = directionOf(viewElevation + 90, viewAzimuth).scale((offset * BALL.diameter) / 2);
      camera.position = node.position
        .add(above)
        .subtract(directionOf(viewElevation, viewAzimuth).scale(2 * BALL.diameter));
      sky.weather.set("clear");
    } else {
      camera.position.y = viewElevation > 0 ? SLAB.baseMeters - 500 : SLAB.topMeters + 500;
      const extinctionPerMeter = opticalDepth / (SLAB.topMeters - SLAB.baseMeters);
      sky.weather.set({ ...SLAB, cover: 1, type: 0, variation: 0, erosion: 0, cirrus: 0, extinctionPerMeter });
    }
    // The view is so narrow that its pixels are all the same ray, and their mean averages the jitter out.
    errors.push(relativeError((await rig.draw()).mean(), radiance));
  }
  return { mean: mean(errors), worst: Math.max(...errors), errors };
}
