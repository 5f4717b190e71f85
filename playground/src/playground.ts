import type { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import { Observable } from "@babylonjs/core/Misc/observable.js";
import { messageOf } from "./browser.ts";
import type { Design } from "./design/design.ts";
import { History } from "./design/history.ts";
import { isSameChoice, type Look } from "./design/look.ts";
import { keepAsLatest, keepDesign, latestWork } from "./design/storage.ts";
import { Editors, type EditorChoice } from "./editors.ts";
import { countCompiles, startEngine, type Compiling } from "./engine.ts";
import { letFly } from "./flight.ts";
import { NO_PRESETS, readPresets } from "./presets.ts";
import { findScene, setPose } from "./scenes/index.ts";
import { applyDesign, hasSameScene, openSession, readDesign, type Opening, type Session } from "./session.ts";

export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  /** A button beside it. */
  readonly offer?: { readonly label: string; readonly action: () => unknown };
}

/** Owns the engine and the one scene that shows. That scene is the state: all else is read from it. */
export class Playground {
  readonly onChangedObservable = new Observable<void>();
  readonly history = new History();
  readonly editors = new Editors();
  engine!: WebGPUEngine;
  compiling: Compiling = { asked: 0, done: 0 };
  session: Session | undefined;
  /** As it was last read. There is one while there is a session. */
  design!: Design;
  /** The last of the user's presets that had no error. */
  presets = NO_PRESETS;
  /** What it is busy with. */
  task: string | undefined = "Starting the GPU";
  notice: Notice | undefined;
  private presetsText = "";
  private queue = Promise.resolve();

  get look(): Look {
    return this.design.sky as Look;
  }

  async start(): Promise<void> {
    this.engine = await startEngine(() => this.session?.scene.render());
    this.compiling = countCompiles(this.engine, () => this.onChangedObservable.notifyObservers());
  }

  refresh(): void {
    if (this.session) this.design = readDesign(this.session, this.presetsText);
    this.onChangedObservable.notifyObservers();
  }

  /** Makes a step of whatever has changed, and keeps the design. With `joinsLast`, it is more of the last step. */
  record(joinsLast = false): boolean {
    if (!this.session || this.task) return false;
    this.refresh();
    const isChanged = this.history.record(this.design, joinsLast);
    if (isChanged) this.keep();
    return isChanged;
  }

  /** Runs what the user asked for, and says so if it is refused. It ends any earlier notice. */
  readonly act = (action: () => unknown): void => {
    this.notice = undefined;
    try {
      const result = action();
      if (result instanceof Promise) result.then(() => this.refresh(), this.fail);
    } catch (error) {
      this.fail(error);
    }
    this.refresh();
  };

  readonly fail = (error: unknown): void => this.say(messageOf(error), { isError: true });

  say(text: string, kind: Omit<Notice, "text"> = {}): void {
    this.notice = { text, ...kind };
    this.onChangedObservable.notifyObservers();
  }

  /** The text is kept as it is. What it defines joins the lists once it has no error. */
  async setPresets(text: string): Promise<void> {
    this.presetsText = text;
    const presets = await readPresets(text).catch(() => this.presets);
    if (text === this.presetsText) this.presets = presets;
  }

  /** Shows a design as one step. Back then leads to the one before, unless the browser has moved already. */
  open(opening: Opening | (() => Opening), isFromAddress = false): Promise<void> {
    return this.inTurn(async () => {
      const hadSession = this.session !== undefined;
      if (!isFromAddress) this.record();
      if (!isFromAddress && hadSession) keepDesign(this.design);
      await this.replace(typeof opening === "function" ? opening() : opening);
      keepDesign(this.design, hadSession && !isFromAddress ? "pushState" : "replaceState");
      this.record();
    });
  }

  step(direction: "undo" | "redo"): Promise<void> {
    return this.inTurn(async () => {
      this.record();
      const design = this.history.step(direction);
      if (!design) return;
      if (hasSameScene(design, this.design)) {
        // A restore would also turn the clouds back.
        const hasSameSky = isSameChoice(design.sky as Look, this.look);
        applyDesign(this.session!, hasSameSky ? { ...design, sky: undefined } : design);
        void this.setPresets(design.presets);
      } else await this.replace({ design });
      this.refresh();
      this.history.follow(this.design);
      this.keep();
    });
  }

  /** With no choice, it closes the editor that is open. */
  showEditor(choice?: EditorChoice): Promise<void> {
    return this.inTurn(async () => {
      if (!choice) return this.editors.close();
      await this.during("Opening the editor", () => this.editors.show(this.session!, choice, () => this.refresh()));
    });
  }

  /** Takes up the steps that led to the design that is open, if it is the one that was changed last. */
  async resumeHistory(): Promise<void> {
    const latest = await latestWork();
    if (latest) this.history.resume(latest.design, latest.steps);
    this.refresh();
  }

  resetView(): void {
    const { camera, sky, home } = this.session!;
    setPose(camera, sky.globe, home);
  }

  private keep(): void {
    keepDesign(this.design);
    keepAsLatest(this.design, this.history.steps).catch(this.fail);
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const turn = this.queue.then(work).finally(() => this.refresh());
    this.queue = turn.catch(() => {});
    return turn;
  }

  private async during(task: string, work: () => Promise<void>): Promise<void> {
    this.task = task;
    this.onChangedObservable.notifyObservers();
    await work().finally(() => (this.task = undefined));
  }

  /** If it fails, the scene that was open stays. An editor follows to the new one. */
  private replace(opening: Opening): Promise<void> {
    return this.during(`Building ${findScene(opening.design.scene).title}`, async () => {
      const { editors } = this;
      const { shown } = editors;
      // An open Inspector would have the glTF loader fetch a validator.
      await editors.close();
      try {
        const session = await openSession(this.engine, opening);
        this.session?.scene.dispose();
        this.adopt(session);
        await this.setPresets(opening.design.presets);
        await new Promise((resolve) => session.scene.onAfterRenderObservable.addOnce(resolve));
        this.refresh();
      } finally {
        if (shown && this.session) await editors.show(this.session, shown, () => this.refresh());
      }
    });
  }

  private adopt(session: Session): void {
    const { sky } = (this.session = session);
    this.design = readDesign(session, session.first.presets);
    sky.onErrorObservable.add(this.fail);
    sky.onDeviceLostObservable.add(() => void this.recover().catch(this.fail));
    letFly(session, this.editors.takes);
  }

  /** Builds the same design on a new engine. */
  private recover(): Promise<void> {
    this.refresh();
    this.session = undefined;
    this.task = "Starting the GPU";
    this.say("The GPU was reset, so the scene is being built again.", { isError: true });
    // Work that waits for the lost device never ends.
    this.queue = Promise.resolve();
    return this.inTurn(async () => {
      await this.editors.close();
      this.engine.dispose();
      await this.start();
      await this.replace({ design: this.design });
      this.history.follow(this.design);
    });
  }
}
