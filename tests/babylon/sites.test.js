// Each site in Babylon's shader text: that the installed one has it, and the warning where it is missing.
import { Rig } from "../../tools/headless/rig.js";
import "../support/shaders.js";
import { ProcessIncludes } from "@babylonjs/core/Engines/Processors/shaderProcessor.js";
import { ShaderStore } from "@babylonjs/core/Engines/shaderStore.js";
import "@babylonjs/core/ShadersWGSL/pbr.fragment.js";
import * as babylon from "@welkin/babylon";
import { fogBlockMaterial } from "../support/drawables.js";
import { built, litMaterial } from "../support/litNodes.js";
import { drawWarm } from "../support/warm.js";
import { expectOneMiss, warningsOf } from "../support/warnings.js";

const { applyEdits } = babylon;
const OURS = "let ours = 1;";

/** A shader with its includes expanded, as an edit gets it. */
function expanded(source, maxSimultaneousLights = 2) {
  const options = {
    includesShadersStore: ShaderStore.IncludesShadersStoreWGSL,
    indexParameters: { maxSimultaneousLights, maxSimultaneousMorphTargets: 0 },
    supportsUniformBuffers: true,
  };
  let code;
  ProcessIncludes(source, options, (result) => (code = result));
  return code;
}

const sources = {};
const codeOf = (name, lights) => expanded(sources[name] ?? ShaderStore.ShadersStoreWGSL[`${name}Shader`], lights);

beforeAll(async () => {
  const rig = await Rig.create({ sky: null });
  const { scene } = rig;
  for (const [name, kind] of Object.entries({ lightBlock: "LightBlock", pbrBlock: "PBRMetallicRoughnessBlock" })) {
    const material = await built(litMaterial(scene, kind));
    sources[`${name}Vertex`] = material._vertexCompilationState.compilationString;
    sources[`${name}Pixel`] = material._fragmentCompilationState.compilationString;
  }
  sources.fogBlockPixel = (await fogBlockMaterial(scene))._fragmentCompilationState.compilationString;
  await drawWarm(rig);
  Rig.closeAll();
});

const STOCK = ["pbr", "openpbr", "default"];
const LIBRARY = ["terrain", "triplanar", "water"];
const UNLIT = ["particles", "gpuRenderParticles", "sprites", "gaussianSplatting"];
const BLOCKS = ["lightBlock", "pbrBlock"];
const pixel = (...names) => names.map((name) => `${name}Pixel`);

/** The shaders in which each site is used. */
const SITES = {
  atDefinitions: pixel(...STOCK),
  beforeLights: pixel("openpbr", "default"),
  beforeFog: pixel(...STOCK),
  atLightColor: pixel("pbr", "default", ...LIBRARY, ...BLOCKS),
  atOpenPbrLightColor: pixel("openpbr"),
  afterReflectivity: pixel("pbr"),
  afterStandardLight: pixel("default", ...LIBRARY, ...BLOCKS),
  afterStandardLights: pixel("default"),
  beforeFragmentMain: pixel(...LIBRARY, ...UNLIT),
  atVertexEnd: UNLIT.map((name) => `${name}Vertex`),
  beforeFinalDiffuse: pixel(...LIBRARY),
  insteadOfFog: pixel(...LIBRARY, ...UNLIT),
  beforeSplatOutput: pixel("gaussianSplatting"),
  afterPbrBlockIrradiance: pixel("pbrBlock"),
  beforePbrBlockComposition: pixel("pbrBlock"),
  beforeComposition: pixel("pbr", "openpbr"),
  beforeOutput: pixel(...STOCK),
  atFragmentEnd: pixel(...LIBRARY, "line", "outline", "greasedLine", "glowMapGeneration"),
  insteadOfFogBlock: pixel("fogBlock"),
};

const editOf = (name) => babylon[name](name.startsWith("insteadOfFog") ? () => OURS : OURS);

test("a shader with no lights, or with no PBR block, is not expected to have their sites", async () => {
  const warnings = await warningsOf(() => {
    const unlit = codeOf("defaultPixel", 0);
    expect(applyEdits(unlit, ["atLightColor", "atOpenPbrLightColor", "afterStandardLight"].map(editOf))).toBe(unlit);
    expect(babylon.litPositionIn(codeOf("lightBlockPixel", 0))).toBeUndefined();
    const lit = codeOf("lightBlockPixel");
    expect(applyEdits(lit, ["beforePbrBlockToneMapping", "afterPbrBlockIrradiance"].map(editOf))).toBe(lit);
  });
  expect(warnings).toEqual([]);
  expect(applyEdits(codeOf("pbrBlockPixel"), [editOf("beforePbrBlockToneMapping")])).toContain(OURS);
});

const missed = new Set();

test.each(Object.entries(SITES))(
  "%s takes in each of its shaders, and warns where it cannot",
  async (name, shaders) => {
    const edit = editOf(name);
    const takesIn = (shader) => applyEdits(codeOf(shader), [edit]).includes(OURS);
    expect(await warningsOf(() => expect(shaders.filter(takesIn)).toEqual(shaders))).toEqual([]);

    // Two edits may share a site, which is missed aloud only once.
    if (missed.has(String(edit.site))) return;
    missed.add(String(edit.site));
    const changed = codeOf(shaders[0]).replaceAll(
      typeof edit.site === "string" ? edit.site : new RegExp(edit.site, "g"),
      "x",
    );
    await expectOneMiss(String(edit.site), () => expect(applyEdits(changed, [edit])).toBe(changed));
  },
);

test("an edit at each light gets that light's index, and one in place of the fog gets the color's name", () => {
  const lit = applyEdits(codeOf("pbrPixel"), [babylon.atLightColor(`ours${babylon.LIGHT_INDEX};`)]);
  expect(lit.match(/ours\d+/g)).toEqual(["ours0", "ours1"]);
  expect(applyEdits(codeOf("particlesPixel"), [babylon.insteadOfFog((color) => `ours(${color})`)])).toContain(
    "ours(baseColor)",
  );
});

test("a lighting block's world position is found, or missed aloud", async () => {
  for (const shader of pixel(...BLOCKS))
    expect(babylon.litPositionIn(codeOf(shader))).toMatch(/^(fragmentInputs|input)\.v_output\d*\.xyz/);
  const changed = codeOf("lightBlockPixel").replaceAll("computePointAndSpot", "compute");
  await expectOneMiss("normalW,([^;]+)\\);/", () => expect(babylon.litPositionIn(changed)).toBeUndefined());
});

test("the cascades are mended, and a miss counts only while Babylon's fault is there", async () => {
  for (const name of BLOCKS) {
    expect(codeOf(`${name}Vertex`)).toContain("uniforms.view*");
    expect(babylon.mendCascades(codeOf(`${name}Vertex`))).not.toContain("uniforms.view*");
  }
  const mendWith = (text) => babylon.mendCascades(codeOf("lightBlockVertex").replaceAll("uniforms.view*", text));
  expect(await warningsOf(() => mendWith("view * "))).toEqual([]);
  await expectOneMiss("worldPos/", () => mendWith("uniforms.view * "));
});
