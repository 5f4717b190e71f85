// Makes a quad on the screen of each `welkinStreak`. One that is thinner than a pixel is widened, and dimmed to match.

attribute position: vec3f;
// From around the eye, as a float cannot hold a drop's place far from the origin.
uniform clipFromOffset: mat4x4f;
// Half the viewport, in pixels.
uniform halfViewport: vec2f;
// Pixels for each meter at a z of one scene unit.
uniform focalPixels: f32;
// Zero unless the scene's materials use logarithmic depth.
uniform logarithmicDepth: f32;
// The least radius, and the radius of a halo around it, in pixels.
uniform radii: vec2f;
// The last instance has quads to spare.
uniform count: f32;
varying color: vec4f;
// In radii: along it, across it, and half its length.
varying place: vec3f;

@vertex
fn main(input: VertexInputs) -> FragmentInputs {
  let index = vertexInputs.instanceIndex * WELKIN_QUADS + vertexInputs.vertexIndex / 4u;
  let streak = welkinStreak(index);
  let head = uniforms.clipFromOffset * vec4f(welkinWorldOffset(streak.head), 1.0);
  let tail = uniforms.clipFromOffset * vec4f(welkinWorldOffset(streak.tail), 1.0);
  if (f32(index) < uniforms.count && streak.opacity > 0.0 && min(head.w, tail.w) > 0.0) {
    let span = (head.xy / head.w - tail.xy / tail.w) * uniforms.halfViewport + vec2f(0.0, 1e-4);
    let along = normalize(span);
    let trueRadius = 0.5 * streak.meters * uniforms.focalPixels / head.w;
    let radius = max(trueRadius, uniforms.radii.x);
    let reach = radius + uniforms.radii.y;
    let corner = vec2f(vec2u(vertexInputs.vertexIndex, vertexInputs.vertexIndex >> 1u) & vec2u(1u)) * 2.0 - 1.0;
    // Streaks with a halo form a chain, and round ends would show at its joints.
    let cap = select(radius, 0.0, uniforms.radii.y > 0.0);
    var end = select(tail, head, corner.x > 0.0);
    end += vec4f((along * corner.x * cap + vec2f(-along.y, along.x) * corner.y * reach) / uniforms.halfViewport * end.w, 0.0, 0.0);
    if (uniforms.logarithmicDepth > 0.0) {
      end.z = log2(1.0 + end.w) * uniforms.logarithmicDepth * end.w;
    }
    let halfLength = 0.5 * length(span);
    let spread = trueRadius * (halfLength + trueRadius) / (radius * (halfLength + radius));
    vertexOutputs.position = end;
    vertexOutputs.color = vec4f(streak.color, streak.opacity * select(spread, trueRadius / radius, cap == 0.0));
    vertexOutputs.place = vec3f(corner.x * (halfLength + cap), corner.y * reach, halfLength) / radius;
  }
}
