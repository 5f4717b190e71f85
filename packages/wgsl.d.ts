declare module "*.wgsl" {
  const shader: import("@welkin/gpu").Shader;
  export default shader;
}
