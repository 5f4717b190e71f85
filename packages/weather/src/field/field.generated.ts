// Generated from the WGSL in noise/ and shape/ by `npm run field`. Edit that, and not this file.

export interface Vec2 {
  x: number;
  y: number;
}
export interface Vec3 extends Vec2 {
  z: number;
}
/** A class, because V8 boxes the floats of every literal with these keys once any one of them has held something else. */
export class Vec4 {
  x = NaN;
  y = NaN;
  z = NaN;
  w = NaN;
}

export interface Texture {
  /** Writes the filtered texel at coordinates that run from 0 to 1. A flat texture ignores z. */
  sample(at: Readonly<Vec3>, result: Vec4): void;
}

export interface Resources {
  readonly stormCells: readonly StormCell[];
  readonly fieldNoise: Texture;
  readonly stormNoise: Texture;
  readonly billowNoise: Texture;
  readonly detailNoise: Texture;
}

export interface LayerTerms {
  drift: Vec3;
  focus: Vec2;
  base: number;
  top: number;
  heaped: number;
  towering: number;
  variation: number;
  erosion: number;
  cumulus: number;
  sheets: number;
  storms: number;
  fieldMeters: number;
  threshold: number;
  focusLift: number;
  showeriness: number;
}

export interface Region {
  warp: Vec2;
  threshold: number;
  nearFocus: number;
}

export interface Column {
  field: Vec4;
  excess: number;
  maturity: number;
  rain: number;
}

export interface Shape {
  signedDistance: number;
  rim: number;
  bulge: number;
  stride: number;
}

export interface StormCell {
  place: Vec2;
  tower: number;
  anvil: number;
  rain: number;
}

const { floor, sqrt, abs, max, min, imul } = Math;

/** Arguments and results on their way between functions, where as numbers they would be boxed on the heap. */
const io = new Float64Array(14) as Float64Array &
  Record<0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13, number>;
const at = new Vec4();
const texel = new Vec4();

export const CELLS_ACROSS = 7;

export const REGION_METERS = 2097152;

export const TOWER_METERS = 16384;

export const STORM_CELL_MEMBERS = {
  place: "vec2f",
  tower: "f32",
  anvil: "f32",
  rain: "f32",
  padding: "vec2f",
} as const;

export function sampleRegion(
  resources: Pick<Resources, "fieldNoise">,
  layer: LayerTerms,
  place: Vec2,
  result: Region,
): Region {
  io[0] = place.x;
  io[1] = place.y;
  $sampleRegion(resources, layer);
  const sampleRegion_warp_x = io[0];
  const sampleRegion_warp_y = io[1];
  const sampleRegion_threshold = io[2];
  const sampleRegion_nearFocus = io[3];
  result.warp.x = sampleRegion_warp_x;
  result.warp.y = sampleRegion_warp_y;
  result.threshold = sampleRegion_threshold;
  result.nearFocus = sampleRegion_nearFocus;
  return result;
}

export function sampleColumn(
  resources: Pick<Resources, "fieldNoise" | "stormNoise">,
  layer: LayerTerms,
  level: Vec2,
  region: Region,
  result: Column,
): Column {
  io[0] = level.x;
  io[1] = level.y;
  io[2] = region.warp.x;
  io[3] = region.warp.y;
  io[4] = region.threshold;
  io[5] = region.nearFocus;
  $sampleColumn(resources, layer);
  const sampleColumn_field_x = io[0];
  const sampleColumn_field_y = io[1];
  const sampleColumn_field_z = io[2];
  const sampleColumn_field_w = io[3];
  const sampleColumn_excess = io[4];
  const sampleColumn_maturity = io[5];
  const sampleColumn_rain = io[6];
  result.field.x = sampleColumn_field_x;
  result.field.y = sampleColumn_field_y;
  result.field.z = sampleColumn_field_z;
  result.field.w = sampleColumn_field_w;
  result.excess = sampleColumn_excess;
  result.maturity = sampleColumn_maturity;
  result.rain = sampleColumn_rain;
  return result;
}

export function sampleShape(
  resources: Pick<Resources, "billowNoise" | "detailNoise" | "fieldNoise" | "stormNoise">,
  layer: LayerTerms,
  point: Vec3,
  region: Region,
  detail: number,
  result: Shape,
): Shape {
  io[0] = point.x;
  io[1] = point.y;
  io[2] = point.z;
  io[3] = region.warp.x;
  io[4] = region.warp.y;
  io[5] = region.threshold;
  io[6] = region.nearFocus;
  io[7] = detail;
  $sampleShape(resources, layer);
  const sampleShape_signedDistance = io[0];
  const sampleShape_rim = io[1];
  const sampleShape_bulge = io[2];
  const sampleShape_stride = io[3];
  result.signedDistance = sampleShape_signedDistance;
  result.rim = sampleShape_rim;
  result.bulge = sampleShape_bulge;
  result.stride = sampleShape_stride;
  return result;
}

export function densityOf(shape: Shape): number {
  const shape_signedDistance = shape.signedDistance;
  const shape_rim = shape.rim;
  return min(max(-shape_signedDistance / shape_rim, 0), 1);
}

export function meanDensity(start: Shape, end: Shape): number {
  io[0] = start.signedDistance;
  io[1] = start.rim;
  io[2] = start.bulge;
  io[3] = start.stride;
  io[4] = end.signedDistance;
  io[5] = end.rim;
  io[6] = end.bulge;
  io[7] = end.stride;
  $meanDensity();
  const meanDensity2 = io[0];
  return meanDensity2;
}

