// One light's part of the air table. Each thread marches one direction and stores the running means at every slice.

#import "./lightField.wgsl"
#import { transferShader } from "@welkin/core"
#import { airLightStruct } from "./airTable.ts"

var<uniform> light: AirLight;
var airOut: texture_storage_3d<rgba16float, write>;

// The aureole is the beam blurred by the aerosol's peak, so it scatters with a softer g. Fitted to path tracing.
const AUREOLE_SOFTENING = 0.92;
const LARGEST_HALF = 60000.0;

fn store(texel: vec2u, part: i32, slice: i32, value: vec3f) {
  textureStore(airOut, vec3u(texel, u32(part * AIR_SLICES + slice)), vec4f(min(value, vec3f(LARGEST_HALF)), 0.0));
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  // The inverse of the mapping in airRay.
  let isGround = id.y < AIR_ROWS / 2;
  let root = (abs(f32(id.y) + 0.5 - AIR_ROWS / 2) - 0.5) / (AIR_ROWS / 2 - 1);
  let limits = airElevations(medium.radius, medium.thickness, light.altitude);
  let elevation = mix(limits.x, select(limits.y, -0.5 * PI, isGround), root * root);
  let halfSine = f32(id.x) / (AIR_AZIMUTHS - 1);
  let start = Station(light.altitude, light.mu, sin(elevation));
  let cosine = start.viewMu * light.mu + cos(elevation) * sqrt(1.0 - light.mu * light.mu) * (1.0 - 2.0 * halfSine * halfSine);
  let path = airPath(medium.radius, medium.thickness, light.altitude, start.viewMu, isGround);
  let aureolePhase = cornetteShanks(cosine, medium.mieAnisotropy * AUREOLE_SOFTENING);
  let part = select(AIR_SUN, AIR_MOON, light.isMoon > 0.0);

  var depth = vec3f(0.0);
  var broad = vec3f(0.0);
  var peaked = vec3f(0.0);
  var near = 0.0;
  for (var slice = 0; slice < AIR_SLICES; slice++) {
    // The first slice is at distance zero. A token stretch gives its means the local values.
    let sliceEnd = max(f32(slice), 0.001) / (AIR_SLICES - 1);
    let sliceStart = f32(max(slice - 1, 0)) / (AIR_SLICES - 1);
    for (var i = 1.0; i <= light.stepsPerSlice; i += 1.0) {
      let far = max(airDistanceAt(path, mix(sliceStart, sliceEnd, i / light.stepsPerSlice)), near + 1e-3);
      let here = stationAlong(start, cosine, path.start + 0.5 * (near + far));
      let air = airAt(here.altitude);
      let beam = beamAt(here.altitude, here.lightMu);
      let bands = diffuseBands(here.altitude, here.lightMu, here.viewMu, cosine);
      let extinction = max(air.extinction, vec3f(1e-20));
      let reaching = exp(-depth) * opacityOf(extinction * (far - near)) / extinction;
      broad += reaching * air.rayleigh * ((beam.direct + beam.aureole) * rayleighPhase(cosine) + rayleighScattered(bands));
      broad += reaching * air.mie * (beam.aureole * aureolePhase + scatteredBy(bands, medium.mieMoment1, medium.mieMoment2));
      peaked += reaching * air.mie * beam.direct;
      depth += extinction * (far - near);
      near = far;
    }
    let toSource = light.gain / opacityOf(depth);
    store(id.xy, part, slice, broad * toSource);
    store(id.xy, part + 1, slice, peaked * toSource);
    if (part == AIR_SUN) {
      store(id.xy, AIR_EXTINCTION, slice, depth / (near * AIR_EXTINCTION_UNIT));
    }
  }
}
