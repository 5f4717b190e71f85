// Reads the map of what stands highest at each place around the eye.

// A roof must be this far overhead to count, which is more than the map's own error.
const HEADROOM_METERS = 0.35;

// 1 under open sky and 0 under a roof. Four texels are compared and then blended: percentage-closer filtering.
// What moves is a roof for drops alone.
fn openSkyAt(offset: vec3f, bias: f32, isDrop: bool) -> f32 {
  let map = welkin.precipitation.shelterMap;
  let point = welkin.eye - welkin.precipitation.shelter.xyz + offset;
  let fromCenter = point.xz * welkin.precipitation.shelter.w;
  let within = max(abs(fromCenter.x), abs(fromCenter.y));
  if (!isUsed(map) | (within > 0.49)) {
    return 1.0;
  }
  let texel = (0.5 + fromCenter) * map.zw;
  let corner = floor(texel + 0.5);
  var heights = gatherTable(map, corner);
  if (isDrop) {
    heights = vec4f(readTable(map, floor(texel) / (map.zw - 1.0)).g);
  }
  let roofed = saturate4(heights / HEADROOM_METERS - ((point.y + bias + 0.002 * abs(point.y)) / HEADROOM_METERS + 0.5));
  let weights = fract(texel + 0.5);
  let shade = mix(mix(roofed.w, roofed.z, weights.x), mix(roofed.x, roofed.y, weights.x), weights.y);
  return 1.0 - shade * linearStep(0.49, 0.44, within);
}
