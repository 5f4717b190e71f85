// Sorts the screen's tiles by what they need. Air and fog are smooth almost everywhere, and there the sky record
// stands in for them.

#import "../shaders/light.wgsl"
#import "../shaders/skyLayers.wgsl"
#import { TILES } from "./tileGrid.ts"

// How many of the record's texels must lie between a tile and the horizon, or a light, for it to interpolate well.
const HORIZON_MARGIN = 1.5;
const LIGHT_MARGIN = 4.0;
// It covers the sun's disc and the moon's.
const LIGHT_RADIANS = 0.006;
// Above this altitude, the limb is finer than the record.
const LIMB_SHOWS_METERS = 15000.0;

const TILE_GRID = vec2f(TILE_COLUMNS, TILE_ROWS);

fn isNearLight(light: vec3f, center: vec2f, reach: vec2f) -> bool {
  let screen = welkin.screenFromSky * light;
  let nearest = clamp(screen.xy / max(screen.z, 1e-6), center - reach, center + reach);
  return distance(directionThrough(nearest), light) < LIGHT_RADIANS;
}

fn hasSharpGround(center: vec2f) -> bool {
  let half = 1.0 / TILE_GRID;
  let across = vec2f(half.x, -half.y);
  let corners = vec4f(directionThrough(center - half).y, directionThrough(center + half).y, directionThrough(center - across).y, directionThrough(center + across).y);
  let texelRadians = radiansPerRow(welkin.skyRecord.w);
  let heights = (corners - horizonMu(welkin.planetRadius, eyeAltitude())) / texelRadians;
  if (welkin.eye.y > HORIZON_FADE_METERS.y && isPublished(welkin.cloudShadows)) {
    // The clouds' shadows on the ground are finer than the record.
    return any(heights < vec4f(HORIZON_MARGIN));
  }
  // From low down and through thick air, the land fades into the sky with no edge, if the record can follow the fade.
  // Haze makes one, as it ends with the ground.
  let isCoarse = welkin.cloudCover > 0.0 && texelRadians > HORIZON_CLOSED_RADIANS;
  let hasEdge = welkin.eye.y > HORIZON_FADE_METERS.x || transmittanceToSpace(1.0, 0.0).g > 0.02 || isCoarse || hasHaze();
  return hasEdge && any(heights < vec4f(HORIZON_MARGIN)) && any(heights > vec4f(-HORIZON_MARGIN));
}

fn kindOfTile(center: vec2f) -> i32 {
  let reach = 1.0 / TILE_GRID + LIGHT_MARGIN * vec2f(4.0, 2.0) / welkin.skyRecord.zw;
  let hasLight = isNearLight(welkin.sunDirection, center, reach) || (welkin.moonAngularRadius > 0.0 && isNearLight(welkin.moonDirection, center, reach));
  if (welkin.hasRecords == 0.0 || welkin.eye.y > LIMB_SHOWS_METERS || hasLight || hasSharpGround(center)) {
    return EXACT_TILE;
  }
  let showsPanorama = isPublished(welkin.cloudPanorama) && !isPublished(welkin.cloudImage);
  return select(PLAIN_TILE, RICH_TILE, showsPanorama || welkin.starLight + welkin.flashLight > 0.0);
}

// A tile of another kind than this mesh's shrinks to a point.
fn welkinTileCorner(vertex: u32) -> vec2f {
  let tile = vec2f(vec2u(vertex / 4u % TILE_COLUMNS, vertex / 4u / TILE_COLUMNS));
  let corner = vec2f(vec2u(vertex, vertex >> 1u) & vec2u(1u));
  let isDrawn = kindOfTile(2.0 * (tile + 0.5) / TILE_GRID - 1.0) == TILE_KIND;
  return 2.0 * (tile + corner * f32(isDrawn)) / TILE_GRID - 1.0;
}
