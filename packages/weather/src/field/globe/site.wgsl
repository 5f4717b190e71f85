// Places on a globe. A float cannot hold one to better than half a meter, so they count from a point that the CPU knows
// exactly, in the stereographic plane that touches the globe there. Vectors of two are complex numbers here.

#import "../shape/terms.wgsl"

// `Tangent`, in `tangent.ts`, says what the members hold.
struct TangentTerms {
  halfColatitude: vec2f,
  meridian: vec2f,
  coarseTurns: vec2f,
  fineTurns: vec2f,
  systemsMeridian: vec2f,
  systemsTurns: f32,
  radius: f32,
  flattening: f32,
}

const TURN_RADIANS = 6.28318531;

struct Site {
  // Its longitude and its latitude, less the tangent point's and then in all, in turns.
  change: vec2f,
  turns: vec2f,
  // Their quotient is its place in the stereographic plane of the north pole, with x toward the tangent point.
  fromNorth: vec2f,
  fromSouth: vec2f,
}

fn times(a: vec2f, b: vec2f) -> vec2f {
  return vec2f(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

fn conjugate(a: vec2f) -> vec2f {
  return vec2f(a.x, -a.y);
}

// `level` is meters east and north in the plane. Turning a sphere is a Möbius transformation of that plane.
fn siteAt(tangent: TangentTerms, level: vec2f) -> Site {
  let z = level * (0.5 / tangent.radius);
  let half = tangent.halfColatitude;
  let fromNorth = vec2f(half.x - half.y * z.y, half.y * z.x);
  let fromSouth = vec2f(half.y + half.x * z.y, -half.x * z.x);
  let sizes = vec2f(length(fromNorth), length(fromSouth));
  let around = times(fromNorth, conjugate(fromSouth));
  // The difference of two arc tangents, rearranged so that nothing cancels.
  let rise = 2.0 * half.x * half.y * z.y - (squared(half.y) - squared(half.x)) * dot(z, z);
  let run = dot(sizes, half.yx) * dot(sizes, half) + 1e-20;
  let change = vec2f(atan2(around.y, around.x + 1e-20), 2.0 * atan(rise / run)) / TURN_RADIANS;
  return Site(change, tangent.coarseTurns + tangent.fineTurns + change, fromNorth, fromSouth);
}
