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

// The same on a plane.
fn levelNoise(point: vec2f) -> f32 {
  let cell = vec2u(vec2i(floor(point)));
  let blend = smoothstep(vec2f(0.0), vec2f(1.0), fract(point));
  let south = mix(hashCell(vec3u(cell, 0u), 7u).x, hashCell(vec3u(cell.x + 1u, cell.y, 0u), 7u).x, blend.x);
  let north = mix(hashCell(vec3u(cell.x, cell.y + 1u, 0u), 7u).x, hashCell(vec3u(cell + 1u, 0u), 7u).x, blend.x);
  return mix(south, north, blend.y);
}
