// How the slots compose along a ray: the front medium, the near one, the far one, and then the air.

#import "./layers.wgsl"

// The radiance that a flash gives a speck in the air around the eye. Tuned by eye.
fn flashInAir() -> vec3f {
  return 0.12 * flash(vec3f(0.0)).light;
}

// The air's in-scatter, less the part that lies in shadow.
fn shadedAirAlong(ray: Ray) -> Transfer {
  let found = airAndShaftsAlong(ray);
  return Transfer(found.air.transmittance, max(found.air.inScatter + found.change, vec3f(0.0)));
}

// A medium at a distance as `farMedium` must give it, with the air before it.
fn standingAt(ray: Ray, meters: f32, medium: Transfer) -> Transfer {
  let air = shadedAirAlong(upTo(ray, meters));
  return Transfer(medium.transmittance, air.transmittance * medium.inScatter + (1.0 - medium.transmittance) * air.inScatter);
}

// Everything between the eye and a surface.
fn mediaAlong(ray: Ray) -> Transfer {
  let far = farMedium(ray);
  return inFrontOf(nearOver(far, ray), inFrontOf(far, shadedAirAlong(ray)));
}

// What a sky ray sees, but for the backdrop's own radiance.
fn skyAlong(ray: Ray) -> vec3f {
  return composeSky(skyLayersAlong(ray), farMedium(ray), spaceRadiance(ray.direction));
}

// A color in the scene's units, seen through a medium.
fn composite(color: vec3f, medium: Transfer) -> vec3f {
  let inScatter = medium.inScatter + flashInAir() * (1.0 - medium.transmittance);
  return max(color * medium.transmittance + inScatter * welkin.outputScale, vec3f(0.0));
}
