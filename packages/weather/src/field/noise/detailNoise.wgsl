// The clouds' rims. Each channel runs from 0 to 1 around a mean of 0.5. Sizes and weights are tuned by eye.
//   r: cauliflower, for rising tops    g: wisps, for bases and evaporating sides

#import "./octaves.wgsl"

// Their weights add up to 1.
const CAULIFLOWER_LARGE = Octave(5.0, 0.46, 30u);
const CAULIFLOWER_MEDIUM = Octave(10.0, 0.33, 31u);
const CAULIFLOWER_SMALL = Octave(19.0, 0.21, 32u);

const WISPS_LARGE = Octave(4.0, 0.12, 33u);
const WISPS_MEDIUM = Octave(9.0, 0.12, 34u);
const WISPS_SMALL = Octave(19.0, 0.1, 35u);

fn detailTexel(point: vec3f, seed: u32) -> vec4f {
  let cauliflower = billows(point, CAULIFLOWER_LARGE, seed)
    + billows(point, CAULIFLOWER_MEDIUM, seed)
    + billows(point, CAULIFLOWER_SMALL, seed);
  let wisps = perlin3(point, WISPS_LARGE, seed) + perlin3(point, WISPS_MEDIUM, seed) + perlin3(point, WISPS_SMALL, seed);
  return vec4f(cauliflower, 0.5 + wisps, 0.0, 0.0);
}
