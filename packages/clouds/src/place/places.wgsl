// A deck's amounts from place to place. A ray first finds the few regions that it crosses, and its samples ask those alone.

#import { mapShader, zoneShader } from "@welkin/weather"
#import "../globe/cover.wgsl"
#import "../lookup/layout.wgsl"
#import "./maps.wgsl"
#import { inZonesStruct, ZONE_LIMITS } from "./structs.ts"

var<uniform> zones: array<ZoneTerms, MOST_ZONES>;
var<uniform> inZones: array<InZones, MOST_DECKS>;

// Their code would otherwise lie in the march's innermost loops, and hold registers there, in skies that have none.
override HAS_PLACES = false;

// A bit for each region that this thread's ray comes near, and for each of those that `amountsAt` asks.
var<private> nearRegions: u32;
var<private> askedRegions: u32;

// A ray as seen from above. It starts east and north of the eye, and moves by `velocity` for each unit along it.
struct Track {
  start: vec2f,
  velocity: vec2f,
}

// On a globe it bends a little, and is taken as straight through the clouds.
fn trackOf(direction: vec3f) -> Track {
  if (!IS_GLOBE) {
    return Track(vec2f(0.0), direction.xz);
  }
  let span = slicedSpan(direction.y);
  let first = levelOf(direction * span.x);
  let velocity = (levelOf(direction * span.y) - first) / max(span.y - span.x, 1.0);
  return Track(first - velocity * span.x, velocity);
}

// The part of a track that lies in a region or within a margin around it. It is empty if x >= y.
fn spanInRegion(track: Track, region: ZoneTerms, margin: f32) -> vec2f {
  let toCenter = region.center - welkin.eye.xz - track.start;
  let squaredSpeed = max(dot(track.velocity, track.velocity), 1e-12);
  let middle = dot(toCenter, track.velocity) / squaredSpeed;
  let aside = toCenter - middle * track.velocity;
  let half = sqrt(max(squared(region.radius + region.edge + margin) - dot(aside, aside), 0.0) / squaredSpeed);
  return middle + vec2f(-half, half);
}

fn overlap(one: vec2f, other: vec2f) -> vec2f {
  return vec2f(max(one.x, other.x), min(one.y, other.y));
}

// Finds which of some regions are near a part of a track, and has `amountsAt` ask all those.
fn findRegions(candidates: u32, track: Track, span: vec2f) {
  let start = welkin.eye.xz + track.start;
  let perSquare = track.velocity / max(dot(track.velocity, track.velocity), 1e-12);
  for (var left = select(0u, candidates, HAS_PLACES); left != 0u; left &= left - 1u) {
    let region = zones[u32(cloudscape.frontCount) + firstTrailingBit(left)];
    let toCenter = region.center - start;
    let aside = toCenter - track.velocity * min(max(dot(toCenter, perSquare), span.x), span.y);
    nearRegions |= select(0u, lowestBit(left), dot(aside, aside) < squared(region.radius + region.edge + cloudscape.overhang));
  }
  askedRegions = nearRegions;
}

fn allRegions() -> u32 {
  return select(0u, 0xffffffffu >> (32u - u32(cloudscape.regionCount)), cloudscape.regionCount > 0.0);
}

fn lowestBit(bits: u32) -> u32 {
  return bits & (0u - bits);
}

// A float holds only half of a mask.
fn maskOfHalves(halves: vec2f) -> u32 {
  return u32(halves.x) | (u32(halves.y) << 16u);
}

// Has `amountsAt` ask only those that hold a point along that track. Returns where the track next enters one, and where it
// next enters or leaves one.
fn askRegionsAt(track: Track, along: f32) -> vec2f {
  var next = vec2f(FAR_AWAY);
  askedRegions = 0u;
  for (var left = nearRegions; left != 0u; left &= left - 1u) {
    let span = spanInRegion(track, zones[u32(cloudscape.frontCount) + firstTrailingBit(left)], terms().overhang);
    askedRegions |= select(0u, lowestBit(left), span.x <= along && along < span.y);
    next = min(next, select(vec2f(FAR_AWAY), span, span > vec2f(along)));
  }
  return vec2f(next.x, min(next.x, next.y));
}

// Narrows a part of that track to where the deck can be.
fn spanInPlaces(track: Track, span: vec2f) -> vec2f {
  if (!HAS_PLACES || deck().isRegional == 0.0) {
    return span;
  }
  var hull = span.yx;
  for (var left = nearRegions; left != 0u && span.x < span.y; left &= left - 1u) {
    let zone = u32(cloudscape.frontCount) + firstTrailingBit(left);
    let own = inZones[deckIndex].own[zone];
    let within = overlap(span, spanInRegion(track, zones[zone], terms().overhang));
    hull = select(hull, vec2f(min(hull.x, within.x), max(hull.y, within.y)), own.x + own.y > 0.0 && within.x < within.y);
  }
  return select(vec2f(0.0), hull, span.x < span.y);
}

// `mask` has a bit for each zone from `first` on. Most samples are in none.
fn withZones(under: Amounts, first: u32, mask: u32, place: vec2f) -> Amounts {
  var amounts = under;
  var left = mask;
  if (left != 0u) {
    loop {
      let zone = first + firstTrailingBit(left);
      amounts = withZone(terms(), amounts, zones[zone], inZones[deckIndex].own[zone], place);
      continuing {
        left &= left - 1u;
        break if left == 0u;
      }
    }
  }
  return amounts;
}

// `level` is east and north of the eye, on that track. On a globe, what is finer than `texelMeters` is averaged over.
// The weather's `Deck.amountsAt` takes the same steps.
fn amountsAt(level: vec2f, site: Site, texelMeters: f32) -> Amounts {
  let place = welkin.eye.xz + level;
  let own = deck().own;
  var amounts = Amounts(own.x, deck().threshold, own.y, own.z, own.w, distance(place, deck().focus), deck().outside, UNBOUNDED_METERS);
  if (!HAS_PLACES) {
    if (IS_GLOBE) {
      return withSystemsAt(amounts, site, texelMeters, systemWeights(tangent(), amounts.fromFocus));
    }
    return amounts;
  }
  amounts.fromFocus += UNBOUNDED_METERS * deck().isRegional;
  let fronts = u32(cloudscape.frontCount);
  amounts = withZones(amounts, 0u, (1u << fronts) - 1u, place);
  if (IS_GLOBE) {
    amounts = withMapAndSystemsAt(amounts, site, texelMeters);
  } else if (deck().mapIndex >= 0.0) {
    let coordinates = mapCoordinates(deck().mapArea, place);
    amounts = withMap(amounts, deck().mapArea, coordinates, readMap(coordinates), deck().whole);
  }
  return withThreshold(withZones(amounts, fronts, askedRegions, place));
}
