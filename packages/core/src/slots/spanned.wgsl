// A medium that fills only a span of a ray, among the others of its slot. `slots.ts` adds the three functions that it
// calls: `own`, `ownSpan` and `others`.

#import "../shaders/layers.wgsl"
#import "./combine.wgsl"

fn spanned(ray: Ray) -> Transfer {
  let medium = own(ray);
  let span = clamp(ownSpan(ray), vec2f(0.0), vec2f(ray.meters));
  let isMet = span.x < span.y;
  var toStart = CLEAR;
  var toEnd = CLEAR;
  var whole = CLEAR;
  // One loop serves all three, so that the compiler lays the others' code out once.
  for (var i = select(2, select(1, 0, span.x > 0.0), isMet); i < 3; i++) {
    let meters = vec3f(span, ray.meters)[i];
    toStart = toEnd;
    toEnd = whole;
    whole = others(partOf(ray, meters));
  }
  // Both in-scatters are as they reach the eye, which spares a division by what may be zero.
  let within = mingled(
    Transfer(toEnd.transmittance / max(toStart.transmittance, vec3f(1e-20)), toEnd.inScatter - toStart.inScatter),
    Transfer(medium.transmittance, toStart.transmittance * medium.inScatter)
  );
  let beyond = medium.transmittance * (whole.inScatter - toEnd.inScatter);
  return Transfer(medium.transmittance * whole.transmittance, toStart.inScatter + within.inScatter + beyond);
}
