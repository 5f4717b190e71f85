// The record of light shafts: for each tile of the view, the share of the air's in-scatter that lies in the shadow
// of clouds or of geometry, up to each of eight distances.

#import { sceneShadowShader } from "@welkin/core"
#import { shaftsShader } from "@welkin/core"
#import "./jitter.wgsl"
#import { shaftsStruct } from "./shafts.ts"

var<uniform> shafts: Shafts;
var shaftsOut: texture_storage_2d<rgba16float, write>;

override HAS_GEOMETRY = false;

// The mean shade between two stops, given as roots of their share of the span.
fn shadeBetween(direction: vec3f, span: vec2f, roots: vec2f, jitter: f32) -> f32 {
  var sum = vec2f(0.0);
  for (var i = 0.0; i < shafts.samples; i += 1.0) {
    let root = mix(roots.x, roots.y, (i + jitter) / shafts.samples);
    let offset = direction * mix(span.x, span.y, root * root);
    var lit = keyThroughClouds(offset, placeAt(offset).altitude);
    if (HAS_GEOMETRY) {
      lit *= keyPastGeometry(offset);
    }
    sum += (root + 1e-4) * vec2f(1.0 - lit, 1.0);
  }
  return sum.x / sum.y;
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let panel = textureDimensions(shaftsOut) / vec2u(2u, 1u);
  if (any(id.xy >= panel)) {
    return;
  }
  let direction = directionAtUv((vec2f(id.xy) + 0.5) / vec2f(panel));
  let span = shaftSpan(direction.y);
  let ray = airRay(direction);
  let jitter = jitterOf(vec2f(id.xy), shafts.visit).y;
  var shares: array<vec4f, 2>;
  if (span.y > span.x) {
    // A stretch's share of the in-scatter is taken as its share of the opacity.
    let first = airDepthUpTo(ray, span.x).g;
    var total = 0.0;
    var shaded = 0.0;
    for (var stop = 0; stop < SHAFT_STOPS; stop++) {
      let roots = (f32(stop) + vec2f(0.0, 1.0)) / SHAFT_STOPS;
      let depth = airDepthUpTo(ray, mix(span.x, span.y, roots.y * roots.y)).g - first;
      let added = max(depth * meanTransmittance(depth) - total, 1e-9);
      shaded += added * shadeBetween(direction, span, roots, jitter);
      total += added;
      shares[stop >> 2u][stop & 3] = shaded / total;
    }
  }

  let previous = previousUv(direction * max(0.25 * span.y, 100.0));
  for (var i = 0; i < 2; i++) {
    if (shafts.weight < 1.0 && isOnScreen(previous)) {
      shares[i] = mix(readRecord(shaftPanel(i), previous), shares[i], shafts.weight);
    }
    textureStore(shaftsOut, id.xy + vec2u(u32(i) * panel.x, 0u), saturate(shares[i]));
  }
}
