// The light of three curtains in each direction. Electrons come down the magnetic field, which is nearly vertical, so
// a curtain is a folded line on the map, drawn upward through a profile of emission. Lengths are in kilometers. The
// heights and colors are those of nature, and the shapes are tuned by eye.

var<uniform> band: Band;
var curtainsOut: texture_storage_2d<rgba16float, write>;

const LOWEST = 85.0;
const HIGHEST = 330.0;
// Steps in each doubling of the distance on the map.
const STEPS = 18.0;

// Oxygen at 558 nm and at 630 nm, and the nitrogen of the lower fringe, as linear colors.
const GREEN = vec3f(0.24, 1.25, 0.42);
const RED = vec3f(1.0, 0.08, 0.3);
const PINK = vec3f(1.0, 0.25, 0.8);

struct Curtain {
  // How far north it runs, and half its thickness.
  north: f32,
  width: f32,
  strength: f32,
}

const CURTAINS = array(Curtain(170.0, 3.0, 0.8), Curtain(300.0, 4.0, 1.2), Curtain(520.0, 9.0, 0.9));

// A wave that makes a whole number of cycles before the clock wraps.
fn wave(kilometers: f32, wavelength: f32, cycles: f32) -> f32 {
  return sin(2.0 * PI * (kilometers / wavelength + cycles * band.seconds / 1024.0));
}

// Shears the map one way and then the other, which curls a straight line into folds.
fn folded(point: vec2f) -> vec2f {
  var p = point;
  p.y += 0.22 * p.x + 55.0 * wave(p.x + 0.3 * p.y, 610.0, 3.0);
  p.x += 42.0 * wave(p.y + 0.45 * p.x, 230.0, -5.0);
  p.y += 19.0 * wave(p.x + 0.5 * p.y, 145.0, 11.0);
  p.x += 9.0 * wave(p.y, 53.0, 17.0);
  p.y += 3.5 * wave(p.x, 31.0, -37.0);
  return p;
}

// The integral of a sheet's density across it, from -1 on one side to 1 on the other.
fn passed(widths: f32) -> f32 {
  return widths * inverseSqrt(1.0 + widths * widths);
}

// `along` is the place on the curtain. Where more electrons come down, it has a ray, which is brighter and taller.
fn emission(along: f32, altitude: f32, curtain: f32) -> vec3f {
  let sway = 14.0 * wave(along, 260.0, 23.0);
  let rays = 0.6 * levelNoise(vec2f((along + sway) / 9.0, curtain)) + 0.4 * levelNoise(vec2f((along - sway) / 2.7, curtain + 7.0));
  let patches = smoothstep(0.1, 0.8, levelNoise(vec2f((along + 4.0 * sway) / 170.0, curtain + 13.0)));
  let height = altitude - 108.0 + 7.0 * rays;
  let green = smoothstep(-5.0, 4.0, height) * exp(-max(height, 0.0) / mix(14.0, 48.0, rays * rays));
  let red = 0.07 * exp(-(height - 110.0) * (height - 110.0) / 4200.0);
  let pink = 0.16 * exp(-(height + 4.0) * (height + 4.0) / 14.0);
  return mix(0.2, 1.0, patches) * mix(0.35, 1.5, rays) * (green * GREEN + red * RED + pink * PINK);
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let texel = id.xy + vec2u(0u, u32(band.firstRow));
  let direction = curtainDirection(vec2f(texel) / vec2f(textureDimensions(curtainsOut) - 1u));
  let radius = welkin.planetRadius / 1000.0;
  let level = max(length(direction.xz), 1e-3);
  let ends = vec2f(crossings(radius, 0.0, direction.y, LOWEST).y, crossings(radius, 0.0, direction.y, HIGHEST).y);
  // All the rays of one azimuth step on the same points of the map, or their errors would show as level stripes.
  let range = floor(STEPS * log2(level * ends));

  var light = vec3f(0.0);
  // Each is a point on the folded map, then the altitude and the distance from the eye.
  var near = vec4f(0.0);
  for (var i = range.x; i <= range.y + 1.0; i += 1.0) {
    let reach = exp2(i / STEPS) / level;
    let far = vec4f(folded(direction.xz * reach), altitudeAlong(radius, 0.0, direction.y, reach), reach);
    for (var c = 0; c < 3 && i > range.x; c++) {
      // A step is far longer than a sheet is thick, so the density is integrated across it in closed form.
      let curtain = CURTAINS[c];
      let across = (vec2f(near.y, far.y) - curtain.north) / curtain.width;
      let span = across.y - across.x + 1e-4;
      let amount = 0.5 * (passed(across.x + span) - passed(across.x)) / span * (far.w - near.w) / curtain.width;
      if (amount > 1e-4) {
        let densest = mix(near, far, saturate(-across.x / span));
        light += curtain.strength * amount * emission(densest.x, densest.z, f32(c));
      }
    }
    near = far;
  }
  textureStore(curtainsOut, texel, vec4f(light, 0.0));
}
