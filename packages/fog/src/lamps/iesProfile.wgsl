// Copies a spot light's IES profile into a row of the profiles. A texel holds the intensity at its angle from the axis,
// and then the whole beam's extent and deviation, which only the GPU can know without a readback.

#import "./lampTexture.wgsl"

var profilesOut: texture_storage_2d<rgba16float, write>;

// Each thread's part of the flux, in steradians over 2π; its peak; and the greatest lit angle, in half turns.
var<workgroup> parts: array<vec3f, 64>;

// Babylon reads the red of the first row, from the axis to straight back.
fn intensityAt(halfTurns: f32) -> f32 {
  return clamp(sampleSource(vec2f(halfTurns, 0.0)).r, 0.0, LARGEST_HALF);
}

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) thread: u32) {
  let width = f32(textureDimensions(profilesOut).x);
  var part = vec3f(0.0);
  for (var x = f32(thread) + 0.5; x < width; x += 64.0) {
    let intensity = intensityAt(x / width);
    let flux = intensity * sin(PI * x / width) * PI / width;
    part = vec3f(part.x + flux, max(part.y, intensity), select(part.z, (x + 1.0) / width, intensity > 0.0));
  }
  parts[thread] = part;
  workgroupBarrier();

  var whole = vec3f(0.0);
  for (var i = 0u; i < 64u; i++) {
    whole = vec3f(whole.x + parts[i].x, max(whole.yz, parts[i].yz));
  }
  // The extent is stored as an angle, since a narrow beam's versine is too small for a half float.
  let halfTurns = clamp(whole.z, 1.0 / width, 1.0);
  // That of the Gaussian with the same flux and peak.
  let deviation = max(sqrt(whole.x / max(whole.y, 1e-20)), 1.0 / width);
  for (var x = f32(thread) + 0.5; x < width; x += 64.0) {
    textureStore(profilesOut, vec2u(vec2f(x, sampling.layer)), vec4f(intensityAt(x / width), halfTurns, deviation, 0.0));
  }
}
