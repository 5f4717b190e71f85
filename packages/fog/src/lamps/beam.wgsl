// A spot light's beam, widened wherever it is too thin for the froxels' rays to find, with its flux kept.
//
// Angles from the axis are versines, v = 1 − cos θ. Solid angle is linear in those, and a float holds them well for
// the narrowest beam.

// A Gaussian with a deviation of 0.7 froxels sums to within 0.1% wherever it falls, and its peak varies by a quarter.
const LEAST_DEVIATION_FROXELS = 0.7;
// That of 80° from the axis. A wider cone is not worth clipping to.
const LEAST_CLIPPED_COSINE = 0.17;

struct Beam {
  axis: vec3f,
  // The versine at which its light ends.
  extent: f32,
  // In radians.
  deviation: f32,
  // Meters from the lamp at which it becomes wide enough. Nearer, it is widened into a cylinder.
  waist: f32,
}

// The ray of the true beam that stands for a point of the widened one.
struct BeamRay {
  direction: vec3f,
  versine: f32,
  // What takes the place of the inverse square, per square meter.
  density: f32,
}

// `footprint` is a froxel's width in meters.
fn widenedBeam(axis: vec3f, extent: f32, deviation: f32, footprint: f32) -> Beam {
  return Beam(axis, extent, deviation, LEAST_DEVIATION_FROXELS * footprint / deviation);
}

// The distance at which the true beam is as wide as the widened one is at `meters`, squared: a smooth maximum.
fn spreadSquared(beam: Beam, meters: f32) -> f32 {
  return length(vec2f(meters * meters, beam.waist * beam.waist));
}

// `offset` is from the lamp. The versine is shrunk, and then the rim is drawn out into a soft edge. `density` is the
// Jacobian of both, so the flux is kept whatever the beam's profile, cookie and shadows are.
fn rayOfBeam(beam: Beam, offset: vec3f, meters: f32) -> BeamRay {
  let spread = spreadSquared(beam, meters);
  let chord = offset - beam.axis * meters;
  let shrunk = 0.5 * dot(chord, chord) / (spread * beam.extent);
  let softness = max(beam.waist * beam.waist / spread, 1e-6);
  let rim = saturate((1.0 - shrunk) / (3.0 * softness) + 2.0 / 3.0);
  let versine = beam.extent * clamp(1.0 - softness * rim * rim * rim, 0.0, shrunk);
  let sideways = chord - beam.axis * dot(chord, beam.axis);
  let scale = sqrt(versine * (2.0 - versine) / max(dot(sideways, sideways), 1e-20));
  return BeamRay(beam.axis * (1.0 - versine) + sideways * scale, versine, rim * rim / spread);
}

// The part of `span` in which origin + t × direction may be lit. `nearest` is its least distance from the lamp.
fn clipToBeam(beam: Beam, origin: vec3f, direction: vec3f, span: vec2f, nearest: f32) -> vec2f {
  let cosine = 1.0 - beam.extent;
  if (cosine < LEAST_CLIPPED_COSINE) {
    return span;
  }
  let slope = sqrt(beam.extent * (2.0 - beam.extent)) / cosine;
  // The widening adds no more than this to the cone's radius, nor reaches further behind the lamp.
  let rimMeters = sqrt(spreadSquared(beam, nearest) + 2.0 * beam.waist * beam.waist);
  let margin = sqrt(2.0 * beam.extent) * (rimMeters - nearest) / (cosine * cosine);

  // The height along the axis, and the cone's radius there, at the origin and for each meter of the ray.
  let height = vec2f(dot(origin, beam.axis), dot(direction, beam.axis));
  let radius = slope * height + vec2f(margin, 0.0);
  let start = origin - beam.axis * height.x;
  let drift = direction - beam.axis * height.y;
  // The roots of |start + t × drift|² = (radius.x + t × radius.y)², in forms that do not cancel in a narrow cone.
  let a = dot(drift, drift) - radius.y * radius.y;
  let b = dot(start, drift) - radius.x * radius.y;
  let c = dot(start, start) - radius.x * radius.x;
  let toward = radius.x * drift - radius.y * start;
  let around = cross(start, drift);
  let discriminant = dot(toward, toward) - dot(around, around);
  let q = -b - select(-1.0, 1.0, b >= 0.0) * sqrt(max(discriminant, 0.0));
  let roots = vec2f(q, c) / select(vec2f(a, q), vec2f(1e-20), vec2f(a, q) == vec2f(0.0));
  var inside = vec2f(min(roots.x, roots.y), max(roots.x, roots.y));
  if (a < 0.0) {
    // A ray that is nearer to the axis's direction than the cone's side is crosses that side only once.
    inside = select(vec2f(span.x, inside.x), vec2f(inside.y, span.y), height.y > 0.0);
  } else if (discriminant < 0.0) {
    return vec2f(0.0);
  }
  // The plane behind the lamp also cuts off the cone's mirror image.
  let behind = (-margin - height.x) / select(height.y, 1e-20, height.y == 0.0);
  inside = select(vec2f(inside.x, min(inside.y, behind)), vec2f(max(inside.x, behind), inside.y), height.y >= 0.0);
  return vec2f(max(inside.x, span.x), min(inside.y, span.y));
}

// About the angle through which the true beam's ray turns between two points of the widened one.
fn radiansAcrossBeam(beam: Beam, first: vec3f, last: vec3f) -> f32 {
  return distance(shrunkChord(beam, first), shrunkChord(beam, last));
}

fn shrunkChord(beam: Beam, offset: vec3f) -> vec3f {
  let meters = length(offset);
  return (offset - beam.axis * meters) * inverseSqrt(spreadSquared(beam, meters));
}
