// Cuts a panorama into rectangles that each fit one perspective view: a cap on either pole, and bands between them.

import { Clamp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Frustum } from "@welkin/core";
import { directionAt } from "./equirect.ts";

/** A frame of this many pixels a side has half the cloud rays of a 1080p frame at "high". */
const LONGEST_SIDE = 256;
/** No tile spans more than 45°, where its pixels would start to crowd toward its edges. */
const FEWEST_AROUND = 8;
/** Neighbors cross-fade over twice this fraction of a side, since each view has noise and froxels of its own. */
const FADE_FRACTION = 1 / 32;
const LEAST_FADE_TEXELS = 2;
/** A view reaches this far past its texels, as its images are clamped at their edges. */
const MARGIN_PIXELS = 2;
/** The clouds' image is made of whole blocks of this side. */
const BLOCK_PIXELS = 4;
/** Points along each edge of a tile, by which its view is fitted. */
const EDGE_POINTS = 32;

/** A run of rows or of columns. */
export interface Span {
  /** Columns wrap, so it may be negative. */
  readonly first: number;
  /** One for each. Those of all the tiles that hold a texel sum to 1. */
  readonly weights: readonly number[];
}

export interface Tile {
  readonly columns: Span;
  readonly rows: Span;
  readonly frustum: Frustum;
}

export function tilesOf(width: number): Tile[] {
  const height = width / 2;
  const side = Math.min(LONGEST_SIDE, width / FEWEST_AROUND);
  const fade = Math.max(Math.round(side * FADE_FRACTION), LEAST_FADE_TEXELS);
  const cap = Math.round(side / 2);
  const tile = (columns: Span, rows: Span, x: number, y: number): Tile => ({
    columns,
    rows,
    frustum: frustumAround(columns, rows, x, y, width),
  });

  const bands = divide(cap, height - cap, height - 2 * cap, side).flatMap(([top, bottom]) => {
    const rows = spanOf(top, bottom, fade, fade);
    const circumference = width * Math.sin((Math.PI * Clamp(height / 2, top, bottom)) / height);
    return divide(0, width, circumference, side).map(([left, right]) =>
      tile(spanOf(left, right, fade, fade), rows, (left + right) / 2, (top + bottom) / 2),
    );
  });
  const around = spanOf(0, width, 0, 0);
  return [
    tile(around, spanOf(0, cap, 0, fade), 0, 0),
    ...bands,
    tile(around, spanOf(height - cap, height, fade, 0), 0, height),
  ];
}

/** Splits the texels from `start` to `end`, which cover this length, into even parts that cover no more than `side`. */
function divide(start: number, end: number, length: number, side: number): [number, number][] {
  const parts = Math.ceil(length / side);
  const edge = (index: number): number => start + Math.round(((end - start) * index) / parts);
  return Array.from({ length: parts }, (_, index) => [edge(index), edge(index + 1)]);
}

/** From `start` to `end`, with a linear ramp across each that reaches this far to either side. */
function spanOf(start: number, end: number, fadeIn: number, fadeOut: number): Span {
  const first = start - fadeIn;
  const ramp = (inside: number, fade: number): number => Clamp(0.5 + inside / (2 * fade));
  const weights = Array.from({ length: end + fadeOut - first }, (_, index) => {
    const center = first + index + 0.5;
    return ramp(center - start, fadeIn) * ramp(end - center, fadeOut);
  });
  return { first, weights };
}

/** The smallest upright view toward (x, y) that holds a tile, with pixels no coarser than its texels. */
function frustumAround(columns: Span, rows: Span, x: number, y: number, width: number): Frustum {
  const forward = directionAt(x, y, width);
  const up = directionAt(x, y - width / 4, width);
  const right = Vector3.Cross(up, forward);
  const outline = Array.from({ length: EDGE_POINTS + 1 }, (_, index) => index / EDGE_POINTS)
    .flatMap((along) => [0, 1].flatMap((edge) => [[along, edge] as const, [edge, along] as const]))
    .map(([u, v]) =>
      directionAt(columns.first + u * columns.weights.length, rows.first + v * rows.weights.length, width),
    );
  const pixelAngle = (2 * Math.PI) / width;
  const pixelsAlong = (axis: Vector3): number => {
    const tangent = Math.max(...outline.map((point) => Math.abs(point.dot(axis) / point.dot(forward))));
    return BLOCK_PIXELS * Math.ceil((2 * (tangent / pixelAngle + MARGIN_PIXELS)) / BLOCK_PIXELS);
  };
  return { right, up, forward, width: pixelsAlong(right), height: pixelsAlong(up), pixelAngle };
}
