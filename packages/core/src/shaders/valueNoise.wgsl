#import "./random.wgsl"

// Smooth noise from 0 to 1, with one bump for each unit.
fn valueNoise(point: vec3f) -> f32 {
  let cell = vec3i(floor(point));
  let blend = smoothstep(vec3f(0.0), vec3f(1.0), fract(point));
  var sum = 0.0;
  for (var i = 0; i < 8; i++) {
    let corner = vec3i(i, i >> 1u, i >> 2u) & vec3i(1);
    let weights = mix(1.0 - blend, blend, vec3f(corner));
    sum += weights.x * weights.y * weights.z * hashCell(vec3u(cell + corner), 7u).x;
  }
  return sum;
}
