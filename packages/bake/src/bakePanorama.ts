import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { elevationOf, Still, type SceneFrame, type Sky } from "@welkin/core";
import { checkInService, hasMethods, refusal } from "@welkin/settings";
import { Downsampler } from "./equirect.ts";
import { checkOptions, type BakeOptions } from "./options.ts";
import type { BakedPanorama, BakedSun } from "./panorama.ts";
import { TEXEL_FLOATS, TileRenderer } from "./tileRenderer.ts";
import { tilesOf, type Tile } from "./tiles.ts";

/** A narrower panorama is filtered down from this width, as one ray would not stand for its texels. */
const LEAST_RENDERED_WIDTH = 256;
/** Enough for the largest cube of an `.env`. */
const WIDEST_ENVIRONMENT = 2048;
/** How often a bake starts, if the app keeps changing the sky under it. */
const MOST_ATTEMPTS = 4;

const bakes = new WeakMap<Sky, Still>();

/**
 * Renders the sky in every direction, converged, as an HDR screen with no tone mapping shows it. The weather stands
 * still until it is done. The scene's render loop, if there is one, goes on.
 */
export async function bakePanorama(sky: Sky, options: BakeOptions = {}): Promise<BakedPanorama> {
  if (!hasMethods(sky, "setSun")) throw refusal("bakePanorama", sky, "what createSky resolved to");
  checkInService(sky, "bakePanorama");
  const { width, position, onProgress, signal } = checkOptions(options);
  if (bakes.get(sky)?.isAborted === false)
    throw new Error("This sky is being baked already. Wait for that bake, or abort it first.");
  const still = new Still(sky, position && new Vector3(position.x, position.y, position.z), signal);
  bakes.set(sky, still);
  try {
    const renderer = await TileRenderer.create(still);
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const panorama = await bakeOnce(still, renderer, width, onProgress);
      if (panorama) return panorama;
    }
    throw new Error(
      `The sky changed during the bake, ${MOST_ATTEMPTS} times over. Leave its sun, weather and settings alone until the bake is done.`,
    );
  } finally {
    if (bakes.get(sky) === still) bakes.delete(sky);
    still.dispose();
  }
}

/** Gives nothing if the sky changes before the last tile. */
async function bakeOnce(
  still: Still,
  renderer: TileRenderer,
  width: number,
  onProgress: BakeOptions["onProgress"],
): Promise<BakedPanorama | undefined> {
  await still.catchUp();
  const sun = sunOf(still.frame);
  const renderedWidth = Math.max(width, LEAST_RENDERED_WIDTH);
  const rendered = { width: renderedWidth, height: renderedWidth / 2 };
  const whole = new Downsampler(rendered, width);
  const environment = new Downsampler(rendered, Math.min(width, WIDEST_ENVIRONMENT));
  const tiles = tilesOf(renderedWidth);
  for (const [index, tile] of tiles.entries()) {
    const texels = await renderer.render(tile);
    if (still.isOutdated) return undefined;
    blend(tile, texels, renderedWidth, whole, environment);
    onProgress?.((index + 1) / tiles.length);
  }
  return { ...whole.image, sun, environment: { ...environment.image, sun } };
}

function blend(tile: Tile, texels: Float32Array, width: number, whole: Downsampler, environment: Downsampler): void {
  const { columns, rows } = tile;
  let offset = 0;
  rows.weights.forEach((down, row) => {
    columns.weights.forEach((across, column) => {
      const x = (columns.first + column + width) % width;
      whole.add(x, rows.first + row, across * down, texels, offset);
      environment.add(x, rows.first + row, across * down, texels, offset + 3);
      offset += TEXEL_FLOATS;
    });
  });
}

function sunOf({ lights }: SceneFrame): BakedSun {
  const { key, keyDirection } = lights;
  return {
    direction: key.direction.asArray(),
    color: key.diffuse.scale(key.intensity).asArray(),
    elevation: elevationOf(keyDirection),
    azimuth: ((Math.atan2(keyDirection.x, keyDirection.z) * 180) / Math.PI + 360) % 360,
  };
}