export function fieldTexel(point: Vec2, seed: number, result: Vec4): Vec4 {
  io[0] = point.x;
  io[1] = point.y;
  io[2] = seed;
  $fieldTexel();
  const fieldTexel_x = io[0];
  const fieldTexel_y = io[1];
  const fieldTexel_z = io[2];
  const fieldTexel_w = io[3];
  result.x = fieldTexel_x;
  result.y = fieldTexel_y;
  result.z = fieldTexel_z;
  result.w = fieldTexel_w;
  return result;
}

export function billowTexel(point: Vec3, seed: number, result: Vec4): Vec4 {
  io[0] = point.x;
  io[1] = point.y;
  io[2] = point.z;
  io[3] = seed;
  $billowTexel();
  const billowTexel_x = io[0];
  const billowTexel_y = io[1];
  const billowTexel_z = io[2];
  const billowTexel_w = io[3];
  result.x = billowTexel_x;
  result.y = billowTexel_y;
  result.z = billowTexel_z;
  result.w = billowTexel_w;
  return result;
}

export function detailTexel(point: Vec3, seed: number, result: Vec4): Vec4 {
  io[0] = point.x;
  io[1] = point.y;
  io[2] = point.z;
  io[3] = seed;
  $detailTexel();
  const detailTexel_x = io[0];
  const detailTexel_y = io[1];
  const detailTexel_z = io[2];
  const detailTexel_w = io[3];
  result.x = detailTexel_x;
  result.y = detailTexel_y;
  result.z = detailTexel_z;
  result.w = detailTexel_w;
  return result;
}

export function stormTexel(resources: Pick<Resources, "stormCells">, point: Vec2, seed: number, result: Vec4): Vec4 {
  io[0] = point.x;
  io[1] = point.y;
  io[2] = seed;
  $stormTexel(resources);
  const stormTexel_x = io[0];
  const stormTexel_y = io[1];
  const stormTexel_z = io[2];
  const stormTexel_w = io[3];
  result.x = stormTexel_x;
  result.y = stormTexel_y;
  result.z = stormTexel_z;
  result.w = stormTexel_w;
  return result;
}

export function cellSite(square: Vec2, seed: number, result: Vec3): Vec3 {
  const square_x = square.x;
  const square_y = square.y;
  const seed2 = seed;
  io[0] = seed2;
  $mixBits();
  const mixBits2 = io[0] | 0;
  io[0] = square_x;
  io[1] = square_y;
  io[2] = 0;
  io[3] = 7;
  io[4] = 7;
  io[5] = 7;
  io[6] = (mixBits2 + 619357884) | 0;
  $latticePoint();
  const latticePoint_x = io[0];
  const latticePoint_y = io[1];
  const latticePoint_z = io[2];
  result.x = latticePoint_x;
  result.y = latticePoint_y;
  result.z = latticePoint_z;
  return result;
}

function $sampleRegion(resources: Pick<Resources, "fieldNoise">, layer: LayerTerms): void {
  const place_x = io[0];
  const place_y = io[1];
  at.x = (place_x - layer.drift.x) / 2097152;
  at.y = (place_y - layer.drift.z) / 2097152;
  resources.fieldNoise.sample(at, texel);
  const fieldNoise_y = texel.y;
  const fieldNoise_z = texel.z;
  const fieldNoise_w = texel.w;
  const span_x = place_x - layer.focus.x;
  const span_y = place_y - layer.focus.y;
  const fromFocus = sqrt(span_x * span_x + span_y * span_y);
  const t = min(max((fromFocus - 60000) / 340000, 0), 1);
  const variety = layer.variation * (t * t * (3 - 2 * t));
  const t2 = min(max((fromFocus - 1400) / 5600, 0), 1);
  const nearFocus = 1 - t2 * t2 * (3 - 2 * t2);
  const shift = variety * (0.5 * fieldNoise_y + 1.1 * fieldNoise_z + 0.6 * fieldNoise_w) - layer.focusLift * nearFocus;
  io[0] = 5000 * fieldNoise_y;
  io[1] = 5000 * fieldNoise_z;
  io[2] = layer.threshold + shift;
  io[3] = nearFocus;
}

function $sampleColumn(resources: Pick<Resources, "fieldNoise" | "stormNoise">, layer: LayerTerms): void {
  const level_x = io[0];
  const level_y = io[1];
  const region_warp_x = io[2];
  const region_warp_y = io[3];
  const region_threshold = io[4];
  const region_nearFocus = io[5];
  const warped_x = level_x + region_warp_x;
  const warped_y = level_y + region_warp_y;
  at.x = warped_x / 65536;
  at.y = warped_y / 65536;
  resources.fieldNoise.sample(at, texel);
  const fieldNoise_x = texel.x;
  const fieldNoise_y = texel.y;
  const fieldNoise_z = texel.z;
  const fieldNoise_w = texel.w;
  const column_field_x = fieldNoise_x;
  const column_field_y = fieldNoise_y;
  const column_field_z = fieldNoise_z;
  const column_field_w = fieldNoise_w;
  let column_excess = fieldNoise_x * layer.cumulus + fieldNoise_y * layer.sheets - region_threshold;
  let column_maturity = 0;
  let column_rain = 1;
  if (layer.storms > 0) {
    at.x = warped_x / 131072;
    at.y = warped_y / 131072;
    resources.stormNoise.sample(at, texel);
    const stormNoise_x = texel.x;
    const stormNoise_y = texel.y;
    const stormNoise_z = texel.z;
    const width = (layer.fieldMeters * (layer.storms * stormNoise_y - region_threshold)) / (layer.top - layer.base);
    const t = min(max((width - 0.08) / 0.25, 0), 1);
    column_maturity = layer.towering * (t * t * (3 - 2 * t));
    const x = layer.towering;
    const x2 = x * x;
    column_excess = column_excess + (layer.storms * stormNoise_x - 0.55 * (x2 * x2));
    const shower = stormNoise_z * min(max(column_excess / 0.5, 0), 1);
    column_rain = shower + (1 - shower) * max(region_nearFocus, 1 - layer.showeriness);
  }
  io[0] = column_field_x;
  io[1] = column_field_y;
  io[2] = column_field_z;
  io[3] = column_field_w;
  io[4] = column_excess;
  io[5] = column_maturity;
  io[6] = column_rain;
}

