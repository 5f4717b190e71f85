// Reads the last frame's cloud image between its texels.
//
// A texel is resampled in every frame between the rays that renew it, so any blur of the filter compounds. This is
// Everett's formula: linear interpolation, plus terms in the second and fourth differences, six texels along each axis.

#import "./compression.wgsl"

// At 1 the filter is Lagrange's quintic. More stands in for the terms that are left out, and flattens the passband.
const FOURTH_DIFFERENCE_GAIN = 1.5;
// How far the result may lie below and above the four nearest texels, as fractions of their range. A dark outline shows more than a bright one.
const RINGING = vec2f(0.1, 0.7);
// Four texels within this compressed range, which is a fraction of a gray level, need no more than the linear term.
const FLAT_RANGE = 0.002;

fn historyTexel(texel: vec2f) -> vec4f {
  let image = welkin.clouds.image;
  return compressed(loadViewTexel(image, clamp(texel, vec2f(0.0), image.zw - 1.0)));
}

// `corner` and the texel after it along `across`, blended.
fn historyPair(corner: vec2f, across: vec2f, fraction: f32) -> vec4f {
  return mix(historyTexel(corner), historyTexel(corner + across), fraction);
}

// What the differences along one axis add. `inner` holds the two middle values.
fn curvatureAlong(axis: vec2f, corner: vec2f, fractions: vec2f, inner: mat2x4f) -> vec4f {
  let across = dot(fractions, axis.yx);
  let ends = vec2f(1.0, 0.0) + vec2f(-1.0, 1.0) * dot(fractions, axis);
  let second = ends * (ends * ends - 1.0) / 6.0;
  let fourth = FOURTH_DIFFERENCE_GAIN * second * (ends * ends - 4.0) / 20.0;
  let middle = mat2x4f(historyPair(corner - axis, axis.yx, across), historyPair(corner + 2.0 * axis, axis.yx, across));
  let outer = mat2x4f(historyPair(corner - 2.0 * axis, axis.yx, across), historyPair(corner + 3.0 * axis, axis.yx, across));
  let ofMiddle = second - 4.0 * fourth + fourth.yx;
  return outer * fourth + middle * ofMiddle + inner * (second.yx - 2.0 * second + 6.0 * fourth - 4.0 * fourth.yx);
}

// The result is compressed.
fn readHistory(uv: vec2f) -> vec4f {
  let position = uv * welkin.clouds.image.zw - 0.5;
  let corner = floor(position);
  let f = position - corner;
  let upper = array(historyTexel(corner), historyTexel(corner + vec2f(1.0, 0.0)));
  let lower = array(historyTexel(corner + vec2f(0.0, 1.0)), historyTexel(corner + 1.0));
  let columns = mat2x4f(mix(upper[0], lower[0], f.y), mix(upper[1], lower[1], f.y));
  let rows = mat2x4f(mix(upper[0], upper[1], f.x), mix(lower[0], lower[1], f.x));
  let linear = mix(rows[0], rows[1], f.y);
  let least = min(min(upper[0], upper[1]), min(lower[0], lower[1]));
  let most = max(max(upper[0], upper[1]), max(lower[0], lower[1]));
  if (all(most - least <= vec4f(FLAT_RANGE))) {
    return linear;
  }
  let color = linear + curvatureAlong(vec2f(1.0, 0.0), corner, f, columns) + curvatureAlong(vec2f(0.0, 1.0), corner, f, rows);
  return clamp(color, least - RINGING.x * (most - least), most + RINGING.y * (most - least));
}
