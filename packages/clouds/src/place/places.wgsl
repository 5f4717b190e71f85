// A deck's amounts from place to place. A ray first finds the few regions that it crosses, and its samples ask those alone.

#import { mapShader, zoneShader } from "@welkin/weather"
#import { inZonesStruct, ZONE_LIMITS } from "./structs.ts"

var<uniform> zones: array<ZoneTerms, MOST_ZONES>;
var<uniform> inZones: array<InZones, MOST_DECKS>;
var maps: texture_2d_array<f32>;

// Their code would otherwise lie in the march's innermost loops, and hold registers there, in skies that have none.
override HAS_PLACES = false;

// A bit for each region that this thread's ray comes near.
var<private> nearRegions: u32;

// A ray as seen from above. It starts east and north of the eye, and moves by `velocity` for each unit along it.
struct Track {
  start: vec2f,
  velocity: vec2f,
}

fn trackOf(direction: vec3f) -> Track {
  return Track(vec2f(0.0), direction.xz);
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

// Sets `nearRegions` for a part of a track.
fn findRegions(track: Track, span: vec2f) {
  for (var i = 0u; HAS_PLACES && i < u32(cloudscape.regionCount); i++) {
    let within = overlap(span, spanInRegion(track, zones[u32(cloudscape.frontCount) + i], cloudscape.overhang));
    nearRegions |= u32(within.x < within.y) << i;
  }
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

// `level` is east and north of the eye, on that track. The weather's `Deck.amountsAt` takes the same steps.
fn amountsAt(level: vec2f) -> Amounts {
  let place = welkin.eye.xz + level;
  let own = deck().own;
  var amounts = Amounts(own.x, deck().threshold, own.y, own.z, own.w, distance(place, deck().focus), deck().outside, UNBOUNDED_METERS);
  if (!HAS_PLACES) {
    return amounts;
  }
  amounts.fromFocus += UNBOUNDED_METERS * deck().isRegional;
  // One loop serves the fronts, the map and the regions, so that the compiler lays the zone's code out once.
  let fronts = u32(cloudscape.frontCount);
  var left = nearRegions;
  for (var turn = 0u; turn <= fronts || left != 0u; turn++) {
    if (turn != fronts) {
      let zone = select(fronts + firstTrailingBit(left), turn, turn < fronts);
      amounts = withZone(terms(), amounts, zones[zone], inZones[deckIndex].own[zone], place);
      left &= left - u32(turn > fronts);
    } else if (deck().mapIndex >= 0.0) {
      let coordinates = mapCoordinates(deck().mapArea, place);
      let texel = clamp(coordinates * deck().mapSize, vec2f(0.5), deck().mapSize - 0.5);
      let painted = textureSampleLevel(maps, linearSampler, texel / vec2f(textureDimensions(maps)), i32(deck().mapIndex), 0.0).r;
      amounts = withMap(amounts, deck().mapArea, coordinates, painted, deck().whole);
    }
  }
  if (amounts.cover != own.x) {
    amounts = withThreshold(amounts);
  }
  return amounts;
}
