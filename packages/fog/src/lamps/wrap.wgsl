#import { WRAP } from "./lampStruct.ts"

// Brings texture coordinates into the unit square, as a sampler with these address modes would.
fn wrapped(uv: vec2f, modes: vec2f) -> vec2f {
  let mirrored = 1.0 - abs(2.0 * fract(0.5 * uv) - 1.0);
  return select(select(fract(uv), mirrored, modes == vec2f(WRAP_MIRROR)), saturate(uv), modes == vec2f(WRAP_CLAMP));
}
