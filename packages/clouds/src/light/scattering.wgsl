// The light that a point in a cloud sends toward the eye, per unit of the key light, from the optical depths toward
// the light and away from it. It is the source function of all orders, to be weighted by the true opacity.

#import { phaseShader } from "@welkin/core"

// Light that a few scatterings have spread around the beam.
struct Lobe {
  gain: f32,
  // Its phase function has the droplets' g to this power.
  order: f32,
  // How fast it builds up with the cloud before and behind the point, and how fast it dies away.
  riseBefore: f32,
  riseBehind: f32,
  decay: f32,
}

struct ScatteringFit {
  lobes: array<Lobe, 3>,
  // For an endless layer and for a separate cloud: the gains of the diffuse light and of its flow.
  diffuse: vec2f,
  flow: vec2f,
  // How fast the beam turns into diffuse light.
  conversion: vec2f,
  // What a separate cloud loses through its sides, by the depth toward the light and at its rim.
  leak: f32,
  rimLeak: f32,
  // How much more of the lobes' light it has at its surface than a layer.
  lobeShare: f32,
}

// The angles at a point, as cosines.
struct Lighting {
  viewToLight: f32,
  lightFromZenith: f32,
  viewFromZenith: f32,
}

// Eddington's two-stream field in a white layer, lit from `mu`, at transport depths `above` and `below`. The first
// part is the mean radiance, and the second is its rise with the cosine from the lit side.
fn twoStream(above: f32, below: f32, mu: f32, conversion: f32) -> vec2f {
  let beam = exp(-conversion * vec2f(above, above + below) / mu);
  let transmission = (2.0 / 3.0 + mu + (2.0 / 3.0 - mu) * beam.y) / (4.0 / 3.0 + above + below);
  let mean = transmission * (below + 2.0 / 3.0) - mu * beam.x + (mu - 2.0 / 3.0) * beam.y;
  return 3.0 * mu / (4.0 * PI) * vec2f(mean, transmission - beam.x);
}

// `phase` is the forward g, the backward g and the backward lobe's share. `openness` runs from 0 in an endless layer
// to 1 in a separate cloud, which is taken as a layer that faces the light and leaks.
fn cloudSource(fit: ScatteringFit, phase: vec3f, angles: Lighting, before: f32, behind: f32, openness: f32) -> f32 {
  let cosine = angles.viewToLight;
  let single = mix(henyeyGreenstein(cosine, phase.x), henyeyGreenstein(cosine, phase.y), phase.z) * exp(-before);

  let transport = (1.0 - phase.x) * vec2f(before, behind);
  var spread = 0.0;
  for (var i = 0; i < 3; i++) {
    let lobe = fit.lobes[i];
    let built = 1.0 - exp(-dot(transport, vec2f(lobe.riseBefore, lobe.riseBehind)));
    spread += lobe.gain * built * exp(-lobe.decay * transport.x) * henyeyGreenstein(cosine, pow(phase.x, lobe.order));
  }

  let mu = mix(max(angles.lightFromZenith, 0.05), 1.0, openness);
  let field = twoStream(transport.x * mu, transport.y * mu, mu, mix(fit.conversion.x, fit.conversion.y, openness));
  let flow = mix(fit.flow.x * angles.viewFromZenith, fit.flow.y * cosine, openness);
  let diffuse = max(mix(fit.diffuse.x, fit.diffuse.y, openness) * field.x + flow * field.y, 0.0);
  let kept = 1.0 / (1.0 + openness * (fit.leak * transport.x + fit.rimLeak / (0.5 + transport.x + transport.y)));
  return single + spread * mix(1.0, fit.lobeShare, openness) + diffuse * kept;
}
