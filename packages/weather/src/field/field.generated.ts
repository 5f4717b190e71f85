// Generated from the WGSL in globe/, noise/, place/ and shape/ by `npm run field`. Edit that, and not this file.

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
  readonly systemNoise: Texture;
  readonly stormCells: readonly StormCell[];
  readonly fieldNoise: Texture;
  readonly stormNoise: Texture;
  readonly patternNoise: Texture;
  readonly billowNoise: Texture;
  readonly detailNoise: Texture;
  readonly voxels: Texture;
}

export interface Amounts {
  cover: number;
  threshold: number;
  precipitation: number;
  base: number;
  top: number;
  fromFocus: number;
  outside: number;
  stride: number;
}

export interface LayerTerms {
  drift: Vec3;
  scale: number;
  pattern: Vec3;
  patternMeters: number;
  street: Vec3;
  heaped: number;
  nextStreet: Vec3;
  towering: number;
  turnover: Vec2;
  shear: Vec2;
  variation: number;
  erosion: number;
  cumulus: number;
  sheets: number;
  storms: number;
  fieldMeters: number;
  focusLift: number;
  showeriness: number;
  systems: number;
  overhang: number;
  sheet: number;
  softness: number;
  flatness: number;
  faintness: number;
}

export interface ZoneTerms {
  center: Vec2;
  heading: Vec2;
  trail: Vec2;
  ground: Vec2;
  limits: Vec2;
  odds: Vec2;
  radius: number;
  edge: number;
}

export interface Locale {
  warp: Vec2;
  threshold: number;
  nearFocus: number;
  base: number;
  top: number;
  outside: number;
  seam: Seam;
}

export interface Column {
  field: Vec4;
  excess: number;
  anvil: number;
  maturity: number;
  rain: number;
  downpour: number;
  lowering: number;
  outflow: number;
  shelf: number;
}

export interface Shape {
  signedDistance: number;
  rim: number;
  bulge: number;
  stride: number;
  water: number;
  grain: number;
}

export interface VoxelGrid {
  size: Vec3;
  firstSlice: number;
  texel: Vec3;
}

export interface FormTerms {
  sides: Vec3;
  up: Vec3;
  room: number;
  peak: number;
  reach: number;
  billowing: number;
}

export interface TangentTerms {
  halfColatitude: Vec2;
  meridian: Vec2;
  coarseTurns: Vec2;
  fineTurns: Vec2;
  systemsMeridian: Vec2;
  systemsTurns: number;
  radius: number;
  flattening: number;
}

export interface Site {
  change: Vec2;
  turns: Vec2;
  fromNorth: Vec2;
  fromSouth: Vec2;
}

export interface Charts {
  ring: number;
  rings: number;
  repeats: number;
  seam: number;
}

export interface Charted {
  point: Vec2;
  seam: Seam;
}

export interface Seam {
  shift: Vec2;
  away: number;
}

export interface StormCell {
  place: Vec2;
  trail: Vec2;
  tower: number;
  anvil: number;
  rain: number;
}

const { atan, atan2, cos, exp, floor, log, pow, sin, sqrt, abs, max, min, imul } = Math;

/** Arguments and results on their way between functions, where as numbers they would be boxed on the heap. */
const io = new Float64Array(26) as Float64Array &
  Record<
    | 0
    | 1
    | 2
    | 3
    | 4
    | 5
    | 6
    | 7
    | 8
    | 9
    | 10
    | 11
    | 12
    | 13
    | 14
    | 15
    | 16
    | 17
    | 18
    | 19
    | 20
    | 21
    | 22
    | 23
    | 24
    | 25,
    number
  >;
const at = new Vec4();
const texel = new Vec4();

export const CELLS_ACROSS = 8;

export const SYSTEM_METERS = 2097152;

export const TOWER_METERS = 16384;

export const UNBOUNDED_METERS = 10000000;

export const PATTERN_CELLS = 64;

export const CALM_FRACTION = 0.25;

export const STORM_CELL_MEMBERS = {
  place: "vec2f",
  trail: "vec2f",
  tower: "f32",
  anvil: "f32",
  rain: "f32",
  padding: "f32",
} as const;

export const LAYER_TERMS_MEMBERS = {
  drift: "vec3f",
  scale: "f32",
  pattern: "vec3f",
  patternMeters: "f32",
  street: "vec3f",
  heaped: "f32",
  nextStreet: "vec3f",
  towering: "f32",
  turnover: "vec2f",
  shear: "vec2f",
  variation: "f32",
  erosion: "f32",
  cumulus: "f32",
  sheets: "f32",
  storms: "f32",
  fieldMeters: "f32",
  focusLift: "f32",
  showeriness: "f32",
  systems: "f32",
  overhang: "f32",
  sheet: "f32",
  softness: "f32",
  flatness: "f32",
  faintness: "f32",
} as const;

export const ZONE_TERMS_MEMBERS = {
  center: "vec2f",
  heading: "vec2f",
  trail: "vec2f",
  ground: "vec2f",
  limits: "vec2f",
  odds: "vec2f",
  radius: "f32",
  edge: "f32",
  padding: "vec2f",
} as const;

export function withThreshold(given: Amounts, result: Amounts): Amounts {
  io[0] = given.cover;
  io[1] = given.threshold;
  io[2] = given.precipitation;
  io[3] = given.base;
  io[4] = given.top;
  io[5] = given.fromFocus;
  io[6] = given.outside;
  io[7] = given.stride;
  $withThreshold();
  const withThreshold_cover = io[0];
  const withThreshold_threshold = io[1];
  const withThreshold_precipitation = io[2];
  const withThreshold_base = io[3];
  const withThreshold_top = io[4];
  const withThreshold_fromFocus = io[5];
  const withThreshold_outside = io[6];
  const withThreshold_stride = io[7];
  result.cover = withThreshold_cover;
  result.threshold = withThreshold_threshold;
  result.precipitation = withThreshold_precipitation;
  result.base = withThreshold_base;
  result.top = withThreshold_top;
  result.fromFocus = withThreshold_fromFocus;
  result.outside = withThreshold_outside;
  result.stride = withThreshold_stride;
  return result;
}

export function withZone(
  layer: LayerTerms,
  under: Amounts,
  zone: ZoneTerms,
  own: Vec4,
  place: Vec2,
  result: Amounts,
): Amounts {
  io[0] = under.cover;
  io[1] = under.threshold;
  io[2] = under.precipitation;
  io[3] = under.base;
  io[4] = under.top;
  io[5] = under.fromFocus;
  io[6] = under.outside;
  io[7] = under.stride;
  io[8] = own.x;
  io[9] = own.y;
  io[10] = own.z;
  io[11] = own.w;
  io[12] = place.x;
  io[13] = place.y;
  $withZone(layer, zone);
  const withZone_cover = io[0];
  const withZone_threshold = io[1];
  const withZone_precipitation = io[2];
  const withZone_base = io[3];
  const withZone_top = io[4];
  const withZone_fromFocus = io[5];
  const withZone_outside = io[6];
  const withZone_stride = io[7];
  result.cover = withZone_cover;
  result.threshold = withZone_threshold;
  result.precipitation = withZone_precipitation;
  result.base = withZone_base;
  result.top = withZone_top;
  result.fromFocus = withZone_fromFocus;
  result.outside = withZone_outside;
  result.stride = withZone_stride;
  return result;
}

export function groundWithZone(under: Vec2, zone: ZoneTerms, place: Vec2, result: Vec2): Vec2 {
  io[0] = under.x;
  io[1] = under.y;
  io[2] = place.x;
  io[3] = place.y;
  $groundWithZone(zone);
  const groundWithZone_x = io[0];
  const groundWithZone_y = io[1];
  result.x = groundWithZone_x;
  result.y = groundWithZone_y;
  return result;
}

export function zoneWeightAt(zone: ZoneTerms, place: Vec2): number {
  const place_x = place.x;
  const place_y = place.y;
  io[0] = place_x;
  io[1] = place_y;
  $outsideZone(zone);
  const outsideZone2 = io[0];
  const t = min(max(outsideZone2 / zone.edge, 0), 1);
  return min(max(1 - t * t * (3 - 2 * t), zone.limits.x), zone.limits.y);
}

export function mapCoordinates(area: Vec4, place: Vec2, result: Vec2): Vec2 {
  const area_x = area.x;
  const area_y = area.y;
  const area_z = area.z;
  const area_w = area.w;
  const place_x = place.x;
  const place_y = place.y;
  result.x = 0.5 + (1 * (place_x - area_x)) / area_z;
  result.y = 0.5 + (-1 * (place_y - area_y)) / area_w;
  return result;
}

export function withMap(
  under: Amounts,
  area: Vec4,
  coordinates: Vec2,
  painted: number,
  whole: Vec2,
  result: Amounts,
): Amounts {
  io[0] = under.cover;
  io[1] = under.threshold;
  io[2] = under.precipitation;
  io[3] = under.base;
  io[4] = under.top;
  io[5] = under.fromFocus;
  io[6] = under.outside;
  io[7] = under.stride;
  io[8] = area.x;
  io[9] = area.y;
  io[10] = area.z;
  io[11] = area.w;
  io[12] = coordinates.x;
  io[13] = coordinates.y;
  io[14] = painted;
  io[15] = whole.x;
  io[16] = whole.y;
  $withMap();
  const withMap_cover = io[0];
  const withMap_threshold = io[1];
  const withMap_precipitation = io[2];
  const withMap_base = io[3];
  const withMap_top = io[4];
  const withMap_fromFocus = io[5];
  const withMap_outside = io[6];
  const withMap_stride = io[7];
  result.cover = withMap_cover;
  result.threshold = withMap_threshold;
  result.precipitation = withMap_precipitation;
  result.base = withMap_base;
  result.top = withMap_top;
  result.fromFocus = withMap_fromFocus;
  result.outside = withMap_outside;
  result.stride = withMap_stride;
  return result;
}

export function inField(layer: LayerTerms, point: Vec3, result: Vec3): Vec3 {
  const point_x = point.x;
  const point_y = point.y;
  const point_z = point.z;
  const each = layer.scale;
  result.x = (point_x - layer.drift.x) * each;
  result.y = point_y * each;
  result.z = (point_z - layer.drift.z) * each;
  return result;
}

export function sampleLocale(
  resources: Pick<Resources, "fieldNoise">,
  layer: LayerTerms,
  level: Vec2,
  amounts: Amounts,
  result: Locale,
): Locale {
  io[0] = level.x;
  io[1] = level.y;
  io[2] = amounts.cover;
  io[3] = amounts.threshold;
  io[4] = amounts.precipitation;
  io[5] = amounts.base;
  io[6] = amounts.top;
  io[7] = amounts.fromFocus;
  io[8] = amounts.outside;
  io[9] = amounts.stride;
  $sampleLocale(resources, layer);
  const sampleLocale_warp_x = io[0];
  const sampleLocale_warp_y = io[1];
  const sampleLocale_threshold = io[2];
  const sampleLocale_nearFocus = io[3];
  const sampleLocale_base = io[4];
  const sampleLocale_top = io[5];
  const sampleLocale_outside = io[6];
  const sampleLocale_seam_shift_x = io[7];
  const sampleLocale_seam_shift_y = io[8];
  const sampleLocale_seam_away = io[9];
  result.warp.x = sampleLocale_warp_x;
  result.warp.y = sampleLocale_warp_y;
  result.threshold = sampleLocale_threshold;
  result.nearFocus = sampleLocale_nearFocus;
  result.base = sampleLocale_base;
  result.top = sampleLocale_top;
  result.outside = sampleLocale_outside;
  result.seam.shift.x = sampleLocale_seam_shift_x;
  result.seam.shift.y = sampleLocale_seam_shift_y;
  result.seam.away = sampleLocale_seam_away;
  return result;
}

export function sampleColumn(
  resources: Pick<Resources, "fieldNoise" | "patternNoise" | "stormNoise">,
  layer: LayerTerms,
  level: Vec2,
  locale: Locale,
  result: Column,
): Column {
  io[0] = level.x;
  io[1] = level.y;
  io[2] = locale.warp.x;
  io[3] = locale.warp.y;
  io[4] = locale.threshold;
  io[5] = locale.nearFocus;
  io[6] = locale.base;
  io[7] = locale.top;
  io[8] = locale.outside;
  io[9] = locale.seam.shift.x;
  io[10] = locale.seam.shift.y;
  io[11] = locale.seam.away;
  $sampleColumn(resources, layer);
  const sampleColumn_field_x = io[0];
  const sampleColumn_field_y = io[1];
  const sampleColumn_field_z = io[2];
  const sampleColumn_field_w = io[3];
  const sampleColumn_excess = io[4];
  const sampleColumn_anvil = io[5];
  const sampleColumn_maturity = io[6];
  const sampleColumn_rain = io[7];
  const sampleColumn_downpour = io[8];
  const sampleColumn_lowering = io[9];
  const sampleColumn_outflow = io[10];
  const sampleColumn_shelf = io[11];
  result.field.x = sampleColumn_field_x;
  result.field.y = sampleColumn_field_y;
  result.field.z = sampleColumn_field_z;
  result.field.w = sampleColumn_field_w;
  result.excess = sampleColumn_excess;
  result.anvil = sampleColumn_anvil;
  result.maturity = sampleColumn_maturity;
  result.rain = sampleColumn_rain;
  result.downpour = sampleColumn_downpour;
  result.lowering = sampleColumn_lowering;
  result.outflow = sampleColumn_outflow;
  result.shelf = sampleColumn_shelf;
  return result;
}

export function sampleShape(
  resources: Pick<Resources, "billowNoise" | "detailNoise" | "fieldNoise" | "patternNoise" | "stormNoise">,
  layer: LayerTerms,
  point: Vec3,
  locale: Locale,
  detail: number,
  result: Shape,
): Shape {
  io[0] = point.x;
  io[1] = point.y;
  io[2] = point.z;
  io[3] = locale.warp.x;
  io[4] = locale.warp.y;
  io[5] = locale.threshold;
  io[6] = locale.nearFocus;
  io[7] = locale.base;
  io[8] = locale.top;
  io[9] = locale.outside;
  io[10] = locale.seam.shift.x;
  io[11] = locale.seam.shift.y;
  io[12] = locale.seam.away;
  io[13] = detail;
  $sampleShape(resources, layer);
  const sampleShape_signedDistance = io[0];
  const sampleShape_rim = io[1];
  const sampleShape_bulge = io[2];
  const sampleShape_stride = io[3];
  const sampleShape_water = io[4];
  const sampleShape_grain = io[5];
  result.signedDistance = sampleShape_signedDistance;
  result.rim = sampleShape_rim;
  result.bulge = sampleShape_bulge;
  result.stride = sampleShape_stride;
  result.water = sampleShape_water;
  result.grain = sampleShape_grain;
  return result;
}

export function densityOf(shape: Shape): number {
  const shape_signedDistance = shape.signedDistance;
  const shape_rim = shape.rim;
  const shape_water = shape.water;
  return shape_water * min(max(-shape_signedDistance / shape_rim, 0), 1);
}

export function meanDensity(start: Shape, end: Shape): number {
  io[0] = start.signedDistance;
  io[1] = start.rim;
  io[2] = start.bulge;
  io[3] = start.stride;
  io[4] = start.water;
  io[5] = start.grain;
  io[6] = end.signedDistance;
  io[7] = end.rim;
  io[8] = end.bulge;
  io[9] = end.stride;
  io[10] = end.water;
  io[11] = end.grain;
  $meanDensity();
  const meanDensity2 = io[0];
  return meanDensity2;
}

export function sheetFill(layer: LayerTerms, excess: number): number {
  io[0] = excess;
  $sheetFill(layer);
  const sheetFill2 = io[0];
  return sheetFill2;
}

export function erodedVoxel(
  resources: Pick<Resources, "detailNoise" | "voxels">,
  grid: VoxelGrid,
  local: Vec3,
  erosion: number,
  result: Vec2,
): Vec2 {
  io[0] = local.x;
  io[1] = local.y;
  io[2] = local.z;
  io[3] = erosion;
  $erodedVoxel(resources, grid);
  const erodedVoxel_x = io[0];
  const erodedVoxel_y = io[1];
  result.x = erodedVoxel_x;
  result.y = erodedVoxel_y;
  return result;
}

export function opennessOf(layer: LayerTerms, cover: number): number {
  const cover2 = cover;
  return 1 - cover2 * cover2 * cover2 * (1 - 0.6 * max(layer.heaped, min(2 * layer.pattern.x, 1)) * layer.variation);
}

export const FORM_TERMS_MEMBERS = {
  sides: "vec3f",
  scale: "f32",
  up: "vec3f",
  room: "f32",
  peak: "f32",
  reach: "f32",
  billowing: "f32",
} as const;

export function formReach(layer: LayerTerms): number {
  $formReach(layer);
  const formReach2 = io[0];
  return formReach2;
}

export function formRoom(layer: LayerTerms): number {
  $formReach(layer);
  const formReach2 = io[0];
  return formReach2 + 150;
}

export function formShape(
  resources: Pick<Resources, "billowNoise" | "detailNoise" | "voxels">,
  layer: LayerTerms,
  grid: VoxelGrid,
  form: FormTerms,
  local: Vec3,
  detail: number,
  result: Shape,
): Shape {
  io[0] = local.x;
  io[1] = local.y;
  io[2] = local.z;
  io[3] = detail;
  $formShape(resources, layer, grid, form);
  const formShape_signedDistance = io[0];
  const formShape_rim = io[1];
  const formShape_bulge = io[2];
  const formShape_stride = io[3];
  const formShape_water = io[4];
  const formShape_grain = io[5];
  result.signedDistance = formShape_signedDistance;
  result.rim = formShape_rim;
  result.bulge = formShape_bulge;
  result.stride = formShape_stride;
  result.water = formShape_water;
  result.grain = formShape_grain;
  return result;
}

