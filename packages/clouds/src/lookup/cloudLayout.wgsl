// How the clouds' shared images are laid out.
//
// The shadow map has CLOUD_CASCADES side by side, each CLOUD_CASCADE_RATIO times as wide as the last. A texel is one
// ray of the key light, found by where it crosses `cloudBase`. Its channels are the light left at 0, 1/4, 1/2 and 3/4
// of the way up.

#import "./frame.wgsl"
#import "./phase.wgsl"

// The part of a ray that can hold cloud or precipitation, cirrus aside. It is empty if x >= y.
fn cloudSpan(mu: f32) -> vec2f {
  return spanBetween(welkin.planetRadius, eyeAltitude(), mu, welkin.cloudFloor, welkin.cloudTop);
}

// The stops cut a span into CLOUD_STOPS stretches, each about twice as long as the last. Each has a panel in a grid
// of 4 × 2, which holds the opacity before it, the opacity that it adds, and that times the first and second
// moments of where in the stretch it is added. All four are linear, so they can be filtered and accumulated.
const CLOUD_STOPS = CLOUD_STOP_COLUMNS * CLOUD_STOP_ROWS - 1;
// The last panel holds the light and the opacity of the precipitation that lies before the clouds.
const CURTAIN_PANEL = CLOUD_STOPS;
const CLOUD_STOP_GRID = vec2f(CLOUD_STOP_COLUMNS, CLOUD_STOP_ROWS);
const CLOUD_STOP_SCALE_METERS = 300.0;
const CLOUD_STOP_REACH_METERS = 50000.0;

// From within the span, its far end leaps at the horizon. Stops that followed it could not be filtered across that.
fn cloudStopDoublings(span: vec2f) -> f32 {
  let size = select(CLOUD_STOP_REACH_METERS, min(span.y - span.x, CLOUD_STOP_REACH_METERS), span.x > 0.0);
  return max(log2(1.0 + size / CLOUD_STOP_SCALE_METERS), 1e-6);
}

// The whole part is the stretch, and the fraction is the place within it.
fn cloudStopWithin(span: vec2f, doublings: f32, along: f32) -> f32 {
  return CLOUD_STOPS * min(log2(1.0 + max(along - span.x, 0.0) / CLOUD_STOP_SCALE_METERS) / doublings, 0.9999);
}

fn cloudStopAt(span: vec2f, along: f32) -> f32 {
  return cloudStopWithin(span, cloudStopDoublings(span), along);
}

fn cloudStopMeters(span: vec2f, stop: f32) -> f32 {
  return span.x + CLOUD_STOP_SCALE_METERS * (exp2(cloudStopDoublings(span) * stop / CLOUD_STOPS) - 1.0);
}

fn cloudStopCell(stop: i32) -> vec2f {
  return vec2f(vec2i(stop & 3, stop >> 2u));
}

fn cloudStopPanel(stop: i32) -> vec4f {
  return panelOf(welkin.cloudStops, CLOUD_STOP_GRID, cloudStopCell(stop));
}

// The panorama runs from north to north along x, and from the zenith down along y, densest at the horizon.
fn panoramaCoordinates(direction: vec3f) -> vec2f {
  let elevation = asin(clamp(direction.y, -1.0, 1.0)) / (0.5 * PI);
  return vec2f(0.5 + atan2(direction.x, direction.z + 1e-12) / (2.0 * PI), 0.5 - 0.5 * sign(elevation) * sqrt(abs(elevation)));
}

fn panoramaDirection(coordinates: vec2f) -> vec3f {
  let root = 1.0 - 2.0 * coordinates.y;
  let elevation = 0.5 * PI * root * abs(root);
  let azimuth = 2.0 * PI * (coordinates.x - 0.5);
  return vec3f(cos(elevation) * sin(azimuth), sin(elevation), cos(elevation) * cos(azimuth));
}
