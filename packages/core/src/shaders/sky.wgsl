// What a line of sight that meets no geometry sees.

#import "./flash.wgsl"
#import "./fog.wgsl"
#import "./skyLayers.wgsl"

// Near the horizon, the shares of a sight's own color, of the clear sky at the horizon, and of the cloud there.
//
// From near the ground, a perfect sphere ends in a hard line a few kilometers off, where real land rolls on into the
// haze. So its last few degrees fade to the horizon. So level a ray meets cloud under all but the clearest sky, and
// that also closes the last gaps above it.
fn horizonShares(overHorizon: f32) -> vec3f {
  let isLow = f32(hasAir()) * (1.0 - smoothstep(HORIZON_FADE_METERS.x, HORIZON_FADE_METERS.y, eyeAltitude()));
  let cloudy = select(0.0, 1.0 - exp(-20.0 * welkin.cloudCover), WITH_CLOUDS);
  let nearness = saturate(1.0 + overHorizon / 0.1);
  let ofGround = nearness * nearness * nearness * nearness * vec2f(1.0 - cloudy, cloudy);
  let ofSky = vec2f(0.0, cloudy * (1.0 - smoothstep(HORIZON_CLOSED_RADIANS, 1.75 * HORIZON_CLOSED_RADIANS, overHorizon)));
  let shares = isLow * select(ofSky, ofGround, overHorizon < 0.0);
  return vec3f(1.0 - shares.x - shares.y, shares);
}

// The air, and the ground where the sight ends on it.
fn airAndGround(sight: Sight) -> Transfer {
  let isGround = hasAir() && sight.meters < FAR_AWAY;
  let horizon = horizonMu(welkin.planetRadius, eyeAltitude());
  let shares = horizonShares(sight.direction.y - horizon);
  let level = normalize(vec3f(sight.direction.x, horizon + 0.001, sight.direction.z));

  // One loop serves the three lines of sight, so that the compiler lays the air's code out once.
  var line = sight;
  var sum = Transfer();
  var color = vec3f(0.0);
  for (var i = 0; i < select(1 + i32(shares.y > 0.0), 3, shares.z > 0.0); i++) {
    if (i == 2 || (i == 0 && isGround)) {
      let offset = line.direction * line.meters;
      let place = placeAt(offset);
      let daylight = daylightAt(Place(select(place.altitude, 0.0, i == 0), place.up));
      color = daylight.above + 0.4 * daylight.below;
      if (i == 0) {
        color = welkin.groundAlbedo * (daylight.above + daylight.keyOnLevel * keyThroughClouds(offset, 0.0));
      }
    }
    let air = shadedAirAlong(line, airRay(line.direction));
    color = seenThrough(air, color);
    sum = Transfer(sum.transmittance + air.transmittance * f32(i == 0 && !isGround), sum.inScatter + shares[i] * color);
    line = Sight(level, select(metersToCloud(level.y), FAR_AWAY, i == 0), vec2f(0.0), false);
  }
  return sum;
}

struct SplitFog {
  beforeCloud: Transfer,
  whole: Transfer,
}

// Seen from above, most of the haze lies behind the clouds. From below, all of it counts as before them.
fn splitFog(sight: Sight, ray: AirRay, meetsCloud: bool) -> SplitFog {
  var fog = SplitFog(CLEAR, CLEAR);
  if (!hasFog()) {
    return fog;
  }
  var line = sight;
  let span = cloudSpan(sight.direction.y);
  for (var i = 0; i < select(1, 2, meetsCloud && welkin.eye.y >= welkin.cloudBase); i++) {
    fog.beforeCloud = fogAlong(line, ray);
    if (i == 0) {
      fog.whole = fog.beforeCloud;
    }
    line.meters = min(sight.meters, span.x + min(0.5 * max(span.y - span.x, 0.0), 1.0 / welkin.cloudExtinction));
  }
  return fog;
}

// The fog, to be laid over a color that has this cloud in it. The part that the cloud hides is taken back.
fn fogOver(cloud: Transfer, sight: Sight, ray: AirRay) -> Transfer {
  let fog = splitFog(sight, ray, cloud.transmittance.g < 1.0);
  let uncovered = (fog.beforeCloud.transmittance - fog.whole.transmittance) * cloud.inScatter;
  return Transfer(fog.whole.transmittance, mix(fog.beforeCloud.inScatter, fog.whole.inScatter, cloud.transmittance) + uncovered);
}

fn skyLayersAlong(sight: Sight) -> SkyLayers {
  let fog = splitFog(sight, airRay(sight.direction), welkin.cloudExtinction > 0.0);
  let clear = inFrontOf(fog.whole, airAndGround(sight));
  return SkyLayers(fog.beforeCloud, Transfer(clear.transmittance, clear.inScatter - fog.beforeCloud.inScatter));
}

// `beyond` is what lies behind the air, where the ground does not hide it. Lightning must stay out of anything that is kept.
fn skyAlong(sight: Sight, beyond: vec3f, showsLightning: bool) -> vec3f {
  let layers = skyLayersAlong(sight);
  let cloud = wholeCloudAlong(sight);
  var color = composeSky(layers, cloud, beyond);
  if (showsLightning) {
    color += flashInSky(sight, layers.front, cloud);
  }
  return color;
}
