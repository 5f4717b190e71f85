import type { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import { Observable } from "@babylonjs/core/Misc/observable.js";
import { loadPresets, type Presets } from "babylon-welkin";
import { startEngine } from "./engine.ts";
import { letFly } from "./flight.ts";
import { element, messageOf, notify, showState } from "./page.ts";
import { findScene, openScene, poseOf, type SceneSetup, type Stage } from "./scenes/index.ts";
import { dateOf, type View } from "./view.ts";

/** A scene that is open, with what the controls have set in it. */
export interface Session extends Stage {
  readonly setup: SceneSetup;
  readonly view: View;
  presets: Presets;
}

/** Checks the text of a presets file, which may be empty. */
export async function readPresets(text: string): Promise<Presets> {
  const url = URL.createObjectURL(new Blob([text.trim() || "{}"]));
  return loadPresets(url).finally(() => URL.revokeObjectURL(url));
}

export function applyLight({ sky, view: { light }, setup }: Session): void {
  const { elevation, azimuth, latitude, longitude } = light;
  if (light.byClock) return sky.setTime(dateOf(light), { latitude, longitude });
  sky.setSun({ elevation, azimuth });
  sky.setMoon(setup.moon ?? null);
}

export function applyQuality({ sky, view, presets }: Session): void {
  sky.setQuality(presets.quality[view.quality] ?? view.quality);
}

/** The view as it is at this moment. */
export function viewNow({ view, camera, sky }: Session): View {
  const { position, heading, pitch } = poseOf(camera, sky.globe);
  return {
    ...structuredClone(view),
    camera: { position: [...position], heading, pitch },
    timeScale: sky.timeScale,
    moment: { ...sky.weather.save() },
  };
}

/** Owns the engine and the one scene that shows. */
export class Playground {
  /** Notifies when the controls have to be built anew. */
  readonly onChangedObservable = new Observable<Session>();
  session: Session | undefined;
  private engine!: WebGPUEngine;
  /** Builds the model that the user dropped last. */
  private model: SceneSetup["build"];
  private queue = Promise.resolve();

  async start(): Promise<void> {
    this.engine = await startEngine(() => this.session?.scene.render());
  }

  /** Shows a view, once those asked for earlier are done. If it fails, the scene that was open stays. */
  open(view: View, model?: SceneSetup["build"]): Promise<void> {
    return (this.queue = this.queue.then(() =>
      this.replace(view, model ?? this.model).catch((error) => {
        notify(error);
        showState(this.session ? "ready" : "failed", this.session ? "" : messageOf(error));
        if (this.session) this.onChangedObservable.notifyObservers(this.session);
      }),
    ));
  }

  /** Builds the same view on a new engine. */
  private async recover(session: Session): Promise<void> {
    const view = viewNow(session);
    this.session = undefined;
    this.engine.dispose();
    notify("The GPU was reset, so the scene is being built again.");
    await this.start();
    await this.open(view);
  }

  private async replace(view: View, model: SceneSetup["build"]): Promise<void> {
    const base = findScene(view.scene);
    showState("loading", `Building ${base.title}…`);
    const presets = await readPresets(view.presets);
    const setup = {
      ...base,
      camera: { ...base.camera, ...view.camera },
      ...(view.scene === "model" && model && { build: model }),
    };
    const session = { ...(await openScene(this.engine, setup)), setup, view, presets };
    const { scene, sky } = session;
    try {
      applyLight(session);
      applyQuality(session);
      sky.timeScale = view.timeScale;
      if (view.moment) sky.weather.restore(view.moment);
      await scene.whenReadyAsync();
    } catch (error) {
      scene.dispose();
      throw error;
    }

    this.session?.scene.dispose();
    [this.session, this.model] = [session, model];
    sky.onErrorObservable.add(notify);
    sky.onDeviceLostObservable.add(
      () => void this.recover(session).catch((error) => showState("failed", messageOf(error))),
    );
    letFly(session, setup.camera.speed ?? 5);
    element("hint").textContent = setup.hint ?? "";
    element("flight-help").hidden = !!sky.globe;
    this.onChangedObservable.notifyObservers(session);
    await new Promise((resolve) => scene.onAfterRenderObservable.addOnce(resolve));
    showState("ready");
  }
}
