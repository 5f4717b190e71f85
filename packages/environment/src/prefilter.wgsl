// Blurs the captured sky with the GGX lobe that Babylon expects at one mip level. Each sample reads a level as
// coarse as the solid angle that it stands for (filtered importance sampling, Křivánek and Colbert 2008).

#import "./cube.wgsl"

// Read as a cube in a compute pass, Chromium's software GPU would blend stray memory into the faces' edges.
var captured: texture_2d_array<f32>;
var cubeOut: texture_storage_2d_array<rgba16float, write>;
var mipSampler: sampler;

const GOLDEN_ANGLE = 2.39996323;

fn blurred(normal: vec3f, alpha: f32) -> vec3f {
  let tangent = normalize(cross(normal, select(vec3f(0.0, 1.0, 0.0), vec3f(1.0, 0.0, 0.0), abs(normal.y) > 0.99)));
  let bitangent = cross(normal, tangent);
  let side = f32(textureDimensions(captured).x);
  let texelSolidAngle = 4.0 * PI / (6.0 * side * side);
  let samples = clamp(512.0 * alpha, 8.0, 64.0);
  var sum = vec4f(0.0);
  for (var i = 0.0; i < samples; i += 1.0) {
    let quantile = (i + 0.5) / samples;
    let cosSquared = (1.0 - quantile) / (1.0 + (alpha * alpha - 1.0) * quantile);
    let around = cos(i * GOLDEN_ANGLE) * tangent + sin(i * GOLDEN_ANGLE) * bitangent;
    let direction = reflect(-normal, sqrt(cosSquared) * normal + sqrt(saturate(1.0 - cosSquared)) * around);
    let root = alpha / (cosSquared * (alpha * alpha - 1.0) + 1.0);
    let pdf = root * root / (4.0 * PI);
    let level = max(0.5 * log2(1.0 / (samples * pdf * texelSolidAngle)), 0.0);
    let point = cubePoint(direction);
    let radiance = textureSampleLevel(captured, mipSampler, point.xy, u32(point.z), level).rgb;
    sum += vec4f(radiance, 1.0) * max(dot(normal, direction), 0.0);
  }
  return sum.rgb / sum.a;
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let size = textureDimensions(cubeOut);
  if (all(id.xy < size)) {
    // Babylon reads level log2(alpha × side), so a level's alpha is one over its own side.
    let direction = cubeDirection(id.z, (vec2f(id.xy) + 0.5) / vec2f(size));
    textureStore(cubeOut, id.xy, id.z, vec4f(blurred(direction, 1.0 / f32(size.x)), 1.0));
  }
}
