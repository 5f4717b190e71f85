// What the user has in hand. It is no part of a design, and is not undone.
import type { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Look } from "../design/look.ts";
import { openFiles } from "../files.ts";
import type { Playground } from "../playground.ts";
import type { Pose } from "../scenes/index.ts";
import type { Session } from "../session.ts";

export type Tab = "weather" | "clouds" | "places" | "light" | "time" | "fog" | "scene" | "export";

export class Desk {
  /** None folds the panel away. */
  tab: Tab | undefined = "weather";
  layer = 0;
  region = 0;
  cloud = 0;
  volume = 0;
  arrival = { kind: "cut" as "cut" | "fade" | "front", seconds: 20, fromAzimuth: 270 };
  report = "";
  isPainting = false;
  brush = { radiusMeters: 1200, cover: 0.9 };
  /** Where the camera was before it rose to look from above. */
  viewpoint: { readonly pose: Pose; readonly position: Vector3 } | undefined;
  keepsSky = false;
  isEditingPresets = false;
  /** The clock's rate that Play goes back to, and the weather's. */
  paused = { rate: 0, timeScale: 1 };
  bake: { fraction: number; readonly stop: AbortController } | undefined;

  constructor(private readonly playground: Playground) {}

  set(changes: Partial<Desk>): void {
    Object.assign(this, changes);
    this.playground.onChangedObservable.notifyObservers();
  }

  open(files: readonly File[]): void {
    if (files.length === 0) return;
    this.playground.act(async () => {
      this.playground.record();
      if ((await openFiles(this.playground, files, this.layer)) === "presets") this.isEditingPresets = true;
    });
  }
}

export interface Studio {
  readonly playground: Playground;
  readonly desk: Desk;
  readonly session: Session;
  readonly sky: Session["sky"];
  readonly look: Look;
  readonly act: Playground["act"];
}

export const StudioContext = createContext<Studio | undefined>(undefined);

/** For components that show only while a scene is open. */
export const useStudio = (): Studio => useContext(StudioContext)!;