function $narrowingAt(layer: LayerTerms): void {
  const height = io[0];
  const maturity = io[1];
  const dome = height * (0.42 + 0.36 * height);
  const t = min(max((height - 0.5) / 0.42, 0), 1);
  const x = t * t * (3 - 2 * t);
  const anvil = 0.22 * height - 0.5 * (x * x);
  io[0] = (dome + (anvil - dome) * maturity) * (0.3 + 0.7 * layer.heaped);
}

function $profileAt(layer: LayerTerms): void {
  const column_field_x = io[0];
  const column_field_z = io[2];
  const column_field_w = io[3];
  const column_excess = io[4];
  const column_maturity = io[5];
  const altitude = io[7];
  const thickness = layer.top - layer.base;
  const unevenness = layer.variation * min(thickness, 2500 + 2500 * layer.towering);
  const base =
    layer.base - altitude + unevenness * ((0.1 + -0.06 * layer.heaped) * min(max(0.5 + 0.2 * column_field_w, 0), 1));
  const top =
    altitude -
    layer.top +
    unevenness * ((0.3 + -0.2 * layer.towering) * min(max(0.4 + 0.17 * column_field_z + -0.1 * column_field_x, 0), 1));
  const height = min(max(-base / thickness, 0), 1);
  const outline = -layer.fieldMeters * (column_excess + 0.16 * layer.heaped);
  io[0] = height;
  io[1] = column_maturity;
  $narrowingAt(layer);
  const narrowingAt2 = io[0];
  const side = outline + thickness * narrowingAt2 * layer.variation;
  io[0] = outline;
  io[1] = side;
  io[2] = base;
  io[3] = top;
  io[4] = height;
  io[5] = unevenness;
}

function $reliefAt(resources: Pick<Resources, "billowNoise">, layer: LayerTerms): void {
  const rising_x = io[0];
  const rising_y = io[1];
  const rising_z = io[2];
  const height = io[3];
  const maturity = io[4];
  at.x = rising_x / 4096;
  at.y = rising_y / 4096;
  at.z = rising_z / 4096;
  resources.billowNoise.sample(at, texel);
  const billowNoise_x = texel.x;
  const billowNoise_y = texel.y;
  const billowNoise_z = texel.z;
  const billowNoise_w = texel.w;
  let meters = 800 * (billowNoise_y + (billowNoise_x - billowNoise_y) * min(max(layer.heaped / 0.5, 0), 1) - 0.5);
  let ice = 0;
  if (layer.towering > 0) {
    at.x = rising_x / 16384;
    at.y = rising_y / 16384;
    at.z = rising_z / 16384;
    resources.billowNoise.sample(at, texel);
    const billowNoise_x2 = texel.x;
    const t = min(max((height - 0.55) / 0.2, 0), 1);
    ice = maturity * (t * t * (3 - 2 * t));
    meters = (meters + 2400 * layer.towering * (billowNoise_x2 - 0.5)) * (1 - 0.85 * ice);
  }
  io[0] = meters;
  io[1] = ice;
  io[2] = billowNoise_z - 0.5;
  io[3] = billowNoise_w - 0.5;
}

function $bodyOf(layer: LayerTerms): void {
  const profile_side = io[1];
  const profile_base = io[2];
  const profile_top = io[3];
  const profile_unevenness = io[5];
  const relief_meters = io[6];
  const maturity = io[10];
  const t = min(max(-profile_base / 420, 0), 1);
  const side = profile_side - relief_meters * (0.55 + 0.45 * (t * t * (3 - 2 * t)));
  const crease = profile_unevenness * (0.5 - (0.5 * relief_meters) / (0.36 * (800 + 2400 * layer.towering)));
  const top = profile_top + crease * (0.3 + 0.2 * layer.heaped) * (1 - 0.6 * maturity);
  const base = profile_base + crease * (0.2 + -0.16 * layer.heaped + 0.16 * layer.towering);
  const sharpness = 1.3 + 2.2 * (layer.heaped * (1 - layer.towering));
  const x = 1 - layer.variation;
  const x2 = x * x;
  const fill = 600 * (x2 * x2);
  const slab = max(top, sharpness * base + 40 * layer.erosion) - fill;
  io[0] = max(side, slab);
  io[1] = max(side, min(slab, max(top, base)));
}

