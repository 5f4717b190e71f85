// The cosine-weighted mean of the curtains as they show through the air, which lights the clouds and the ground.

var meanOut: texture_storage_2d<rgba16float, write>;

const SAMPLES = 512.0;
const GOLDEN_RATIO = 1.618034;

@compute @workgroup_size(2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  var sum = vec3f(0.0);
  for (var i = 0.5; i < SAMPLES; i += 1.0) {
    let coordinates = vec2f(fract(i * GOLDEN_RATIO), asin(sqrt(i / SAMPLES)) / (0.5 * PI));
    let throughAir = airMedium(skyRay(curtainDirection(coordinates))).transmittance;
    sum += throughAir * readTable(welkin.aurora.curtains, coordinates).rgb;
  }
  textureStore(meanOut, id.xy, vec4f(sum / SAMPLES, 0.0));
}
