// Draws scenes that between them use every shader, and lists each pipeline's SPIR-V files in the folder that it is given.
import { Headless } from "../../headless/headless.ts";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withoutSky } from "../../../playground/src/benchmark/withoutSky.ts";
import { runTool } from "../../runTool.ts";
import { addShadowGenerator, addVoxelCloud } from "../additions.js";
import { addHills } from "../hillsMesh.js";
import { addRegions } from "../layers.js";
import { nameShaders } from "../meters.js";
import { stackPlanes } from "../planes.js";
import { open } from "../scenes.js";

const [folder] = process.argv.slice(2);
const DUMPED = process.env.MESA_SPIRV_DUMP_PATH;
/** Enough for a pass that waits its turn, or for a variant that compiles in the background. */
const FRAMES = 8;

const SCENES = [
  ["sky", { prepare: addVoxelCloud }],
  ["sky", { prepare: (stage) => addShadowGenerator(stage, addHills(stage.scene)) }],
  ["sky", { prepare: (stage) => addShadowGenerator(stage, addHills(stage.scene)), camera: { position: [0, 4000, 0] } }],
  ["sky", { weather: "storm" }],
  ["sky", { weather: "storm", prepare: addVoxelCloud }],
  ["sky", { prepare: addRegions }],
  ["sky", { prepare: (stage) => [addRegions, addVoxelCloud].forEach((add) => add(stage)) }],
  ["orbit"],
  ["globe"],
  ["street"],
  ["campfire"],
];

/** Names each file by its contents, so that a shader which comes again is known. */
function collectDumped() {
  return readdirSync(DUMPED).map((name) => {
    const dumped = join(DUMPED, name);
    const kept = join(folder, `${createHash("sha1").update(readFileSync(dumped)).digest("hex")}.spv`);
    renameSync(dumped, kept);
    return kept;
  });
}

/** Makes every pipeline synchronously, so that the files which appear meanwhile are its own. */
function watchPipelines(device, onPipeline) {
  // The engine has made some of its own.
  collectDumped();
  for (const method of ["createComputePipeline", "createRenderPipeline"]) {
    const create = device[method].bind(device);
    device[method] = (descriptor) => {
      const pipeline = create(descriptor);
      onPipeline(descriptor, collectDumped().sort());
      return pipeline;
    };
    device[`${method}Async`] = async (descriptor) => device[method](descriptor);
  }
}

await runTool(async () => {
  const headless = await Headless.create({ width: 64, height: 36 });
  const describe = nameShaders(headless.engine._device);
  const pipelines = new Map();
  /** Set while the plain material alone is new. Other materials of Babylon's are left out. */
  let material;

  const nameOf = ({ label, compute, fragment }) => {
    const shader = compute ? label : describe(fragment?.module).label;
    if (!shader?.startsWith("welkin ")) return shader === "pbr" && material;
    const constants = Object.entries((compute ?? fragment).constants ?? {});
    const flags = constants.filter(([, value]) => value).map(([flag]) => flag);
    return [shader.replace("welkin ", ""), ...(compute ? [] : ["(fragment)"]), ...flags].join(" ");
  };
  watchPipelines(headless.engine._device, (descriptor, files) => {
    const name = nameOf(descriptor);
    if (!name || files.length === 0 || pipelines.has(String(files))) return;
    const namesakes = [...pipelines.values()].filter(({ base }) => base === name).length;
    pipelines.set(String(files), { base: name, name: namesakes > 0 ? `${name} #${namesakes + 1}` : name, files });
  });
  const draw = async ({ scene }) => {
    await headless.ready(scene);
    await headless.draw(scene, FRAMES);
  };

  const ours = await open(headless, "sky");
  await ours.sky.settle();
  const bare = withoutSky(ours);
  for (const [name, stage] of Object.entries({ "PBR (fragment)": ours, "PBR with no sky (fragment)": bare })) {
    material = name;
    stackPlanes(stage, 10, 1);
    await draw(stage);
  }
  material = undefined;
  bare.dispose();
  ours.scene.dispose();

  for (const [name, changes] of SCENES) {
    const stage = await open(headless, name, changes);
    await draw(stage);
    stage.scene.dispose();
  }
  writeFileSync(join(folder, "pipelines.json"), JSON.stringify([...pipelines.values()]));
});