function $firmnessOf(layer: LayerTerms): void {
  const column_field_w = io[3];
  const profile_outline = io[7];
  const profile_side = io[8];
  const profile_base = io[9];
  const ice = io[13];
  const inside = -(profile_side + 0.3 * profile_outline + 60 * column_field_w);
  const t = min(max(-profile_base / 420, 0), 1);
  const t2 = min(max((inside - -230) / 290, 0), 1);
  io[0] = layer.heaped * (t * t * (3 - 2 * t)) * (t2 * t2 * (3 - 2 * t2)) * (1 - ice);
}

function $eroded(resources: Pick<Resources, "detailNoise">, layer: LayerTerms): void {
  const shape_signedDistance = io[0];
  const shape_rim = io[1];
  const shape_bulge = io[2];
  const shape_stride = io[3];
  const point_x = io[4];
  const point_y = io[5];
  const point_z = io[6];
  const firmness = io[7];
  const detail = io[8];
  const relief = 330 * layer.erosion;
  const isBeyond = shape_signedDistance > 0.4 * relief;
  const isBuried = -shape_signedDistance > 0.5 * relief + shape_rim;
  if (detail <= 0 || isBeyond || isBuried) {
    io[0] = shape_signedDistance;
    io[1] = shape_rim;
    io[2] = shape_bulge;
    io[3] = shape_stride;
    return;
  }
  let bulge = 0;
  let amplitude = 1;
  let coordinates_x = point_x / 1024;
  let coordinates_y = point_y / 1024;
  let coordinates_z = point_z / 1024;
  for (let level = 0; level < detail; level = level + 1) {
    at.x = coordinates_x;
    at.y = coordinates_y;
    at.z = coordinates_z;
    resources.detailNoise.sample(at, texel);
    const detailNoise_x = texel.x;
    const detailNoise_y = texel.y;
    const noise = detailNoise_y + (detailNoise_x - detailNoise_y) * (firmness * (1 - 0.3 * level));
    bulge = bulge + min(detail - level, 1) * amplitude * (noise - 0.5);
    amplitude = amplitude * 0.45;
    const each = 0.3 * detailNoise_y;
    const next_x = coordinates_z * 4 + each;
    const next_y = coordinates_y * 4 + each;
    const next_z = coordinates_x * 4 + each;
    coordinates_x = next_x;
    coordinates_y = next_y;
    coordinates_z = next_z;
  }
  const signedDistance = shape_signedDistance - relief * bulge;
  const stride = min(shape_stride, 0.3 * signedDistance);
  io[0] = signedDistance;
  io[1] = shape_rim;
  io[2] = shape_bulge + 0.5 * bulge * layer.erosion;
  io[3] = stride;
}

function $sampleShape(
  resources: Pick<Resources, "billowNoise" | "detailNoise" | "fieldNoise" | "stormNoise">,
  layer: LayerTerms,
): void {
  const point_x = io[0];
  const point_y = io[1];
  const point_z = io[2];
  const region_warp_x = io[3];
  const region_warp_y = io[4];
  const region_threshold = io[5];
  const region_nearFocus = io[6];
  const detail = io[7];
  io[0] = point_x;
  io[1] = point_z;
  io[2] = region_warp_x;
  io[3] = region_warp_y;
  io[4] = region_threshold;
  io[5] = region_nearFocus;
  $sampleColumn(resources, layer);
  const sampleColumn_field_x = io[0];
  const sampleColumn_field_y = io[1];
  const sampleColumn_field_z = io[2];
  const sampleColumn_field_w = io[3];
  const sampleColumn_excess = io[4];
  const sampleColumn_maturity = io[5];
  const sampleColumn_rain = io[6];
  io[0] = sampleColumn_field_x;
  io[1] = sampleColumn_field_y;
  io[2] = sampleColumn_field_z;
  io[3] = sampleColumn_field_w;
  io[4] = sampleColumn_excess;
  io[5] = sampleColumn_maturity;
  io[6] = sampleColumn_rain;
  io[7] = point_y;
  $profileAt(layer);
  const profileAt_outline = io[0];
  const profileAt_side = io[1];
  const profileAt_base = io[2];
  const profileAt_top = io[3];
  const profileAt_height = io[4];
  const profileAt_unevenness = io[5];
  const t = min(max((profileAt_height - 0.25) / 0.45, 0), 1);
  const longestStride = 500 / max(layer.towering * (t * t * (3 - 2 * t)), 0.001);
  const reach = 0.36 * (800 + 2400 * layer.towering);
  const clearance = profileAt_side - reach;
  if (clearance > 100) {
    io[0] = clearance;
    io[1] = 100;
    io[2] = 0;
    io[3] = min(0.7 * clearance, longestStride);
    return;
  }
  const rising_y = point_y - layer.drift.y;
  io[0] = point_x;
  io[1] = rising_y;
  io[2] = point_z;
  io[3] = profileAt_height;
  io[4] = sampleColumn_maturity;
  $reliefAt(resources, layer);
  const reliefAt_meters = io[0];
  const reliefAt_ice = io[1];
  const reliefAt_swirl_x = io[2];
  const reliefAt_swirl_y = io[3];
  io[0] = profileAt_outline;
  io[1] = profileAt_side;
  io[2] = profileAt_base;
  io[3] = profileAt_top;
  io[4] = profileAt_height;
  io[5] = profileAt_unevenness;
  io[6] = reliefAt_meters;
  io[7] = reliefAt_ice;
  io[8] = reliefAt_swirl_x;
  io[9] = reliefAt_swirl_y;
  io[10] = sampleColumn_maturity;
  $bodyOf(layer);
  const bodyOf_signedDistance = io[0];
  const bodyOf_clearance = io[1];
  io[0] = sampleColumn_field_x;
  io[1] = sampleColumn_field_y;
  io[2] = sampleColumn_field_z;
  io[3] = sampleColumn_field_w;
  io[4] = sampleColumn_excess;
  io[5] = sampleColumn_maturity;
  io[6] = sampleColumn_rain;
  io[7] = profileAt_outline;
  io[8] = profileAt_side;
  io[9] = profileAt_base;
  io[10] = profileAt_top;
  io[11] = profileAt_height;
  io[12] = profileAt_unevenness;
  io[13] = reliefAt_ice;
  $firmnessOf(layer);
  const firmnessOf2 = io[0];
  const stride = min(0.5 * bodyOf_clearance, longestStride);
  const x = 1 - firmnessOf2;
  const shape_rim = 14 + (200 + -50 * layer.heaped + 300 * reliefAt_ice - 14) * (x * x);
  const shape_bulge = (0.5 * reliefAt_meters) / reach;
  const each = 1 - 0.8 * firmnessOf2;
  io[0] = bodyOf_signedDistance;
  io[1] = shape_rim;
  io[2] = shape_bulge;
  io[3] = stride;
  io[4] = point_x + each * 330 * reliefAt_swirl_x;
  io[5] = rising_y + each * 99 * reliefAt_swirl_y;
  io[6] = point_z + each * -330 * reliefAt_swirl_x;
  io[7] = firmnessOf2;
  io[8] = detail;
  $eroded(resources, layer);
  const eroded_signedDistance = io[0];
  const eroded_rim = io[1];
  const eroded_bulge = io[2];
  const eroded_stride = io[3];
  io[0] = eroded_signedDistance;
  io[1] = eroded_rim;
  io[2] = eroded_bulge;
  io[3] = eroded_stride;
}

