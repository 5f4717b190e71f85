import { check, group, integerIn, MOST_LAYERS, numberIn, SettingsError, type Schema } from "@welkin/settings";
import * as v from "valibot";
import { fromBase64, toBase64 } from "../base64.ts";
import { Vec4, type Vec2 } from "../field/field.generated.ts";
import type { Figure } from "../globe/figure.ts";
import { NOMINAL_RADIUS, NOMINAL_TURN } from "../globe/tangent.ts";
import { floor, max, min, Point } from "../math.ts";
import { coordinate } from "../numbers.ts";
import { checkPosition } from "../options.ts";
import type { Space, Vector } from "../space.ts";
import { GLOBAL_SIDES, LOCAL_SIDES, pixelsOf, type CoverPatch, type CoverPixels } from "./coverPixels.ts";

export interface CoverMapOptions extends CoverPatch {
  /** Its place in the weather's `layers`. A preset without them has layer 0 alone. */
  readonly layer: number;
  /** In scene units. Its height is of no account. On a globe, a map with no center and no size covers the whole planet. */
  readonly center?: Vector;
  /** The side of the square that it covers, or the sides from west to east and from north to south. */
  readonly sizeMeters?: number | readonly [number, number];
}

/** A map as it is saved. `cover` holds a byte for each texel. */
export interface SavedMap {
  readonly layer: number;
  readonly east: number;
  readonly north: number;
  readonly sizeMeters: readonly [number, number];
  readonly width: number;
  readonly height: number;
  readonly cover: string;
}

const layer = integerIn(0, MOST_LAYERS - 1);
const length = numberIn(1, 1e8);
const sides = v.strictTuple([length, length], "a number, or [east, north] in meters");
const patchFields = { cover: v.unknown(), width: v.optional(v.unknown()), height: v.optional(v.unknown()) };
const patchSchema = group({ ...patchFields, x: v.optional(v.unknown(), 0), y: v.optional(v.unknown(), 0) });
const optionsSchema = group({
  layer,
  ...patchFields,
  center: v.unknown(),
  sizeMeters: v.lazy((input) => (Array.isArray(input) ? sides : length)),
});

const globalSchema = group({
  layer,
  ...patchFields,
  center: v.optional(v.unknown()),
  sizeMeters: v.optional(v.unknown()),
});
/** As a place has them. */
const WHOLE_PLANET = { east: 0, north: 0, sizeMeters: [NOMINAL_TURN, NOMINAL_TURN / 2] } as const;

export const savedMapSchema: Schema<SavedMap> = group({
  layer,
  east: coordinate,
  north: coordinate,
  sizeMeters: sides,
  ...GLOBAL_SIDES,
  cover: v.string("bytes in base64"),
});

/** A rectangle of texels that were painted, which the sky has yet to take in. It is empty while `right` is 0. */
export type Painted = Record<"left" | "top" | "right" | "bottom", number>;

/** Sets one layer's cover over a rectangle of the world. It stays where it is, and the clouds drift through it. */
export class CoverMap {
  /** The index of its layer. */
  readonly layer: number;
  /** In texels, as the height is. */
  readonly width: number;
  readonly height: number;
  /** @internal */
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** @internal Its center east and north, and then its sides, in meters. */
  readonly area = new Vec4();
  /** @internal The same on a globe, in turns of longitude and geodetic latitude. */
  readonly turns = new Vec4();
  /** @internal */
  readonly painted: Painted = { left: 0, top: 0, right: 0, bottom: 0 };
  /** @internal Takes it out of its weather. */
  onDispose: (() => void) | undefined;

  private constructor({ layer, east, north, sizeMeters }: Omit<SavedMap, keyof CoverPatch>, pixels: CoverPixels) {
    this.layer = layer;
    ({ width: this.width, height: this.height, bytes: this.bytes } = pixels);
    Object.assign(this.area, { x: east, y: north, z: sizeMeters[0], w: sizeMeters[1] });
    for (const axis of ["x", "y", "z", "w"] as const) this.turns[axis] = this.area[axis] / NOMINAL_TURN;
  }

  /** @internal */
  static of(options: CoverMapOptions, space: Space): CoverMap {
    const { figure } = space;
    if (figure && options?.center === undefined && options?.sizeMeters === undefined) {
      const { layer } = check(globalSchema, options, "map");
      return new CoverMap({ layer, ...WHOLE_PLANET }, pixelsOf(options, GLOBAL_SIDES, "map"));
    }
    const { layer, center, sizeMeters } = check(optionsSchema, options, "map");
    const place = space.locate(checkPosition(center, "map.center"), new Point());
    const both = typeof sizeMeters === "number" ? ([sizeMeters, sizeMeters] as const) : sizeMeters;
    const area = figure ? areaOnGlobe(figure, place, both) : { east: place.x, north: place.z, sizeMeters: both };
    return new CoverMap({ layer, ...area }, pixelsOf(options, LOCAL_SIDES, "map"));
  }

