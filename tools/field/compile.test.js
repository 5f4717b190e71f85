import { Headless } from "../headless/headless.ts";

import { transformSync } from "@swc/core";
import { readFileSync } from "node:fs";
import { compile } from "./compile.ts";
import { generateField, OUTPUT } from "./field.ts";

function compiled(source, exports, inputs = []) {
  const typed = compile(new Map([["test.wgsl", source]]), { exports, inputs });
  const { code } = transformSync(typed, { swcrc: false, jsc: { parser: { syntax: "typescript" }, target: "es2022" } });
  return new Function(`${code.replace(/\bexport /g, "")} return { ${exports} };`)();
}

test("the committed cloud field is what `npm run field` writes", async () => {
  expect(readFileSync(OUTPUT, "utf8").replaceAll("\r", "")).toBe(await generateField());
});

const HELPERS = `
const HALF = 7 / 2;
const PAIR = Pair(vec2f(1.5, -2.0), 0xfffffff0u);
struct Pair { both: vec2f, bits: u32 }
fn swapped(pair: Pair, isOn: bool) -> Pair {
  var copy = pair;
  if (isOn) { copy.both = copy.both.yx; }
  return copy;
}
fn branches(x: f32) -> f32 {
  let y = x;
  if (x < -2.0) { return 1.0; } else if (swapped(PAIR, x > 0.0).both.x < 0.0) { let y = 2.0 * y; return y; } else { return y; }
}
fn loops(x: f32) -> f32 {
  var sum = x;
  let before = sum;
  for (var i = 9; i > 0; i--) {
    if (i % 2 == 0) { continue; }
    if (f32(i) < x) { break; }
    sum -= f32(i / HALF) - 1.0;
  }
  return sum * before;
}`;

/** Each is where JavaScript's own arithmetic, or a careless copy, would differ from WGSL. */
const EXPRESSIONS = [
  "f32(i32(x) / 2) + f32(i32(x) % 3) + x % 2.0 + HALF",
  "f32((u32(i32(x)) * 0x846ca68bu) >> 20u) + f32(i32(x) >> 1u) + f32(u32(x))",
  "f32((PAIR.bits + u32(abs(x))) / 0x1000000u) + f32(u32(i32(x)) > 5u) + f32(min(u32(i32(x)), 9u) << 2u)",
  "f32((~i32(x) ^ 5) | 16) - (x -1.0) - -x",
  "branches(x) + 10.0 * loops(x) + dot(swapped(PAIR, x > 1.0).both, vec2f(1.0, x))",
  "fract(x) + floor(x) + ceil(x) + sign(x) + step(1.0, x) + clamp(x, -1, 2) + exp2(x) + smoothstep(-3, 4, x)",
  "length(mix(vec3f(x, PAIR.both), normalize(vec3f(1.0, x, 2.0)), 0.25).bgr) + distance(vec2f(x), PAIR.both)",
  "dot(select(vec2f(3.0), vec2f(x, 1.0), PAIR.both > vec2f(x)), vec2f(2.0)) + f32(any(PAIR.both > vec2f(x)) && !(x > 0.0))",
];
const XS = [-5.25, -1.5, 0.75, 3.5, 7.25];

test("compiled functions give what the GPU gives", async () => {
  const names = EXPRESSIONS.map((_, i) => `case${i}`);
  const source = HELPERS + EXPRESSIONS.map((text, i) => `\nfn ${names[i]}(x: f32) -> f32 { return ${text}; }`).join("");
  const calls = names.flatMap((name) => XS.map((x) => [name, x]));
  const code = `${source}
    @group(0) @binding(0) var<storage, read_write> results: array<f32>;
    @compute @workgroup_size(1) fn main() { ${calls.map(([name, x], i) => `results[${i}] = ${name}(${x});`).join("")} }`;

  const { engine } = await Headless.create({ width: 4, height: 4 });
  const device = engine._device;
  const size = 4 * calls.length;
  const buffer = device.createBuffer({ size, usage: GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC });
  const readable = device.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  const pipeline = device.createComputePipeline({
    layout: "auto",
    compute: { module: device.createShaderModule({ code }) },
  });
  const entries = [{ binding: 0, resource: { buffer } }];
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  pass.dispatchWorkgroups(1);
  pass.end();
  encoder.copyBufferToBuffer(buffer, 0, readable, 0, size);
  device.queue.submit([encoder.finish()]);
  await readable.mapAsync(GPUMapMode.READ);
  const onGpu = Array.from(new Float32Array(readable.getMappedRange()));
  engine.dispose();

  const functions = compiled(source, names);
  expect(calls.map(([name, x]) => [name, x, functions[name](x)])).toEqual(
    calls.map((call, i) => [...call, expect.closeTo(onGpu[i], 3)]),
  );
});

test("an array of inputs and a texture are read from the caller's objects", () => {
  const source = `
    struct Layer { at: vec2f, weight: f32 }
    var<uniform> layers: array<Layer, 4>;
    var map: texture_2d<f32>;
    var mapSampler: sampler;
    fn cover(layer: Layer) -> f32 {
      let texel = textureSampleLevel(map, mapSampler, layer.at, 0.0);
      return layer.weight * texel.g;
    }
    fn total(count: i32) -> vec2f {
      var sum = 0.0;
      for (var i = 0; i < count; i++) { sum += cover(layers[i]); }
      return vec2f(sum, layers[count - 1].at.y);
    }`;
  const map = { sample: (at, result) => (result.y = at.x + at.y) };
  const layers = [
    { at: { x: 1, y: 2 }, weight: 10 },
    { at: { x: 3, y: 4 }, weight: 100 },
  ];
  expect(compiled(source, ["total"], ["Layer"]).total({ layers, map }, 2, {})).toEqual({ x: 730, y: 4 });
});

test.each([
  ["var y = x;\n while (y > 1.0) { y -= 1.0; } return y;", /f: line 2: .* the statement "while"/],
  ["return dpdx(x);", /f: .* the function "dpdx"/],
  ["return mat2x2f(x, x, x, x)[0].x;", /f: .* the type mat2x2f/],
  ["let v = vec2f(x, 1.0); return (v.yx).x;", /f: line 1: .* parentheses/],
  ["return x * MISSING;", /f: "MISSING" is no constant/],
])("what the compiler cannot do is refused with its place: %j", (body, message) => {
  expect(() => compiled(`fn f(x: f32) -> f32 { ${body} }`, ["f"])).toThrow(message);
});
