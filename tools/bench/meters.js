// What a device is asked for, found by wrapping it.

const TEXEL_BYTES = { rgba16float: 8, rgba8unorm: 4, rg8unorm: 2, depth16unorm: 2 };
const isOurs = ({ label }) => label?.startsWith("welkin");

/** Returns a function that gives the bytes and the number of Welkin's live textures and buffers, and a way to stop. */
export function meterMemory(device) {
  const live = new Map();
  const watch = (method, bytesOf) => {
    const create = device[method];
    device[method] = (descriptor) => {
      const resource = create.call(device, descriptor);
      if (!isOurs(descriptor)) return resource;
      const { destroy } = resource;
      live.set(resource, bytesOf(resource));
      resource.destroy = () => live.delete(resource) && destroy.call(resource);
      return resource;
    };
  };
  watch("createBuffer", ({ size }) => size);
  watch(
    "createTexture",
    ({ width, height, depthOrArrayLayers, format, mipLevelCount }) =>
      width * height * depthOrArrayLayers * (TEXEL_BYTES[format] ?? 4) * (mipLevelCount > 1 ? 4 / 3 : 1),
  );
  return {
    read: () => ({ count: live.size, bytes: [...live.values()].reduce((sum, bytes) => sum + bytes, 0) }),
    stop: () => delete device.createBuffer && delete device.createTexture,
  };
}

const BINDING = 99;
const COUNTER = `
@group(0) @binding(${BINDING}) var<storage, read_write> meteredReads: atomic<u32>;
fn counted() -> f32 { atomicAdd(&meteredReads, 1u); return 1.0; }`;

/** Has Welkin's compute shaders count their texture reads. Returns a function that gives the count since its last call. */
export function meterSamples(device) {
  const buffer = device.createBuffer({
    size: 4,
    usage: GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST,
  });
  const amend = (method, change) => {
    const create = device[method].bind(device);
    device[method] = (descriptor) => create(isOurs(descriptor) ? { ...descriptor, ...change(descriptor) } : descriptor);
  };
  amend("createShaderModule", ({ code }) => ({
    code: code.replace(/texture(Sample\w+|Load|Gather)\(/g, "counted() * $&") + COUNTER,
  }));
  amend("createBindGroupLayout", ({ entries }) => ({
    entries: [...entries, { binding: BINDING, visibility: GPUShaderStage.COMPUTE, buffer: { type: "storage" } }],
  }));
  amend("createBindGroup", ({ entries }) => ({ entries: [...entries, { binding: BINDING, resource: { buffer } }] }));
  return async () => {
    const copy = device.createBuffer({ size: 4, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
    const encoder = device.createCommandEncoder();
    encoder.copyBufferToBuffer(buffer, 0, copy, 0, 4);
    encoder.clearBuffer(buffer);
    device.queue.submit([encoder.finish()]);
    await copy.mapAsync(GPUMapMode.READ);
    return new Uint32Array(copy.getMappedRange())[0];
  };
}

/** Returns a function that gives the name in a shader of Babylon's dialect, and whether it holds code of Welkin's. */
export function nameShaders(device) {
  const sources = new WeakMap();
  const create = device.createShaderModule.bind(device);
  device.createShaderModule = (descriptor) => {
    const module = create(descriptor);
    sources.set(module, descriptor.code);
    return module;
  };
  return (module) => {
    const code = sources.get(module) ?? "";
    return { label: /SHADER_NAME (?:fragment:)?(.*\S)/.exec(code)?.[1], hasSky: /welkin/i.test(code) };
  };
}

/**
 * Returns a function that gives the labels of the pipelines that Welkin has made synchronously since its last call.
 * Those of the scene's own materials are Babylon's, with or without a sky.
 */
export function meterBlockingCompiles(device) {
  const describe = nameShaders(device);
  const labels = [];
  for (const method of ["createComputePipeline", "createRenderPipeline"]) {
    const create = device[method].bind(device);
    device[method] = (descriptor) => {
      const ours = [descriptor, describe(descriptor.fragment?.module)].find(isOurs);
      if (ours) labels.push(ours.label);
      return create(descriptor);
    };
  }
  return () => labels.splice(0);
}
