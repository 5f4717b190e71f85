// The Earth's colors. Its coasts are Natural Earth's, which are in the public domain. The rest is made up.

import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import { Texture } from "@babylonjs/core/Materials/Textures/texture.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { feature } from "topojson-client";
import atlas from "world-atlas/land-50m.json" with { type: "json" };
import { noise, ramp } from "./noise.ts";

const [WIDTH, HEIGHT] = [2048, 1024];
const [SEA, FOREST, GRASS, SAND, ROCK, ICE] = [
  new Color3(0.004, 0.011, 0.03),
  new Color3(0.035, 0.07, 0.015),
  new Color3(0.12, 0.13, 0.035),
  new Color3(0.44, 0.28, 0.11),
  new Color3(0.17, 0.11, 0.06),
  new Color3(0.75, 0.78, 0.82),
];
const SEA_ROUGHNESS = 0.45;

/** The dry lands: the longitude and the latitude of each, and how far it reaches each way, in degrees. */
const DESERTS = [
  [8, 23.5, 31, 12],
  [46, 25, 16, 14],
  [63, 37, 17, 13],
  [95, 39, 23, 9],
  [131, -25, 19, 9],
  [19, -25, 8, 9],
  [45, 7, 8, 7],
  [-111, 34, 11, 12],
  [-69, -30, 4, 20],
] as const;

/** Flags the texels inside the coasts, by the even-odd rule along each row. */
function rasterizeLand(): Uint8Array {
  const topology = atlas as unknown as Parameters<typeof feature>[0];
  const { features } = feature(topology, topology.objects["land"]!) as GeoJSON.FeatureCollection<GeoJSON.MultiPolygon>;
  const flips = new Uint8Array(WIDTH * HEIGHT);
  // Each edge flips the columns that it crosses from there to the south pole, so a coast may cross the antimeridian.
  for (const ring of features.flatMap(({ geometry }) => geometry.coordinates.flat())) {
    for (let i = 1; i < ring.length; i++) {
      const [[x0, y0], [x1, y1]] = [ring[i - 1], ring[i]] as [[number, number], [number, number]];
      const span = ((x1 - x0 + 540) % 360) - 180;
      const [from, to] = [x0, x0 + span].map((degrees) => (degrees / 360 + 0.5) * WIDTH - 0.5) as [number, number];
      for (let column = Math.ceil(Math.min(from, to)); column < Math.max(from, to); column++) {
        const latitude = y0 + ((y1 - y0) * (column - from)) / (to - from);
        const row = Math.round((0.5 - latitude / 180) * HEIGHT);
        if (row < HEIGHT) flips[row * WIDTH + ((column + WIDTH) % WIDTH)]! ^= 1;
      }
    }
  }
  for (let i = WIDTH; i < flips.length; i++) flips[i]! ^= flips[i - WIDTH]!;
  return flips;
}

function landColor(longitude: number, latitude: number): Color3 {
  const [x, y] = [longitude + 180, latitude + 90];
  const broad = noise(x / 9, y / 6) + 0.5 * noise(x / 3, y / 2.2);
  const fine = noise(x / 1.1, y / 0.9) + 0.7 * noise(x / 0.43, y / 0.37);
  const toDesert = Math.min(
    ...DESERTS.map(([east, north, wide, high]) => Math.hypot((longitude - east) / wide, (latitude - north) / high)),
  );
  const dryness = 1 - toDesert + 0.17 * broad + 0.06 * fine;
  const plants = Color3.Lerp(FOREST, GRASS, ramp(-1.3, 0, dryness + 0.25 * fine));
  const bare = Color3.Lerp(
    ROCK,
    SAND,
    ramp(-0.9, 0.5, broad + 0.5 * fine + dryness - ramp(28, 42, Math.abs(latitude))),
  );
  const land = Color3.Lerp(
    Color3.Lerp(plants, bare, ramp(-0.1, 0.3, dryness)),
    ROCK,
    0.6 * ramp(60, 72, latitude + 5 * broad),
  );
  const ofGreenland = ramp(1.1, 0.9, Math.hypot((longitude + 41) / 21, (latitude - 73) / 14));
  return Color3.Lerp(land, ICE, Math.max(ofGreenland, ramp(74, 78, latitude + 3 * fine), Number(latitude < -60)));
}

/** Its albedo, and a texture with its roughness in green, by longitude from -180 and by latitude from the north. */
export function paintEarth(scene: Scene): { albedo: RawTexture; roughness: RawTexture } {
  const isLand = rasterizeLand();
  const [colors, roughness] = [
    new Uint8Array(4 * isLand.length).fill(255),
    new Uint8Array(4 * isLand.length).fill(255),
  ];
  for (let i = 0; i < isLand.length; i++) {
    const [longitude, latitude] = [
      360 * (((i % WIDTH) + 0.5) / WIDTH - 0.5),
      180 * (0.5 - (Math.floor(i / WIDTH) + 0.5) / HEIGHT),
    ];
    const ofPackIce = latitude > 72 ? ramp(79, 80, latitude + 4 * noise(longitude / 12 + 15, latitude / 2, 30)) : 0;
    const color = isLand[i] ? landColor(longitude, latitude) : Color3.Lerp(SEA, ICE, ofPackIce);
    colors.set(color.toGammaSpace().scale(255).asArray(), 4 * i);
    if (!isLand[i] && ofPackIce === 0) roughness[4 * i + 1] = 255 * SEA_ROUGHNESS;
  }
  const [albedo, ofRoughness] = [colors, roughness].map((texels) =>
    Object.assign(RawTexture.CreateRGBATexture(texels, WIDTH, HEIGHT, scene, true), {
      wrapU: Texture.WRAP_ADDRESSMODE,
    }),
  );
  return { albedo: albedo!, roughness: ofRoughness! };
}
