// One light's part of the air table. Each thread marches one direction and stores the running means at every slice.
//
// The march runs toward the eye, because the aerosol's forward peak passes on whatever light comes from behind, and
// the harmonics are too coarse to say what that is.

#import "./lightField.wgsl"
#import { airLightStruct } from "./airTable.ts"

var<uniform> light: AirLight;
var airOut: texture_storage_3d<rgba16float, write>;

// The aureole is the beam blurred by the aerosol's peak, so it scatters with this fraction of its g.
// `npm run fit -- aureole` checks it against path tracing.
const AUREOLE_SOFTENING = 0.86;
// Within this sine of the horizontal, the peak takes in both sky and ground, and the harmonics are the better guess.
const PEAK_WIDTH = 0.3;

struct Segment {
  // The in-scatter of all but the aerosol's single scattering.
  broad: vec3f,
  // The aerosol's single scattering, without its phase function.
  peaked: vec3f,
  opticalDepth: vec3f,
  meters: f32,
}

fn joinSegments(near: Segment, far: Segment) -> Segment {
  let transmittance = exp(-near.opticalDepth);
  return Segment(near.broad + transmittance * far.broad, near.peaked + transmittance * far.peaked, near.opticalDepth + far.opticalDepth, near.meters + far.meters);
}

fn store(texel: vec2u, part: i32, slice: i32, value: vec3f) {
  textureStore(airOut, vec3u(texel, u32(part * AIR_SLICES + slice)), vec4f(min(value, vec3f(LARGEST_HALF)), 0.0));
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  // The inverse of the mapping in airRow.
  let isGround = id.y < AIR_ROWS / 2;
  let root = (abs(f32(id.y) + 0.5 - AIR_ROWS / 2) - 0.5) / (AIR_ROWS / 2 - 1);
  let limits = airElevations(medium.radius, medium.thickness, light.altitude);
  let elevation = mix(limits.x, select(limits.y, -0.5 * PI, isGround), root * root);
  let halfSine = f32(id.x) / (AIR_AZIMUTHS - 1);
  let start = RayPoint(light.altitude, light.mu, sin(elevation));
  let cosine = start.viewMu * light.mu + cos(elevation) * sqrt(1.0 - light.mu * light.mu) * (1.0 - 2.0 * halfSine * halfSine);
  let path = airPath(medium.radius, medium.thickness, light.altitude, start.viewMu, isGround);
  let aureolePhase = cornetteShanks(cosine, medium.mieAnisotropy * AUREOLE_SOFTENING);
  // The exact phase function, less the peak that the aureole stands for.
  let cappedPhase = min(cornetteShanks(cosine, medium.mieAnisotropy), phaseWithoutPeak(1.0));
  let part = select(AIR_SUN, AIR_MOON, light.isMoon > 0.0);

  var behind = vec3f(0.0);
  if (isGround) {
    behind = groundRadianceAt(pointAlong(start, cosine, path.start + path.size).lightMu);
  }
  var segments: array<Segment, AIR_SLICES>;
  for (var slice = AIR_SLICES - 1; slice >= 0; slice--) {
    // The first slice is at distance zero. A very short segment there makes its means the local values.
    let ends = max(f32(slice) - vec2f(1.0, 0.0), vec2f(0.0, 0.001)) / (AIR_SLICES - 1);
    var sum = Segment();
    for (var i = light.stepsPerSlice; i > 0.0; i -= 1.0) {
      let near = airDistanceAt(path, mix(ends.x, ends.y, (i - 1.0) / light.stepsPerSlice));
      let meters = max(airDistanceAt(path, mix(ends.x, ends.y, i / light.stepsPerSlice)) - near, 1e-3);
      let here = pointAlong(start, cosine, path.start + near + 0.5 * meters);
      let air = airAt(here.altitude);
      let beam = beamAt(here.altitude, here.lightMu);
      let bands = diffuseBands(here.altitude, here.lightMu, here.viewMu, cosine);
      let diffuse = scatteredWithoutPeak(air, beam, bands, cosine);
      let next = propagate(behind, air, diffuse + air.mie * (beam.direct + beam.aureole) * cappedPhase, meters);
      let inPeak = mix(bands.zeroth + bands.first + bands.second, 0.5 * (behind + next), smoothstep(0.0, PEAK_WIDTH, abs(here.viewMu)));
      let broad = diffuse + air.mie * (beam.aureole * aureolePhase + medium.mieMoment3 * max(inPeak, vec3f(0.0)));
      behind = next;

      let opticalDepth = max(air.extinction, vec3f(1e-20)) * meters;
      let effectiveMeters = meters * opacityOf(opticalDepth) / opticalDepth;
      sum = joinSegments(Segment(broad * effectiveMeters, air.mie * beam.direct * effectiveMeters, opticalDepth, meters), sum);
    }
    segments[slice] = sum;
  }

  var sum = Segment();
  for (var slice = 0; slice < AIR_SLICES; slice++) {
    sum = joinSegments(sum, segments[slice]);
    let toSource = light.gain / opacityOf(sum.opticalDepth);
    store(id.xy, part, slice, sum.broad * toSource);
    store(id.xy, part + 1, slice, sum.peaked * toSource);
    if (part == AIR_SUN) {
      store(id.xy, AIR_EXTINCTION, slice, sum.opticalDepth / (sum.meters * AIR_EXTINCTION_UNIT));
    }
  }
}