  /** @internal */
  static restored(saved: SavedMap, path: string): CoverMap {
    const { width, height, cover } = saved;
    return new CoverMap(saved, { width, height, bytes: fromBase64(cover, width * height, `${path}.cover`) });
  }

  /** Repaints a rectangle, whose north-west corner is `x` texels from the map's west side and `y` from its north side. */
  paint(patch: CoverPatch & { readonly x?: number; readonly y?: number }): void {
    if (!this.onDispose)
      throw new SettingsError(
        "map.paint cannot be used, as the map is disposed, or was replaced by another or by a restore.",
      );
    const corner = check(patchSchema, patch, "patch");
    const { width, height, bytes } = pixelsOf(patch, GLOBAL_SIDES, "patch");
    check(integerIn(1, this.width), width, "patch.width");
    check(integerIn(1, this.height), height, "patch.height");
    const x = check(integerIn(0, this.width - width), corner.x, "patch.x");
    const y = check(integerIn(0, this.height - height), corner.y, "patch.y");
    for (let row = 0; row < height; row++)
      this.bytes.set(bytes.subarray(row * width, (row + 1) * width), (y + row) * this.width + x);

    const { painted } = this;
    if (painted.right === 0) Object.assign(painted, { left: x, top: y, bottom: 0 });
    painted.left = min(painted.left, x);
    painted.top = min(painted.top, y);
    painted.right = max(painted.right, x + width);
    painted.bottom = max(painted.bottom, y + height);
  }

  /** Gives the layer its own cover back. */
  dispose(): void {
    this.onDispose?.();
    this.onDispose = undefined;
  }

  /** @internal */
  save(): SavedMap {
    const { layer, area, width, height } = this;
    return {
      layer,
      east: area.x,
      north: area.y,
      sizeMeters: [area.z, area.w],
      width,
      height,
      cover: toBase64(this.bytes),
    };
  }

  /** @internal The cover at coordinates from 0 to 1, filtered as the GPU filters it. */
  sample(at: Readonly<Vec2>): number {
    const { width, height, bytes } = this;
    const wraps = this.turns.z === 1;
    const x = wraps ? at.x * width - 0.5 + width : min(max(at.x * width - 0.5, 0), width - 1);
    const y = min(max(at.y * height - 0.5, 0), height - 1);
    let sum = 0;
    for (let i = 0; i < 4; i++) {
      const column = floor(x) + (i & 1);
      const row = floor(y) + (i >> 1);
      sum +=
        (1 - Math.abs(x - column)) *
        (1 - Math.abs(y - row)) *
        bytes[min(row, height - 1) * width + (wraps ? column % width : min(column, width - 1))]!;
    }
    return sum / 255;
  }
}

/** The rectangle of longitude and latitude that has these sides through its center. */
function areaOnGlobe(
  figure: Figure,
  center: Point,
  [width, height]: readonly [number, number],
): Pick<SavedMap, keyof typeof WHOLE_PLANET> {
  const latitude = figure.latitudeOf(center);
  const scale = NOMINAL_RADIUS / figure.radiusMeters;
  const sizes = [min((scale * width) / Math.cos(latitude), NOMINAL_TURN), min(scale * height, NOMINAL_TURN)] as const;
  return { east: center.x, north: NOMINAL_RADIUS * latitude, sizeMeters: [max(sizes[0], 1), max(sizes[1], 1)] };
}

/** A map's center east and north, and then its sides: in meters, or on a globe in turns. */
export const mapAreaOf = (map: CoverMap, isGlobe: boolean): Readonly<Vec4> => (isGlobe ? map.turns : map.area);

/** The texels that have been painted since the last call, or all of them, with their north-west corner. */
export function takePainted(map: CoverMap, isWhole: boolean): (CoverPixels & Record<"x" | "y", number>) | undefined {
  const { left, top, right, bottom } = map.painted;
  map.painted.right = 0;
  if (isWhole) return { x: 0, y: 0, width: map.width, height: map.height, bytes: map.bytes };
  if (right === 0) return undefined;
  const [width, height] = [right - left, bottom - top];
  const bytes = new Uint8Array(width * height);
  for (let row = top; row < bottom; row++)
    bytes.set(map.bytes.subarray(row * map.width + left, row * map.width + right), (row - top) * width);
  return { x: left, y: top, width, height, bytes };
}
