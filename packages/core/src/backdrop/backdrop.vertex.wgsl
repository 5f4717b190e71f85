attribute position: vec3f;
uniform farDepth: f32;
varying screen: vec2f;

@vertex
fn main(input: VertexInputs) -> FragmentInputs {
  vertexOutputs.screen = welkinTileCorner(vertexInputs.vertexIndex);
  vertexOutputs.position = vec4f(vertexOutputs.screen, uniforms.farDepth, 1.0);
}
