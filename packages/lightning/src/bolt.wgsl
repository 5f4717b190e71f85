// A bolt: one trunk, branches off it, and twigs off those. Each is a crooked channel of equal links. Tuned by eye.

#import "./flash.wgsl"
#import { BOLT_SIZE } from "./boltSize.ts"

// The glowing width of the trunk, and its radiance against that of the cloud around it.
const TRUNK_METERS = 3.0;
const CHANNEL_RADIANCE = 14.0;

struct Channel {
  start: vec3f,
  // From its start to its end, before any displacement.
  course: vec3f,
  seed: u32,
  strength: f32,
}

// The point at a fraction of a channel's length. Octaves of piecewise linear noise displace it, and keep corners sharp.
fn pointOn(channel: Channel, fraction: f32) -> vec3f {
  var displacement = vec3f(0.0);
  for (var pieces = 3.0; pieces <= f32(LINKS); pieces *= 2.0) {
    let piece = u32(fraction * pieces);
    let first = hashCell(vec3u(0u, u32(pieces), 0u), channel.seed);
    let before = hashCell(vec3u(piece, u32(pieces), 0u), channel.seed);
    let after = hashCell(vec3u(piece + 1u, u32(pieces), 0u), channel.seed);
    displacement += (mix(before, after, fract(fraction * pieces)) - first) * pow(pieces, -0.8);
  }
  return channel.start + channel.course * fraction + displacement * length(channel.course) * vec3f(0.36, 0.12, 0.36);
}

fn forkOf(parent: Channel, number: u32) -> Channel {
  let random = hashCell(vec3u(number, 1u, 1u), parent.seed);
  let fraction = floor(mix(0.1, 0.7, random.x) * f32(LINKS)) / f32(LINKS);
  let size = length(parent.course) * (1.0 - fraction) * mix(0.3, 0.7, random.y);
  let aside = vec3f(sin(2.0 * PI * random.z), -0.3, cos(2.0 * PI * random.z));
  let course = size * normalize(normalize(parent.course) + 1.1 * aside);
  return Channel(pointOn(parent, fraction), course, hashBits(parent.seed + number), 0.25 * parent.strength);
}

// The meshes of a flat world do not curve away with the planet.
fn overGround(offset: vec3f) -> Place {
  if (IS_GLOBE) {
    return placeAt(offset);
  }
  return Place(offset, welkin.eye.y + offset.y, vec3f(0.0, 1.0, 0.0));
}

fn streakAt(index: u32) -> Streak {
  let number = index / LINKS;
  let origin = overGround(welkin.lightning.origin - welkin.eye);
  var channel = Channel(origin.offset, -1.1 * max(origin.altitude, 200.0) * origin.up, u32(welkin.lightning.seed), 1.0);
  if (number > 0u) {
    channel = forkOf(channel, number % BRANCHES);
  }
  if (number > BRANCHES) {
    channel = forkOf(channel, number);
  }
  let ends = (f32(index % LINKS) + vec2f(0.0, 1.0)) / f32(LINKS);
  let head = pointOn(channel, ends.y);
  let strength = channel.strength * select(sqrt(1.0 - ends.x), 1.0, number == 0u);
  let radiance = CHANNEL_RADIANCE * strength * welkin.lightning.light * welkin.outputScale * FLASH_COLOR;
  // Rain scatters far forward, so much of what it takes from the channel still comes from that way.
  let color = radiance * pow(mediaAlong(rayTo(head)).transmittance, vec3f(0.6));
  return Streak(head, pointOn(channel, ends.x), TRUNK_METERS * sqrt(strength), color, f32(overGround(head).altitude > 0.0));
}

// A bright core in a faint halo. It adds to what is behind.
fn streakProfile(color: vec4f, radiiFromAxis: f32) -> vec4f {
  let core = saturate(1.5 - radiiFromAxis);
  return vec4f(color.rgb * color.a * (core + 0.05 * exp(-0.9 * radiiFromAxis)), 1.0);
}