function $meanDensity(): void {
  const start_signedDistance = io[0];
  const start_rim = io[1];
  const end_signedDistance = io[4];
  const end_rim = io[5];
  const rim = end_signedDistance < start_signedDistance ? end_rim : start_rim;
  const rims_x = -start_signedDistance / rim;
  const rims_y = -end_signedDistance / rim;
  const ramp_x = min(max(rims_x, 0), 1);
  const ramp_y = min(max(rims_y, 0), 1);
  const integrals_x = 0.5 * ramp_x * ramp_x + max(rims_x - 1, 0);
  const integrals_y = 0.5 * ramp_y * ramp_y + max(rims_y - 1, 0);
  const change = rims_y - rims_x;
  io[0] = abs(change) < 0.01 ? ramp_x : min(max((integrals_y - integrals_x) / change, 0), 1);
}

function $mixBits(): void {
  const value = io[0] | 0;
  let x = value;
  x = imul(x ^ ((x >>> 16) | 0), 2146121005);
  x = imul(x ^ ((x >>> 15) | 0), -2073254261);
  io[0] = x ^ ((x >>> 16) | 0);
}

function $latticePoint(): void {
  const cell_x = io[0] | 0;
  const cell_y = io[1] | 0;
  const cell_z = io[2] | 0;
  const cells_x = io[3] | 0;
  const cells_y = io[4] | 0;
  const cells_z = io[5] | 0;
  const key = io[6] | 0;
  const wrapped_x = cell_x < 0 ? (cell_x + cells_x) | 0 : cell_x >= cells_x ? (cell_x - cells_x) | 0 : cell_x;
  const wrapped_y = cell_y < 0 ? (cell_y + cells_y) | 0 : cell_y >= cells_y ? (cell_y - cells_y) | 0 : cell_y;
  const wrapped_z = cell_z < 0 ? (cell_z + cells_z) | 0 : cell_z >= cells_z ? (cell_z - cells_z) | 0 : cell_z;
  io[0] = (((imul(wrapped_y, -1640531535) + imul(wrapped_z, -2048144777)) | 0) + key) | 0;
  $mixBits();
  const mixBits2 = io[0] | 0;
  io[0] = (wrapped_x + mixBits2) | 0;
  $mixBits();
  const mixBits3 = io[0] | 0;
  io[0] = (((mixBits3 & 1023) >>> 0) + 0.5) / 1024;
  io[1] = (((((mixBits3 >>> 10) | 0) & 1023) >>> 0) + 0.5) / 1024;
  io[2] = (((((mixBits3 >>> 20) | 0) & 1023) >>> 0) + 0.5) / 1024;
}

function $perlinWeight(): void {
  const offset = io[0];
  const near = 1 - abs(offset);
  io[0] = near * near * near * (near * (6 * near - 15) + 10);
}

