import "../index.html";
import "../style.css";

import { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import { createControls } from "./controls.ts";
import { letFly } from "./flight.ts";
import { findScene, openScene, type Stage } from "./scenes/index.ts";

function show(state: "loading" | "ready" | "failed", message = ""): void {
  document.body.dataset["state"] = state;
  (document.getElementById("status") as HTMLElement).textContent = message;
}

function fail(error: unknown): void {
  show("failed", error instanceof Error ? error.message : String(error));
}

async function start(): Promise<void> {
  if (!(await WebGPUEngine.IsSupportedAsync)) {
    throw new Error(
      "This page needs WebGPU, which this browser does not offer. Try a current Chrome, Edge, Safari or Firefox.",
    );
  }
  const engine = new WebGPUEngine(document.getElementById("view") as HTMLCanvasElement, { antialias: true });
  await engine.initAsync();
  window.addEventListener("resize", () => engine.resize());
  let stage: Stage | undefined;

  const open = async (name: string): Promise<void> => {
    const setup = findScene(name);
    show("loading", `Building ${setup.title}…`);
    stage?.scene.dispose();
    stage = undefined;
    const opened = await openScene(engine, setup);
    opened.sky.onErrorObservable.add(fail);
    letFly(opened, setup.camera.speed ?? 5);
    await opened.scene.whenReadyAsync();
    const pane = createControls(opened, name, setup, (next) => void open(next).catch(fail));
    opened.scene.onDisposeObservable.add(() => setTimeout(() => pane.dispose()));
    opened.scene.onAfterRenderObservable.addOnce(() => show("ready"));
    history.replaceState(null, "", `?scene=${name}`);
    stage = opened;
  };

  // A slow GPU would otherwise fall ever further behind the frames that the browser asks for.
  let framesInFlight = 0;
  engine.runRenderLoop(() => {
    if (!stage || framesInFlight >= 3) return;
    stage.scene.render();
    framesInFlight++;
    engine.onEndFrameObservable.addOnce(
      () => void engine._device.queue.onSubmittedWorkDone().then(() => framesInFlight--),
    );
  });
  await open(new URLSearchParams(location.search).get("scene") ?? "mountains");
}

start().catch(fail);
