attribute position: vec3f;
uniform farDepth: f32;
varying screen: vec2f;

@vertex
fn main(input: VertexInputs) -> FragmentInputs {
  vertexOutputs.screen = 2.0 * vec2f(vec2u(vertexInputs.vertexIndex, vertexInputs.vertexIndex >> 1u) & vec2u(1u)) - 1.0;
  vertexOutputs.position = vec4f(vertexOutputs.screen, uniforms.farDepth, 1.0);
}
