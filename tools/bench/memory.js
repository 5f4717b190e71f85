import { Headless } from "../headless/headless.ts";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { GAME } from "../../playground/src/benchmark/game.ts";
import { openScene } from "../../playground/src/scenes/index.ts";
import { shot } from "../pictures/shot.ts";
import { meterMemory } from "./meters.js";
import { rounded } from "./statistics.js";

/** GPU memory at 1080p and `high`. Nothing is submitted, as only the allocations count. */
export async function benchMemory() {
  const headless = await Headless.create({ width: 1920, height: 1080 });
  const device = headless.engine._device;
  const memory = meterMemory(device);
  device.queue.submit = () => {};
  const prepare = ({ sky, scene }) => sky.fog.addVolume({ node: new TransformNode("mist", scene) });
  const setups = {
    "fair sky": shot("sky"),
    "storm, street lamps and a fog volume": shot("street", { weather: "storm", prepare }),
    "a game's frame": GAME,
  };
  const rows = {};
  for (const [name, setup] of Object.entries(setups)) {
    const { scene } = await openScene(headless.engine, setup);
    await headless.draw(scene, 2);
    rows[name] = { MB: rounded(memory.read().bytes / 1e6) };
    scene.dispose();
  }
  return rows;
}
