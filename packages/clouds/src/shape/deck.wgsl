// The cloud field of the deck whose turn it is.

#import { cloudShapeShader } from "@welkin/weather"
#import "../place/places.wgsl"
#import "./uniforms.wgsl"

// What a deck has over one point of the ground.
struct Spot {
  // East and north in the field.
  level: vec2f,
  amounts: Amounts,
  locale: Locale,
}

// `level` is east and north of the eye. The eye's place and the drift are both large, so they meet first.
fn spotWith(level: vec2f, site: Site, amounts: Amounts) -> Spot {
  if (IS_GLOBE) {
    let found = charted(chartsOf(deck().charts), tangent(), site, STORM_METERS, seamReachOf(terms()));
    return Spot(found.point - terms().drift.xz * terms().scale, amounts, localeOf(terms(), amounts, found.seam));
  }
  let inDrift = inField(terms(), welkin.eye).xz + level * terms().scale;
  return Spot(inDrift, amounts, sampleLocale(terms(), inDrift, amounts));
}

fn spotAt(level: vec2f) -> Spot {
  let site = siteOf(level);
  return spotWith(level, site, amountsAt(level, site, 0.0));
}

fn fieldPoint(spot: Spot, altitude: f32) -> vec3f {
  return vec3f(spot.level.x, altitude * terms().scale, spot.level.y);
}

// For `headingInChart`.
fn turnAt(level: vec2f) -> vec2f {
  if (IS_GLOBE) {
    return chartTurn(chartsOf(deck().charts), tangent(), siteOf(level));
  }
  return vec2f(1.0, 0.0);
}

// The deck's shape by itself, with no locale to share. Its stride is in meters.
fn deckShapeAt(level: vec2f, altitude: f32, detail: f32) -> Shape {
  let spot = spotAt(level);
  var shape = sampleShape(terms(), fieldPoint(spot, altitude), spot.locale, detail);
  shape.stride /= terms().scale;
  if (HAS_PLACES) {
    shape.stride = min(shape.stride, spot.amounts.stride);
  }
  return shape;
}

// The part of a ray that lies between the deck's base and its top, from a place at this altitude and `mu`.
fn deckSpan(altitude: f32, mu: f32) -> vec2f {
  return spanBetween(welkin.planetRadius, altitude, mu, deck().lowest, deck().highest);
}

// With that of the voxel clouds, while there are any.
fn drawnDeckCount() -> i32 {
  return i32(cloudscape.deckCount) + i32(cloudscape.volumeCount > 0.0);
}
