// The slots, as they are while no plugin fills them. Light is pre-exposed.

// The deck of cloud over a place, as a whole.
struct Ceiling {
  // Altitudes.
  base: f32,
  top: f32,
  // The fraction of the sky that it closes, and of the ground that it shades, which is more under a low light.
  cover: f32,
  shade: f32,
  // The fraction of the light on its top that comes out of its base.
  diffusion: f32,
  // The mean per meter, clear air included.
  extinction: f32,
}

// The shadows that fall on the air along a ray.
struct Shafts {
  // The distances between which they can. It is empty if x >= y.
  span: vec2f,
  // The fraction of the in-scatter within the span, up to the ray's end, that lies in them.
  fraction: f32,
}

// A light too brief for any history.
struct Flash {
  // The radiance of a white surface that faces it.
  light: vec3f,
  // Toward it.
  direction: vec3f,
  // The radiance of a cloud's side at this place.
  glow: vec3f,
}

// What roofs and walls do to a place, or on average to a ray.
struct Indoors {
  // From 0 in the open to 1 where there is no haze and nothing falls.
  fraction: f32,
  // The fraction of the sky's diffuse light that arrives.
  skyLight: f32,
}

const OUTDOORS = Indoors(0.0, 1.0);

// A point on a mesh.
struct Surface {
  offset: vec3f,
  normal: vec3f,
  albedo: vec3f,
  roughness: f32,
  // How much of it lies under something that is not metal, such as snow, and how wet the rest is.
  cover: f32,
  wetness: f32,
  // How far its bumps are leveled.
  smoothness: f32,
}

// Light from beyond the air.
fn spaceRadiance(direction: vec3f) -> vec3f {
  return vec3f(0.0);
}

// The same, but kept out of the environment light: what the key light already stands for, and what is too fine.
fn backdropRadiance(direction: vec3f) -> vec3f {
  return vec3f(0.0);
}

// The cosine-weighted mean radiance of the cloudless sky over a place.
fn skyLight(place: Place) -> vec3f {
  return vec3f(0.0);
}

// What fills the whole atmosphere.
fn airMedium(ray: Ray) -> Transfer {
  return CLEAR;
}

// What stands in that air, as clouds do. Its in-scatter is as it reaches the eye, with that of the air before it.
fn farMedium(ray: Ray) -> Transfer {
  return CLEAR;
}

// What lies around the eye and before both, as fog does.
fn nearMedium(ray: Ray) -> Transfer {
  return CLEAR;
}

// What lies before even that, and is too fine in depth for the aerial volume, as the glow of lamps is.
fn frontMedium(ray: Ray) -> Transfer {
  return CLEAR;
}

// A cheap estimate of the green optical depth of the air and the near medium, by which the aerial volume is laid out.
fn opticalDepthGuide(ray: Ray) -> f32 {
  return 0.0;
}

// The air along a ray that meets no geometry, and the planet where the ray ends on it.
fn airAndGround(ray: Ray) -> Transfer {
  return shadedAirAlong(ray);
}

// The fraction of the key light that each of the three media lets through to a place.
fn airShadow(place: Place) -> vec3f {
  return vec3f(1.0);
}

fn farShadow(place: Place) -> vec3f {
  return vec3f(1.0);
}

fn nearShadow(place: Place) -> vec3f {
  return vec3f(1.0);
}

fn ceiling(place: Place) -> Ceiling {
  return Ceiling();
}

fn shafts(ray: Ray) -> Shafts {
  return Shafts();
}

// The radiance that the scene's lamps give a speck in the air.
fn lampLight(offset: vec3f) -> vec3f {
  return vec3f(0.0);
}

// Kernels always see this one, since what they make is kept.
fn flash(offset: vec3f) -> Flash {
  return Flash();
}

// The normal is a surface's, or zero for a place in the air.
fn indoors(offset: vec3f, normal: vec3f) -> Indoors {
  return OUTDOORS;
}

fn indoorsAlong(ray: Ray) -> Indoors {
  return OUTDOORS;
}

fn surface(given: Surface) -> Surface {
  return given;
}

// On level water: the rise toward the east and the north, then the mean square slope of what is finer than a pixel.
fn ripples(offset: vec3f, pixelMeters: f32) -> vec3f {
  return vec3f(0.0);
}
