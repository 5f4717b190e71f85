// The shape of a cloud layer, as a signed distance. A march strides by it through clear air, and finds a cloud's
// surface between two samples.

#import "./column.wgsl"
#import "./density.wgsl"
#import "./heap.wgsl"
#import "./locale.wgsl"
#import "./sheet.wgsl"
#import "./terms.wgsl"

// A ray's ends lie on the base and the top only to within this.
const SPAN_TOLERANCE_METERS = 20.0;

// `point` and the result are in the field's lengths. `detail` counts the levels of detail.
fn sampleShape(layer: LayerTerms, point: vec3f, locale: Locale, detail: f32) -> Shape {
  // Where a deck has other heights in each region, its span takes in them all.
  let beyond = max(locale.base - point.y, point.y - locale.top);
  if (beyond > SPAN_TOLERANCE_METERS * layer.scale) {
    return Shape(beyond, CLEAR_RIM_METERS, 0.0, beyond, 1.0, 0.0);
  }
  let column = sampleColumn(layer, point.xz, locale);
  var shape = NO_CLOUD;
  if (layer.sheet < 1.0) {
    shape = heapShape(layer, point, column, locale, detail);
  }
  if (layer.sheet > 0.0) {
    let sheet = sheetShape(layer, point, column, locale, detail);
    let both = mix(vec4f(shape.signedDistance, shape.rim, shape.bulge, shape.water), vec4f(sheet.signedDistance, sheet.rim, 0.0, 1.0), layer.sheet);
    shape = Shape(both.x, both.y, both.z, 0.0, both.w, 0.0);
  }
  return shape;
}