function $perlinOnPlane(): void {
  const point_x = io[0];
  const point_y = io[1];
  const cells_x = io[2];
  const cells_y = io[3];
  const key = io[4] | 0;
  const scaled_x = point_x * cells_x;
  const scaled_y = point_y * cells_y;
  const first_x = floor(scaled_x) | 0;
  const first_y = floor(scaled_y) | 0;
  let sum = 0;
  for (let i = 0; i < 4; i = (i + 1) | 0) {
    const corner_x = (first_x + (i & 1)) | 0;
    const corner_y = (first_y + (i >> 1)) | 0;
    const offset_x = scaled_x - corner_x;
    const offset_y = scaled_y - corner_y;
    io[0] = corner_x;
    io[1] = corner_y;
    io[2] = 0;
    io[3] = cells_x | 0;
    io[4] = cells_y | 0;
    io[5] = cells_x | 0;
    io[6] = key;
    $latticePoint();
    const latticePoint_x = io[0];
    const latticePoint_y = io[1];
    const latticePoint_z = io[2];
    const gradient_x = latticePoint_x - 0.5;
    const gradient_y = latticePoint_y - 0.5;
    const gradient_z = latticePoint_z - 0.5;
    io[0] = offset_x;
    $perlinWeight();
    const perlinWeight2 = io[0];
    io[0] = offset_y;
    $perlinWeight();
    const perlinWeight3 = io[0];
    sum = sum + perlinWeight2 * perlinWeight3 * (gradient_x * offset_x + gradient_y * offset_y + gradient_z * 0.137);
  }
  io[0] = 10.5 * sum;
}

function $mounds(): void {
  const point_x = io[0];
  const point_y = io[1];
  const octave_cells = io[2];
  const octave_weight = io[3];
  const octave_salt = io[4] | 0;
  const seed = io[5] | 0;
  io[0] = seed;
  $mixBits();
  const mixBits2 = io[0] | 0;
  const key = (mixBits2 + imul(octave_salt, 1663821227)) | 0;
  const scaled_x = point_x * octave_cells;
  const scaled_y = point_y * octave_cells;
  let highest = -2;
  for (let y = -2; y <= 2; y = (y + 1) | 0) {
    for (let x = -2; x <= 2; x = (x + 1) | 0) {
      const cell_x = ((floor(scaled_x) | 0) + x) | 0;
      const cell_y = ((floor(scaled_y) | 0) + y) | 0;
      const each = octave_cells | 0;
      io[0] = cell_x;
      io[1] = cell_y;
      io[2] = 0;
      io[3] = each;
      io[4] = each;
      io[5] = each;
      io[6] = key;
      $latticePoint();
      const latticePoint_x = io[0];
      const latticePoint_y = io[1];
      const latticePoint_z = io[2];
      const offset_x = cell_x + latticePoint_x - scaled_x;
      const offset_y = cell_y + latticePoint_y - scaled_y;
      const squaredCells = offset_x * offset_x + offset_y * offset_y;
      highest = max(highest, 0.45 * latticePoint_z - sqrt(squaredCells + 0.04));
    }
  }
  const height = highest;
  io[0] = octave_weight * ((height - -0.24) / 0.19);
}

function $fieldTexel(): void {
  const point_x = io[0];
  const point_y = io[1];
  const seed = io[2] | 0;
  io[0] = seed;
  $mixBits();
  const mixBits2 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 37;
  io[3] = 37;
  io[4] = (mixBits2 + 1663821227) | 0;
  $perlinOnPlane();
  const perlinOnPlane2 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits3 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 41;
  io[3] = 41;
  io[4] = (mixBits3 + -967324842) | 0;
  $perlinOnPlane();
  const perlinOnPlane3 = io[0];
  const warped_x = point_x + 0.002 * perlinOnPlane2;
  const warped_y = point_y + 0.002 * perlinOnPlane3;
  io[0] = warped_x;
  io[1] = warped_y;
  io[2] = 25;
  io[3] = 0.74;
  io[4] = 3;
  io[5] = seed;
  $mounds();
  const mounds2 = io[0];
  io[0] = warped_x;
  io[1] = warped_y;
  io[2] = 59;
  io[3] = 0.47;
  io[4] = 4;
  io[5] = seed;
  $mounds();
  const mounds3 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits4 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 14;
  io[3] = 14;
  io[4] = (mixBits4 + -270828457) | 0;
  $perlinOnPlane();
  const perlinOnPlane4 = io[0];
  io[0] = warped_x;
  io[1] = warped_y;
  io[2] = 8;
  io[3] = 0.82;
  io[4] = 6;
  io[5] = seed;
  $mounds();
  const mounds4 = io[0];
  io[0] = warped_x;
  io[1] = warped_y;
  io[2] = 17;
  io[3] = 0.45;
  io[4] = 7;
  io[5] = seed;
  $mounds();
  const mounds5 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits5 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 23;
  io[3] = 23;
  io[4] = (mixBits5 + 425667928) | 0;
  $perlinOnPlane();
  const perlinOnPlane5 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits6 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 11;
  io[3] = 11;
  io[4] = (mixBits6 + 2089489155) | 0;
  $perlinOnPlane();
  const perlinOnPlane6 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits7 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 29;
  io[3] = 29;
  io[4] = (mixBits7 + -541656914) | 0;
  $perlinOnPlane();
  const perlinOnPlane7 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits8 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 67;
  io[3] = 67;
  io[4] = (mixBits8 + 1122164313) | 0;
  $perlinOnPlane();
  const perlinOnPlane8 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits9 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 13;
  io[3] = 13;
  io[4] = (mixBits9 + -1508981756) | 0;
  $perlinOnPlane();
  const perlinOnPlane9 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits10 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 43;
  io[3] = 43;
  io[4] = (mixBits10 + 154839471) | 0;
  $perlinOnPlane();
  const perlinOnPlane10 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits11 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 97;
  io[3] = 97;
  io[4] = (mixBits11 + 1818660698) | 0;
  $perlinOnPlane();
  const perlinOnPlane11 = io[0];
  io[0] = mounds2 + mounds3 + 0.48 * perlinOnPlane4;
  io[1] = mounds4 + mounds5 + 0.33 * perlinOnPlane5;
  io[2] = 0.75 * perlinOnPlane6 + 0.55 * perlinOnPlane7 + 0.35 * perlinOnPlane8;
  io[3] = 0.7 * perlinOnPlane9 + 0.55 * perlinOnPlane10 + 0.45 * perlinOnPlane11;
}

