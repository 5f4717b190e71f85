// The light that a point in a cloud sends toward the eye, per unit of the key light, from three optical depths. It is
// the source function of all orders, to be weighted by the true opacity. METHOD.md has the equations.

// Light that a few scatterings have spread around the beam.
struct Lobe {
  gain: f32,
  // Its phase function has the droplets' g to this power, which grows with the optical depth toward the light.
  order: f32,
  broadening: f32,
  // How fast it builds up with the cloud toward the light and along the view, and how fast it dies away.
  riseToLight: f32,
  riseAlongView: f32,
  decay: f32,
}

struct ScatteringFit {
  lobes: array<Lobe, 3>,
  // For an endless layer and for a separate cloud: the gains of the diffuse light and of its flux.
  diffuse: vec2f,
  flux: vec2f,
  // How fast the beam turns into diffuse light.
  conversion: vec2f,
  // What a separate cloud loses through its sides, by the optical depth toward the light and at its rim.
  leak: f32,
  rimLeak: f32,
  // How fast the diffuse light builds up with the cloud's size.
  buildUp: f32,
  // The fraction of it that is missing where there is no cloud further along the view, and how soon that fills in.
  shortfall: f32,
  filling: f32,
}

// Optical depths from a point: toward the light, away from it, and on along the view.
struct OpticalDepths {
  toLight: f32,
  awayFromLight: f32,
  alongView: f32,
}

// Of the angles at a point.
struct Cosines {
  viewToLight: f32,
  lightFromZenith: f32,
  viewFromZenith: f32,
}

// Eddington's two-stream field in a layer that absorbs nothing, lit from `mu`, at scaled optical depths `above` and
// `below`. The first part is the mean radiance, and the second is its rise with the cosine from the lit side.
fn twoStream(above: f32, below: f32, mu: f32, conversion: f32) -> vec2f {
  let beam = exp(-conversion * vec2f(above, above + below) / mu);
  let transmission = (2.0 / 3.0 + mu + (2.0 / 3.0 - mu) * beam.y) / (4.0 / 3.0 + above + below);
  let mean = transmission * (below + 2.0 / 3.0) - mu * beam.x + (mu - 2.0 / 3.0) * beam.y;
  return 3.0 * mu / (4.0 * PI) * vec2f(mean, transmission - beam.x);
}

// `phase` is the forward g, the backward g and the backward lobe's weight. `openness` runs from 0 in an endless layer
// to 1 in a separate cloud, which is taken as a layer that faces the light and leaks.
fn cloudSource(fit: ScatteringFit, phase: vec3f, cosines: Cosines, opticalDepths: OpticalDepths, openness: f32) -> f32 {
  let cosine = cosines.viewToLight;
  let single = mix(henyeyGreenstein(cosine, phase.x), henyeyGreenstein(cosine, phase.y), phase.z) * exp(-opticalDepths.toLight);

  // The similarity relation: to diffusion, an optical depth counts as 1 - g times itself.
  let toLight = (1.0 - phase.x) * opticalDepths.toLight;
  let awayFromLight = (1.0 - phase.x) * opticalDepths.awayFromLight;
  let alongView = (1.0 - phase.x) * opticalDepths.alongView;
  var lowOrders = 0.0;
  for (var i = 0; i < 3; i++) {
    let lobe = fit.lobes[i];
    let built = 1.0 - exp(-lobe.riseToLight * toLight - lobe.riseAlongView * alongView);
    let g = pow(max(phase.x, 1e-3), lobe.order + lobe.broadening * toLight);
    lowOrders += lobe.gain * built * exp(-lobe.decay * toLight) * henyeyGreenstein(cosine, g);
  }

  let mu = mix(max(cosines.lightFromZenith, 0.05), 1.0, openness);
  let field = twoStream(toLight * mu, awayFromLight * mu, mu, mix(fit.conversion.x, fit.conversion.y, openness));
  let flux = mix(fit.flux.x * cosines.viewFromZenith, fit.flux.y * cosine, openness);
  let diffuse = max(mix(fit.diffuse.x, fit.diffuse.y, openness) * field.x + flux * field.y, 0.0);
  let built = (1.0 - exp(-fit.buildUp * (toLight + awayFromLight))) / (1.0 + fit.shortfall * exp(-fit.filling * (alongView + 0.4 * openness * awayFromLight)));
  let retained = 1.0 / (1.0 + openness * (fit.leak * toLight + fit.rimLeak / (0.5 + toLight + awayFromLight)));
  return single + lowOrders + diffuse * built * retained;
}
