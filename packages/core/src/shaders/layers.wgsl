// The parts from which `media.wgsl` composes a ray, for the backdrop and materials to take apart.

// As `upTo`, but a sky ray that keeps its length stays one.
fn partOf(ray: Ray, meters: f32) -> Ray {
  var part = upTo(ray, meters);
  part.isSky = ray.isSky && meters == ray.meters;
  return part;
}

// A ray to a surface, shortened by what of it lies indoors. Over the size of a building the air is much the same
// everywhere, so it does not matter where along the ray that is.
fn outdoorPart(ray: Ray) -> Ray {
  var part = ray;
  if (!ray.isSky) {
    let fraction = indoorsAlong(ray).fraction;
    part.meters = select(ray.meters, max(ray.meters * (1.0 - fraction), 1e-4), fraction > 0.0);
  }
  return part;
}

// The mean radiance that air in the ceiling's shade is lit by. It is blue under a fair sky and gray under an overcast one.
fn shadedLightAt(offset: vec3f) -> vec3f {
  let place = placeAt(offset);
  let daylight = daylightAt(atAltitude(place, ceiling(place).base));
  return 0.5 * (daylight.above + daylight.below);
}

// The air along a ray, and what shadows change in its in-scatter.
struct AirAndShafts {
  air: Transfer,
  change: vec3f,
}

fn airAndShaftsAlong(ray: Ray) -> AirAndShafts {
  if (!welkinFills_shafts || !welkinFills_airMedium) {
    return AirAndShafts(airMedium(ray), vec3f(0.0));
  }
  let shadows = shafts(ray);
  let span = shadows.span;
  let fraction = select(0.0, shadows.fraction, span.x < min(ray.meters, span.y));
  // A span that ends at sea level goes on to terrain that lies lower.
  let end = select(ray.meters, min(span.y, ray.meters), (fraction > 0.0) & (ray.direction.y >= welkin.horizon));
  let light = shadedLightAt(ray.direction * span.x);

  // Shaded air sends `light` times its opacity, so the change is that in `seenThrough(air, light)` across the span. One
  // loop serves its two ends and the ray's, so that the compiler lays the air's code out once. Most rays need one turn.
  var meters = select(end, span.x, fraction * span.x > 0.0);
  var change = light;
  var air = CLEAR;
  loop {
    air = airMedium(partOf(ray, meters));
    let seen = seenThrough(air, light);
    change = select(change - seen * f32(meters == end), seen, meters < end);
    if (!(meters < ray.meters)) {
      break;
    }
    meters = select(ray.meters, end, meters < end);
  }
  return AirAndShafts(air, fraction * change);
}

// About where the ceiling scatters a ray that comes from above its base.
fn metersIntoCeiling(deck: Ceiling, mu: f32) -> f32 {
  let entry = crossings(welkin.planetRadius, eyeAltitude(), mu, deck.top).x;
  let height = select(deck.top - welkin.eye.y, deck.base - min(welkin.eye.y, deck.top), mu < 0.0);
  return max(entry, 0.0) + clamp(0.5 * height / (mu + 1e-9), 0.0, 1.0 / deck.extinction);
}

// Seen from above the ceiling, most of a haze lies behind the clouds. From below, all of it counts as before them.
fn metersBeforeFar(mu: f32) -> f32 {
  let deck = ceiling(placeAt(vec3f(0.0)));
  return select(FAR_AWAY, metersIntoCeiling(deck, mu), deck.extinction > 0.0 && welkin.eye.y >= deck.base);
}

struct SplitNear {
  beforeFar: Transfer,
  whole: Transfer,
}

fn splitNear(ray: Ray, meetsFar: bool, hasFront: bool) -> SplitNear {
  let first = select(ray.meters, min(ray.meters, metersBeforeFar(ray.direction.y)), meetsFar);
  var near: SplitNear;
  var indoorMeters = 0.0;
  if (hasFront) {
    indoorMeters = ray.meters - outdoorPart(ray).meters;
  }
  var meters = first;
  // One loop serves both, so that the compiler lays the medium's code out once.
  for (var i = 0; i < select(1, 2, first < ray.meters); i++) {
    near.whole = nearMedium(partOf(ray, select(meters, max(meters - indoorMeters, 1e-4), indoorMeters > 0.0)));
    if (hasFront) {
      near.whole = inFrontOf(frontMedium(partOf(ray, meters)), near.whole);
    }
    if (i == 0) {
      near.beforeFar = near.whole;
    }
    meters = ray.meters;
  }
  return near;
}

// The front and the near medium, to be laid over a color that has `far` in it. What that hides is taken back.
fn nearOver(far: Transfer, ray: Ray) -> Transfer {
  let near = splitNear(ray, far.transmittance.g < 1.0, true);
  let uncovered = (near.beforeFar.transmittance - near.whole.transmittance) * far.inScatter;
  return Transfer(near.whole.transmittance, mix(near.beforeFar.inScatter, near.whole.inScatter, far.transmittance) + uncovered);
}

// The sky along a ray but for its far medium, which can then be laid in at a finer resolution.
struct SkyLayers {
  // The front and the near medium, before the far one.
  front: Transfer,
  // What all the rest adds where the far medium is clear, and the fraction of space that comes through it. Both are as
  // they reach the eye.
  behind: Transfer,
}

fn skyLayersAlong(ray: Ray) -> SkyLayers {
  let near = splitNear(ray, true, true);
  let clear = inFrontOf(near.whole, airAndGround(ray));
  return SkyLayers(near.beforeFar, Transfer(clear.transmittance, clear.inScatter - near.beforeFar.inScatter));
}

fn composeSky(layers: SkyLayers, far: Transfer, beyond: vec3f) -> vec3f {
  let flashed = flashInAir() * (1.0 - layers.front.transmittance);
  return flashed + seenThrough(layers.front, far.inScatter) + far.transmittance * seenThrough(layers.behind, beyond);
}