function $billows(): void {
  const point_x = io[0];
  const point_y = io[1];
  const point_z = io[2];
  const octave_cells = io[3];
  const octave_weight = io[4];
  const octave_salt = io[5] | 0;
  const seed = io[6] | 0;
  io[0] = seed;
  $mixBits();
  const mixBits2 = io[0] | 0;
  const key = (mixBits2 + imul(octave_salt, 1663821227)) | 0;
  const scaled_x = point_x * octave_cells;
  const scaled_y = point_y * octave_cells;
  const scaled_z = point_z * octave_cells;
  const first_x = ((floor(scaled_x) | 0) - 1) | 0;
  const first_y = ((floor(scaled_y) | 0) - 1) | 0;
  const first_z = ((floor(scaled_z) | 0) - 1) | 0;
  let nearest = 1;
  for (let z = 0; z < 3; z = (z + 1) | 0) {
    for (let y = 0; y < 3; y = (y + 1) | 0) {
      for (let x = 0; x < 3; x = (x + 1) | 0) {
        const cell_x = (first_x + x) | 0;
        const cell_y = (first_y + y) | 0;
        const cell_z = (first_z + z) | 0;
        const each = octave_cells | 0;
        io[0] = cell_x;
        io[1] = cell_y;
        io[2] = cell_z;
        io[3] = each;
        io[4] = each;
        io[5] = each;
        io[6] = key;
        $latticePoint();
        const latticePoint_x = io[0];
        const latticePoint_y = io[1];
        const latticePoint_z = io[2];
        const offset_x = cell_x + latticePoint_x - scaled_x;
        const offset_y = cell_y + latticePoint_y - scaled_y;
        const offset_z = cell_z + latticePoint_z - scaled_z;
        nearest = min(nearest, offset_x * offset_x + offset_y * offset_y + offset_z * offset_z);
      }
    }
  }
  io[0] = octave_weight * min(max(1 - 1.6 * nearest, 0), 1);
}

function $perlinInVolume(): void {
  const point_x = io[0];
  const point_y = io[1];
  const point_z = io[2];
  const cells_x = io[3];
  const cells_y = io[4];
  const cells_z = io[5];
  const key = io[6] | 0;
  const scaled_x = point_x * cells_x;
  const scaled_y = point_y * cells_y;
  const scaled_z = point_z * cells_z;
  const first_x = floor(scaled_x) | 0;
  const first_y = floor(scaled_y) | 0;
  const first_z = floor(scaled_z) | 0;
  let sum = 0;
  for (let i = 0; i < 8; i = (i + 1) | 0) {
    const corner_x = (first_x + (i & 1)) | 0;
    const corner_y = (first_y + ((i >> 1) & 1)) | 0;
    const corner_z = (first_z + (i >> 2)) | 0;
    const offset_x = scaled_x - corner_x;
    const offset_y = scaled_y - corner_y;
    const offset_z = scaled_z - corner_z;
    io[0] = corner_x;
    io[1] = corner_y;
    io[2] = corner_z;
    io[3] = cells_x | 0;
    io[4] = cells_y | 0;
    io[5] = cells_z | 0;
    io[6] = key;
    $latticePoint();
    const latticePoint_x = io[0];
    const latticePoint_y = io[1];
    const latticePoint_z = io[2];
    const gradient_x = latticePoint_x - 0.5;
    const gradient_y = latticePoint_y - 0.5;
    const gradient_z = latticePoint_z - 0.5;
    io[0] = offset_x;
    $perlinWeight();
    const perlinWeight2 = io[0];
    io[0] = offset_y;
    $perlinWeight();
    const perlinWeight3 = io[0];
    io[0] = offset_z;
    $perlinWeight();
    const perlinWeight4 = io[0];
    sum =
      sum +
      perlinWeight2 *
        perlinWeight3 *
        perlinWeight4 *
        (gradient_x * offset_x + gradient_y * offset_y + gradient_z * offset_z);
  }
  io[0] = 10.5 * sum;
}

function $billowTexel(): void {
  const point_x = io[0];
  const point_y = io[1];
  const point_z = io[2];
  const seed = io[3] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = point_z;
  io[3] = 6;
  io[4] = 0.52;
  io[5] = 22;
  io[6] = seed;
  $billows();
  const billows2 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits2 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = point_z;
  io[3] = 13;
  io[4] = 13;
  io[5] = 13;
  io[6] = (mixBits2 + -1083313828) | 0;
  $perlinInVolume();
  const perlinInVolume2 = io[0];
  const swirl = 0.15 * perlinInVolume2;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = point_z;
  io[3] = 13;
  io[4] = 0.32;
  io[5] = 23;
  io[6] = seed;
  $billows();
  const billows3 = io[0];
  io[0] = point_x;
  io[1] = point_y;
  io[2] = point_z;
  io[3] = 29;
  io[4] = 0.16;
  io[5] = 24;
  io[6] = seed;
  $billows();
  const billows4 = io[0];
  const heaps = billows2 + billows3 + billows4;
  io[0] = seed;
  $mixBits();
  const mixBits3 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = point_z;
  io[3] = 5;
  io[4] = 9;
  io[5] = 5;
  io[6] = (mixBits3 + -1354142285) | 0;
  $perlinInVolume();
  const perlinInVolume3 = io[0];
  const lumps = 0.08 * perlinInVolume3 + 0.35 * (billows2 / 0.52 - 0.5) + (0.04 * swirl) / 0.15;
  io[0] = seed;
  $mixBits();
  const mixBits4 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = point_z;
  io[3] = 14;
  io[4] = 14;
  io[5] = 14;
  io[6] = (mixBits4 + 580507399) | 0;
  $perlinInVolume();
  const perlinInVolume4 = io[0];
  io[0] = heaps;
  io[1] = 0.5 + lumps;
  io[2] = 0.5 + swirl;
  io[3] = 0.5 + 0.15 * perlinInVolume4;
}