export const STORM_METERS = 131072;

export const STORM_SEAM = 5;

export const TANGENT_TERMS_MEMBERS = {
  halfColatitude: "vec2f",
  meridian: "vec2f",
  coarseTurns: "vec2f",
  fineTurns: "vec2f",
  systemsMeridian: "vec2f",
  systemsTurns: "f32",
  radius: "f32",
  flattening: "f32",
} as const;

export function siteAt(tangent: TangentTerms, level: Vec2, result: Site): Site {
  io[0] = level.x;
  io[1] = level.y;
  $siteAt(tangent);
  const siteAt_change_x = io[0];
  const siteAt_change_y = io[1];
  const siteAt_turns_x = io[2];
  const siteAt_turns_y = io[3];
  const siteAt_fromNorth_x = io[4];
  const siteAt_fromNorth_y = io[5];
  const siteAt_fromSouth_x = io[6];
  const siteAt_fromSouth_y = io[7];
  result.change.x = siteAt_change_x;
  result.change.y = siteAt_change_y;
  result.turns.x = siteAt_turns_x;
  result.turns.y = siteAt_turns_y;
  result.fromNorth.x = siteAt_fromNorth_x;
  result.fromNorth.y = siteAt_fromNorth_y;
  result.fromSouth.x = siteAt_fromSouth_x;
  result.fromSouth.y = siteAt_fromSouth_y;
  return result;
}

export function charted(
  charts: Charts,
  tangent: TangentTerms,
  site: Site,
  period: number,
  seamReach: number,
  result: Charted,
): Charted {
  io[0] = site.change.x;
  io[1] = site.change.y;
  io[2] = site.turns.x;
  io[3] = site.turns.y;
  io[4] = site.fromNorth.x;
  io[5] = site.fromNorth.y;
  io[6] = site.fromSouth.x;
  io[7] = site.fromSouth.y;
  io[8] = period;
  io[9] = seamReach;
  $charted(charts, tangent);
  const charted_point_x = io[0];
  const charted_point_y = io[1];
  const charted_seam_shift_x = io[2];
  const charted_seam_shift_y = io[3];
  const charted_seam_away = io[4];
  result.point.x = charted_point_x;
  result.point.y = charted_point_y;
  result.seam.shift.x = charted_seam_shift_x;
  result.seam.shift.y = charted_seam_shift_y;
  result.seam.away = charted_seam_away;
  return result;
}

export function seamReachOf(layer: LayerTerms): number {
  return layer.storms > 0 ? 5 : 1;
}

export function localeOf(layer: LayerTerms, amounts: Amounts, seam: Seam, result: Locale): Locale {
  io[0] = amounts.cover;
  io[1] = amounts.threshold;
  io[2] = amounts.precipitation;
  io[3] = amounts.base;
  io[4] = amounts.top;
  io[5] = amounts.fromFocus;
  io[6] = amounts.outside;
  io[7] = amounts.stride;
  io[8] = seam.shift.x;
  io[9] = seam.shift.y;
  io[10] = seam.away;
  $localeOf(layer);
  const localeOf_warp_x = io[0];
  const localeOf_warp_y = io[1];
  const localeOf_threshold = io[2];
  const localeOf_nearFocus = io[3];
  const localeOf_base = io[4];
  const localeOf_top = io[5];
  const localeOf_outside = io[6];
  const localeOf_seam_shift_x = io[7];
  const localeOf_seam_shift_y = io[8];
  const localeOf_seam_away = io[9];
  result.warp.x = localeOf_warp_x;
  result.warp.y = localeOf_warp_y;
  result.threshold = localeOf_threshold;
  result.nearFocus = localeOf_nearFocus;
  result.base = localeOf_base;
  result.top = localeOf_top;
  result.outside = localeOf_outside;
  result.seam.shift.x = localeOf_seam_shift_x;
  result.seam.shift.y = localeOf_seam_shift_y;
  result.seam.away = localeOf_seam_away;
  return result;
}

export const SYSTEM_ROWS = 1024;

export function systemTexel(point: Vec2, seed: number, result: Vec4): Vec4 {
  io[0] = point.x;
  io[1] = point.y;
  io[2] = seed;
  $systemTexel();
  const systemTexel_x = io[0];
  const systemTexel_y = io[1];
  const systemTexel_z = io[2];
  const systemTexel_w = io[3];
  result.x = systemTexel_x;
  result.y = systemTexel_y;
  result.z = systemTexel_z;
  result.w = systemTexel_w;
  return result;
}

export function systemsAt(
  resources: Pick<Resources, "detailNoise" | "systemNoise">,
  tangent: TangentTerms,
  site: Site,
  result: Vec4,
): Vec4 {
  io[0] = site.change.x;
  io[1] = site.change.y;
  io[2] = site.turns.x;
  io[3] = site.turns.y;
  io[4] = site.fromNorth.x;
  io[5] = site.fromNorth.y;
  io[6] = site.fromSouth.x;
  io[7] = site.fromSouth.y;
  $systemsAt(resources, tangent);
  const systemsAt_x = io[0];
  const systemsAt_y = io[1];
  const systemsAt_z = io[2];
  const systemsAt_w = io[3];
  result.x = systemsAt_x;
  result.y = systemsAt_y;
  result.z = systemsAt_z;
  result.w = systemsAt_w;
  return result;
}

export function systemWeights(tangent: TangentTerms, fromFocus: number, result: Vec3): Vec3 {
  io[0] = fromFocus;
  $systemWeights(tangent);
  const systemWeights_x = io[0];
  const systemWeights_y = io[1];
  const systemWeights_z = io[2];
  result.x = systemWeights_x;
  result.y = systemWeights_y;
  result.z = systemWeights_z;
  return result;
}

export function withSystems(under: Amounts, systems: Vec3, weights: Vec3, result: Amounts): Amounts {
  io[0] = under.cover;
  io[1] = under.threshold;
  io[2] = under.precipitation;
  io[3] = under.base;
  io[4] = under.top;
  io[5] = under.fromFocus;
  io[6] = under.outside;
  io[7] = under.stride;
  io[8] = systems.x;
  io[9] = systems.y;
  io[10] = systems.z;
  io[11] = weights.x;
  io[12] = weights.y;
  io[13] = weights.z;
  $withSystems();
  const withSystems_cover = io[0];
  const withSystems_threshold = io[1];
  const withSystems_precipitation = io[2];
  const withSystems_base = io[3];
  const withSystems_top = io[4];
  const withSystems_fromFocus = io[5];
  const withSystems_outside = io[6];
  const withSystems_stride = io[7];
  result.cover = withSystems_cover;
  result.threshold = withSystems_threshold;
  result.precipitation = withSystems_precipitation;
  result.base = withSystems_base;
  result.top = withSystems_top;
  result.fromFocus = withSystems_fromFocus;
  result.outside = withSystems_outside;
  result.stride = withSystems_stride;
  return result;
}

export function globeMapCoordinates(area: Vec4, tangent: TangentTerms, site: Site, result: Vec2): Vec2 {
  io[0] = area.x;
  io[1] = area.y;
  io[2] = area.z;
  io[3] = area.w;
  io[4] = site.change.x;
  io[5] = site.change.y;
  io[6] = site.turns.x;
  io[7] = site.turns.y;
  io[8] = site.fromNorth.x;
  io[9] = site.fromNorth.y;
  io[10] = site.fromSouth.x;
  io[11] = site.fromSouth.y;
  $globeMapCoordinates(tangent);
  const globeMapCoordinates_x = io[0];
  const globeMapCoordinates_y = io[1];
  result.x = globeMapCoordinates_x;
  result.y = globeMapCoordinates_y;
  return result;
}

export function withGlobeMap(
  under: Amounts,
  coordinates: Vec2,
  painted: number,
  whole: Vec2,
  texelMeters: number,
  result: Amounts,
): Amounts {
  io[0] = under.cover;
  io[1] = under.threshold;
  io[2] = under.precipitation;
  io[3] = under.base;
  io[4] = under.top;
  io[5] = under.fromFocus;
  io[6] = under.outside;
  io[7] = under.stride;
  io[8] = coordinates.x;
  io[9] = coordinates.y;
  io[10] = painted;
  io[11] = whole.x;
  io[12] = whole.y;
  io[13] = texelMeters;
  $withGlobeMap();
  const withGlobeMap_cover = io[0];
  const withGlobeMap_threshold = io[1];
  const withGlobeMap_precipitation = io[2];
  const withGlobeMap_base = io[3];
  const withGlobeMap_top = io[4];
  const withGlobeMap_fromFocus = io[5];
  const withGlobeMap_outside = io[6];
  const withGlobeMap_stride = io[7];
  result.cover = withGlobeMap_cover;
  result.threshold = withGlobeMap_threshold;
  result.precipitation = withGlobeMap_precipitation;
  result.base = withGlobeMap_base;
  result.top = withGlobeMap_top;
  result.fromFocus = withGlobeMap_fromFocus;
  result.outside = withGlobeMap_outside;
  result.stride = withGlobeMap_stride;
  return result;
}

export function mapWeight(coordinates: Vec2): number {
  io[0] = coordinates.x;
  io[1] = coordinates.y;
  $mapWeight();
  const mapWeight2 = io[0];
  return mapWeight2;
}

