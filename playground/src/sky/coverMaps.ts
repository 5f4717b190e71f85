// Maps of a layer's cover: a square around the camera, or the whole of a globe.
import type { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { CoverMap } from "babylon-welkin/weather";
import type { Look, SavedMap } from "../design/look.ts";
import { DEGREE, type Stage } from "../scenes/index.ts";

const FLAT = { width: 160, height: 160, sizeMeters: 80_000 };
const GLOBE = { width: 512, height: 256 };
/** A dropped picture is scaled down to this width. */
const WIDEST_PICTURE = 1024;
/** The fraction of the brush's radius that it paints in full. */
const HARDNESS = 0.6;

type Pixels = Pick<Parameters<CoverMap["paint"]>[0], "cover" | "width" | "height">;

const coverIn = ({ cover }: SavedMap): Float32Array =>
  Float32Array.from(atob(cover), (byte) => byte.charCodeAt(0) / 255);

export const savedMapOf = (look: Look, layer: number): SavedMap | undefined =>
  look.weather.maps.find((map) => map.layer === layer);

export const mapOf = ({ sky }: Stage, layer: number): CoverMap | undefined =>
  sky.weather.maps.find((map) => map.layer === layer);

function setMap({ sky, camera }: Stage, layer: number, pixels: Pixels): void {
  sky.weather.setMap({ layer, ...pixels, ...(!sky.globe && { center: camera.position, sizeMeters: FLAT.sizeMeters }) });
}

export async function setMapFromPicture(stage: Stage, layer: number, file: File): Promise<void> {
  const picture = await createImageBitmap(file).catch((cause) => {
    throw new Error("it is not a picture that this browser can read.", { cause });
  });
  const scale = Math.min(WIDEST_PICTURE / Math.max(picture.width, picture.height), 1);
  const [resizeWidth, resizeHeight] = [Math.ceil(scale * picture.width), Math.ceil(scale * picture.height)];
  setMap(stage, layer, {
    cover: await createImageBitmap(picture, { resizeWidth, resizeHeight, resizeQuality: "high" }),
  });
}

/** A map belongs to a place in the list of layers, so those after a layer that has gone move up. */
export function closeGapInMaps({ sky }: Stage, look: Look, gone: number): void {
  const maps = look.weather.maps.flatMap((map) =>
    map.layer === gone ? [] : { ...map, layer: map.layer - Number(map.layer > gone) },
  );
  if (look.weather.maps.some(({ layer }) => layer >= gone)) sky.weather.restore({ ...sky.weather.save(), maps });
}

/** One stroke of the brush, from the press to the release. */
export class Stroke {
  private readonly saved: SavedMap;
  private readonly cover: Float32Array;
  private last: Vector3 | undefined;

  /** A layer with no map gets one of its own cover. */
  constructor(
    private readonly stage: Stage,
    private readonly layer: number,
    ownCover: number,
    private readonly brush: { readonly radiusMeters: number; readonly cover: number },
  ) {
    const { sky } = stage;
    const read = (): SavedMap | undefined => savedMapOf(sky.save() as Look, layer);
    const { width, height } = sky.globe ? GLOBE : FLAT;
    const earlier = read();
    if (!earlier || (sky.globe && earlier.sizeMeters[0] < 2 * Math.PI * 6e6))
      setMap(stage, layer, { width, height, cover: new Float32Array(width * height).fill(ownCover) });
    this.saved = read()!;
    this.cover = coverIn(this.saved);
  }

  /** Paints from the last point to this one. Returns whether that reached the map. */
  to(point: Vector3): boolean {
    const from = this.last ?? point;
    const dabs = Math.min(Math.ceil((2 * from.subtract(point).length()) / this.brush.radiusMeters) || 1, 64);
    let hasPainted = false;
    for (let i = 1; i <= dabs; i++) hasPainted = this.dab(from.add(point.subtract(from).scale(i / dabs))) || hasPainted;
    this.last = point;
    return hasPainted;
  }

  private dab(point: Vector3): boolean {
    const { cover, brush } = this;
    const { width, height } = this.saved;
    const { column, row, metersPerRow, metersPerColumn } = this.locate(point);
    const radius = Math.max(brush.radiusMeters, metersPerRow);
    const top = Math.max(Math.floor(row - radius / metersPerRow), 0);
    const bottom = Math.min(Math.ceil(row + radius / metersPerRow), height);
    let hasPainted = false;
    for (let y = top; y < bottom; y++) {
      for (let x = 0; x < width; x++) {
        const columns = Math.abs(x + 0.5 - column);
        const across = (this.stage.sky.globe ? Math.min(columns, width - columns) : columns) * metersPerColumn(y + 0.5);
        const weight = Math.min((1 - Math.hypot(across, (y + 0.5 - row) * metersPerRow) / radius) / (1 - HARDNESS), 1);
        if (weight <= 0) continue;
        cover[y * width + x]! += weight * (brush.cover - cover[y * width + x]!);
        hasPainted = true;
      }
    }
    const rows = { y: top, width, height: bottom - top, cover: cover.subarray(top * width, bottom * width) };
    if (hasPainted) mapOf(this.stage, this.layer)?.paint(rows);
    return hasPainted;
  }

  /** A point in the map's texels, and their size. */
  private locate(
    point: Vector3,
  ): Record<"column" | "row" | "metersPerRow", number> & { metersPerColumn: (row: number) => number } {
    const { east, north, sizeMeters, width, height } = this.saved;
    const { globe } = this.stage.sky;
    if (!globe) {
      return {
        column: width * (0.5 + (point.x - east) / sizeMeters[0]),
        row: height * (0.5 - (point.z - north) / sizeMeters[1]),
        metersPerRow: sizeMeters[1] / height,
        metersPerColumn: () => sizeMeters[0] / width,
      };
    }
    const { latitude, longitude } = globe.placeAt(point);
    const halfTurn = 180 * DEGREE * globe.radiusMeters;
    return {
      column: width * (0.5 + longitude / 360),
      row: height * (0.5 - latitude / 180),
      metersPerRow: halfTurn / height,
      metersPerColumn: (row) => ((2 * halfTurn) / width) * Math.sin((Math.PI * row) / height),
    };
  }
}
