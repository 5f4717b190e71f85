// The parts from which `media.wgsl` composes a ray, for the backdrop and materials to take apart.

// What shadows change in `air`, the air along the whole ray. Shaded air still scatters the diffuse light, which is
// blue under a fair sky and gray under an overcast one.
fn shaftsIn(air: Transfer, ray: Ray) -> vec3f {
  if (!welkinFills_shafts || !welkinFills_airMedium) {
    return vec3f(0.0);
  }
  let shadows = shafts(ray);
  let span = shadows.span;
  if (shadows.fraction <= 0.0 || min(ray.meters, span.y) <= span.x) {
    return vec3f(0.0);
  }
  var near = CLEAR;
  var far = air;
  if (span.x > 0.0) {
    near = airMedium(upTo(ray, span.x));
  }
  // A span that ends at sea level goes on to terrain that lies lower.
  if (ray.meters > span.y && ray.direction.y >= horizonMu(welkin.planetRadius, eyeAltitude())) {
    far = airMedium(upTo(ray, span.y));
  }
  let start = placeAt(ray.direction * span.x);
  let daylight = daylightAt(atAltitude(start, ceiling(start).base));
  let shaded = 0.5 * (daylight.above + daylight.below) * (near.transmittance - far.transmittance);
  return shadows.fraction * (shaded - (far.inScatter - near.inScatter));
}

struct SplitNear {
  beforeFar: Transfer,
  whole: Transfer,
}

// About where the ceiling scatters a ray that comes from above its base.
fn metersIntoCeiling(deck: Ceiling, mu: f32) -> f32 {
  let span = spanBetween(welkin.planetRadius, eyeAltitude(), mu, deck.base, deck.top);
  return span.x + min(0.5 * max(span.y - span.x, 0.0), 1.0 / deck.extinction);
}

// Seen from above the ceiling, most of a haze lies behind the clouds. From below, all of it counts as before them.
fn splitNear(ray: Ray, meetsFar: bool) -> SplitNear {
  let deck = ceiling(placeAt(vec3f(0.0)));
  var first = ray.meters;
  if (meetsFar && deck.extinction > 0.0 && welkin.eye.y >= deck.base) {
    first = min(first, metersIntoCeiling(deck, ray.direction.y));
  }
  var near: SplitNear;
  var part = Ray(ray.direction, first, ray.uv, ray.hasPixel, ray.isSky && first == ray.meters);
  // One loop serves both, so that the compiler lays the medium's code out once.
  for (var i = 0; i < select(1, 2, first < ray.meters); i++) {
    near.whole = nearMedium(part);
    if (i == 0) {
      near.beforeFar = near.whole;
    }
    part = ray;
  }
  return near;
}

// The near medium, to be laid over a color that has `far` in it. The part which that hides is taken back.
fn nearOver(far: Transfer, ray: Ray) -> Transfer {
  let near = splitNear(ray, far.transmittance.g < 1.0);
  let uncovered = (near.beforeFar.transmittance - near.whole.transmittance) * far.inScatter;
  return Transfer(near.whole.transmittance, mix(near.beforeFar.inScatter, near.whole.inScatter, far.transmittance) + uncovered);
}

// The sky along a ray but for its far medium, which can then be laid in at a finer resolution.
struct SkyLayers {
  // The near medium before the far one.
  front: Transfer,
  // What all the rest adds where the far medium is clear, and the fraction of space that comes through it. Both are as
  // they reach the eye.
  behind: Transfer,
}

fn skyLayersAlong(ray: Ray) -> SkyLayers {
  let near = splitNear(ray, true);
  let clear = inFrontOf(near.whole, airAndGround(ray));
  return SkyLayers(near.beforeFar, Transfer(clear.transmittance, clear.inScatter - near.beforeFar.inScatter));
}

fn composeSky(layers: SkyLayers, far: Transfer, beyond: vec3f) -> vec3f {
  let flashed = flashInAir() * (1.0 - layers.front.transmittance);
  return flashed + seenThrough(layers.front, far.inScatter) + far.transmittance * seenThrough(layers.behind, beyond);
}
