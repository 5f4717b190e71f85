// Reads one of a lamp's textures as Babylon's sampler does. It filters by hand, as few devices can filter the 32-bit
// floats of an IES profile.

#import "./wrap.wgsl"
#import { lampTextureStruct } from "./lampStruct.ts"

var<uniform> sampling: LampTexture;
var source: texture_2d<f32>;

fn nearestTexel(uv: vec2f) -> vec3f {
  let size = vec2f(textureDimensions(source));
  return textureLoad(source, vec2u(min(wrapped(uv, sampling.wrap) * size, size - 1.0)), 0).rgb;
}

fn sampleSource(uv: vec2f) -> vec3f {
  if (sampling.isBilinear == 0.0) {
    return nearestTexel(uv);
  }
  let size = vec2f(textureDimensions(source));
  let weight = fract(uv * size - 0.5);
  let low = uv - weight / size;
  let high = low + 1.0 / size;
  let first = mix(nearestTexel(low), nearestTexel(vec2f(high.x, low.y)), weight.x);
  let second = mix(nearestTexel(vec2f(low.x, high.y)), nearestTexel(high), weight.x);
  return mix(first, second, weight.y);
}
