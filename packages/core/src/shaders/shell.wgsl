// Rays among the spheres around a planet. A ray is its starting `altitude` and `mu`, its cosine from the zenith.
// All is in terms of altitude, because a float holds the Earth's radius to only half a meter.

const FAR_AWAY = 1e12;

// The distance to the horizon, squared. Also the difference between two squared radii.
fn tangentSquared(radius: f32, altitude: f32) -> f32 {
  return altitude * (2.0 * radius + altitude);
}

fn altitudeAlong(radius: f32, altitude: f32, mu: f32, along: f32) -> f32 {
  let excess = tangentSquared(radius, altitude) + along * (along + 2.0 * (radius + altitude) * mu);
  return excess / (sqrt(max(radius * radius + excess, 0.0)) + radius);
}

// Where a ray enters and leaves the sphere at altitude `level`. Both are at the closest approach if it misses.
fn crossings(radius: f32, altitude: f32, mu: f32, level: f32) -> vec2f {
  let middle = -(radius + altitude) * mu;
  let outside = tangentSquared(radius + level, altitude - level);
  let discriminant = middle * middle - outside;
  // The root near zero comes from the product of the two, where a difference would cancel.
  let half = sqrt(max(discriminant, 0.0));
  let larger = middle + select(-half, half, middle >= 0.0);
  let smaller = select(middle, outside / larger, discriminant > 0.0);
  return vec2f(min(larger, smaller), max(larger, smaller));
}

fn horizonMu(radius: f32, altitude: f32) -> f32 {
  return -sqrt(tangentSquared(radius, altitude)) / (radius + altitude);
}

fn distanceToGround(radius: f32, altitude: f32, mu: f32) -> f32 {
  return select(FAR_AWAY, crossings(radius, altitude, mu, 0.0).x, mu < horizonMu(radius, altitude));
}

// The part of a ray that lies below `level` and above the ground. It is empty if x >= y.
fn spanBelow(radius: f32, altitude: f32, mu: f32, level: f32) -> vec2f {
  let hits = max(crossings(radius, altitude, mu, level), vec2f(0.0));
  return vec2f(hits.x, min(hits.y, distanceToGround(radius, altitude, mu)));
}

// The part of a ray from where it first lies between two levels to where it last does. It is empty if x >= y.
fn spanBetween(radius: f32, altitude: f32, mu: f32, low: f32, high: f32) -> vec2f {
  var span = spanBelow(radius, altitude, mu, high);
  let underLow = crossings(radius, altitude, mu, low);
  if (altitude < low) {
    span.x = underLow.y;
  } else if (underLow.x > 0.0 && underLow.y > span.y) {
    span.y = underLow.x;
  }
  return span;
}