function $detailTexel(): void {
  const point_x = io[0];
  const point_y = io[1];
  const point_z = io[2];
  const seed = io[3] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = point_z;
  io[3] = 6;
  io[4] = 0.55;
  io[5] = 30;
  io[6] = seed;
  $billows();
  const billows2 = io[0];
  io[0] = point_x;
  io[1] = point_y;
  io[2] = point_z;
  io[3] = 12;
  io[4] = 0.3;
  io[5] = 31;
  io[6] = seed;
  $billows();
  const billows3 = io[0];
  io[0] = point_x;
  io[1] = point_y;
  io[2] = point_z;
  io[3] = 21;
  io[4] = 0.15;
  io[5] = 32;
  io[6] = seed;
  $billows();
  const billows4 = io[0];
  const cauliflower = billows2 + billows3 + billows4;
  io[0] = seed;
  $mixBits();
  const mixBits2 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = point_z;
  io[3] = 4;
  io[4] = 4;
  io[5] = 4;
  io[6] = (mixBits2 + -928474357) | 0;
  $perlinInVolume();
  const perlinInVolume2 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits3 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = point_z;
  io[3] = 9;
  io[4] = 9;
  io[5] = 9;
  io[6] = (mixBits3 + 735346870) | 0;
  $perlinInVolume();
  const perlinInVolume3 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits4 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = point_z;
  io[3] = 19;
  io[4] = 19;
  io[5] = 19;
  io[6] = (mixBits4 + -1895799199) | 0;
  $perlinInVolume();
  const perlinInVolume4 = io[0];
  const wisps = 0.14 * perlinInVolume2 + 0.1 * perlinInVolume3 + 0.07 * perlinInVolume4;
  io[0] = cauliflower;
  io[1] = 0.5 + wisps;
  io[2] = 0;
  io[3] = 0;
}

function $anvilWeight(): void {
  const height = io[0];
  const lead = max(height - -1.5, 0.001);
  const cubed = lead * lead * lead;
  io[0] = cubed * cubed;
}

function $stormTexel(resources: Pick<Resources, "stormCells">): void {
  const point_x = io[0];
  const point_y = io[1];
  const seed = io[2] | 0;
  io[0] = seed;
  $mixBits();
  const mixBits2 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 13;
  io[3] = 13;
  io[4] = (mixBits2 + 1586682726) | 0;
  $perlinOnPlane();
  const perlinOnPlane2 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits3 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 14;
  io[3] = 14;
  io[4] = (mixBits3 + -1044463343) | 0;
  $perlinOnPlane();
  const perlinOnPlane3 = io[0];
  const warp_x = 0.006 * perlinOnPlane2;
  const warp_y = 0.006 * perlinOnPlane3;
  const warped_x = (point_x + warp_x) * 7;
  const warped_y = (point_y + warp_y) * 7;
  const middle_x = floor(warped_x) | 0;
  const middle_y = floor(warped_y) | 0;
  let highest = -2;
  let anvils = 0;
  let weights = 0;
  let rain = 0;
  for (let y = (middle_y - 2) | 0; y <= ((middle_y + 2) | 0); y = (y + 1) | 0) {
    const row = imul(7, (((y + 7) | 0) % 7) | 0);
    for (let x = (middle_x - 2) | 0; x <= ((middle_x + 2) | 0); x = (x + 1) | 0) {
      const item = resources.stormCells[(row + ((((x + 7) | 0) % 7) | 0)) | 0]!;
      const offset_x = x + item.place.x - warped_x;
      const offset_y = y + item.place.y - warped_y;
      const squaredCells = offset_x * offset_x + offset_y * offset_y;
      if (squaredCells > 4) {
        continue;
      }
      const peak = item.tower;
      const height = 0.45 * peak - sqrt(squaredCells + 0.04);
      io[0] = height;
      $anvilWeight();
      const anvilWeight2 = io[0];
      highest = max(highest, height);
      const peak2 = item.anvil;
      anvils = anvils + anvilWeight2 * (0.45 * peak2 - 0.2);
      weights = weights + anvilWeight2;
      if (squaredCells < 0.08) {
        const t = min(max((squaredCells - 0.01) / 0.07, 0), 1);
        rain = max(rain, item.rain * (1 - t * t * (3 - 2 * t)));
      }
    }
  }
  const height2 = highest;
  const height3 = anvils / weights;
  io[0] = (height2 - -0.24) / 0.19;
  io[1] = (height3 - -0.24) / 0.19;
  io[2] = rain;
  io[3] = 0;
}
