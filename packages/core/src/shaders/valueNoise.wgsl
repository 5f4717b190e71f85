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

// The same on a plane. Surfaces call it for every pixel, so its four corners share one short hash.
fn levelNoise(point: vec2f) -> f32 {
  let keys = (bitcast<vec2u>(vec2i(floor(point))).xxyy + vec4u(0u, 1u, 0u, 1u)) * vec4u(0x9e3779b1u, 0x9e3779b1u, 0x85ebca77u, 0x85ebca77u);
  let bits = keys.xyxy + keys.zzww;
  let corners = vec4f((bits ^ (bits >> vec4u(16u))) * 0x7feb352du);
  let within = fract(point);
  let blend = within * within * (3.0 - 2.0 * within);
  let rows = mix(corners.xz, corners.yw, blend.x);
  return mix(rows.x, rows.y, blend.y) / 4294967296.0;
}
