// Renders a voxel cloud through the public API, as the images of a path-traced table see it.

import { LEAN, PHYSICAL, Rig, VOID } from "../headless/rig.js";

import { Matrix } from "@babylonjs/core/Maths/math.vector.js";

/** The eye looks north at the box's center from this far, and the image covers the box's middle plane. */
export const AWAY_METERS = 12_000;
const ALTITUDE = 5000;
/** Pixels a side for each of the table's. */
const SUPERSAMPLING = 3;

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** For each image: the summed absolute difference over the summed radiance. `clouds` is the sky's option. */
export async function measureCloudImages({ size, meters, extinctionPerMeter, columns, rows, images }, clouds) {
  const fov = 2 * Math.atan(meters[1] / 2 / AWAY_METERS);
  const sky = { ...PHYSICAL, atmosphere: VOID, fog: false, clouds: { ...clouds, powder: 0 }, quality: LEAN };
  const rig = await Rig.create({ width: SUPERSAMPLING * columns, height: SUPERSAMPLING * rows, sky });
  // The table's pixels need not be square.
  rig.camera.freezeProjectionMatrix(Matrix.PerspectiveFovLH(fov, meters[0] / meters[1], 1, 0, true));
  rig.stand(0, ALTITUDE, -AWAY_METERS);
  const node = rig.node([0, ALTITUDE, 0], meters);
  rig.sky.clouds.addVolume({ node, size, density: extinctionPerMeter, extinctionPerMeter: 1, erosion: 0 });
  const errors = [];
  for (const { sunElevation, sunAzimuth, radiance } of images) {
    rig.sky.setSun({ elevation: sunElevation, azimuth: sunAzimuth });
    const picture = await rig.settled();
    const differences = radiance.map((traced, i) => {
      const [x, y] = [SUPERSAMPLING * (i % columns), SUPERSAMPLING * Math.floor(i / columns)];
      const block = Array.from({ length: SUPERSAMPLING ** 2 }, (_, j) => {
        return picture.at(x + (j % SUPERSAMPLING), y + Math.floor(j / SUPERSAMPLING))[1];
      });
      return Math.abs(sum(block) / block.length - traced);
    });
    errors.push(sum(differences) / sum(radiance));
  }
  return errors;
}
