// What a lamp sends in a direction, as a fraction of its intensity: its cone or IES profile, its cookie and its shadows.

#import "./beam.wgsl"
#import "./fisheye.wgsl"
#import "./wrap.wgsl"
#import { FALLOFF, lampStruct, projectorStruct } from "./lampStruct.ts"

var<storage, read> projectors: array<Projector>;
var cookies: texture_2d_array<f32>;
var iesProfiles: texture_2d<f32>;
var lampShadows: texture_3d<f32>;
var mipSampler: sampler;

fn beamOf(lamp: Lamp, footprint: f32) -> Beam {
  var size = vec2f(lamp.extent, lamp.deviation);
  if (lamp.profile >= 0.0) {
    let measured = textureLoad(iesProfiles, vec2u(0u, u32(lamp.profile)), 0);
    let sine = sin(0.5 * PI * measured.g);
    size = vec2f(2.0 * sine * sine, measured.b);
  }
  return widenedBeam(lamp.axis, size.x, size.y, footprint);
}

// For a versine within the lamp's extent.
fn coneFalloff(lamp: Lamp, versine: f32) -> f32 {
  let ramp = saturate((lamp.extent - versine) * lamp.coneShape);
  let octaves = select(-versine, log2(max(1.0 - versine, 1e-6)), lamp.falloff == FALLOFF_STANDARD);
  return select(exp2(lamp.coneShape * octaves), ramp * ramp, lamp.falloff == FALLOFF_GLTF);
}

// For a sample that spans `width` of versine. Only its part within the cone counts, or a hard edge would show as bands.
fn meanConeFalloff(lamp: Lamp, versine: f32, width: f32) -> f32 {
  let inside = saturate((lamp.extent - versine) / max(width, 1e-6) + 0.5);
  return inside * coneFalloff(lamp, versine - 0.5 * (1.0 - inside) * width);
}

fn beamFalloff(lamp: Lamp, versine: f32) -> f32 {
  if (lamp.profile < 0.0) {
    return coneFalloff(lamp, versine);
  }
  let halfTurns = 2.0 / PI * asin(sqrt(saturate(0.5 * versine)));
  let row = (lamp.profile + 0.5) / f32(textureDimensions(iesProfiles).y);
  return textureSampleLevel(iesProfiles, linearSampler, vec2f(halfTurns, row), 0.0).r;
}

// `offset` is from the lamp, and the cookie is blurred over `blurMeters` there. As on Babylon's surfaces, near and far
// planes count for nothing, and outside the frustum the texture wraps.
fn cookieAt(lamp: Lamp, offset: vec3f, blurMeters: f32) -> vec3f {
  let projector = projectors[u32(lamp.projector)];
  let rows = transpose(projector.cookieFromLamp);
  let projected = projector.cookieFromLamp * vec4f(offset, 1.0);
  let scale = 1.0 / select(projected.w, 1e-9, projected.w == 0.0);
  let uv = projected.xy * scale;
  let perMeter = abs(scale) * max(length(rows[0].xyz - uv.x * rows[3].xyz), length(rows[1].xyz - uv.y * rows[3].xyz));
  let level = log2(max(blurMeters * perMeter * f32(textureDimensions(cookies).x), 1.0));
  return textureSampleLevel(cookies, mipSampler, wrapped(uv, projector.wrap), u32(projector.layer), level).rgb;
}

fn lampVisibility(lamp: Lamp, outward: vec3f, meters: f32) -> f32 {
  if (lamp.shadow < 0.0) {
    return 1.0;
  }
  let point = fisheyePoint(outward, lamp.axis, lamp.shadowAngle);
  let coordinates = vec3f(0.5 * point + 0.5, (lamp.shadow + 0.5) / f32(textureDimensions(lampShadows).z));
  let shadow = textureSampleLevel(lampShadows, linearSampler, coordinates, 0.0);
  // An IES profile shines past the shadow map, and Babylon casts no shadows there.
  let isMapped = dot(point, point) <= 1.0 || lamp.profile < 0.0;
  return select(1.0, shadow.g, isMapped && meters * shadow.r >= 1.0);
}
