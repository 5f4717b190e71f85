// The weather's cloud field, as this frame's passes see it.

#import { cloudShapeShader } from "@welkin/weather"
#import { layerStruct } from "./layerStruct.ts"

var<uniform> layer: CloudLayer;

fn layerTerms() -> LayerTerms {
  return LayerTerms(
    layer.drift, layer.focus, layer.base, layer.top,
    layer.heaped, layer.towering, layer.variation, layer.erosion,
    layer.fieldMix.x, layer.fieldMix.y, layer.fieldMix.z,
    layer.fieldMeters, layer.threshold, layer.focusLift, layer.showeriness
  );
}

// A point in the moving air: east, altitude and north.
fn inAir(offset: vec3f) -> vec3f {
  let level = welkin.eye.xz - layer.drift.xz + offset.xz;
  return vec3f(level.x, placeAt(offset).altitude, level.y);
}

fn regionAt(offset: vec3f) -> Region {
  return sampleRegion(layerTerms(), welkin.eye.xz + offset.xz);
}

fn columnAt(level: vec2f, region: Region) -> Column {
  return sampleColumn(layerTerms(), level, region);
}

fn layerShapeAt(point: vec3f, region: Region, detail: f32) -> Shape {
  return sampleShape(layerTerms(), point, region, detail);
}

// The part of a ray that lies between the layer's base and its top, from a place at this altitude and `mu`.
fn layerSpan(altitude: f32, mu: f32) -> vec2f {
  return spanBetween(welkin.planetRadius, altitude, mu, layer.base, layer.top);
}
