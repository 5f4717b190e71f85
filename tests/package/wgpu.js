// Stands in for the `webgpu` package under Deno, which has WebGPU and its globals already.
export const create = () => navigator.gpu;
export const globals = {};

// Babylon builds its pipelines for copying video at start-up, and Deno has no external textures. No scene here has
// video, so a plain texture will do, and every error that is left counts.
const { createShaderModule } = GPUDevice.prototype;
GPUDevice.prototype.createShaderModule = function (descriptor) {
  const code = descriptor.code.replaceAll("texture_external", "texture_2d<f32>");
  return createShaderModule.call(this, { ...descriptor, code });
};
