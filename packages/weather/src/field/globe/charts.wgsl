// Lays the flat cloud field over a globe. No one chart can do that unstretched, so there are many: narrow rings of latitude,
// each a whole number of repeats around, and a stereographic cap on each pole. East is x in every ring, so the wind blows
// the same way in all of them. Where two charts meet, `seam.wgsl` blends their noises.

#import "../shape/seam.wgsl"
#import "./site.wgsl"

// `ChartLayout`, in `chartLayout.ts`, says what the members hold.
struct Charts {
  ring: f32,
  rings: f32,
  repeats: f32,
  seam: f32,
}

// In repeats. Each chart is moved this much further north than the last, which keeps any two from agreeing.
const CHART_SHIFT = 0.381966;

// By its series, which unlike `cos` rounds alike on every GPU.
fn cosineOfTurns(turns: f32) -> f32 {
  let square = squared(TURN_RADIANS * turns);
  return 1.0 - square * (1.0 / 2.0 - square * (1.0 / 24.0 - square * (1.0 / 720.0)));
}

// Chart 0 is the first north of the equator. The result is in repeats.
fn inChart(charts: Charts, tangent: TangentTerms, site: Site, index: f32) -> vec2f {
  let counts = floor(0.5 + charts.repeats * vec2f(cosineOfTurns((index + 0.5) * charts.ring), 1.0));
  var point = fract(counts * tangent.coarseTurns) + counts * (tangent.fineTurns + site.change);
  if (abs(index + 0.5) > charts.rings) {
    let around = times(tangent.meridian, times(site.fromNorth, conjugate(site.fromSouth)));
    let ofPole = select(conjugate(around) / dot(site.fromNorth, site.fromNorth), around / dot(site.fromSouth, site.fromSouth), index >= 0.0);
    // It is true to scale about halfway out.
    point = ofPole * (2.0 * charts.repeats / TURN_RADIANS) * cosineOfTurns(0.5 * (0.25 - charts.rings * charts.ring));
  }
  return point + vec2f(0.0, fract(index * CHART_SHIFT));
}

fn chartIndex(charts: Charts, site: Site) -> f32 {
  return clamp(floor(site.turns.y / charts.ring), -charts.rings - 1.0, charts.rings);
}

struct Charted {
  point: vec2f,
  seam: Seam,
}

// `period` is the length of a repeat.
fn charted(charts: Charts, tangent: TangentTerms, site: Site, period: f32, seamReach: f32) -> Charted {
  let index = chartIndex(charts, site);
  let rings = site.turns.y / charts.ring;
  let border = clamp(floor(rings + 0.5), -charts.rings, charts.rings);
  var found = Charted(period * inChart(charts, tangent, site, index), NO_SEAM);
  let away = abs(rings - border) / charts.seam;
  if (away < seamReach) {
    let other = period * inChart(charts, tangent, site, 2.0 * border - 1.0 - index);
    found.seam = Seam(other - found.point, away);
  }
  return found;
}

// What turns a direction in the tangent plane into the same in the site's chart: the argument of the map's derivative.
fn chartTurn(charts: Charts, tangent: TangentTerms, site: Site) -> vec2f {
  let index = chartIndex(charts, site);
  var inverse = times(site.fromNorth, site.fromSouth);
  if (abs(index + 0.5) > charts.rings) {
    let pole = select(site.fromNorth, site.fromSouth, index >= 0.0);
    inverse = times(times(pole, pole), vec2f(-tangent.meridian.y, select(tangent.meridian.x, -tangent.meridian.x, index >= 0.0)));
  }
  return normalize(conjugate(inverse));
}
