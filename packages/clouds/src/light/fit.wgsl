// Written by `npm run fit:clouds`.

#import "./scattering.wgsl"

const FIT = ScatteringFit(
  array(Lobe(0.5, 2.0, 6.0, 0.1, 3.0), Lobe(0.3, 5.0, 2.0, 0.5, 1.5), Lobe(0.1, 12.0, 1.0, 1.0, 1.0)),
  vec2f(1.0, 1.0), vec2f(0.8, 0.8), vec2f(1.5, 1.5), 0.5, 0.5, 1.0,
);
