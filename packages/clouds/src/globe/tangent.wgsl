// Where the view's eye is on a globe.

#import { chartsShader } from "@welkin/weather"

fn tangent() -> TangentTerms {
  let own = welkin.clouds;
  return TangentTerms(own.halfColatitude, own.meridian, own.coarseTurns, own.fineTurns, own.systemsMeridian, own.systemsTurns, welkin.planetRadius, own.flattening);
}

// `level` is what `levelOf` gives. A flat world has no use for it.
fn siteOf(level: vec2f) -> Site {
  if (IS_GLOBE) {
    return siteAt(tangent(), level);
  }
  return Site();
}

// The inverse of `levelOf`, at an altitude.
fn offsetOver(level: vec2f, altitude: f32) -> vec3f {
  var offset = vec3f(level.x, altitude - welkin.eye.y, level.y);
  if (IS_GLOBE) {
    let z = level * (0.5 / welkin.planetRadius);
    let reach = 2.0 * (welkin.planetRadius + altitude) / (1.0 + dot(z, z));
    offset = vec3f(reach * z.x, offset.y - reach * dot(z, z), reach * z.y);
  }
  return offset;
}

// The level part of a direction at a place, along the axes of the chart there. `turn` is its `chartTurn`.
fn headingInChart(direction: vec3f, up: vec3f, turn: vec2f) -> vec2f {
  if (IS_GLOBE) {
    return times(turn, direction.xz - up.xz * (direction.y + dot(direction, up)) / (1.0 + up.y));
  }
  return direction.xz;
}

// A `ChartLayout`, as its uniform holds it.
fn chartsOf(packed: vec4f) -> Charts {
  return Charts(packed.x, packed.y, packed.z, packed.w);
}
