// Jest's Node environment, with one GPU device for all the files that a worker runs. A software driver takes seconds
// over each large shader, and Dawn compiles a shader only once for as long as the device holds it.
import { TestEnvironment } from "jest-environment-node";
import { runInContext } from "node:vm";
import { create, globals } from "webgpu";

const { GPU, GPUAdapter, GPUDevice } = globals;
const compiled = [];
let gpu;
/** One for each feature level and set of limits and features. */
const devices = {};
const featureLevels = new WeakMap();

const { requestAdapter } = GPU.prototype;
GPU.prototype.requestAdapter = async function (options) {
  const adapter = await requestAdapter.call(this, options);
  if (adapter) featureLevels.set(adapter, options?.featureLevel ?? "core");
  return adapter;
};
const { requestDevice } = GPUAdapter.prototype;
GPUAdapter.prototype.requestDevice = function (descriptor) {
  const key = JSON.stringify([featureLevels.get(this), descriptor?.requiredLimits, descriptor?.requiredFeatures ?? []]);
  return (devices[key] ??= requestDevice.call(this, descriptor));
};
GPUDevice.prototype.destroy = () => {};
for (const name of ["createShaderModule", "createRenderPipeline", "createComputePipelineAsync"]) {
  const make = GPUDevice.prototype[name];
  GPUDevice.prototype[name] = function (descriptor) {
    compiled.push(make.call(this, descriptor));
    return compiled.at(-1);
  };
}

export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.dawn = { create: (flags) => (gpu ??= create(flags)), globals };
    // A sandbox looks its globals up through a slow proxy, which lexical names bypass.
    runInContext("const { Math, Array, Object, Number, Float32Array } = globalThis;", this.context);
  }
}
