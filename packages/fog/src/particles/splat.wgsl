// Adds each particle's light to the eight cells around it.

#import "./glowLayout.wgsl"
#import { emitterStruct } from "./glowStruct.ts"

var<uniform> emitter: Emitter;
var<storage, read> particles: array<f32>;
var<storage, read_write> power: array<atomic<u32>>;

fn readVector(index: f32) -> vec3f {
  let i = u32(index);
  return vec3f(particles[i], particles[i + 1u], particles[i + 2u]);
}

fn colorOf(first: f32) -> vec4f {
  if (emitter.color >= 0.0) {
    return vec4f(readVector(first + emitter.color), particles[u32(first + emitter.color) + 3u]);
  }
  let age = particles[u32(first + emitter.age)] / max(particles[u32(first + emitter.life)], 1e-9);
  return emitter.ramp * saturate(1.0 - abs(3.0 * age - vec4f(0.0, 1.0, 2.0, 3.0))) * f32(age < 1.0);
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let first = f32(id.x) * emitter.stride;
  let offset = (emitter.skyFromParticles * vec4f(readVector(first + emitter.position), 1.0)).xyz;
  let screen = welkin.screenFromSky * offset;
  if (f32(id.x) >= emitter.count || screen.z <= 0.0) {
    return;
  }
  let size = readVector(first + emitter.size);
  let color = max(colorOf(first), vec4f(0.0));
  let light = pow(color.rgb, vec3f(2.2)) * color.a * abs(size.x * size.x * size.y * size.z) * emitter.strength * GLOW_STEPS;
  let place = glowCoordinates(uvFromScreen(screen.xy / screen.z), length(offset)) * GLOW_SIZE - 0.5;
  for (var i = 0u; i < 8u; i++) {
    let cell = floor(place) + vec3f(vec3u(i, i >> 1u, i >> 2u) & vec3u(1u));
    if (all(cell >= vec3f(0.0)) && all(cell < GLOW_SIZE)) {
      let weights = 1.0 - abs(place - cell);
      // Rounding at random keeps the light of sparks that are each too faint to count.
      let steps = vec3u(light * weights.x * weights.y * weights.z + hashCell(vec3u(id.x, i, 0u), 0u));
      for (var channel = 0u; channel < 3u; channel++) {
        atomicAdd(&power[powerIndex(vec3u(cell)) + channel], steps[channel]);
      }
      atomicStore(&power[u32(cell.z)], 1u);
    }
  }
}