export function weightsUnderMap(weights: Vec3, mapWeight2: number, texelMeters: number, result: Vec3): Vec3 {
  io[0] = weights.x;
  io[1] = weights.y;
  io[2] = weights.z;
  io[3] = mapWeight2;
  io[4] = texelMeters;
  $weightsUnderMap();
  const weightsUnderMap_x = io[0];
  const weightsUnderMap_y = io[1];
  const weightsUnderMap_z = io[2];
  result.x = weightsUnderMap_x;
  result.y = weightsUnderMap_y;
  result.z = weightsUnderMap_z;
  return result;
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

export function patternTexel(point: Vec2, seed: number, result: Vec4): Vec4 {
  const point_x = point.x;
  const point_y = point.y;
  const seed2 = seed;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = seed2;
  $cloudletsAt();
  const cloudletsAt2 = io[0];
  io[0] = point_x;
  io[1] = point_y;
  io[2] = seed2;
  $rollsAt();
  const rollsAt2 = io[0];
  io[0] = point_x;
  io[1] = point_y;
  io[2] = seed2;
  $fibersAt();
  const fibersAt2 = io[0];
  result.x = 0.5 + 0.16 * cloudletsAt2;
  result.y = 0.5 + 0.16 * rollsAt2;
  result.z = 0.5 + 0.16 * fibersAt2;
  result.w = 0;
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
  io[3] = 8;
  io[4] = 8;
  io[5] = 8;
  io[6] = (mixBits2 + 619357884) | 0;
  $latticePoint();
  const latticePoint_x = io[0];
  const latticePoint_y = io[1];
  const latticePoint_z = io[2];
  result.x = 0.5 + 0.7 * (latticePoint_x - 0.5);
  result.y = 0.5 + 0.7 * (latticePoint_y - 0.5);
  result.z = 0.5 + 1 * (latticePoint_z - 0.5);
  return result;
}

function $withThreshold(): void {
  const given_cover = io[0];
  const given_threshold = io[1];
  const given_precipitation = io[2];
  const given_base = io[3];
  const given_top = io[4];
  const given_fromFocus = io[5];
  const given_outside = io[6];
  const given_stride = io[7];
  const amounts_cover = given_cover;
  let amounts_threshold = given_threshold;
  const amounts_precipitation = given_precipitation;
  const amounts_base = given_base;
  const amounts_top = given_top;
  const amounts_fromFocus = given_fromFocus;
  const amounts_outside = given_outside;
  const amounts_stride = given_stride;
  amounts_threshold = 0.587 * log(max(1 - given_cover, 1e-11) / max(given_cover, 1e-11));
  io[0] = amounts_cover;
  io[1] = amounts_threshold;
  io[2] = amounts_precipitation;
  io[3] = amounts_base;
  io[4] = amounts_top;
  io[5] = amounts_fromFocus;
  io[6] = amounts_outside;
  io[7] = amounts_stride;
}

function $outsideZone(zone: ZoneTerms): void {
  const place_x = io[0];
  const place_y = io[1];
  const offset_x = place_x - zone.center.x;
  const offset_y = place_y - zone.center.y;
  io[0] =
    zone.radius > 0
      ? sqrt(offset_x * offset_x + offset_y * offset_y) - zone.radius
      : offset_x * zone.heading.x + offset_y * zone.heading.y;
}

function $withZone(layer: LayerTerms, zone: ZoneTerms): void {
  const under_cover = io[0];
  const under_threshold = io[1];
  const under_precipitation = io[2];
  const under_base = io[3];
  const under_top = io[4];
  const under_fromFocus = io[5];
  const under_outside = io[6];
  const under_stride = io[7];
  const own_x = io[8];
  const own_y = io[9];
  const own_z = io[10];
  const own_w = io[11];
  const place_x = io[12];
  const place_y = io[13];
  io[0] = place_x;
  io[1] = place_y;
  $outsideZone(zone);
  const outsideZone2 = io[0];
  const isRising = own_x > under_cover;
  const beyond = outsideZone2 - (isRising ? layer.overhang : 0);
  const t = min(max(beyond / zone.edge, 0), 1);
  const plain = min(max(1 - t * t * (3 - 2 * t), zone.limits.x), zone.limits.y);
  const odds = (isRising ? zone.odds.x : zone.odds.y) * plain;
  const weight = odds / (odds + 1 - plain);
  const delay = own_y > under_precipitation ? 0.25 : 0;
  let amounts_cover = under_cover;
  const amounts_threshold = under_threshold;
  let amounts_precipitation = under_precipitation;
  let amounts_base = under_base;
  let amounts_top = under_top;
  let amounts_fromFocus = under_fromFocus;
  let amounts_outside = under_outside;
  let amounts_stride = under_stride;
  amounts_cover = under_cover + (own_x - under_cover) * weight;
  const t2 = min(max(outsideZone2 / zone.edge, 0), 1);
  const t3 = min(max((min(max(1 - t2 * t2 * (3 - 2 * t2), zone.limits.x), zone.limits.y) - delay) / 0.75, 0), 1);
  amounts_precipitation = under_precipitation + (own_y - under_precipitation) * (t3 * t3 * (3 - 2 * t3));
  const ofZone = min(max((weight * own_x) / max(amounts_cover, 0.000001), 0), 1);
  amounts_base = under_base + (own_z - under_base) * ofZone;
  amounts_top = under_top + (own_w - under_top) * ofZone;
  amounts_stride = min(
    under_stride,
    max(max(beyond - zone.edge, -outsideZone2), (0.15 * zone.edge) / (abs(own_x - under_cover) + 0.01) + 60),
  );
  if (own_x > 0) {
    amounts_outside = min(under_outside, outsideZone2 - 0.5 * zone.edge - 10000000 * zone.limits.x);
    const fromCore = outsideZone2 + zone.radius - min(0.5 * zone.radius, 5000);
    amounts_fromFocus = zone.radius > 0 ? min(under_fromFocus, fromCore) : under_fromFocus;
  }
  io[0] = amounts_cover;
  io[1] = amounts_threshold;
  io[2] = amounts_precipitation;
  io[3] = amounts_base;
  io[4] = amounts_top;
  io[5] = amounts_fromFocus;
  io[6] = amounts_outside;
  io[7] = amounts_stride;
}

function $groundWithZone(zone: ZoneTerms): void {
  const under_x = io[0];
  const under_y = io[1];
  const place_x = io[2];
  const place_y = io[3];
  const along = min(
    max(
      ((place_x - zone.center.x) * zone.trail.x + (place_y - zone.center.y) * zone.trail.y) /
        max(zone.trail.x * zone.trail.x + zone.trail.y * zone.trail.y, 1),
      0,
    ),
    1,
  );
  const place_x2 = place_x - along * zone.trail.x;
  const place_y2 = place_y - along * zone.trail.y;
  io[0] = place_x2;
  io[1] = place_y2;
  $outsideZone(zone);
  const outsideZone2 = io[0];
  const t = min(max(outsideZone2 / zone.edge, 0), 1);
  const behind = (1 - along * along) * min(max(1 - t * t * (3 - 2 * t), zone.limits.x), zone.limits.y);
  io[0] = place_x;
  io[1] = place_y;
  $outsideZone(zone);
  const outsideZone3 = io[0];
  const t2 = min(max(outsideZone3 / zone.edge, 0), 1);
  io[0] =
    under_x +
    (zone.ground.x - under_x) * max(min(max(1 - t2 * t2 * (3 - 2 * t2), zone.limits.x), zone.limits.y), behind);
  io[1] =
    under_y +
    (zone.ground.y - under_y) * max(min(max(1 - t2 * t2 * (3 - 2 * t2), zone.limits.x), zone.limits.y), behind);
}

function $mapWeight(): void {
  const coordinates_x = io[0];
  const coordinates_y = io[1];
  const past_x = abs(coordinates_x - 0.5) - 0.5;
  const past_y = abs(coordinates_y - 0.5) - 0.5;
  io[0] = min(max(1 - max(past_x, past_y) / 0.02, 0), 1);
}

function $withPainted(): void {
  const under_cover = io[0];
  const under_threshold = io[1];
  const under_precipitation = io[2];
  const under_base = io[3];
  const under_top = io[4];
  const under_fromFocus = io[5];
  const under_outside = io[6];
  const under_stride = io[7];
  const weight = io[8];
  const painted = io[9];
  const whole_x = io[10];
  const whole_y = io[11];
  let amounts_cover = under_cover;
  const amounts_threshold = under_threshold;
  let amounts_precipitation = under_precipitation;
  const amounts_base = under_base;
  const amounts_top = under_top;
  const amounts_fromFocus = under_fromFocus;
  const amounts_outside = under_outside;
  const amounts_stride = under_stride;
  amounts_cover =
    under_cover + ((painted * whole_y * (under_cover + 0.0001)) / (whole_x + 0.0001) - under_cover) * weight;
  amounts_precipitation = amounts_precipitation * (1 + (min(max(painted / 0.5, 0), 1) - 1) * weight);
  io[0] = amounts_cover;
  io[1] = amounts_threshold;
  io[2] = amounts_precipitation;
  io[3] = amounts_base;
  io[4] = amounts_top;
  io[5] = amounts_fromFocus;
  io[6] = amounts_outside;
  io[7] = amounts_stride;
}

function $withMap(): void {
  const under_cover = io[0];
  const under_threshold = io[1];
  const under_precipitation = io[2];
  const under_base = io[3];
  const under_top = io[4];
  const under_fromFocus = io[5];
  const under_outside = io[6];
  const under_stride = io[7];
  const area_z = io[10];
  const area_w = io[11];
  const coordinates_x = io[12];
  const coordinates_y = io[13];
  const painted = io[14];
  const whole_x = io[15];
  const whole_y = io[16];
  const meters_x = (abs(coordinates_x - 0.5) - 0.5 - 0.02) * area_z;
  const meters_y = (abs(coordinates_y - 0.5) - 0.5 - 0.02) * area_w;
  io[0] = coordinates_x;
  io[1] = coordinates_y;
  $mapWeight();
  const mapWeight2 = io[0];
  io[0] = under_cover;
  io[1] = under_threshold;
  io[2] = under_precipitation;
  io[3] = under_base;
  io[4] = under_top;
  io[5] = under_fromFocus;
  io[6] = under_outside;
  io[7] = under_stride;
  io[8] = mapWeight2;
  io[9] = painted;
  io[10] = whole_x;
  io[11] = whole_y;
  $withPainted();
  const withPainted_cover = io[0];
  const withPainted_threshold = io[1];
  const withPainted_precipitation = io[2];
  const withPainted_base = io[3];
  const withPainted_top = io[4];
  const withPainted_fromFocus = io[5];
  const withPainted_outside = io[6];
  const withPainted_stride = io[7];
  const amounts_cover = withPainted_cover;
  const amounts_threshold = withPainted_threshold;
  const amounts_precipitation = withPainted_precipitation;
  const amounts_base = withPainted_base;
  const amounts_top = withPainted_top;
  const amounts_fromFocus = withPainted_fromFocus;
  const amounts_outside = withPainted_outside;
  let amounts_stride = withPainted_stride;
  amounts_stride = min(under_stride, max(max(meters_x, meters_y), 500));
  io[0] = amounts_cover;
  io[1] = amounts_threshold;
  io[2] = amounts_precipitation;
  io[3] = amounts_base;
  io[4] = amounts_top;
  io[5] = amounts_fromFocus;
  io[6] = amounts_outside;
  io[7] = amounts_stride;
}

function $localeOf(layer: LayerTerms): void {
  const amounts_threshold = io[1];
  const amounts_base = io[3];
  const amounts_top = io[4];
  const amounts_fromFocus = io[5];
  const amounts_outside = io[6];
  const seam_shift_x = io[8];
  const seam_shift_y = io[9];
  const seam_away = io[10];
  const t = min(max((amounts_fromFocus - 1400) / 5600, 0), 1);
  const nearFocus = 1 - t * t * (3 - 2 * t);
  const each = layer.scale;
  const lengths_x = amounts_base * each;
  const lengths_y = amounts_top * each;
  const lengths_z = amounts_outside * each;
  io[0] = 0;
  io[1] = 0;
  io[2] = amounts_threshold - layer.focusLift * nearFocus;
  io[3] = nearFocus;
  io[4] = lengths_x;
  io[5] = lengths_y;
  io[6] = lengths_z;
  io[7] = seam_shift_x;
  io[8] = seam_shift_y;
  io[9] = seam_away;
}

function $sampleLocale(resources: Pick<Resources, "fieldNoise">, layer: LayerTerms): void {
  const level_x = io[0];
  const level_y = io[1];
  const amounts_cover = io[2];
  const amounts_threshold = io[3];
  const amounts_precipitation = io[4];
  const amounts_base = io[5];
  const amounts_top = io[6];
  const amounts_fromFocus = io[7];
  const amounts_outside = io[8];
  const amounts_stride = io[9];
  at.x = level_x / 2097152;
  at.y = level_y / 2097152;
  resources.fieldNoise.sample(at, texel);
  const fieldNoise_y = texel.y;
  const fieldNoise_z = texel.z;
  const fieldNoise_w = texel.w;
  io[0] = amounts_cover;
  io[1] = amounts_threshold;
  io[2] = amounts_precipitation;
  io[3] = amounts_base;
  io[4] = amounts_top;
  io[5] = amounts_fromFocus;
  io[6] = amounts_outside;
  io[7] = amounts_stride;
  io[8] = 0;
  io[9] = 0;
  io[10] = 5;
  $localeOf(layer);
  const localeOf_warp_x = io[0];
  const localeOf_warp_y = io[1];
  const localeOf_threshold = io[2];
  const localeOf_nearFocus = io[3];
  const localeOf_base = io[4];
  const localeOf_top = io[5];
  const localeOf_outside = io[6];
  const localeOf_seam_shift_x = io[7];
  const localeOf_seam_shift_y = io[8];
  const localeOf_seam_away = io[9];
  let locale_warp_x = localeOf_warp_x;
  let locale_warp_y = localeOf_warp_y;
  let locale_threshold = localeOf_threshold;
  const locale_nearFocus = localeOf_nearFocus;
  const locale_base = localeOf_base;
  const locale_top = localeOf_top;
  const locale_outside = localeOf_outside;
  const locale_seam_shift_x = localeOf_seam_shift_x;
  const locale_seam_shift_y = localeOf_seam_shift_y;
  const locale_seam_away = localeOf_seam_away;
  const next_x = 2500 * fieldNoise_y;
  const next_y = 2500 * fieldNoise_w;
  locale_warp_x = next_x;
  locale_warp_y = next_y;
  const t = min(max((amounts_fromFocus - 60000) / 340000, 0), 1);
  locale_threshold =
    locale_threshold +
    layer.systems * (t * t * (3 - 2 * t)) * (1 * fieldNoise_y + 0.4 * fieldNoise_z + 0.8 * fieldNoise_w);
  io[0] = locale_warp_x;
  io[1] = locale_warp_y;
  io[2] = locale_threshold;
  io[3] = locale_nearFocus;
  io[4] = locale_base;
  io[5] = locale_top;
  io[6] = locale_outside;
  io[7] = locale_seam_shift_x;
  io[8] = locale_seam_shift_y;
  io[9] = locale_seam_away;
}

function $readField(resources: Pick<Resources, "fieldNoise">): void {
  const level_x = io[0];
  const level_y = io[1];
  const seam_shift_x = io[2];
  const seam_shift_y = io[3];
  const seam_away = io[4];
  at.x = level_x / 65536;
  at.y = level_y / 65536;
  resources.fieldNoise.sample(at, texel);
  const fieldNoise_x = texel.x;
  const fieldNoise_y = texel.y;
  const fieldNoise_z = texel.z;
  const fieldNoise_w = texel.w;
  let noise_x = fieldNoise_x;
  let noise_y = fieldNoise_y;
  let noise_z = fieldNoise_z;
  let noise_w = fieldNoise_w;
  if (seam_away < 1) {
    at.x = (level_x + seam_shift_x) / 65536;
    at.y = (level_y + seam_shift_y) / 65536;
    resources.fieldNoise.sample(at, texel);
    const fieldNoise_x2 = texel.x;
    const fieldNoise_y2 = texel.y;
    const fieldNoise_z2 = texel.z;
    const fieldNoise_w2 = texel.w;
    const own_x = noise_x;
    const own_y = noise_y;
    const own_z = noise_z;
    const own_w = noise_w;
    const weight = 0.5 * max(1 - seam_away, 0);
    const span_y = 1 - weight;
    const each = sqrt(weight * weight + span_y * span_y);
    const next_x = 0 + (own_x + (fieldNoise_x2 - own_x) * weight) / each;
    const next_y = 0 + (own_y + (fieldNoise_y2 - own_y) * weight) / each;
    const next_z = 0 + (own_z + (fieldNoise_z2 - own_z) * weight) / each;
    const next_w = 0 + (own_w + (fieldNoise_w2 - own_w) * weight) / each;
    noise_x = next_x;
    noise_y = next_y;
    noise_z = next_z;
    noise_w = next_w;
  }
  io[0] = noise_x;
  io[1] = noise_y;
  io[2] = noise_z;
  io[3] = noise_w;
}

function $streetsAt(layer: LayerTerms): void {
  const level_x = io[0];
  const level_y = io[1];
  const bend = io[2];
  const waves_x = (level_x * layer.street.x + level_y * layer.street.y) / 65536 + bend;
  const waves_y = (level_x * layer.nextStreet.x + level_y * layer.nextStreet.y) / 65536 + bend;
  io[0] =
    1.41421356 *
    (layer.street.z * sin(6.2831855 * (waves_x - floor(waves_x))) +
      layer.nextStreet.z * sin(6.2831855 * (waves_y - floor(waves_y))));
}

function $readStreets(layer: LayerTerms): void {
  const level_x = io[0];
  const level_y = io[1];
  const bend = io[2];
  const seam_shift_x = io[3];
  const seam_shift_y = io[4];
  const seam_away = io[5];
  io[0] = level_x;
  io[1] = level_y;
  io[2] = bend;
  $streetsAt(layer);
  const streetsAt2 = io[0];
  let streets = streetsAt2;
  if (seam_away < 1) {
    const each = streets;
    io[0] = level_x + seam_shift_x;
    io[1] = level_y + seam_shift_y;
    io[2] = bend;
    $streetsAt(layer);
    const streetsAt3 = io[0];
    const weight = 0.5 * max(1 - seam_away, 0);
    const span_y = 1 - weight;
    const each2 = sqrt(weight * weight + span_y * span_y);
    streets = 0 + (each + (streetsAt3 - each) * weight) / each2;
  }
  io[0] = streets;
}

function $readPattern(resources: Pick<Resources, "patternNoise">): void {
  const level_x = io[0];
  const level_y = io[1];
  const period = io[2];
  const seam_shift_x = io[3];
  const seam_shift_y = io[4];
  const seam_away = io[5];
  at.x = level_x / period;
  at.y = level_y / period;
  resources.patternNoise.sample(at, texel);
  const patternNoise_x = texel.x;
  const patternNoise_y = texel.y;
  const patternNoise_z = texel.z;
  const patternNoise_w = texel.w;
  let noise_x = patternNoise_x;
  let noise_y = patternNoise_y;
  let noise_z = patternNoise_z;
  let noise_w = patternNoise_w;
  if (seam_away < 1) {
    at.x = (level_x + seam_shift_x) / period;
    at.y = (level_y + seam_shift_y) / period;
    resources.patternNoise.sample(at, texel);
    const patternNoise_x2 = texel.x;
    const patternNoise_y2 = texel.y;
    const patternNoise_z2 = texel.z;
    const patternNoise_w2 = texel.w;
    const own_x = noise_x;
    const own_y = noise_y;
    const own_z = noise_z;
    const own_w = noise_w;
    const weight = 0.5 * max(1 - seam_away, 0);
    const span_y = 1 - weight;
    const each = sqrt(weight * weight + span_y * span_y);
    const next_x = 0.5 + (own_x + (patternNoise_x2 - own_x) * weight - 0.5) / each;
    const next_y = 0.5 + (own_y + (patternNoise_y2 - own_y) * weight - 0.5) / each;
    const next_z = 0.5 + (own_z + (patternNoise_z2 - own_z) * weight - 0.5) / each;
    const next_w = 0.5 + (own_w + (patternNoise_w2 - own_w) * weight - 0.5) / each;
    noise_x = next_x;
    noise_y = next_y;
    noise_z = next_z;
    noise_w = next_w;
  }
  io[0] = noise_x;
  io[1] = noise_y;
  io[2] = noise_z;
  io[3] = noise_w;
}

function $readStorms(resources: Pick<Resources, "stormNoise">): void {
  const level_x = io[0];
  const level_y = io[1];
  const seam_shift_x = io[2];
  const seam_shift_y = io[3];
  const seam_away = io[4];
  at.x = level_x / 131072;
  at.y = level_y / 131072;
  resources.stormNoise.sample(at, texel);
  const stormNoise_x = texel.x;
  const stormNoise_y = texel.y;
  const stormNoise_z = texel.z;
  const stormNoise_w = texel.w;
  let noise_x = stormNoise_x;
  let noise_y = stormNoise_y;
  let noise_z = stormNoise_z;
  let noise_w = stormNoise_w;
  if (seam_away < 5) {
    at.x = (level_x + seam_shift_x) / 131072;
    at.y = (level_y + seam_shift_y) / 131072;
    resources.stormNoise.sample(at, texel);
    const stormNoise_x2 = texel.x;
    const stormNoise_y2 = texel.y;
    const stormNoise_z2 = texel.z;
    const stormNoise_w2 = texel.w;
    const own_x = noise_x;
    const own_y = noise_y;
    const own_z = noise_z;
    const own_w = noise_w;
    const weight = 0.5 * max(1 - seam_away / 5, 0);
    const span_y = 1 - weight;
    const each = sqrt(weight * weight + span_y * span_y);
    const next_x = 0 + (own_x + (stormNoise_x2 - own_x) * weight) / each;
    const next_y = 0 + (own_y + (stormNoise_y2 - own_y) * weight) / each;
    const next_z = 0 + (own_z + (stormNoise_z2 - own_z) * weight) / each;
    const next_w = 0 + (own_w + (stormNoise_w2 - own_w) * weight) / each;
    noise_x = next_x;
    noise_y = next_y;
    noise_z = next_z;
    noise_w = next_w;
    noise_z = min(max(noise_z, -1), 1);
  }
  io[0] = noise_x;
  io[1] = noise_y;
  io[2] = noise_z;
  io[3] = noise_w;
}

function $sampleColumn(
  resources: Pick<Resources, "fieldNoise" | "patternNoise" | "stormNoise">,
  layer: LayerTerms,
): void {
  const level_x = io[0];
  const level_y = io[1];
  const locale_warp_x = io[2];
  const locale_warp_y = io[3];
  const locale_threshold = io[4];
  const locale_nearFocus = io[5];
  const locale_base = io[6];
  const locale_top = io[7];
  const locale_seam_shift_x = io[9];
  const locale_seam_shift_y = io[10];
  const locale_seam_away = io[11];
  const warped_x = level_x + locale_warp_x;
  const warped_y = level_y + locale_warp_y;
  io[0] = warped_x;
  io[1] = warped_y;
  io[2] = locale_seam_shift_x;
  io[3] = locale_seam_shift_y;
  io[4] = locale_seam_away;
  $readField(resources);
  const readField_x = io[0];
  const readField_y = io[1];
  const readField_z = io[2];
  const readField_w = io[3];
  let field_x = readField_x;
  let field_y = readField_y;
  let field_z = readField_z;
  let field_w = readField_w;
  const next_x = field_x * layer.turnover.x + field_z * layer.turnover.y;
  const next_y = field_y;
  const next_z = field_z * layer.turnover.x - field_x * layer.turnover.y;
  const next_w = field_w;
  field_x = next_x;
  field_y = next_y;
  field_z = next_z;
  field_w = next_w;
  const column_field_x = field_x;
  const column_field_y = field_y;
  const column_field_z = field_z;
  const column_field_w = field_w;
  let column_excess = field_x * layer.cumulus + field_y * layer.sheets - locale_threshold;
  let column_anvil = -100;
  let column_maturity = 0;
  let column_rain = 1;
  let column_downpour = 1;
  let column_lowering = 0;
  let column_outflow = 0;
  let column_shelf = 0;
  if (layer.street.z > 0) {
    io[0] = warped_x;
    io[1] = warped_y;
    io[2] = 0.06 * field_w;
    io[3] = locale_seam_shift_x;
    io[4] = locale_seam_shift_y;
    io[5] = locale_seam_away;
    $readStreets(layer);
    const readStreets2 = io[0];
    column_excess = column_excess + readStreets2;
  }
  if (layer.patternMeters > 0) {
    io[0] = warped_x;
    io[1] = warped_y;
    io[2] = layer.patternMeters;
    io[3] = locale_seam_shift_x;
    io[4] = locale_seam_shift_y;
    io[5] = locale_seam_away;
    $readPattern(resources);
    const readPattern_x = io[0];
    const readPattern_y = io[1];
    const readPattern_z = io[2];
    column_excess =
      column_excess +
      (layer.pattern.x * (readPattern_x - 0.5) +
        layer.pattern.y * (readPattern_y - 0.5) +
        layer.pattern.z * (readPattern_z - 0.5)) /
        0.16;
  }
  if (layer.storms > 0) {
    io[0] = warped_x;
    io[1] = warped_y;
    io[2] = locale_seam_shift_x;
    io[3] = locale_seam_shift_y;
    io[4] = locale_seam_away;
    $readStorms(resources);
    const readStorms_x = io[0];
    const readStorms_y = io[1];
    const readStorms_z = io[2];
    const readStorms_w = io[3];
    const width = (layer.fieldMeters * (layer.storms * readStorms_w - locale_threshold)) / (locale_top - locale_base);
    const t = min(max((width - 0.3) / 0.2, 0), 1);
    column_maturity = layer.towering * (t * t * (3 - 2 * t));
    const start = -locale_threshold;
    const smoothed = start + (column_excess - start) * 0.3;
    const each = max(0.9 - locale_threshold, 0);
    const crowded_x = 0.4 * each;
    const crowded_y = 0.05 * each;
    column_anvil = smoothed - crowded_x + layer.storms * readStorms_y + 0.35 - 2 * (1 - column_maturity);
    const x = layer.towering;
    const mound = layer.storms * readStorms_x + (crowded_y - 0.54) * (x * x);
    column_excess = column_excess + mound;
    const filled =
      locale_nearFocus *
      locale_nearFocus *
      max(min(0.5 * (1 - 0.1 / max(layer.focusLift, 0.001)), 1.5 - locale_threshold) - column_excess, 0);
    column_excess = column_excess + filled;
    column_maturity = column_maturity * (1 - min(max(filled / 0.5, 0), 1));
    const ofFocus = min(max(layer.focusLift, 0), 1);
    column_lowering = max(readStorms_z, locale_nearFocus * ofFocus);
    column_outflow = min(smoothed + mound, max(readStorms_x - 0.55, 1.5 * (locale_nearFocus * ofFocus - 0.3)));
    column_shelf =
      layer.towering * layer.variation * max(-readStorms_z, ofFocus * min(max(locale_nearFocus / 0.03, 0), 1));
    const shower = max(readStorms_z, 0) * min(max(column_excess / 0.5, 0), 1);
    column_rain = shower + (1 - shower) * max(locale_nearFocus * locale_nearFocus, 1 - layer.showeriness);
    column_downpour = column_downpour + 2 * layer.showeriness * shower * (1 - locale_nearFocus);
  }
  io[0] = column_field_x;
  io[1] = column_field_y;
  io[2] = column_field_z;
  io[3] = column_field_w;
  io[4] = column_excess;
  io[5] = column_anvil;
  io[6] = column_maturity;
  io[7] = column_rain;
  io[8] = column_downpour;
  io[9] = column_lowering;
  io[10] = column_outflow;
  io[11] = column_shelf;
}

function $narrowingAt(layer: LayerTerms): void {
  const height = io[0];
  const maturity = io[1];
  const dome = height * (0.5 + 0.4 * height);
  const t = min(max((height - 0.35) / 0.65, 0), 1);
  const x = t * t * (3 - 2 * t);
  const anvil = height * (0.5 + -0.3 * height) - 0.5 * (x * x);
  io[0] = (dome + (anvil - dome) * maturity) * (0.3 + 0.7 * layer.heaped);
}

function $anvilDistance(layer: LayerTerms): void {
  const excess = io[0];
  const overTop = io[1];
  const thickness = io[2];
  const depth = thickness * min(0.26 * excess, 0.34);
  const overEdge = overTop + 0.1 * thickness;
  io[0] = max(max(overEdge - 0.15 * depth, -overEdge - 0.85 * depth), -layer.fieldMeters * excess);
}

function $shelfDistance(): void {
  const column_field_w = io[3];
  const column_shelf = io[11];
  const front = io[12];
  const height = io[13];
  const behind = 1900 - front;
  const over = height - 90;
  const tiers = 80 * sin(6.2831855 * (height / 300 + 0.1 * column_field_w));
  const wedge = max(over - 0.65 * behind + tiers, 0.17 * behind - over);
  const x = 1 - column_shelf;
  io[0] = max(wedge, height - 1900) + 1500 * (x * x);
}

function $profileAt(layer: LayerTerms): void {
  const column_field_x = io[0];
  const column_field_y = io[1];
  const column_field_z = io[2];
  const column_field_w = io[3];
  const column_excess = io[4];
  const column_anvil = io[5];
  const column_maturity = io[6];
  const column_rain = io[7];
  const column_downpour = io[8];
  const column_lowering = io[9];
  const column_outflow = io[10];
  const column_shelf = io[11];
  const locale_base = io[16];
  const locale_top = io[17];
  const locale_outside = io[18];
  const altitude = io[22];
  const thickness = locale_top - locale_base;
  const unevenness = layer.variation * min(thickness, 2500 + 2500 * layer.towering);
  const base =
    locale_base -
    altitude +
    unevenness *
      ((0.1 + -0.04 * layer.heaped) * min(max(0.5 + 0.2 * column_field_w, 0), 1) +
        0.08 * layer.towering * (1 - column_lowering));
  let top =
    altitude -
    locale_top +
    unevenness * ((0.3 + -0.2 * layer.towering) * min(max(0.4 + 0.17 * column_field_z + -0.1 * column_field_x, 0), 1));
  const height = min(max(-base / thickness, 0), 1);
  let outline = -layer.fieldMeters * (column_excess + 0.03 * layer.heaped);
  const drawnIn = thickness * layer.variation;
  io[0] = height;
  io[1] = column_maturity;
  $narrowingAt(layer);
  const narrowingAt2 = io[0];
  let side = outline + drawnIn * narrowingAt2;
  let anvil = 10000000;
  let shelf = 10000000;
  if (layer.towering > 0) {
    const t = min(max(height / 0.3, 0), 1);
    side = side + layer.fieldMeters * layer.towering * (t * t * (3 - 2 * t)) * layer.cumulus * column_field_x;
    let excess = column_anvil;
    let front = -layer.fieldMeters * column_outflow;
    if (layer.overhang > 0) {
      const edge = locale_outside + -350 * column_field_x;
      outline = max(outline, edge);
      front = max(front, edge);
      io[0] = height;
      io[1] = column_maturity;
      $narrowingAt(layer);
      const narrowingAt3 = io[0];
      side = max(side, edge + drawnIn * narrowingAt3);
      excess = min(excess, (0.75 * drawnIn - edge) / layer.fieldMeters);
    }
    io[0] = excess;
    io[1] = altitude - locale_top;
    io[2] = thickness;
    $anvilDistance(layer);
    const anvilDistance2 = io[0];
    anvil = anvilDistance2;
    io[0] = column_field_x;
    io[1] = column_field_y;
    io[2] = column_field_z;
    io[3] = column_field_w;
    io[4] = column_excess;
    io[5] = column_anvil;
    io[6] = column_maturity;
    io[7] = column_rain;
    io[8] = column_downpour;
    io[9] = column_lowering;
    io[10] = column_outflow;
    io[11] = column_shelf;
    io[12] = front;
    io[13] = altitude - locale_base;
    $shelfDistance();
    const shelfDistance2 = io[0];
    shelf = shelfDistance2;
    top = top + 0.1 * drawnIn * layer.towering * (1 - min(max(column_excess, 0), 1));
  }
  io[0] = outline;
  io[1] = side;
  io[2] = base;
  io[3] = top;
  io[4] = anvil;
  io[5] = shelf;
  io[6] = locale_base - altitude;
  io[7] = height;
  io[8] = unevenness;
}

function $readBillows(resources: Pick<Resources, "billowNoise">): void {
  const point_x = io[0];
  const point_y = io[1];
  const point_z = io[2];
  const period = io[3];
  const seam_shift_x = io[4];
  const seam_shift_y = io[5];
  const seam_away = io[6];
  at.x = point_x / period;
  at.y = point_y / period;
  at.z = point_z / period;
  resources.billowNoise.sample(at, texel);
  const billowNoise_x = texel.x;
  const billowNoise_y = texel.y;
  const billowNoise_z = texel.z;
  const billowNoise_w = texel.w;
  let noise_x = billowNoise_x;
  let noise_y = billowNoise_y;
  let noise_z = billowNoise_z;
  let noise_w = billowNoise_w;
  if (seam_away < 0.25) {
    at.x = (point_x + seam_shift_x) / period;
    at.y = point_y / period;
    at.z = (point_z + seam_shift_y) / period;
    resources.billowNoise.sample(at, texel);
    const billowNoise_x2 = texel.x;
    const billowNoise_y2 = texel.y;
    const billowNoise_z2 = texel.z;
    const billowNoise_w2 = texel.w;
    const own_x = noise_x;
    const own_y = noise_y;
    const own_z = noise_z;
    const own_w = noise_w;
    const weight = 0.5 * max(1 - seam_away / 0.25, 0);
    const span_y = 1 - weight;
    const each = sqrt(weight * weight + span_y * span_y);
    const next_x = 0.5 + (own_x + (billowNoise_x2 - own_x) * weight - 0.5) / each;
    const next_y = 0.5 + (own_y + (billowNoise_y2 - own_y) * weight - 0.5) / each;
    const next_z = 0.5 + (own_z + (billowNoise_z2 - own_z) * weight - 0.5) / each;
    const next_w = 0.5 + (own_w + (billowNoise_w2 - own_w) * weight - 0.5) / each;
    noise_x = next_x;
    noise_y = next_y;
    noise_z = next_z;
    noise_w = next_w;
  }
  io[0] = noise_x;
  io[1] = noise_y;
  io[2] = noise_z;
  io[3] = noise_w;
}

function $reliefAt(resources: Pick<Resources, "billowNoise">, layer: LayerTerms): void {
  const rising_x = io[0];
  const rising_y = io[1];
  const rising_z = io[2];
  const ice = io[3];
  const laminar = io[4];
  const seam_shift_x = io[5];
  const seam_shift_y = io[6];
  const seam_away = io[7];
  let turrets = 0;
  if (layer.towering > 0) {
    io[0] = rising_x;
    io[1] = rising_y;
    io[2] = rising_z;
    io[3] = 16384;
    io[4] = seam_shift_x;
    io[5] = seam_shift_y;
    io[6] = seam_away;
    $readBillows(resources);
    const readBillows_x = io[0];
    const readBillows_y = io[1];
    turrets = 2500 * layer.towering * (readBillows_x + (readBillows_y - readBillows_x) * laminar - 0.5);
  }
  io[0] = rising_x;
  io[1] = rising_y;
  io[2] = rising_z;
  io[3] = 4096;
  io[4] = seam_shift_x;
  io[5] = seam_shift_y;
  io[6] = seam_away;
  $readBillows(resources);
  const readBillows_x2 = io[0];
  const readBillows_y2 = io[1];
  const readBillows_z2 = io[2];
  const readBillows_w2 = io[3];
  const billows2 =
    700 *
    (readBillows_y2 + (readBillows_x2 - readBillows_y2) * (min(max(layer.heaped / 0.5, 0), 1) * (1 - laminar)) - 0.5);
  io[0] = (billows2 + turrets) * (1 - 0.92 * ice);
  io[1] = readBillows_z2 - 0.5;
  io[2] = readBillows_w2 - 0.5;
}

function $scudDistance(layer: LayerTerms): void {
  const profile_side = io[1];
  const profile_lowest = io[6];
  const relief_meters = io[9];
  const scraps = abs(profile_lowest + 170) + 0.16 * (330 + relief_meters);
  io[0] = max(scraps + 1000 * (1 - layer.towering * layer.variation * min(layer.erosion / 0.5, 1)), profile_side);
}

function $bodyOf(layer: LayerTerms): void {
  const profile_outline = io[0];
  const profile_side = io[1];
  const profile_base = io[2];
  const profile_top = io[3];
  const profile_anvil = io[4];
  const profile_shelf = io[5];
  const profile_lowest = io[6];
  const profile_height = io[7];
  const profile_unevenness = io[8];
  const relief_meters = io[9];
  const relief_swirl_x = io[10];
  const relief_swirl_y = io[11];
  const maturity = io[12];
  const start = 0.55 + 0.95 * layer.heaped;
  const t = min(max(-profile_base / 420, 0), 1);
  const start2 = start + (0.55 - start) * layer.towering;
  const gain = start2 + (1 - start2) * (t * t * (3 - 2 * t));
  const side = (profile_side - relief_meters * gain) / max(gain, 1);
  const crease = profile_unevenness * (0.5 - (0.5 * relief_meters) / (0.36 * (700 + 2500 * layer.towering)));
  const top = profile_top + crease * (0.3 + 0.2 * layer.heaped) * (1 - 0.6 * maturity);
  const base = profile_base + crease * (0.2 + -0.16 * layer.heaped + 0.09 * layer.towering);
  const sharpness = 1.3 + 1.1 * (layer.heaped * (1 - layer.towering));
  const x = 1 - layer.variation;
  const x2 = x * x;
  const fill = 600 * (x2 * x2);
  const slab = max(top, sharpness * base + 40 * layer.erosion) - fill;
  let others = 10000000;
  let shelf = 10000000;
  if (layer.towering > 0) {
    shelf = profile_shelf - 0.08 * relief_meters;
    io[0] = profile_outline;
    io[1] = profile_side;
    io[2] = profile_base;
    io[3] = profile_top;
    io[4] = profile_anvil;
    io[5] = profile_shelf;
    io[6] = profile_lowest;
    io[7] = profile_height;
    io[8] = profile_unevenness;
    io[9] = relief_meters;
    io[10] = relief_swirl_x;
    io[11] = relief_swirl_y;
    $scudDistance(layer);
    const scudDistance2 = io[0];
    others = min(profile_anvil - relief_meters, scudDistance2);
  }
  io[0] = min(max(side, slab), min(others, 2.5 * shelf));
  io[1] = min(max(side, min(slab, max(top, base))), min(others, shelf));
}

function $firmnessOf(layer: LayerTerms): void {
  const column_field_w = io[3];
  const profile_outline = io[12];
  const profile_side = io[13];
  const profile_base = io[14];
  const ice = io[21];
  const inside = -(profile_side + 0.3 * profile_outline + 60 * column_field_w);
  const t = min(max(-profile_base / 420, 0), 1);
  const t2 = min(max((inside - -180) / 300, 0), 1);
  io[0] = layer.heaped * (t * t * (3 - 2 * t)) * (t2 * t2 * (3 - 2 * t2)) * (1 - ice);
}

function $waterAt(layer: LayerTerms): void {
  const profile_outline = io[0];
  const profile_side = io[1];
  const profile_base = io[2];
  const profile_anvil = io[4];
  const ice = io[9];
  const condensed = 0.4 + 0.6 * min(max(-profile_base / 500, 0), 1);
  const x = profile_side + 0.6 * profile_outline;
  const t = min(max((x - -200) / 320, 0), 1);
  const kept = 1 + -0.4 * (t * t * (3 - 2 * t));
  const x2 = -min(profile_anvil, profile_side);
  const t2 = min(max((x2 - 150) / 950, 0), 1);
  const frozen = 0.03 + 0.27 * (t2 * t2 * (3 - 2 * t2));
  const x3 = layer.heaped;
  const start = 1 + (condensed * kept - 1) * (x3 * x3 * layer.variation);
  io[0] = start + (frozen - start) * (ice * layer.variation);
}

function $fiberPoint(layer: LayerTerms): void {
  const rising_x = io[0];
  const rising_y = io[1];
  const rising_z = io[2];
  const overTop = io[3];
  const sway = io[4];
  const each = overTop * (1 + overTop / 9000) + 50 * sway;
  const level_x = rising_x - layer.shear.x * each;
  const level_y = rising_z - layer.shear.y * each;
  io[0] = level_x;
  io[1] = 0.3 * rising_y;
  io[2] = level_y;
}

function $readDetail(resources: Pick<Resources, "detailNoise">): void {
  const coordinates_x = io[0];
  const coordinates_y = io[1];
  const coordinates_z = io[2];
  const shift_x = io[3];
  const shift_y = io[4];
  const shift_z = io[5];
  const away = io[6];
  at.x = coordinates_x;
  at.y = coordinates_y;
  at.z = coordinates_z;
  resources.detailNoise.sample(at, texel);
  const detailNoise_x = texel.x;
  const detailNoise_y = texel.y;
  const detailNoise_z = texel.z;
  const detailNoise_w = texel.w;
  let noise_x = detailNoise_x;
  let noise_y = detailNoise_y;
  let noise_z = detailNoise_z;
  let noise_w = detailNoise_w;
  if (away < 0.25) {
    at.x = coordinates_x + shift_x;
    at.y = coordinates_y + shift_y;
    at.z = coordinates_z + shift_z;
    resources.detailNoise.sample(at, texel);
    const detailNoise_x2 = texel.x;
    const detailNoise_y2 = texel.y;
    const detailNoise_z2 = texel.z;
    const detailNoise_w2 = texel.w;
    const own_x = noise_x;
    const own_y = noise_y;
    const own_z = noise_z;
    const own_w = noise_w;
    const weight = 0.5 * max(1 - away / 0.25, 0);
    const span_y = 1 - weight;
    const each = sqrt(weight * weight + span_y * span_y);
    const next_x = 0.5 + (own_x + (detailNoise_x2 - own_x) * weight - 0.5) / each;
    const next_y = 0.5 + (own_y + (detailNoise_y2 - own_y) * weight - 0.5) / each;
    const next_z = 0.5 + (own_z + (detailNoise_z2 - own_z) * weight - 0.5) / each;
    const next_w = 0.5 + (own_w + (detailNoise_w2 - own_w) * weight - 0.5) / each;
    noise_x = next_x;
    noise_y = next_y;
    noise_z = next_z;
    noise_w = next_w;
  }
  io[0] = noise_x;
  io[1] = noise_y;
  io[2] = noise_z;
  io[3] = noise_w;
}

function $eroded(resources: Pick<Resources, "detailNoise">, layer: LayerTerms): void {
  const shape_signedDistance = io[0];
  const shape_rim = io[1];
  const shape_bulge = io[2];
  const shape_stride = io[3];
  const shape_water = io[4];
  const shape_grain = io[5];
  const point_x = io[6];
  const point_y = io[7];
  const point_z = io[8];
  const firmness = io[9];
  const ice = io[10];
  const detail = io[11];
  const seam_shift_x = io[12];
  const seam_shift_y = io[13];
  const seam_away = io[14];
  const fibrous = max(2 * ice - 1, 0);
  const relief = 330 * layer.erosion * (max(1 - 2 * ice, 0) + 1.6 * fibrous);
  const stirring = layer.heaped * layer.variation * min(max(detail - 1.5, 0), 1) * (1 - ice);
  const body = max(shape_signedDistance, -(46.2 + 0.5 * shape_rim) / max(stirring, 0.001));
  const isBeyond = body > 0.75 * relief;
  const isBuried = -body > 0.5 * relief + shape_rim;
  if (detail <= 0 || isBeyond || isBuried) {
    io[0] = shape_signedDistance;
    io[1] = shape_rim;
    io[2] = shape_bulge;
    io[3] = shape_stride;
    io[4] = shape_water;
    io[5] = shape_grain;
    return;
  }
  const gain = 0.62 + -0.1 * firmness;
  const standing = max(body, 0) / max(0.75 * relief, 0.001);
  const resisted = body * (1 + 0.3 * (standing * standing));
  let bulge = 0;
  let grain = 0;
  let amplitude = 1;
  const period = fibrous > 0 ? 4096 : 1024;
  let coordinates_x = point_x / period;
  let coordinates_y = point_y / period;
  let coordinates_z = point_z / period;
  let shift_x = seam_shift_x / period;
  let shift_y = 0 / period;
  let shift_z = seam_shift_y / period;
  for (let level = 0; level < detail && resisted - relief * bulge < relief * amplitude; level = level + 1) {
    io[0] = coordinates_x;
    io[1] = coordinates_y;
    io[2] = coordinates_z;
    io[3] = shift_x;
    io[4] = shift_y;
    io[5] = shift_z;
    io[6] = seam_away;
    $readDetail(resources);
    const readDetail_x = io[0];
    const readDetail_y = io[1];
    const noise = readDetail_y + (readDetail_x - readDetail_y) * (firmness * (1 - 0.12 * level));
    const faded = min(detail - level, 1) * (noise - 0.5);
    bulge = bulge + amplitude * faded;
    grain = grain + min(level, amplitude / gain) * faded;
    amplitude = amplitude * gain;
    const each = 0.15 * readDetail_y;
    const next_x = coordinates_z * 4 + each;
    const next_y = coordinates_y * 4 + each;
    const next_z = coordinates_x * 4 + each;
    coordinates_x = next_x;
    coordinates_y = next_y;
    coordinates_z = next_z;
    const next_x2 = shift_z * 4;
    const next_y2 = shift_y * 4;
    const next_z2 = shift_x * 4;
    shift_x = next_x2;
    shift_y = next_y2;
    shift_z = next_z2;
  }
  const blur = 0.35 * relief * max(pow(gain, detail) - gain * gain * gain, 0);
  const signedDistance = resisted - relief * bulge - 0.5 * blur;
  const stride = min(shape_stride, 0.2 * signedDistance);
  const water = min(shape_water * exp(4 * fibrous * layer.erosion * bulge), 1);
  io[0] = signedDistance;
  io[1] = shape_rim + blur;
  io[2] = shape_bulge + (0.12 + 0.78 * firmness) * bulge * layer.erosion;
  io[3] = stride;
  io[4] = water;
  io[5] = grain * layer.erosion;
}

function $heapShape(resources: Pick<Resources, "billowNoise" | "detailNoise">, layer: LayerTerms): void {
  const point_x = io[0];
  const point_y = io[1];
  const point_z = io[2];
  const column_field_x = io[3];
  const column_field_y = io[4];
  const column_field_z = io[5];
  const column_field_w = io[6];
  const column_excess = io[7];
  const column_anvil = io[8];
  const column_maturity = io[9];
  const column_rain = io[10];
  const column_downpour = io[11];
  const column_lowering = io[12];
  const column_outflow = io[13];
  const column_shelf = io[14];
  const locale_warp_x = io[15];
  const locale_warp_y = io[16];
  const locale_threshold = io[17];
  const locale_nearFocus = io[18];
  const locale_base = io[19];
  const locale_top = io[20];
  const locale_outside = io[21];
  const locale_seam_shift_x = io[22];
  const locale_seam_shift_y = io[23];
  const locale_seam_away = io[24];
  const detail = io[25];
  io[0] = column_field_x;
  io[1] = column_field_y;
  io[2] = column_field_z;
  io[3] = column_field_w;
  io[4] = column_excess;
  io[5] = column_anvil;
  io[6] = column_maturity;
  io[7] = column_rain;
  io[8] = column_downpour;
  io[9] = column_lowering;
  io[10] = column_outflow;
  io[11] = column_shelf;
  io[12] = locale_warp_x;
  io[13] = locale_warp_y;
  io[14] = locale_threshold;
  io[15] = locale_nearFocus;
  io[16] = locale_base;
  io[17] = locale_top;
  io[18] = locale_outside;
  io[19] = locale_seam_shift_x;
  io[20] = locale_seam_shift_y;
  io[21] = locale_seam_away;
  io[22] = point_y;
  $profileAt(layer);
  const profileAt_outline = io[0];
  const profileAt_side = io[1];
  const profileAt_base = io[2];
  const profileAt_top = io[3];
  const profileAt_anvil = io[4];
  const profileAt_shelf = io[5];
  const profileAt_lowest = io[6];
  const profileAt_height = io[7];
  const profileAt_unevenness = io[8];
  const t = min(max((profileAt_height - 0.25) / 0.45, 0), 1);
  let longestStride = 500 / max(layer.towering * (t * t * (3 - 2 * t)), 0.001);
  if (layer.overhang > 0) {
    longestStride = max(longestStride, locale_outside - layer.overhang * layer.scale);
  }
  const reach = 0.36 * (700 + 2500 * layer.towering);
  const start = 0.55 + 0.95 * layer.heaped;
  const t2 = min(max(-profileAt_base / 420, 0), 1);
  const start2 = start + (0.55 - start) * layer.towering;
  const clearance = min(
    profileAt_side / max(start2 + (1 - start2) * (t2 * t2 * (3 - 2 * t2)), 1) - reach,
    min(profileAt_anvil, profileAt_shelf) - 450,
  );
  if (clearance > 100) {
    io[0] = min(profileAt_side, min(profileAt_anvil, 2.5 * profileAt_shelf));
    io[1] = 100;
    io[2] = 0;
    io[3] = min(0.5 * clearance, longestStride);
    io[4] = 1;
    io[5] = 0;
    return;
  }
  const rising_y = point_y - layer.drift.y;
  let ice = 0;
  if (layer.towering > 0) {
    const t3 = min(max((profileAt_height - 0.45) / 0.25, 0), 1);
    const t4 = min(max(profileAt_anvil / 600, 0), 1);
    ice = max(column_maturity * (t3 * t3 * (3 - 2 * t3)), 1 - t4 * t4 * (3 - 2 * t4));
  }
  let relief_meters = 0;
  let relief_swirl_x = 0;
  let relief_swirl_y = 0;
  if (detail >= 0) {
    const t5 = min(max((profileAt_height - 0.05) / 0.12, 0), 1);
    io[0] = point_x;
    io[1] = rising_y;
    io[2] = point_z;
    io[3] = ice;
    io[4] = layer.towering * (1 - t5 * t5 * (3 - 2 * t5));
    io[5] = locale_seam_shift_x;
    io[6] = locale_seam_shift_y;
    io[7] = locale_seam_away;
    $reliefAt(resources, layer);
    const reliefAt_meters = io[0];
    const reliefAt_swirl_x = io[1];
    const reliefAt_swirl_y = io[2];
    relief_meters = reliefAt_meters;
    relief_swirl_x = reliefAt_swirl_x;
    relief_swirl_y = reliefAt_swirl_y;
  }
  io[0] = profileAt_outline;
  io[1] = profileAt_side;
  io[2] = profileAt_base;
  io[3] = profileAt_top;
  io[4] = profileAt_anvil;
  io[5] = profileAt_shelf;
  io[6] = profileAt_lowest;
  io[7] = profileAt_height;
  io[8] = profileAt_unevenness;
  io[9] = relief_meters;
  io[10] = relief_swirl_x;
  io[11] = relief_swirl_y;
  io[12] = column_maturity;
  $bodyOf(layer);
  const bodyOf_signedDistance = io[0];
  const bodyOf_clearance = io[1];
  io[0] = column_field_x;
  io[1] = column_field_y;
  io[2] = column_field_z;
  io[3] = column_field_w;
  io[4] = column_excess;
  io[5] = column_anvil;
  io[6] = column_maturity;
  io[7] = column_rain;
  io[8] = column_downpour;
  io[9] = column_lowering;
  io[10] = column_outflow;
  io[11] = column_shelf;
  io[12] = profileAt_outline;
  io[13] = profileAt_side;
  io[14] = profileAt_base;
  io[15] = profileAt_top;
  io[16] = profileAt_anvil;
  io[17] = profileAt_shelf;
  io[18] = profileAt_lowest;
  io[19] = profileAt_height;
  io[20] = profileAt_unevenness;
  io[21] = ice;
  $firmnessOf(layer);
  const firmnessOf2 = io[0];
  const stride = min(0.25 * bodyOf_clearance, longestStride);
  const ice2 = ice;
  const x = 1 - firmnessOf2;
  const meters = relief_meters;
  io[0] = profileAt_outline;
  io[1] = profileAt_side;
  io[2] = profileAt_base;
  io[3] = profileAt_top;
  io[4] = profileAt_anvil;
  io[5] = profileAt_shelf;
  io[6] = profileAt_lowest;
  io[7] = profileAt_height;
  io[8] = profileAt_unevenness;
  io[9] = ice;
  $waterAt(layer);
  const waterAt2 = io[0];
  const shape_rim = 4 + (130 + -105 * layer.heaped + 220 * layer.towering + 220 * ice2 - 4) * (x * x);
  const shape_bulge = (0.5 * meters) / (0.36 * (700 + 2500 * layer.towering));
  const swirl_x = relief_swirl_x;
  const swirl_y = relief_swirl_y;
  const each = 1 - 0.8 * firmnessOf2;
  let torn_x = point_x + each * 150 * swirl_x;
  let torn_y = rising_y + each * 45 * swirl_y;
  let torn_z = point_z + each * -150 * swirl_x;
  let levels = detail;
  const ice3 = ice;
  if (max(2 * ice3 - 1, 0) > 0) {
    io[0] = torn_x;
    io[1] = torn_y;
    io[2] = torn_z;
    io[3] = point_y - locale_top;
    io[4] = column_field_w;
    $fiberPoint(layer);
    const fiberPoint_x = io[0];
    const fiberPoint_y = io[1];
    const fiberPoint_z = io[2];
    torn_x = fiberPoint_x;
    torn_y = fiberPoint_y;
    torn_z = fiberPoint_z;
    levels = min(detail + min(max(8 * detail, 0), 1), 2);
  }
  io[0] = bodyOf_signedDistance;
  io[1] = shape_rim;
  io[2] = shape_bulge;
  io[3] = stride;
  io[4] = waterAt2;
  io[5] = 0;
  io[6] = torn_x;
  io[7] = torn_y;
  io[8] = torn_z;
  io[9] = firmnessOf2;
  io[10] = ice;
  io[11] = levels;
  io[12] = locale_seam_shift_x;
  io[13] = locale_seam_shift_y;
  io[14] = locale_seam_away;
  $eroded(resources, layer);
  const eroded_signedDistance = io[0];
  const eroded_rim = io[1];
  const eroded_bulge = io[2];
  const eroded_stride = io[3];
  const eroded_water = io[4];
  const eroded_grain = io[5];
  io[0] = eroded_signedDistance;
  io[1] = eroded_rim;
  io[2] = eroded_bulge;
  io[3] = eroded_stride;
  io[4] = eroded_water;
  io[5] = eroded_grain;
}

function $acrossSheet(layer: LayerTerms): void {
  const column_field_w = io[3];
  const locale_base = io[16];
  const locale_top = io[17];
  const altitude = io[22];
  const inLayer = (2 * altitude - locale_base - locale_top) / (locale_top - locale_base);
  io[0] = (inLayer - (1 - layer.flatness) * min(max(0.3 * column_field_w, -1), 1)) / layer.flatness;
}

function $sheetExcess(layer: LayerTerms): void {
  const column_excess = io[4];
  const locale_threshold = io[14];
  const excess = column_excess + layer.faintness;
  const closed = min(locale_threshold - -2.4 / max(layer.variation, 0.01), 0);
  const held = max(excess + closed, min(excess, 0.5));
  const x = layer.pattern.z;
  io[0] = held * (1 + (min(abs(held) / 3, 1) - 1) * (0.85 * (x * x)));
}

function $sheetShape(resources: Pick<Resources, "detailNoise">, layer: LayerTerms): void {
  const point_x = io[0];
  const point_y = io[1];
  const point_z = io[2];
  const column_field_x = io[3];
  const column_field_y = io[4];
  const column_field_z = io[5];
  const column_field_w = io[6];
  const column_excess = io[7];
  const column_anvil = io[8];
  const column_maturity = io[9];
  const column_rain = io[10];
  const column_downpour = io[11];
  const column_lowering = io[12];
  const column_outflow = io[13];
  const column_shelf = io[14];
  const locale_warp_x = io[15];
  const locale_warp_y = io[16];
  const locale_threshold = io[17];
  const locale_nearFocus = io[18];
  const locale_base = io[19];
  const locale_top = io[20];
  const locale_outside = io[21];
  const locale_seam_shift_x = io[22];
  const locale_seam_shift_y = io[23];
  const locale_seam_away = io[24];
  const detail = io[25];
  io[0] = column_field_x;
  io[1] = column_field_y;
  io[2] = column_field_z;
  io[3] = column_field_w;
  io[4] = column_excess;
  io[5] = column_anvil;
  io[6] = column_maturity;
  io[7] = column_rain;
  io[8] = column_downpour;
  io[9] = column_lowering;
  io[10] = column_outflow;
  io[11] = column_shelf;
  io[12] = locale_warp_x;
  io[13] = locale_warp_y;
  io[14] = locale_threshold;
  io[15] = locale_nearFocus;
  io[16] = locale_base;
  io[17] = locale_top;
  io[18] = locale_outside;
  io[19] = locale_seam_shift_x;
  io[20] = locale_seam_shift_y;
  io[21] = locale_seam_away;
  io[22] = point_y;
  $acrossSheet(layer);
  const acrossSheet2 = io[0];
  io[0] = column_field_x;
  io[1] = column_field_y;
  io[2] = column_field_z;
  io[3] = column_field_w;
  io[4] = column_excess;
  io[5] = column_anvil;
  io[6] = column_maturity;
  io[7] = column_rain;
  io[8] = column_downpour;
  io[9] = column_lowering;
  io[10] = column_outflow;
  io[11] = column_shelf;
  io[12] = locale_warp_x;
  io[13] = locale_warp_y;
  io[14] = locale_threshold;
  io[15] = locale_nearFocus;
  io[16] = locale_base;
  io[17] = locale_top;
  io[18] = locale_outside;
  io[19] = locale_seam_shift_x;
  io[20] = locale_seam_shift_y;
  io[21] = locale_seam_away;
  $sheetExcess(layer);
  const sheetExcess2 = io[0];
  let inside = sheetExcess2 - 3 * layer.variation * acrossSheet2 * acrossSheet2;
  const relief = 5 * layer.erosion * min(detail, 1);
  if (relief > 0 && inside > -0.75 * relief) {
    io[0] = point_x * 0.001953125;
    io[1] = point_y * 0.001953125;
    io[2] = point_z * 0.001953125;
    io[3] = locale_seam_shift_x * 0.001953125;
    io[4] = 0;
    io[5] = locale_seam_shift_y * 0.001953125;
    io[6] = locale_seam_away;
    $readDetail(resources);
    const readDetail_x = io[0];
    const readDetail_y = io[1];
    inside = inside + relief * (0.5 * (readDetail_x + readDetail_y) - 0.5);
  }
  io[0] = -40 * inside;
  io[1] = 40 * (0.3 + 4.7 * layer.softness);
  io[2] = 0;
  io[3] = 0;
  io[4] = 1;
  io[5] = 0;
}

function $sampleShape(
  resources: Pick<Resources, "billowNoise" | "detailNoise" | "fieldNoise" | "patternNoise" | "stormNoise">,
  layer: LayerTerms,
): void {
  const point_x = io[0];
  const point_y = io[1];
  const point_z = io[2];
  const locale_warp_x = io[3];
  const locale_warp_y = io[4];
  const locale_threshold = io[5];
  const locale_nearFocus = io[6];
  const locale_base = io[7];
  const locale_top = io[8];
  const locale_outside = io[9];
  const locale_seam_shift_x = io[10];
  const locale_seam_shift_y = io[11];
  const locale_seam_away = io[12];
  const detail = io[13];
  const beyond = max(locale_base - point_y, point_y - locale_top);
  if (beyond > 20 * layer.scale) {
    io[0] = beyond;
    io[1] = 100;
    io[2] = 0;
    io[3] = beyond;
    io[4] = 1;
    io[5] = 0;
    return;
  }
  io[0] = point_x;
  io[1] = point_z;
  io[2] = locale_warp_x;
  io[3] = locale_warp_y;
  io[4] = locale_threshold;
  io[5] = locale_nearFocus;
  io[6] = locale_base;
  io[7] = locale_top;
  io[8] = locale_outside;
  io[9] = locale_seam_shift_x;
  io[10] = locale_seam_shift_y;
  io[11] = locale_seam_away;
  $sampleColumn(resources, layer);
  const sampleColumn_field_x = io[0];
  const sampleColumn_field_y = io[1];
  const sampleColumn_field_z = io[2];
  const sampleColumn_field_w = io[3];
  const sampleColumn_excess = io[4];
  const sampleColumn_anvil = io[5];
  const sampleColumn_maturity = io[6];
  const sampleColumn_rain = io[7];
  const sampleColumn_downpour = io[8];
  const sampleColumn_lowering = io[9];
  const sampleColumn_outflow = io[10];
  const sampleColumn_shelf = io[11];
  let shape_signedDistance = 1000;
  let shape_rim = 100;
  let shape_bulge = 0;
  let shape_stride = 0;
  let shape_water = 1;
  let shape_grain = 0;
  if (layer.sheet < 1) {
    io[0] = point_x;
    io[1] = point_y;
    io[2] = point_z;
    io[3] = sampleColumn_field_x;
    io[4] = sampleColumn_field_y;
    io[5] = sampleColumn_field_z;
    io[6] = sampleColumn_field_w;
    io[7] = sampleColumn_excess;
    io[8] = sampleColumn_anvil;
    io[9] = sampleColumn_maturity;
    io[10] = sampleColumn_rain;
    io[11] = sampleColumn_downpour;
    io[12] = sampleColumn_lowering;
    io[13] = sampleColumn_outflow;
    io[14] = sampleColumn_shelf;
    io[15] = locale_warp_x;
    io[16] = locale_warp_y;
    io[17] = locale_threshold;
    io[18] = locale_nearFocus;
    io[19] = locale_base;
    io[20] = locale_top;
    io[21] = locale_outside;
    io[22] = locale_seam_shift_x;
    io[23] = locale_seam_shift_y;
    io[24] = locale_seam_away;
    io[25] = detail;
    $heapShape(resources, layer);
    const heapShape_signedDistance = io[0];
    const heapShape_rim = io[1];
    const heapShape_bulge = io[2];
    const heapShape_stride = io[3];
    const heapShape_water = io[4];
    const heapShape_grain = io[5];
    shape_signedDistance = heapShape_signedDistance;
    shape_rim = heapShape_rim;
    shape_bulge = heapShape_bulge;
    shape_stride = heapShape_stride;
    shape_water = heapShape_water;
    shape_grain = heapShape_grain;
  }
  if (layer.sheet > 0) {
    io[0] = point_x;
    io[1] = point_y;
    io[2] = point_z;
    io[3] = sampleColumn_field_x;
    io[4] = sampleColumn_field_y;
    io[5] = sampleColumn_field_z;
    io[6] = sampleColumn_field_w;
    io[7] = sampleColumn_excess;
    io[8] = sampleColumn_anvil;
    io[9] = sampleColumn_maturity;
    io[10] = sampleColumn_rain;
    io[11] = sampleColumn_downpour;
    io[12] = sampleColumn_lowering;
    io[13] = sampleColumn_outflow;
    io[14] = sampleColumn_shelf;
    io[15] = locale_warp_x;
    io[16] = locale_warp_y;
    io[17] = locale_threshold;
    io[18] = locale_nearFocus;
    io[19] = locale_base;
    io[20] = locale_top;
    io[21] = locale_outside;
    io[22] = locale_seam_shift_x;
    io[23] = locale_seam_shift_y;
    io[24] = locale_seam_away;
    io[25] = detail;
    $sheetShape(resources, layer);
    const sheetShape_signedDistance = io[0];
    const sheetShape_rim = io[1];
    const start_x = shape_signedDistance;
    const start_y = shape_rim;
    const start_z = shape_bulge;
    const start_w = shape_water;
    const both_x = start_x + (sheetShape_signedDistance - start_x) * layer.sheet;
    const both_y = start_y + (sheetShape_rim - start_y) * layer.sheet;
    const both_z = start_z + (0 - start_z) * layer.sheet;
    const both_w = start_w + (1 - start_w) * layer.sheet;
    shape_signedDistance = both_x;
    shape_rim = both_y;
    shape_bulge = both_z;
    shape_stride = 0;
    shape_water = both_w;
    shape_grain = 0;
  }
  io[0] = shape_signedDistance;
  io[1] = shape_rim;
  io[2] = shape_bulge;
  io[3] = shape_stride;
  io[4] = shape_water;
  io[5] = shape_grain;
}

function $meanDensity(): void {
  const start_signedDistance = io[0];
  const start_rim = io[1];
  const start_water = io[4];
  const end_signedDistance = io[6];
  const end_rim = io[7];
  const end_water = io[10];
  const isEndDeeper = end_signedDistance < start_signedDistance;
  const rim = isEndDeeper ? end_rim : start_rim;
  const rims_x = -start_signedDistance / rim;
  const rims_y = -end_signedDistance / rim;
  const ramp_x = min(max(rims_x, 0), 1);
  const ramp_y = min(max(rims_y, 0), 1);
  const integrals_x = 0.5 * ramp_x * ramp_x + max(rims_x - 1, 0);
  const integrals_y = 0.5 * ramp_y * ramp_y + max(rims_y - 1, 0);
  const change = rims_y - rims_x;
  io[0] =
    (isEndDeeper ? end_water : start_water) *
    (abs(change) < 0.01 ? ramp_x : min(max((integrals_y - integrals_x) / change, 0), 1));
}

function $sheetFill(layer: LayerTerms): void {
  const excess = io[0];
  const depth = min(sqrt(max(excess, 0) / (3 * layer.variation + 0.000001)), 1);
  const mean = max(excess, 0) - (3 * layer.variation * depth * depth) / 3;
  io[0] = layer.flatness * depth * min(max(mean / (0.3 + 4.7 * layer.softness), 0), 1);
}

function $readVoxel(resources: Pick<Resources, "voxels">, grid: VoxelGrid): void {
  const local_x = io[0];
  const local_y = io[1];
  const local_z = io[2];
  const voxel_x = min(max((local_x + 0.5) * grid.size.x, 0.5), grid.size.x - 0.5);
  const voxel_y = min(max((local_y + 0.5) * grid.size.y, 0.5), grid.size.y - 0.5);
  const voxel_z = min(max((local_z + 0.5) * grid.size.z, 0.5), grid.size.z - 0.5) + grid.firstSlice;
  at.x = voxel_x * grid.texel.x;
  at.y = voxel_y * grid.texel.y;
  at.z = voxel_z * grid.texel.z;
  resources.voxels.sample(at, texel);
  const voxels_x = texel.x;
  const voxels_y = texel.y;
  io[0] = voxels_x;
  io[1] = voxels_y;
}

function $erodedVoxel(resources: Pick<Resources, "detailNoise" | "voxels">, grid: VoxelGrid): void {
  const local_x = io[0];
  const local_y = io[1];
  const local_z = io[2];
  const erosion = io[3];
  io[0] = local_x;
  io[1] = local_y;
  io[2] = local_z;
  $readVoxel(resources, grid);
  const readVoxel_x = io[0];
  const readVoxel_y = io[1];
  let density = readVoxel_x;
  if (erosion > 0 && density > 0) {
    at.x = 1.7 * local_x;
    at.y = 1.7 * local_y;
    at.z = 1.7 * local_z;
    resources.detailNoise.sample(at, texel);
    const detailNoise_x = texel.x;
    const detailNoise_y = texel.y;
    const hollow =
      erosion *
      min(max(1.5 - 1.8 * (detailNoise_y + (detailNoise_x - detailNoise_y) * min(max(0.8 + 2 * local_y, 0), 1)), 0), 1);
    const span_x = local_x + 0.000001;
    const span_y = local_y + 0.000001;
    const span_z = local_z + 0.000001;
    const size = sqrt(span_x * span_x + span_y * span_y + span_z * span_z);
    const each = 0.12 * hollow;
    const outer_x = local_x + each * (span_x / size);
    const outer_y = local_y + each * (span_y / size);
    const outer_z = local_z + each * (span_z / size);
    io[0] = outer_x;
    io[1] = outer_y;
    io[2] = outer_z;
    $readVoxel(resources, grid);
    const readVoxel_x2 = io[0];
    density = min(density, readVoxel_x2 * (abs(outer_x) < 0.5 && abs(outer_y) < 0.5 && abs(outer_z) < 0.5 ? 1 : 0));
    density = min(max((density - 0.4 * hollow) / (1 - 0.4 * hollow), 0), 1);
  }
  io[0] = density;
  io[1] = readVoxel_y;
}

function $formReach(layer: LayerTerms): void {
  const push =
    0.36 * (700 + 2500 * layer.towering) +
    247.5 * layer.erosion +
    (4 + (130 + -105 * layer.heaped + 220 * layer.towering - 4) * 0);
  io[0] = (2 * push) / (1 + sqrt(1 + (3.2 * push) / (0.36 * (700 + 2500 * layer.towering))));
}

function $formShape(
  resources: Pick<Resources, "billowNoise" | "detailNoise" | "voxels">,
  layer: LayerTerms,
  grid: VoxelGrid,
  form: FormTerms,
): void {
  const local_x = io[0];
  const local_y = io[1];
  const local_z = io[2];
  const detail = io[3];
  io[0] = local_x;
  io[1] = local_y;
  io[2] = local_z;
  $readVoxel(resources, grid);
  const readVoxel_x = io[0];
  const toForm = form.room * (1 - form.peak * readVoxel_x);
  if (toForm >= form.reach) {
    io[0] = toForm;
    io[1] = 100;
    io[2] = 0;
    io[3] = toForm - 0.8 * form.reach;
    io[4] = 1;
    io[5] = 0;
    return;
  }
  const local_x2 = local_x + 150 * form.up.x;
  const local_y2 = local_y + 150 * form.up.y;
  const local_z2 = local_z + 150 * form.up.z;
  io[0] = local_x2;
  io[1] = local_y2;
  io[2] = local_z2;
  $readVoxel(resources, grid);
  const readVoxel_x2 = io[0];
  const above = form.room * (1 - form.peak * readVoxel_x2);
  const local_x3 = local_x - 150 * form.up.x;
  const local_y3 = local_y - 150 * form.up.y;
  const local_z3 = local_z - 150 * form.up.z;
  io[0] = local_x3;
  io[1] = local_y3;
  io[2] = local_z3;
  $readVoxel(resources, grid);
  const readVoxel_x3 = io[0];
  const below = form.room * (1 - form.peak * readVoxel_x3);
  const facingDown = max(toForm - above, below - toForm) / 150;
  const standing = max(toForm, 0) / (0.36 * (700 + 2500 * layer.towering));
  const t = min(max(facingDown - -0.05, 0), 1);
  const t2 = min(max((standing - 0.2) / 1.1, 0), 1);
  const firmness = 1 - form.billowing * max(t * t * (3 - 2 * t), t2 * t2 * (3 - 2 * t2));
  const t3 = min(max((facingDown - 0.5) / 0.45, 0), 1);
  const flatness = t3 * t3 * (3 - 2 * t3);
  const rising_x = local_x * form.sides.x;
  const rising_y = local_y * form.sides.y - layer.drift.y;
  const rising_z = local_z * form.sides.z;
  io[0] = rising_x;
  io[1] = rising_y;
  io[2] = rising_z;
  io[3] = 0;
  io[4] = 0;
  io[5] = 0;
  io[6] = 0;
  io[7] = 5;
  $reliefAt(resources, layer);
  const reliefAt_meters = io[0];
  const reliefAt_swirl_x = io[1];
  const reliefAt_swirl_y = io[2];
  const billow = form.billowing * (1 + -0.8 * flatness) * reliefAt_meters;
  const x = 1 - firmness;
  const rim = (4 + (130 + -105 * layer.heaped + 220 * layer.towering - 4) * (x * x)) / (1 + 2 * flatness);
  const toBody = toForm * (1 + 0.8 * standing) - billow - 0.25 * rim;
  const stride = (0.5 * toBody) / (1 + 1.6 * standing);
  const body_bulge = (0.5 * billow) / (0.36 * (700 + 2500 * layer.towering));
  io[0] = toBody;
  io[1] = rim;
  io[2] = body_bulge;
  io[3] = stride;
  io[4] = 1;
  io[5] = 0;
  io[6] = rising_x + 54 * reliefAt_swirl_x;
  io[7] = rising_y + 16.2 * reliefAt_swirl_y;
  io[8] = rising_z + -54 * reliefAt_swirl_x;
  io[9] = firmness;
  io[10] = 0;
  io[11] = detail;
  io[12] = 0;
  io[13] = 0;
  io[14] = 5;
  $eroded(resources, layer);
  const eroded_signedDistance = io[0];
  const eroded_rim = io[1];
  const eroded_bulge = io[2];
  const eroded_stride = io[3];
  const eroded_water = io[4];
  const eroded_grain = io[5];
  io[0] = eroded_signedDistance;
  io[1] = eroded_rim;
  io[2] = eroded_bulge;
  io[3] = eroded_stride;
  io[4] = eroded_water;
  io[5] = eroded_grain;
}

function $siteAt(tangent: TangentTerms): void {
  const level_x = io[0];
  const level_y = io[1];
  const each = 0.5 / tangent.radius;
  const z_x = level_x * each;
  const z_y = level_y * each;
  const half_x = tangent.halfColatitude.x;
  const half_y = tangent.halfColatitude.y;
  const fromNorth_x = half_x - half_y * z_y;
  const fromNorth_y = half_y * z_x;
  const fromSouth_x = half_y + half_x * z_y;
  const fromSouth_y = -half_x * z_x;
  const sizes_x = sqrt(fromNorth_x * fromNorth_x + fromNorth_y * fromNorth_y);
  const sizes_y = sqrt(fromSouth_x * fromSouth_x + fromSouth_y * fromSouth_y);
  const b_y = -fromSouth_y;
  const around_x = fromNorth_x * fromSouth_x - fromNorth_y * b_y;
  const around_y = fromNorth_x * b_y + fromNorth_y * fromSouth_x;
  const rise = 2 * half_x * half_y * z_y - (half_y * half_y - half_x * half_x) * (z_x * z_x + z_y * z_y);
  const run = (sizes_x * half_y + sizes_y * half_x) * (sizes_x * half_x + sizes_y * half_y) + 1e-20;
  const change_x = atan2(around_y, around_x + 1e-20) / 6.2831855;
  const change_y = (2 * atan(rise / run)) / 6.2831855;
  io[0] = change_x;
  io[1] = change_y;
  io[2] = tangent.coarseTurns.x + tangent.fineTurns.x + change_x;
  io[3] = tangent.coarseTurns.y + tangent.fineTurns.y + change_y;
  io[4] = fromNorth_x;
  io[5] = fromNorth_y;
  io[6] = fromSouth_x;
  io[7] = fromSouth_y;
}

function $cosineOfTurns(): void {
  const turns = io[0];
  const x = 6.2831855 * turns;
  const square = x * x;
  io[0] = 1 - square * (0.5 - square * (0.041666667 - square * 0.0013888889));
}

function $inChart(charts: Charts, tangent: TangentTerms): void {
  const site_change_x = io[0];
  const site_change_y = io[1];
  const site_fromNorth_x = io[4];
  const site_fromNorth_y = io[5];
  const site_fromSouth_x = io[6];
  const site_fromSouth_y = io[7];
  const index = io[8];
  io[0] = (index + 0.5) * charts.ring;
  $cosineOfTurns();
  const cosineOfTurns2 = io[0];
  const each = charts.repeats;
  const counts_x = floor(0.5 + each * cosineOfTurns2);
  const counts_y = floor(0.5 + each);
  const whole_x = counts_x * tangent.coarseTurns.x;
  const whole_y = counts_y * tangent.coarseTurns.y;
  let point_x = whole_x - floor(whole_x) + counts_x * (tangent.fineTurns.x + site_change_x);
  let point_y = whole_y - floor(whole_y) + counts_y * (tangent.fineTurns.y + site_change_y);
  if (abs(index + 0.5) > charts.rings) {
    const b_y = -site_fromSouth_y;
    const a_x = tangent.meridian.x;
    const a_y = tangent.meridian.y;
    const b_x = site_fromNorth_x * site_fromSouth_x - site_fromNorth_y * b_y;
    const b_y2 = site_fromNorth_x * b_y + site_fromNorth_y * site_fromSouth_x;
    const around_x = a_x * b_x - a_y * b_y2;
    const around_y = a_x * b_y2 + a_y * b_x;
    const each2 = site_fromNorth_x * site_fromNorth_x + site_fromNorth_y * site_fromNorth_y;
    const each3 = site_fromSouth_x * site_fromSouth_x + site_fromSouth_y * site_fromSouth_y;
    const ofPole_x = index >= 0 ? around_x / each3 : around_x / each2;
    const ofPole_y = index >= 0 ? around_y / each3 : -around_y / each2;
    const each4 = (2 * charts.repeats) / 6.2831855;
    io[0] = 0.5 * (0.25 - charts.rings * charts.ring);
    $cosineOfTurns();
    const cosineOfTurns3 = io[0];
    const next_x = ofPole_x * each4 * cosineOfTurns3;
    const next_y = ofPole_y * each4 * cosineOfTurns3;
    point_x = next_x;
    point_y = next_y;
  }
  const whole = index * 0.381966;
  io[0] = point_x;
  io[1] = point_y + (whole - floor(whole));
}

function $charted(charts: Charts, tangent: TangentTerms): void {
  const site_change_x = io[0];
  const site_change_y = io[1];
  const site_turns_x = io[2];
  const site_turns_y = io[3];
  const site_fromNorth_x = io[4];
  const site_fromNorth_y = io[5];
  const site_fromSouth_x = io[6];
  const site_fromSouth_y = io[7];
  const period = io[8];
  const seamReach = io[9];
  const index = min(max(floor(site_turns_y / charts.ring), -charts.rings - 1), charts.rings);
  const rings = site_turns_y / charts.ring;
  const border = min(max(floor(rings + 0.5), -charts.rings), charts.rings);
  io[0] = site_change_x;
  io[1] = site_change_y;
  io[2] = site_turns_x;
  io[3] = site_turns_y;
  io[4] = site_fromNorth_x;
  io[5] = site_fromNorth_y;
  io[6] = site_fromSouth_x;
  io[7] = site_fromSouth_y;
  io[8] = index;
  $inChart(charts, tangent);
  const inChart_x = io[0];
  const inChart_y = io[1];
  const found_point_x = period * inChart_x;
  const found_point_y = period * inChart_y;
  let found_seam_shift_x = 0;
  let found_seam_shift_y = 0;
  let found_seam_away = 5;
  const away = abs(rings - border) / charts.seam;
  if (away < seamReach) {
    io[0] = site_change_x;
    io[1] = site_change_y;
    io[2] = site_turns_x;
    io[3] = site_turns_y;
    io[4] = site_fromNorth_x;
    io[5] = site_fromNorth_y;
    io[6] = site_fromSouth_x;
    io[7] = site_fromSouth_y;
    io[8] = 2 * border - 1 - index;
    $inChart(charts, tangent);
    const inChart_x2 = io[0];
    const inChart_y2 = io[1];
    const other_x = period * inChart_x2;
    const other_y = period * inChart_y2;
    const next_shift_x = other_x - found_point_x;
    const next_shift_y = other_y - found_point_y;
    found_seam_shift_x = next_shift_x;
    found_seam_shift_y = next_shift_y;
    found_seam_away = away;
  }
  io[0] = found_point_x;
  io[1] = found_point_y;
  io[2] = found_seam_shift_x;
  io[3] = found_seam_shift_y;
  io[4] = found_seam_away;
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

function $sphereNoise(): void {
  const angles_x = io[0];
  const angles_y = io[1];
  const octave_cells = io[2];
  const octave_weight = io[3];
  const octave_salt = io[4] | 0;
  const seed = io[5] | 0;
  const each = cos(angles_y);
  const direction_x = each * cos(angles_x);
  const direction_y = each * sin(angles_x);
  const direction_z = sin(angles_y);
  const point_x = 0.5 + 0.499 * direction_x;
  const point_y = 0.5 + 0.499 * direction_y;
  const point_z = 0.5 + 0.499 * direction_z;
  io[0] = seed;
  $mixBits();
  const mixBits2 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = point_z;
  io[3] = octave_cells;
  io[4] = octave_cells;
  io[5] = octave_cells;
  io[6] = (mixBits2 + imul(octave_salt, 1663821227)) | 0;
  $perlinInVolume();
  const perlinInVolume2 = io[0];
  io[0] = octave_weight * perlinInVolume2;
}

function $unwound(): void {
  const angles_x = io[0];
  const angles_y = io[1];
  const seed = io[2] | 0;
  const side = angles_y > 0 ? 1 : -1;
  const sectors = angles_x * 0.95492963;
  const sector = floor(sectors);
  const cell_x = (sector - 6 * floor(sector / 6)) | 0;
  const cell_y = (side + 1) | 0;
  io[0] = seed;
  $mixBits();
  const mixBits2 = io[0] | 0;
  io[0] = cell_x;
  io[1] = cell_y;
  io[2] = 0;
  io[3] = 6;
  io[4] = 6;
  io[5] = 6;
  io[6] = (mixBits2 + 387379912) | 0;
  $latticePoint();
  const latticePoint_x = io[0];
  const latticePoint_y = io[1];
  const latticePoint_z = io[2];
  const latitude = 0.66 + 0.26 * latticePoint_x;
  const stretch_x = 1 / cos(latitude);
  const offset_x = ((sectors - sector - 0.5) * 1.0471976) / stretch_x;
  const offset_y = (angles_y - side * latitude) / side;
  const radii = sqrt(offset_x * offset_x + offset_y * offset_y) / 0.3;
  const inside = min(max(1 - radii, 0), 1);
  const winding = (2 + 4 * latticePoint_y) * inside * inside * inside;
  const each = cos(winding);
  const each2 = sin(winding);
  const turned_x = offset_x * each + offset_y * each2;
  const turned_y = offset_y * each + -offset_x * each2;
  const heading = 0.2 + latticePoint_z;
  const across =
    (turned_x * sin(heading) + turned_y * -cos(heading)) / (sqrt(offset_x * offset_x + offset_y * offset_y) + 0.01);
  const t = min(max(inside / 0.7, 0), 1);
  io[0] = angles_x + (turned_x - offset_x) * stretch_x;
  io[1] = angles_y + (turned_y - offset_y) * side;
  io[2] = 1.1 * across * (t * t * (3 - 2 * t));
}

function $systemTexel(): void {
  const point_x = io[0];
  const point_y = io[1];
  const seed = io[2] | 0;
  const latitude = 3.1415927 * (0.5 - (point_y * 1024 - 0.5) / 1023);
  const here_x = 6.2831855 * point_x;
  io[0] = here_x;
  io[1] = latitude;
  io[2] = 9;
  io[3] = 0.03;
  io[4] = 86;
  io[5] = seed;
  $sphereNoise();
  const sphereNoise2 = io[0];
  io[0] = here_x;
  io[1] = latitude;
  io[2] = 10;
  io[3] = 0.018;
  io[4] = 87;
  io[5] = seed;
  $sphereNoise();
  const sphereNoise3 = io[0];
  const each = sqrt(max(cos(latitude), 0));
  const stirred_x = here_x + each * sphereNoise2;
  const stirred_y = latitude + each * sphereNoise3;
  io[0] = stirred_x;
  io[1] = stirred_y;
  io[2] = seed;
  $unwound();
  const unwound_x = io[0];
  const unwound_y = io[1];
  const unwound_z = io[2];
  const t = min(max((abs(unwound_y) - 0.25) / 0.85, 0), 1);
  const angles_x = unwound_x - 0.55 * (t * t * (3 - 2 * t));
  const fromBelts_x = (unwound_y - 0.08) / 0.09;
  const fromBelts_y = (abs(unwound_y) - 0.38) / 0.17;
  const fromBelts_z = (abs(unwound_y) - 0.98) / 0.25;
  const belts =
    0.75 * exp(-fromBelts_x * fromBelts_x) +
    -0.6 * exp(-fromBelts_y * fromBelts_y) +
    0.4 * exp(-fromBelts_z * fromBelts_z);
  io[0] = angles_x;
  io[1] = unwound_y;
  io[2] = 17;
  io[3] = 0.5;
  io[4] = 81;
  io[5] = seed;
  $sphereNoise();
  const sphereNoise4 = io[0];
  io[0] = angles_x;
  io[1] = unwound_y;
  io[2] = 37;
  io[3] = 0.42;
  io[4] = 82;
  io[5] = seed;
  $sphereNoise();
  const sphereNoise5 = io[0];
  io[0] = angles_x;
  io[1] = unwound_y;
  io[2] = 7;
  io[3] = 0.5;
  io[4] = 80;
  io[5] = seed;
  $sphereNoise();
  const sphereNoise6 = io[0];
  const systems = belts + unwound_z + sphereNoise6 + sphereNoise4 + sphereNoise5;
  io[0] = angles_x;
  io[1] = unwound_y;
  io[2] = 73;
  io[3] = 0.68;
  io[4] = 83;
  io[5] = seed;
  $sphereNoise();
  const sphereNoise7 = io[0];
  io[0] = stirred_x;
  io[1] = stirred_y;
  io[2] = 139;
  io[3] = 0.58;
  io[4] = 84;
  io[5] = seed;
  $sphereNoise();
  const sphereNoise8 = io[0];
  io[0] = here_x;
  io[1] = latitude;
  io[2] = 251;
  io[3] = 0.45;
  io[4] = 85;
  io[5] = seed;
  $sphereNoise();
  const sphereNoise9 = io[0];
  const bands = sphereNoise7 + sphereNoise8 + sphereNoise9;
  io[0] = 0.5 + 0.16 * systems;
  io[1] = 0.5 + 0.16 * bands;
  io[2] = 0.5 + 0.16 * (0.8 * systems - sphereNoise5 + 0.7 * sphereNoise7);
  io[3] = 0;
}

function $systemsAt(resources: Pick<Resources, "detailNoise" | "systemNoise">, tangent: TangentTerms): void {
  const site_turns_x = io[2];
  const site_turns_y = io[3];
  const site_fromNorth_x = io[4];
  const site_fromNorth_y = io[5];
  const site_fromSouth_x = io[6];
  const site_fromSouth_y = io[7];
  const row = 0.5 + (0.5 - 2 * site_turns_y) * 1023;
  at.x = site_turns_x - tangent.systemsTurns;
  at.y = row / 1024;
  resources.systemNoise.sample(at, texel);
  const systemNoise_x = texel.x;
  const systemNoise_y = texel.y;
  const systemNoise_z = texel.z;
  const squares_x = site_fromNorth_x * site_fromNorth_x + site_fromNorth_y * site_fromNorth_y;
  const squares_y = site_fromSouth_x * site_fromSouth_x + site_fromSouth_y * site_fromSouth_y;
  const b_y = -site_fromSouth_y;
  const a_x = tangent.systemsMeridian.x;
  const a_y = tangent.systemsMeridian.y;
  const b_x = site_fromNorth_x * site_fromSouth_x - site_fromNorth_y * b_y;
  const b_y2 = site_fromNorth_x * b_y + site_fromNorth_y * site_fromSouth_x;
  const around_x = a_x * b_x - a_y * b_y2;
  const around_y = a_x * b_y2 + a_y * b_x;
  const each = squares_x + squares_y;
  const direction_x = (2 * around_x) / each;
  const direction_y = (2 * around_y) / each;
  const direction_z = (squares_y - squares_x) / each;
  const each2 = tangent.radius / 170000;
  at.x = direction_x * each2;
  at.y = direction_y * each2;
  at.z = direction_z * each2;
  resources.detailNoise.sample(at, texel);
  const detailNoise_x = texel.x;
  const detailNoise_y = texel.y;
  const normals_x = (systemNoise_x - 0.5) / 0.16;
  const normals_y = (systemNoise_y - 0.5) / 0.16;
  const normals_z = (systemNoise_z - 0.5) / 0.16;
  io[0] = normals_x;
  io[1] = normals_y;
  io[2] = 4.6 * (detailNoise_x - 0.5) + 4.2 * (detailNoise_y - 0.5);
  io[3] = normals_z;
}

function $systemWeights(tangent: TangentTerms): void {
  const fromFocus = io[0];
  const t_x = min(max((fromFocus - 25000) / 275000, 0), 1);
  const t_y = min(max((fromFocus - 25000) / 75000, 0), 1);
  const t_z = min(max((fromFocus - 25000) / 25000, 0), 1);
  const ofDistance_x = t_x * t_x * (3 - 2 * t_x);
  const ofDistance_y = t_y * t_y * (3 - 2 * t_y);
  const ofDistance_z = t_z * t_z * (3 - 2 * t_z);
  const x = tangent.radius;
  const t = min(max((x - 100000) / 900000, 0), 1);
  const each = t * t * (3 - 2 * t);
  io[0] = 0.7 * ofDistance_x * each;
  io[1] = 0.38 * ofDistance_y * each;
  io[2] = 0.28 * ofDistance_z * each;
}

function $withSystems(): void {
  const under_cover = io[0];
  const under_threshold = io[1];
  const under_precipitation = io[2];
  const under_base = io[3];
  const under_top = io[4];
  const under_fromFocus = io[5];
  const under_outside = io[6];
  const under_stride = io[7];
  const systems_x = io[8];
  const systems_y = io[9];
  const systems_z = io[10];
  const weights_x = io[11];
  const weights_y = io[12];
  const weights_z = io[13];
  let amounts_cover = under_cover;
  let amounts_threshold = under_threshold;
  let amounts_precipitation = under_precipitation;
  const amounts_base = under_base;
  const amounts_top = under_top;
  const amounts_fromFocus = under_fromFocus;
  const amounts_outside = under_outside;
  const amounts_stride = under_stride;
  amounts_threshold =
    (amounts_threshold - (weights_x * systems_x + weights_y * systems_y + weights_z * systems_z)) /
    sqrt(1 - (weights_x * weights_x + weights_y * weights_y + weights_z * weights_z));
  const threshold = amounts_threshold;
  amounts_cover = 1 / (1 + exp(min(threshold / 0.587, 80)));
  amounts_precipitation =
    amounts_precipitation * min(max((amounts_cover + 0.0001) / (min(under_cover, 0.5) + 0.0001), 0), 1);
  io[0] = amounts_cover;
  io[1] = amounts_threshold;
  io[2] = amounts_precipitation;
  io[3] = amounts_base;
  io[4] = amounts_top;
  io[5] = amounts_fromFocus;
  io[6] = amounts_outside;
  io[7] = amounts_stride;
}

function $globeMapCoordinates(tangent: TangentTerms): void {
  const area_x = io[0];
  const area_y = io[1];
  const area_z = io[2];
  const area_w = io[3];
  const site_turns_x = io[6];
  const site_turns_y = io[7];
  const latitude = site_turns_y + 0.07957747 * tangent.flattening * sin(12.566371 * site_turns_y);
  const east = site_turns_x - area_x;
  io[0] = 0.5 + (east - floor(east + 0.5)) / area_z;
  io[1] = 0.5 + (area_y - latitude) / area_w;
}

function $withGlobeMap(): void {
  const under_cover = io[0];
  const under_threshold = io[1];
  const under_precipitation = io[2];
  const under_base = io[3];
  const under_top = io[4];
  const under_fromFocus = io[5];
  const under_outside = io[6];
  const under_stride = io[7];
  const coordinates_x = io[8];
  const coordinates_y = io[9];
  const painted = io[10];
  const whole_x = io[11];
  const whole_y = io[12];
  const texelMeters = io[13];
  io[0] = coordinates_x;
  io[1] = coordinates_y;
  $mapWeight();
  const mapWeight2 = io[0];
  io[0] = under_cover;
  io[1] = under_threshold;
  io[2] = under_precipitation;
  io[3] = under_base;
  io[4] = under_top;
  io[5] = under_fromFocus;
  io[6] = under_outside;
  io[7] = under_stride;
  io[8] = mapWeight2;
  io[9] = painted;
  io[10] = whole_x;
  io[11] = whole_y;
  $withPainted();
  const withPainted_cover = io[0];
  const withPainted_threshold = io[1];
  const withPainted_precipitation = io[2];
  const withPainted_base = io[3];
  const withPainted_top = io[4];
  const withPainted_fromFocus = io[5];
  const withPainted_outside = io[6];
  const withPainted_stride = io[7];
  const amounts_cover = withPainted_cover;
  const amounts_threshold = withPainted_threshold;
  const amounts_precipitation = withPainted_precipitation;
  const amounts_base = withPainted_base;
  const amounts_top = withPainted_top;
  const amounts_fromFocus = withPainted_fromFocus;
  const amounts_outside = withPainted_outside;
  let amounts_stride = withPainted_stride;
  amounts_stride = min(under_stride, max(0.5 * texelMeters, 500));
  io[0] = amounts_cover;
  io[1] = amounts_threshold;
  io[2] = amounts_precipitation;
  io[3] = amounts_base;
  io[4] = amounts_top;
  io[5] = amounts_fromFocus;
  io[6] = amounts_outside;
  io[7] = amounts_stride;
}

function $weightsUnderMap(): void {
  const weights_x = io[0];
  const weights_y = io[1];
  const weights_z = io[2];
  const mapWeight2 = io[3];
  const texelMeters = io[4];
  const t = min(max((texelMeters - 5000) / 15000, 0), 1);
  const t2 = min(max((texelMeters - 150000) / 150000, 0), 1);
  const isPicture = t * t * (3 - 2 * t) - t2 * t2 * (3 - 2 * t2);
  io[0] = weights_x + (0 - weights_x) * mapWeight2;
  io[1] = weights_y + (0 - weights_y) * mapWeight2;
  io[2] = weights_z + (0.32 * isPicture - weights_z) * mapWeight2;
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
  io[0] = seed;
  $mixBits();
  const mixBits4 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 21;
  io[3] = 21;
  io[4] = (mixBits4 + 696496385) | 0;
  $perlinOnPlane();
  const perlinOnPlane4 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits5 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 43;
  io[3] = 43;
  io[4] = (mixBits5 + -1934649684) | 0;
  $perlinOnPlane();
  const perlinOnPlane5 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits6 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 89;
  io[3] = 89;
  io[4] = (mixBits6 + -270828457) | 0;
  $perlinOnPlane();
  const perlinOnPlane6 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits7 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 173;
  io[3] = 173;
  io[4] = (mixBits7 + 2089489155) | 0;
  $perlinOnPlane();
  const perlinOnPlane7 = io[0];
  io[0] = warped_x;
  io[1] = warped_y;
  io[2] = 8;
  io[3] = 0.82;
  io[4] = 6;
  io[5] = seed;
  $mounds();
  const mounds2 = io[0];
  io[0] = warped_x;
  io[1] = warped_y;
  io[2] = 17;
  io[3] = 0.45;
  io[4] = 7;
  io[5] = seed;
  $mounds();
  const mounds3 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits8 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 23;
  io[3] = 23;
  io[4] = (mixBits8 + 425667928) | 0;
  $perlinOnPlane();
  const perlinOnPlane8 = io[0];
  const whole_x = point_y + 0.37;
  const whole_y = point_x + 0.37;
  const point_x2 = whole_x - floor(whole_x);
  const point_y2 = whole_y - floor(whole_y);
  const seed2 = seed ^ 1540483477;
  io[0] = seed2;
  $mixBits();
  const mixBits9 = io[0] | 0;
  io[0] = point_x2;
  io[1] = point_y2;
  io[2] = 21;
  io[3] = 21;
  io[4] = (mixBits9 + 696496385) | 0;
  $perlinOnPlane();
  const perlinOnPlane9 = io[0];
  io[0] = seed2;
  $mixBits();
  const mixBits10 = io[0] | 0;
  io[0] = point_x2;
  io[1] = point_y2;
  io[2] = 43;
  io[3] = 43;
  io[4] = (mixBits10 + -1934649684) | 0;
  $perlinOnPlane();
  const perlinOnPlane10 = io[0];
  io[0] = seed2;
  $mixBits();
  const mixBits11 = io[0] | 0;
  io[0] = point_x2;
  io[1] = point_y2;
  io[2] = 89;
  io[3] = 89;
  io[4] = (mixBits11 + -270828457) | 0;
  $perlinOnPlane();
  const perlinOnPlane11 = io[0];
  io[0] = seed2;
  $mixBits();
  const mixBits12 = io[0] | 0;
  io[0] = point_x2;
  io[1] = point_y2;
  io[2] = 173;
  io[3] = 173;
  io[4] = (mixBits12 + 2089489155) | 0;
  $perlinOnPlane();
  const perlinOnPlane12 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits13 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 13;
  io[3] = 13;
  io[4] = (mixBits13 + -1508981756) | 0;
  $perlinOnPlane();
  const perlinOnPlane13 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits14 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 43;
  io[3] = 43;
  io[4] = (mixBits14 + 154839471) | 0;
  $perlinOnPlane();
  const perlinOnPlane14 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits15 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 97;
  io[3] = 97;
  io[4] = (mixBits15 + 1818660698) | 0;
  $perlinOnPlane();
  const perlinOnPlane15 = io[0];
  io[0] = 0.72 * perlinOnPlane4 + 0.56 * perlinOnPlane5 + 0.37 * perlinOnPlane6 + 0.18 * perlinOnPlane7;
  io[1] = mounds2 + mounds3 + 0.33 * perlinOnPlane8;
  io[2] = 0.72 * perlinOnPlane9 + 0.56 * perlinOnPlane10 + 0.37 * perlinOnPlane11 + 0.18 * perlinOnPlane12;
  io[3] = 0.7 * perlinOnPlane13 + 0.55 * perlinOnPlane14 + 0.45 * perlinOnPlane15;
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

function $billowTexel(): void {
  const point_x = io[0];
  const point_y = io[1];
  const point_z = io[2];
  const seed = io[3] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = point_z;
  io[3] = 7;
  io[4] = 0.44;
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
  io[3] = 15;
  io[4] = 0.34;
  io[5] = 23;
  io[6] = seed;
  $billows();
  const billows3 = io[0];
  io[0] = point_x;
  io[1] = point_y;
  io[2] = point_z;
  io[3] = 31;
  io[4] = 0.22;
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
  const lumps = 0.08 * perlinInVolume3 + 0.35 * (billows2 / 0.44 - 0.5) + (0.04 * swirl) / 0.15;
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
  io[3] = 5;
  io[4] = 0.46;
  io[5] = 30;
  io[6] = seed;
  $billows();
  const billows2 = io[0];
  io[0] = point_x;
  io[1] = point_y;
  io[2] = point_z;
  io[3] = 10;
  io[4] = 0.33;
  io[5] = 31;
  io[6] = seed;
  $billows();
  const billows3 = io[0];
  io[0] = point_x;
  io[1] = point_y;
  io[2] = point_z;
  io[3] = 19;
  io[4] = 0.21;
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
  const wisps = 0.12 * perlinInVolume2 + 0.12 * perlinInVolume3 + 0.1 * perlinInVolume4;
  io[0] = cauliflower;
  io[1] = 0.5 + wisps;
  io[2] = 0;
  io[3] = 0;
}

function $anvilHeight(cell: StormCell): void {
  const offset_x = io[0];
  const offset_y = io[1];
  const downwind = max(offset_x * cell.trail.x + offset_y * cell.trail.y, 0);
  const along_x = cell.trail.x * downwind;
  const along_y = cell.trail.y * downwind;
  const each = 1 + 0.35 * downwind;
  const squeezed_x = 0.24 * along_x + (offset_x - along_x) / each;
  const squeezed_y = 0.24 * along_y + (offset_y - along_y) / each;
  const t = min(max((offset_x * offset_x + offset_y * offset_y - 1.5) / 2.5, 0), 1);
  const end = t * t * (3 - 2 * t);
  const peak = cell.anvil;
  const squaredCells = squeezed_x * squeezed_x + squeezed_y * squeezed_y;
  io[0] =
    0.45 * peak - sqrt(squaredCells + 0.04) - 0.26 * (cell.trail.x * cell.trail.x + cell.trail.y * cell.trail.y) - end;
}

function $anvilWeight(): void {
  const height = io[0];
  const lead = max(height - -1.5, 0.001);
  const cubed = lead * lead * lead;
  io[0] = cubed * cubed * cubed * cubed;
}

function $shelfOf(cell: StormCell): void {
  const offset_x = io[0];
  const offset_y = io[1];
  const radius = sqrt(offset_x * offset_x + offset_y * offset_y);
  const t = min(max(((offset_x * cell.trail.x + offset_y * cell.trail.y) / max(radius, 0.001) - -0.2) / 0.55, 0), 1);
  const leading = t * t * (3 - 2 * t);
  const t2 = min(max((radius - 0.55) / 0.2, 0), 1);
  io[0] = cell.rain * leading * (1 - t2 * t2 * (3 - 2 * t2));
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
  const warped_x = (point_x + warp_x) * 8;
  const warped_y = (point_y + warp_y) * 8;
  const middle_x = floor(warped_x) | 0;
  const middle_y = floor(warped_y) | 0;
  let highest = -2;
  let highestAnvil = highest;
  let anvils = 0;
  let weights = 0;
  let rain = 0;
  let shelf = 0;
  for (let y = (middle_y - 2) | 0; y <= ((middle_y + 2) | 0); y = (y + 1) | 0) {
    const row = imul(8, (((y + 8) | 0) % 8) | 0);
    for (let x = (middle_x - 2) | 0; x <= ((middle_x + 2) | 0); x = (x + 1) | 0) {
      const item = resources.stormCells[(row + ((((x + 8) | 0) % 8) | 0)) | 0]!;
      const offset_x = warped_x - x - item.place.x;
      const offset_y = warped_y - y - item.place.y;
      const squaredCells = offset_x * offset_x + offset_y * offset_y;
      if (squaredCells > 4) {
        continue;
      }
      io[0] = offset_x;
      io[1] = offset_y;
      $anvilHeight(item);
      const anvilHeight2 = io[0];
      io[0] = anvilHeight2;
      $anvilWeight();
      const anvilWeight2 = io[0];
      const peak = item.tower;
      highest = max(highest, 0.45 * peak - sqrt(squaredCells + 0.04));
      highestAnvil = max(highestAnvil, anvilHeight2);
      const peak2 = item.anvil;
      anvils = anvils + anvilWeight2 * (0.45 * peak2 - 0.2);
      weights = weights + anvilWeight2;
      const t = min(max((squaredCells - 0.01) / 0.07, 0), 1);
      rain = rain + item.rain * (1 - t * t * (3 - 2 * t));
      io[0] = offset_x;
      io[1] = offset_y;
      $shelfOf(item);
      const shelfOf2 = io[0];
      shelf = max(shelf, shelfOf2);
    }
  }
  const t2 = min(max(rain / 0.7, 0), 1);
  const rainOrShelf = min(rain, 1) - shelf * (1 - t2 * t2 * (3 - 2 * t2));
  const height = highest;
  const height2 = highestAnvil;
  const height3 = anvils / weights;
  io[0] = (height - -0.24) / 0.19;
  io[1] = (height2 - -0.24) / 0.19;
  io[2] = rainOrShelf;
  io[3] = (height3 - -0.24) / 0.19;
}

function $cushions(): void {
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
  let nearest_x = 2;
  let nearest_y = 2;
  for (let i = 0; i < 9; i = (i + 1) | 0) {
    const cell_x = ((((floor(scaled_x) | 0) + ((i % 3) | 0)) | 0) - 1) | 0;
    const cell_y = ((((floor(scaled_y) | 0) + ((i / 3) | 0)) | 0) - 1) | 0;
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
    const span_x = cell_x + latticePoint_x - scaled_x;
    const span_y = cell_y + latticePoint_y - scaled_y;
    const cells = sqrt(span_x * span_x + span_y * span_y);
    const next_x = min(nearest_x, cells);
    const next_y = min(max(cells, nearest_x), nearest_y);
    nearest_x = next_x;
    nearest_y = next_y;
  }
  io[0] = (octave_weight * (sqrt(nearest_y - nearest_x + 0.02) - 0.5)) / 0.2;
}

function $cloudletsAt(): void {
  const point_x = io[0];
  const point_y = io[1];
  const seed = io[2] | 0;
  io[0] = seed;
  $mixBits();
  const mixBits2 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 7;
  io[3] = 7;
  io[4] = (mixBits2 + 1045025812) | 0;
  $perlinOnPlane();
  const perlinOnPlane2 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits3 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 83;
  io[3] = 83;
  io[4] = (mixBits3 + 77700970) | 0;
  $perlinOnPlane();
  const perlinOnPlane3 = io[0];
  const east = 0.006 * perlinOnPlane2 + 0.0013 * perlinOnPlane3;
  io[0] = seed;
  $mixBits();
  const mixBits4 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 8;
  io[3] = 8;
  io[4] = (mixBits4 + -1586120257) | 0;
  $perlinOnPlane();
  const perlinOnPlane4 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits5 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 89;
  io[3] = 89;
  io[4] = (mixBits5 + 1741522197) | 0;
  $perlinOnPlane();
  const perlinOnPlane5 = io[0];
  const north = 0.006 * perlinOnPlane4 + 0.0013 * perlinOnPlane5;
  const whole_x = point_x + east;
  const whole_y = point_y + north;
  const warped_x = whole_x - floor(whole_x);
  const warped_y = whole_y - floor(whole_y);
  io[0] = warped_x;
  io[1] = warped_y;
  io[2] = 64;
  io[3] = 0.86;
  io[4] = 64;
  io[5] = seed;
  $cushions();
  const cushions2 = io[0];
  io[0] = warped_x;
  io[1] = warped_y;
  io[2] = 149;
  io[3] = 0.4;
  io[4] = 65;
  io[5] = seed;
  $mounds();
  const mounds2 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits6 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 23;
  io[3] = 23;
  io[4] = (mixBits6 + -1856948714) | 0;
  $perlinOnPlane();
  const perlinOnPlane6 = io[0];
  io[0] = cushions2 + mounds2 + 0.3 * perlinOnPlane6;
}

function $rollsAt(): void {
  const point_x = io[0];
  const point_y = io[1];
  const seed = io[2] | 0;
  io[0] = seed;
  $mixBits();
  const mixBits2 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 9;
  io[3] = 9;
  io[4] = (mixBits2 + -193127487) | 0;
  $perlinOnPlane();
  const perlinOnPlane2 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits3 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 11;
  io[3] = 11;
  io[4] = (mixBits3 + 1470693740) | 0;
  $perlinOnPlane();
  const perlinOnPlane3 = io[0];
  const bends_x = 0.4 * perlinOnPlane2;
  const bends_y = 0.4 * perlinOnPlane3;
  const waves_x = point_x * 15 + point_y * 34 + bends_x;
  const waves_y = point_x * 21 + point_y * 27 + bends_y;
  io[0] = seed;
  $mixBits();
  const mixBits4 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 41;
  io[3] = 41;
  io[4] = (mixBits4 + -1160452329) | 0;
  $perlinOnPlane();
  const perlinOnPlane4 = io[0];
  io[0] =
    1.2 * sin(6.2831855 * (waves_x - floor(waves_x))) +
    0.62 * sin(6.2831855 * (waves_y - floor(waves_y))) +
    0.3 * perlinOnPlane4;
}

function $tuftAt(): void {
  const offset_x = io[0];
  const offset_y = io[1];
  const random_x = io[2];
  const random_y = io[3];
  const random_z = io[4];
  const key = io[5] | 0;
  const angle = 0.46 + 0.5 * (random_x - 0.5);
  const heading_x = cos(angle);
  const heading_y = sin(angle);
  const each = 0.9 + 1.7 * random_y;
  const turned_x = (offset_x * heading_x + offset_y * heading_y) / each;
  const turned_y = (offset_y * heading_x - offset_x * heading_y) / each;
  if (turned_x < -0.12 || turned_x > 1) {
    io[0] = 0;
    return;
  }
  const depth = 0.06 + 0.18 * random_z;
  const hook = exp(-turned_x / 0.12);
  const span_y = (0.7 * depth * hook) / 0.12;
  const width = (0.035 + 0.095 * min(max(turned_x, 0), 1)) * sqrt(1 + span_y * span_y);
  const across = (turned_y + depth * (1 - hook)) / width;
  if (abs(across) > 3) {
    io[0] = 0;
    return;
  }
  io[0] = 0.5 + (turned_x * 3) / 256;
  io[1] = 0.5 + (across * 1.7) / 256;
  io[2] = 256;
  io[3] = 256;
  io[4] = key;
  $perlinOnPlane();
  const perlinOnPlane2 = io[0];
  const key2 = (key + 1) | 0;
  io[0] = 0.5 + (turned_x * 5) / 256;
  io[1] = 0.5 + (across * 5) / 256;
  io[2] = 256;
  io[3] = 256;
  io[4] = key2;
  $perlinOnPlane();
  const perlinOnPlane3 = io[0];
  const t = min(max((1 - hook + 0.22 * perlinOnPlane2 - -0.5) / 0.8, 0), 1);
  const head = t * t * (3 - 2 * t);
  const x = 1 - min(max(turned_x, 0), 1);
  const tail = x * x * (0.5 + min(hook, 1));
  io[0] = head * head * tail * exp(0.6 * perlinOnPlane2 + 0.5 * perlinOnPlane3 - across * across);
}

function $fibersAt(): void {
  const point_x = io[0];
  const point_y = io[1];
  const seed = io[2] | 0;
  io[0] = seed;
  $mixBits();
  const mixBits2 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 11;
  io[3] = 11;
  io[4] = (mixBits2 + -463955944) | 0;
  $perlinOnPlane();
  const perlinOnPlane2 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits3 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 43;
  io[3] = 43;
  io[4] = (mixBits3 + 1199865283) | 0;
  $perlinOnPlane();
  const perlinOnPlane3 = io[0];
  const waver = 0.007 * perlinOnPlane2 + 0.0011 * perlinOnPlane3;
  const whole_x = point_x + -0.5 * waver;
  const whole_y = point_y + 1 * waver;
  const swayed_x = whole_x - floor(whole_x);
  const swayed_y = whole_y - floor(whole_y);
  const scaled_x = swayed_x * 7;
  const scaled_y = swayed_y * 7;
  const whole_y2 = 2 * swayed_y - swayed_x;
  const sheared_x = swayed_x - floor(swayed_x);
  const sheared_y = whole_y2 - floor(whole_y2);
  io[0] = seed;
  $mixBits();
  const mixBits4 = io[0] | 0;
  io[0] = sheared_x;
  io[1] = sheared_y;
  io[2] = 5;
  io[3] = 13;
  io[4] = (mixBits4 + -1431280786) | 0;
  $perlinOnPlane();
  const perlinOnPlane4 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits5 = io[0] | 0;
  io[0] = sheared_x;
  io[1] = sheared_y;
  io[2] = 11;
  io[3] = 97;
  io[4] = (mixBits5 + 232540441) | 0;
  $perlinOnPlane();
  const perlinOnPlane5 = io[0];
  let amount = 0.03 * exp(0.6 * perlinOnPlane4 + 0.4 * perlinOnPlane5);
  for (let y = -2; y <= 2; y = (y + 1) | 0) {
    for (let x = -3; x <= 1; x = (x + 1) | 0) {
      const square_x = ((floor(scaled_x) | 0) + x) | 0;
      const square_y = ((floor(scaled_y) | 0) + y) | 0;
      io[0] = seed;
      $mixBits();
      const mixBits6 = io[0] | 0;
      io[0] = square_x;
      io[1] = square_y;
      io[2] = 0;
      io[3] = 7;
      io[4] = 7;
      io[5] = 7;
      io[6] = (mixBits6 + 503368898) | 0;
      $latticePoint();
      const latticePoint_x = io[0];
      const latticePoint_y = io[1];
      const latticePoint_z = io[2];
      io[0] = seed;
      $mixBits();
      const mixBits7 = io[0] | 0;
      io[0] = square_x;
      io[1] = square_y;
      io[2] = 0;
      io[3] = 7;
      io[4] = 7;
      io[5] = 7;
      io[6] = (mixBits7 + -2127777171) | 0;
      $latticePoint();
      const latticePoint_x2 = io[0];
      const latticePoint_y2 = io[1];
      const latticePoint_z2 = io[2];
      io[0] = scaled_x - square_x - latticePoint_x;
      io[1] = scaled_y - square_y - latticePoint_y;
      io[2] = latticePoint_x2;
      io[3] = latticePoint_y2;
      io[4] = latticePoint_z2;
      io[5] = max(1024 * latticePoint_z, 0) | 0;
      $tuftAt();
      const tuftAt2 = io[0];
      amount = amount + (0.3 + latticePoint_z) * tuftAt2;
    }
  }
  io[0] = seed;
  $mixBits();
  const mixBits8 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 61;
  io[3] = 61;
  io[4] = (mixBits8 + 1896361668) | 0;
  $perlinOnPlane();
  const perlinOnPlane6 = io[0];
  io[0] = seed;
  $mixBits();
  const mixBits9 = io[0] | 0;
  io[0] = point_x;
  io[1] = point_y;
  io[2] = 173;
  io[3] = 173;
  io[4] = (mixBits9 + -734784401) | 0;
  $perlinOnPlane();
  const perlinOnPlane7 = io[0];
  io[0] = (log(amount) + 0.22 * perlinOnPlane6 + 0.13 * perlinOnPlane7 - -2.75) / 1.13;
}
