// What the cloud field is made from: a layer's terms, and the noise textures.
//
// The field's lengths are the meters of a layer with cells of the usual size. Another layer is that one, scaled.

// `LayerShape`, in `layerShape.ts`, works them out from the weather, and says what each is.
struct LayerTerms {
  drift: vec3f,
  scale: f32,
  pattern: vec3f,
  patternMeters: f32,
  street: vec3f,
  heaped: f32,
  nextStreet: vec3f,
  towering: f32,
  turnover: vec2f,
  shear: vec2f,
  variation: f32,
  erosion: f32,
  cumulus: f32,
  sheets: f32,
  storms: f32,
  fieldMeters: f32,
  focusLift: f32,
  showeriness: f32,
  systems: f32,
  overhang: f32,
  sheet: f32,
  softness: f32,
  flatness: f32,
  faintness: f32,
}

var fieldNoise: texture_2d<f32>;
var stormNoise: texture_2d<f32>;
var patternNoise: texture_2d<f32>;
var billowNoise: texture_3d<f32>;
var detailNoise: texture_3d<f32>;
var repeatSampler: sampler;

// The lengths after which each use of a noise repeats. All divide the longest, so the drift can wrap without a seam.
const SYSTEM_METERS = 2097152.0;
const STORM_METERS = 131072.0;
const FIELD_METERS = 65536.0;
const TOWER_METERS = 16384.0;
const BILLOW_METERS = 4096.0;
const DETAIL_METERS = 1024.0;

// A standard deviation in a channel of bytes, so that three of them fit on each side of 0.5.
const CHANNEL_DEVIATION = 0.16;

// A number that depends on the kind of cloud.
struct ByKind {
  sheet: f32,
  heap: f32,
}

fn forKind(layer: LayerTerms, values: ByKind) -> f32 {
  return mix(values.sheet, values.heap, layer.heaped);
}

// Rises smoothly from 0 to 1 over a range.
fn rampOver(range: vec2f, x: f32) -> f32 {
  return smoothstep(range.x, range.y, x);
}

fn squared(x: f32) -> f32 {
  return x * x;
}

// From 0 to 1: how far a layer is parted into cloudlets.
fn cellularityOf(layer: LayerTerms) -> f32 {
  return min(2.0 * layer.pattern.x, 1.0);
}

// From 0 in an endless layer to 1 among separate clouds, which light leaves by the sides.
fn opennessOf(layer: LayerTerms, cover: f32) -> f32 {
  return 1.0 - cover * cover * cover * (1.0 - 0.6 * max(layer.heaped, cellularityOf(layer)) * layer.variation);
}
