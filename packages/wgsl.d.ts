declare module "*.wgsl" {
  const shader: import("@welkin/core").Shader;
  export default shader;
}
