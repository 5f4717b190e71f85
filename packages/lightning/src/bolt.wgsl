// A bolt: one trunk, branches off it, and twigs off those. Each is a crooked channel of equal links. Tuned by eye.

#import "./flash.wgsl"
#import { BOLT_SIZE } from "./boltSize.ts"

// The glowing width of the trunk, and its radiance against that of the cloud around it.
const TRUNK_METERS = 3.0;
const CHANNEL_RADIANCE = 14.0;

struct Channel {
  start: vec3f,
  course: vec3f,
  seed: u32,
  strength: f32,
}

// Straight pieces of ever smaller size, added up, which keeps the corners sharp.
fn pointOn(channel: Channel, share: f32) -> vec3f {
  var crook = vec3f(0.0);
  for (var pieces = 3.0; pieces <= f32(LINKS); pieces *= 2.0) {
    let piece = u32(share * pieces);
    let first = hashCell(vec3u(0u, u32(pieces), 0u), channel.seed);
    let before = hashCell(vec3u(piece, u32(pieces), 0u), channel.seed);
    let after = hashCell(vec3u(piece + 1u, u32(pieces), 0u), channel.seed);
    crook += (mix(before, after, fract(share * pieces)) - first) * pow(pieces, -0.8);
  }
  return channel.start + channel.course * share + crook * length(channel.course) * vec3f(0.36, 0.12, 0.36);
}

fn forkOf(parent: Channel, number: u32) -> Channel {
  let luck = hashCell(vec3u(number, 1u, 1u), parent.seed);
  let share = floor(mix(0.1, 0.7, luck.x) * f32(LINKS)) / f32(LINKS);
  let size = length(parent.course) * (1.0 - share) * mix(0.3, 0.7, luck.y);
  let aside = vec3f(sin(2.0 * PI * luck.z), -0.3, cos(2.0 * PI * luck.z));
  let course = size * normalize(normalize(parent.course) + 1.1 * aside);
  return Channel(pointOn(parent, share), course, hashBits(parent.seed + number), 0.25 * parent.strength);
}

fn streakAt(index: u32) -> Streak {
  let number = index / LINKS;
  var channel = Channel(welkin.lightning.origin - welkin.eye, vec3f(0.0, -1.1 * max(welkin.lightning.origin.y, 200.0), 0.0), u32(welkin.lightning.seed), 1.0);
  if (number > 0u) {
    channel = forkOf(channel, number % BRANCHES);
  }
  if (number > BRANCHES) {
    channel = forkOf(channel, number);
  }
  let shares = (f32(index % LINKS) + vec2f(0.0, 1.0)) / f32(LINKS);
  let head = pointOn(channel, shares.y);
  let strength = channel.strength * select(sqrt(1.0 - shares.x), 1.0, number == 0u);
  let radiance = CHANNEL_RADIANCE * strength * welkin.lightning.light * welkin.outputScale * FLASH_COLOR;
  // Rain scatters far forward, so much of what it takes from the channel still comes from that way.
  let color = radiance * pow(mediaAlong(rayTo(head)).transmittance, vec3f(0.6));
  return Streak(head, pointOn(channel, shares.x), TRUNK_METERS * sqrt(strength), color, f32(welkin.eye.y + head.y > 0.0));
}

// A bright core in a faint halo. It adds to what is behind.
fn streakProfile(color: vec4f, radiiFromAxis: f32) -> vec4f {
  let core = saturate(1.5 - radiiFromAxis);
  return vec4f(color.rgb * color.a * (core + 0.05 * exp(-0.9 * radiiFromAxis)), 1.0);
}
