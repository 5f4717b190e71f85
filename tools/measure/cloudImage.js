// Images of a voxel cloud: path-traced, and rendered through the public API.

import { directionOf, LEAN, PHYSICAL, Rig, VOID } from "../headless/rig.js";

import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";

/** The eye looks north at the box's center from this far, and the image covers the box's middle plane. */
const AWAY_METERS = 12_000;
const ALTITUDE = 5000;
/** An image is rendered at least this wide, and averaged down to the table's pixels. */
const LEAST_WIDTH = 60;
/** Rays a side in each pixel that is traced. */
const TRACED_RAYS = 6;

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** A table like `cumulus.json`, of a grid in `side` × `side` pixels under suns of an elevation and an azimuth. */
export function traceCloudImages(grid, suns, lobe, side, paths) {
  const [width, height, depth] = grid.meters;
  const across = (pixel, ray) => (pixel + (ray + 0.5) / TRACED_RAYS) / side - 0.5;
  const images = suns.map(([sunElevation, sunAzimuth]) => {
    const sun = directionOf(sunElevation, sunAzimuth);
    const rays = Array.from({ length: (side * TRACED_RAYS) ** 2 }, (_, i) => {
      const [pixel, ray] = [Math.floor(i / TRACED_RAYS ** 2), i % TRACED_RAYS ** 2];
      const x = width * across(pixel % side, ray % TRACED_RAYS);
      const y = -height * across(Math.floor(pixel / side), Math.floor(ray / TRACED_RAYS));
      const near = 1 - depth / 2 / AWAY_METERS;
      const start = new Vector3(width / 2 + near * x, height / 2 + near * y, 0);
      return { sun, start, view: new Vector3(x, y, AWAY_METERS).normalize() };
    });
    const radiance = new Array(side ** 2).fill(0);
    grid.trace(rays, lobe, paths / TRACED_RAYS ** 2).forEach(([traced], i) => {
      radiance[Math.floor(i / TRACED_RAYS ** 2)] += traced / TRACED_RAYS ** 2;
    });
    return { sunElevation, sunAzimuth, radiance };
  });
  return { ...grid, columns: side, rows: side, images };
}

/** For each image: the summed absolute difference over the summed radiance. `clouds` is the sky's option. */
export async function measureCloudImages({ size, meters, extinctionPerMeter, columns, rows, images }, clouds) {
  const scale = Math.ceil(LEAST_WIDTH / columns);
  const fov = 2 * Math.atan(meters[1] / 2 / AWAY_METERS);
  const sky = { ...PHYSICAL, atmosphere: VOID, fog: false, clouds: { ...clouds, powder: 0 }, quality: LEAN };
  const rig = await Rig.create({ width: scale * columns, height: scale * rows, sky });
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
      const [x, y] = [scale * (i % columns), scale * Math.floor(i / columns)];
      const block = Array.from({ length: scale ** 2 }, (_, j) => {
        return picture.at(x + (j % scale), y + Math.floor(j / scale))[1];
      });
      return Math.abs(sum(block) / block.length - traced);
    });
    errors.push(sum(differences) / sum(radiance));
  }
  return errors;
}
