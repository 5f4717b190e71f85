// Noises in a volume. Hashing the lattice is most of their cost, so a thread draws a run of four texels along x, which
// share their points. A run must be shorter than a cell.

#import "./lattice.wgsl"

var noiseOut: texture_storage_3d<rgba8unorm, write>;

// Coordinates from 0 to 1.
struct Run {
  x: vec4f,
  yz: vec2f,
}

fn runOf(id: vec3u) -> Run {
  let size = vec3f(textureDimensions(noiseOut));
  return Run((f32(4u * id.x) + vec4f(0.5, 1.5, 2.5, 3.5)) / size.x, (vec2f(id.yz) + 0.5) / size.yz);
}

// Each column of `channels` is one channel of the whole run.
fn storeRun(id: vec3u, channels: mat4x4f) {
  let texels = transpose(channels);
  for (var i = 0u; i < 4u; i++) {
    textureStore(noiseOut, vec3u(4u * id.x + i, id.yz), texels[i]);
  }
}

fn gradientNoise3(run: Run, cells: vec3f, salt: u32) -> vec4f {
  let key = salted(salt);
  let first = vec3i(vec3f(run.x.x, run.yz) * cells);
  var sum = vec4f(0.0);
  for (var i = 0; i < 12; i++) {
    let corner = first + vec3i(i >> 2u, i & 1, (i >> 1u) & 1);
    let along = run.x * cells.x - f32(corner.x);
    let across = run.yz * cells.yz - vec2f(corner.yz);
    let weights = perlinWeights(across.xyxy);
    let slope = latticePoint(corner, vec3i(cells), key) - 0.5;
    sum += weights.x * weights.y * perlinWeights(along) * (slope.x * along + dot(slope.yz, across));
  }
  return PERLIN_GAIN * sum;
}

fn squaredToPoint(run: Run, cell: vec3i, cells: f32, key: u32) -> vec4f {
  let point = vec3f(cell) + latticePoint(cell, vec3i(i32(cells)), key);
  let along = run.x * cells - point.x;
  let across = run.yz * cells - point.yz;
  return along * along + dot(across, across);
}

// Round bumps that meet in creases: 1 at each of Worley's points, and falling with the squared distance. The mean
// is about 0.5.
fn billows(run: Run, cells: f32, salt: u32) -> vec4f {
  let key = salted(salt);
  let first = vec3i(vec3f(run.x.x, run.yz) * cells);
  var nearest = vec4f(1.0);
  for (var x = -1; x <= 2; x++) {
    for (var z = -1; z <= 1; z++) {
      // Written out, because a software GPU pays more for a loop than for a hash.
      let cell = first + vec3i(x, 0, z);
      let below = squaredToPoint(run, cell - vec3i(0, 1, 0), cells, key);
      let above = squaredToPoint(run, cell + vec3i(0, 1, 0), cells, key);
      nearest = min(min(nearest, squaredToPoint(run, cell, cells, key)), min(below, above));
    }
  }
  return saturate(1.0 - 1.6 * nearest);
}
