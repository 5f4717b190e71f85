// The sky along a line of sight, but for its clouds, which can then be laid in at a finer resolution.

#import "./transfer.wgsl"

// Between these altitudes of the eye, the horizon turns from a fade into an edge.
const HORIZON_FADE_METERS = vec2f(30.0, 190.0);
// Up to this height over a faded horizon, what lies behind the clouds is more cloud.
const HORIZON_CLOSED_RADIANS = 0.02;

struct SkyLayers {
  // The fog before the clouds.
  front: Transfer,
  // What the fog, the air and the ground add where there is no cloud, and the share of space that comes through it
  // all. Both are as they reach the eye.
  behind: Transfer,
}

fn composeSky(layers: SkyLayers, cloud: Transfer, beyond: vec3f) -> vec3f {
  return seenThrough(layers.front, cloud.inScatter) + cloud.transmittance * seenThrough(layers.behind, beyond);
}
