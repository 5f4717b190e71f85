attribute position: vec3f;
uniform farDepth: f32;
varying screen: vec2f;

@vertex
fn main(input: VertexInputs) -> FragmentInputs {
  let corner = vec2f(vec2u(vertexInputs.vertexIndex & 1u, vertexInputs.vertexIndex >> 1u)) * 2.0 - 1.0;
  vertexOutputs.screen = corner;
  vertexOutputs.position = vec4f(corner, uniforms.farDepth, 1.0);
}
