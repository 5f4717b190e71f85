// The fog along a line of sight: froxels out to their reach, and haze in closed form from there on.

#import "./froxelLayout.wgsl"
#import "./haze.wgsl"
#import "./shafts.wgsl"

// The sky counts as a surface this far beyond a ray's lowest point.
const HAZE_SKY_METERS = 100000.0;

// The haze from `start` to the end of the sight.
fn hazeAlong(sight: Sight, ray: AirRay, start: f32) -> Transfer {
  if (!hasHaze() || sight.meters <= start) {
    return CLEAR;
  }
  // Over the curved planet, a ray is taken as two straight stretches that meet at its lowest point.
  let mu = sight.direction.y;
  let lowest = clamp(-(welkin.planetRadius + welkin.eye.y) * mu, start, sight.meters);
  let end = min(sight.meters, lowest + HAZE_SKY_METERS);
  let first = altitudeAlong(welkin.planetRadius, welkin.eye.y, mu, start);
  let low = altitudeAlong(welkin.planetRadius, welkin.eye.y, mu, lowest);
  let last = altitudeAlong(welkin.planetRadius, welkin.eye.y, mu, end);
  let descent = hazeDepthBetween(low, first, lowest - start);
  let depth = descent + hazeDepthBetween(low, last, end - lowest);
  if (depth < 1e-4) {
    return CLEAR;
  }

  // Most of it scatters near the lowest point, or within one mean free path.
  // The mean of an exponential that is cut off after x of its lengths lies close to 1 / sqrt(4 + x²) of the way.
  let lengths = (vec2f(first, last) - low) / welkin.hazeFalloff + vec2f(0.0, depth - descent);
  let spread = inverseSqrt(4.0 + lengths * lengths);
  let densest = lowest + mix(spread.y * (end - lowest), -spread.x * (lowest - start), descent / depth);
  let typical = min(densest, start + 1.0 / max(hazeExtinctionAt(first), 1e-9));
  let place = placeAt(sight.direction * typical);
  let daylight = daylightAt(place);
  var lit = 1.0;
  if (hasShadedAir()) {
    lit -= shadedShare(Sight(sight.direction, typical, sight.uv, sight.isRecorded), shaftSpan(mu));
  }

  // The depth toward the light is linear in the depth along the ray, so the beam's integral is exact.
  let ends = vec2f(hazeDepthTowardKey(first), depth + hazeDepthTowardKey(last));
  let beam = depth * exp(-min(ends.x, ends.y)) * meanTransmittance(abs(ends.y - ends.x));
  let opacity = depth * meanTransmittance(depth);
  let phase = henyeyGreenstein(dot(sight.direction, welkin.keyDirection), welkin.fogAnisotropy);
  let scattered = welkin.hazeAlbedo * (daylight.key * lit * phase * beam + hazeAmbient(daylight, place.altitude, 1.0 - welkin.cloudShade) * opacity);

  // Distant haze is itself seen through air, and so takes the horizon's color in its azimuth.
  let air = shadedAirAlong(Sight(sight.direction, typical, sight.uv, sight.isRecorded), ray);
  return Transfer(vec3f(exp(-depth)), air.transmittance * scattered + air.inScatter * opacity);
}

fn hasFroxels(sight: Sight) -> bool {
  return WITH_FOG && sight.isRecorded && welkin.froxelCount > 0.0;
}

fn froxelsAndHazeAlong(sight: Sight, ray: AirRay) -> Transfer {
  var near = vec4f(0.0);
  var end = 0.0;
  if (hasFroxels(sight)) {
    // Between two sides of a slice, blend by distance, which is exact in even fog.
    end = froxelMeters(welkin.froxelCount);
    let side = min(floor(froxelSide(sight.meters)), welkin.froxelCount - 1.0);
    let between = saturate((sight.meters - froxelMeters(side)) / (froxelMeters(side + 1.0) - froxelMeters(side)));
    near = readFroxel(FROXEL_FOG, sight.uv, side + between - 0.5) * min(side + between, 1.0);
  }
  return inFrontOf(Transfer(vec3f(exp(-near.a)), near.rgb / welkin.outputScale), hazeAlong(sight, ray, end));
}

// What closes off the view distance. It has the color of the haze around the eye.
fn wallAlong(sight: Sight) -> Transfer {
  let opacity = smoothstep(0.75, 1.0, sight.meters / welkin.viewDistance);
  let daylight = daylightAt(placeAt(vec3f(0.0)));
  let sunlit = 1.0 - welkin.cloudShade;
  let phase = henyeyGreenstein(dot(sight.direction, welkin.keyDirection), 0.5 * welkin.fogAnisotropy);
  let key = daylight.key * sunlit * phase * exp(-hazeDepthTowardKey(welkin.eye.y));
  return Transfer(vec3f(1.0 - opacity), welkin.hazeAlbedo * (key + hazeAmbient(daylight, welkin.eye.y, sunlit)) * opacity);
}

fn fogAlong(sight: Sight, ray: AirRay) -> Transfer {
  var within = sight;
  var wall = CLEAR;
  if (WITH_FOG && welkin.viewDistance > 0.0 && sight.meters > 0.75 * welkin.viewDistance) {
    within.meters = min(sight.meters, welkin.viewDistance);
    wall = wallAlong(sight);
  }
  return inFrontOf(froxelsAndHazeAlong(within, ray), wall);
}

// The share of the key light that comes through the haze and the fog volumes.
fn keyThroughFog(offset: vec3f, altitude: f32) -> f32 {
  var share = exp(-hazeDepthTowardKey(altitude));
  if (welkin.fogCastsShadows > 0.0) {
    let sight = sightOf(offset);
    let side = froxelSide(sight.meters);
    if (hasFroxels(sight) && side < welkin.froxelCount + 1.0) {
      share *= mix(readFroxel(FROXEL_KEY, sight.uv, side).g, 1.0, saturate(side - welkin.froxelCount));
    }
  }
  return share;
}
