// Reads the map of what stands highest at each place around the eye.

#import "./frame.wgsl"

// A roof must be this far overhead to count, which is more than the map's own error.
const HEADROOM_METERS = 0.35;

fn shelterTexelMeters() -> f32 {
  return welkin.shelter.w / max(welkin.shelterMap.z, 1.0);
}

// 1 under open sky and 0 under a roof. Four texels are compared and then blended, as in a shadow map.
fn openSkyAt(offset: vec3f, slack: f32) -> f32 {
  let point = welkin.eye - welkin.shelter.xyz + offset;
  let within = 2.0 * max(abs(point.x), abs(point.z)) / welkin.shelter.w;
  if (!isPublished(welkin.shelterMap) || within > 0.98) {
    return 1.0;
  }
  let texel = welkin.shelterMap.xy + (0.5 + point.xz / welkin.shelter.w) * welkin.shelterMap.zw;
  let corner = floor(texel - 0.5) + 1.0;
  let heights = textureGather(0, welkinAtlas, welkinAtlasSampler, corner * welkin.atlasTexel);
  let roofed = saturate4((heights - point.y - slack - 0.002 * abs(point.y)) / HEADROOM_METERS - 0.5);
  let share = texel - corner + 0.5;
  let shade = mix(mix(roofed.w, roofed.z, share.x), mix(roofed.x, roofed.y, share.x), share.y);
  return 1.0 - shade * saturate(10.0 * (0.98 - within));
}
