// Reads baked panoramas by direction, and compares them with the screen.

import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Picture } from "../headless/picture.ts";

/** The color along a vector that points east, up and north. */
export function colorAlong({ width, height, rgb }, { x, y, z }) {
  const across = width * (0.5 + Math.atan2(x, z) / (2 * Math.PI)) - 0.5;
  const down = (height * Math.atan2(Math.hypot(x, z), y)) / Math.PI - 0.5;
  const color = [0, 0, 0];
  for (const column of [Math.floor(across), Math.floor(across) + 1]) {
    for (const row of [Math.floor(down), Math.floor(down) + 1]) {
      const weight = (1 - Math.abs(across - column)) * (1 - Math.abs(down - row));
      const texel = Math.min(Math.max(row, 0), height - 1) * width + ((column + width) % width);
      for (const channel of color.keys()) color[channel] += weight * rgb[3 * texel + channel];
    }
  }
  return color;
}

/** Radiance summed over the sphere. */
export function energyOf({ width, height, rgb }) {
  const energy = [0, 0, 0];
  const edge = (row) => Math.cos((Math.PI * row) / height);
  rgb.forEach((radiance, index) => {
    const row = Math.floor(index / (3 * width));
    energy[index % 3] += (radiance * (edge(row) - edge(row + 1)) * 2 * Math.PI) / width;
  });
  return energy;
}

/** A panorama as a rig's camera would see it. */
export function seenBy({ camera, scene, engine }, panorama) {
  const picture = new Picture(engine.getRenderWidth(), engine.getRenderHeight());
  const { width, height } = picture;
  const north = scene.useRightHandedSystem ? -1 : 1;
  const pixel = (2 * Math.tan(camera.fov / 2)) / height;
  for (let index = 0; index < width * height; index++) {
    const [x, y] = [(index % width) + 0.5 - width / 2, height / 2 - Math.floor(index / width) - 0.5];
    const direction = camera.getDirection(new Vector3(x * pixel, y * pixel, north));
    direction.z *= north;
    picture.rgb.set(colorAlong(panorama, direction), 3 * index);
  }
  return picture;
}

/** The relative errors of each channel's mean in a grid of cells: the mean one and the worst. */
export function cellErrors(picture, reference, cells = 4) {
  const errors = Array.from({ length: cells * cells }, (_, index) => {
    const [x, y] = [index % cells, Math.floor(index / cells)];
    const cell = [x, y, x + 1, y + 1].map((edge) => edge / cells);
    const expected = reference.mean(...cell);
    return picture.mean(...cell).map((value, channel) => Math.abs(value / expected[channel] - 1));
  }).flat();
  return { mean: errors.reduce((sum, error) => sum + error) / errors.length, worst: Math.max(...errors) };
}
