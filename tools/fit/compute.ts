import { Scene } from "@babylonjs/core/scene.js";
import type { Shader } from "@welkin/gpu";
import { registerSky } from "babylon-welkin/core";
import type { Frame, Kernel } from "babylon-welkin/plugin";
import { Headless } from "../headless/headless.ts";

/** Binds each input as a buffer under its name, and returns the `count` floats that the shader put in `results`. */
type Run = (inputs: Record<string, number[]>, count: number, width: number, height?: number) => Promise<Float32Array>;

/** Compiles a tool's own compute shader, which may import the product's and call its library. */
export async function compile(shader: Shader): Promise<Run> {
  const headless = await Headless.create({ width: 1, height: 1 });
  const { gpu } = headless;
  let kernel!: Kernel;
  const attach = async (frame: Frame): Promise<object> => {
    ({ kernel } = await frame.compile({ kernel: shader }));
    return {};
  };
  await registerSky(new Scene(headless.engine), [{ name: "fit", attach }]);
  const upload = (values: Float32Array<ArrayBuffer>): { binding: GPUBufferBinding } => {
    const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST;
    const buffer = gpu.device.createBuffer({ size: values.byteLength, usage });
    gpu.device.queue.writeBuffer(buffer, 0, values);
    return { binding: { buffer } };
  };
  return async (inputs, count, width, height) => {
    const results = upload(new Float32Array(count));
    const uploaded = Object.entries(inputs).map(([name, values]) => [name, upload(new Float32Array(values))] as const);
    kernel.run({ ...Object.fromEntries(uploaded), results }, width, height);
    const { buffer } = results.binding;
    const bytes = await gpu.read(buffer.size, (encoder, copy) =>
      encoder.copyBufferToBuffer(buffer, 0, copy, 0, buffer.size),
    );
    headless.throwErrors();
    return new Float32Array(bytes);
  };
}
