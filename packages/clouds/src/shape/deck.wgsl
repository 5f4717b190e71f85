// The weather's cloud field, as this frame's passes see it. A pass takes the decks in turn, all its threads together.

#import { cloudShapeShader } from "@welkin/weather"
#import "../place/places.wgsl"
#import { cloudscapeStruct, deckStruct, DECK_LIMITS } from "./structs.ts"

var<uniform> cloudscape: Cloudscape;
var<uniform> decks: array<Deck, MOST_DECKS + 1>;
var<uniform> deckTerms: array<LayerTerms, MOST_DECKS + 1>;

// The one whose turn it is.
var<private> deckIndex: i32;

fn deck() -> Deck {
  return decks[deckIndex];
}

fn terms() -> LayerTerms {
  return deckTerms[deckIndex];
}

// A point of the field, from its offset east and north of the eye, and its altitude. The eye's place and the drift are
// both large, so they meet first.
fn fieldPoint(level: vec2f, altitude: f32) -> vec3f {
  return inField(terms(), vec3f(welkin.eye.x, altitude, welkin.eye.z)) + vec3f(level.x, 0.0, level.y) * terms().scale;
}

// `level` is east and north of the eye.
fn localeAt(level: vec2f, amounts: Amounts) -> Locale {
  return sampleLocale(terms(), fieldPoint(level, 0.0).xz, amounts);
}

// The deck's shape by itself, with no locale to share. Its stride is in meters.
fn deckShapeAt(level: vec2f, altitude: f32, detail: f32) -> Shape {
  let amounts = amountsAt(level);
  var shape = sampleShape(terms(), fieldPoint(level, altitude), localeAt(level, amounts), detail);
  shape.stride /= terms().scale;
  if (HAS_PLACES) {
    shape.stride = min(shape.stride, amounts.stride);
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
