// Ice cloud. r: where its patches lie. g: fibers, drawn out along x and bent by a wide swirl.

#import "./planeNoise.wgsl"

var noiseOut: texture_storage_2d<rgba8unorm, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let point = (vec2f(id.xy) + 0.5) / vec2f(textureDimensions(noiseOut));
  let bend = 0.022 * gradientNoise2(point, vec2f(4.0), 40u) + 0.004 * gradientNoise2(point, vec2f(13.0), 41u);
  let bent = point + vec2f(0.02 * gradientNoise2(point, vec2f(5.0), 42u), bend);
  let patches = 0.8 * gradientNoise2(bent, vec2f(3.0, 7.0), 43u)
    + 0.5 * gradientNoise2(bent, vec2f(7.0, 19.0), 44u)
    + 0.25 * gradientNoise2(point, vec2f(31.0), 45u);
  let fibers = 0.65 * gradientNoise2(bent, vec2f(6.0, 47.0), 46u)
    + 0.55 * gradientNoise2(bent, vec2f(11.0, 109.0), 47u)
    + 0.4 * gradientNoise2(bent, vec2f(29.0, 191.0), 48u)
    + 0.3 * gradientNoise2(point, vec2f(131.0), 49u);
  textureStore(noiseOut, id.xy, vec4f(0.5 + 0.16 * vec2f(patches, fibers), 0.0, 0.0));
}
