// Spreads the particles' light across each slice of the emission grid.
//
// Along a ray that misses it by d, a source of intensity I gives an irradiance that sums to 2 I atan(s / d) / d within
// s of the closest point. With s two slices, that sum is put in the source's own slice. The glow is right
// near the source, and falls off sooner than a lamp's beyond those two slices.

#import "./glowLayout.wgsl"

var<storage, read> power: array<u32>;
var glowOut: texture_storage_3d<rgba16float, write>;

@compute @workgroup_size(8, 4)
fn main(@builtin(global_invocation_id) id: vec3u) {
  var sum = vec3f(0.0);
  if (power[id.z] != 0u) {
    let root = (f32(id.z) + 0.5) / GLOW_SLICES;
    let halfScreen = vec2f(length(welkin.skyFromScreen[0]), length(welkin.skyFromScreen[1]));
    let cellMeters = welkin.fog.reach * root * root * 2.0 * GLOW_OVERSCAN * halfScreen / GLOW_SIZE.xy;
    let thickness = 2.0 * root * welkin.fog.reach / GLOW_SLICES;
    for (var i = 0u; i < GLOW_COLUMNS * GLOW_ROWS; i++) {
      let cell = vec2u(i % GLOW_COLUMNS, i / GLOW_COLUMNS);
      let first = powerIndex(vec3u(cell, id.z));
      let intensity = vec3f(vec3u(power[first], power[first + 1u], power[first + 2u]));
      if (any(intensity > vec3f(0.0))) {
        let miss = length(vec3f((vec2f(cell) - vec2f(id.xy)) * cellMeters, 0.7 * cellMeters.y));
        sum += intensity * 2.0 * atan(2.0 * thickness / miss) / miss;
      }
    }
    sum /= 4.0 * PI * thickness * GLOW_STEPS;
  }
  textureStore(glowOut, id, vec4f(min(sum, vec3f(LARGEST_HALF)), 0.0));
}
