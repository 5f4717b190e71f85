import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { ObjectRenderer } from "@babylonjs/core/Rendering/objectRenderer.js";
import { isAugmented, objectTasksOf, type PassListener } from "@welkin/babylon";
import type { CameraView } from "../frame/cameraView.ts";
import type { Renderer } from "../frame/renderer.ts";
import type { SceneFrame } from "../frame/sceneFrame.ts";
import { isOverlay, isOverlayTask, leadingCameras } from "./cameras.ts";
import { isReflection, showsWorld, targetOf } from "./targets.ts";

/** One of Babylon's passes, and what the sky adds to it. */
export interface Pass {
  /** Unless the sky draws in the pass, it is found only if a surface asks. */
  view?: CameraView | undefined;
  readonly hasBackdrop: boolean;
  readonly hasStreaks: boolean;
}

const bare = (): Pass => ({ hasBackdrop: false, hasStreaks: false });

/** Gives each of Babylon's passes its view, and draws the sky's own quads into those that show the world. */
export class Passes implements PassListener {
  private readonly open: Pass[] = [];

  constructor(
    private readonly frame: SceneFrame,
    private readonly renderer: Renderer,
  ) {}

  /** There is none while the app draws a mesh by hand. */
  get current(): Pass | undefined {
    return this.open.at(-1);
  }

  /** That of the pass that is being drawn. */
  get view(): CameraView {
    const pass = this.current;
    return pass ? (pass.view ??= this.renderer.renderTarget(false)) : this.renderer.renderTarget(false);
  }

  /** A draw that throws leaves its pass open. */
  reset(): void {
    this.open.length = 0;
  }

  begin(objects: ObjectRenderer | undefined): void {
    const { scene } = this.frame;
    const task = objects && scene.frameGraph && objectTasksOf(scene).find((each) => each.objectRenderer === objects);
    const camera = objects?.activeCamera ?? scene.activeCamera;
    if (task) this.open.push(this.cameraPass(camera ?? task.camera, isOverlayTask(scene, task)));
    else this.open.push(objects ? this.targetPass(objects) : this.cameraPass(camera!, isOverlay(camera!)));
  }

  afterOpaque(): void {
    if (this.current?.hasBackdrop) this.frame.backdrop?.draw();
    // Depth peeling ends in a target that lacks the scene's depth.
    if (this.frame.scene.useOrderIndependentTransparency) this.drawStreaks();
  }

  afterTransparent(): void {
    if (!this.frame.scene.useOrderIndependentTransparency) this.drawStreaks();
  }

  end(): void {
    this.open.pop();
  }

  private drawStreaks(): void {
    if (this.current?.hasStreaks) for (const streaks of this.frame.streaks) streaks.draw(this.view);
  }

  private cameraPass(camera: Camera, addsToAnother: boolean): Pass {
    const { renderer } = this;
    if (addsToAnother && !this.frame.viewChoices.of(camera)?.hasBackdrop)
      return { ...bare(), view: renderer.renderTarget(false) };
    renderer.renderEarly(camera);
    const view = renderer.renderLate();
    return { view, hasBackdrop: this.hasBackdrop(camera), hasStreaks: true };
  }

  private hasBackdrop(camera: Camera | null): boolean {
    return !camera || (this.frame.viewChoices.of(camera)?.hasBackdrop ?? !isAugmented(camera));
  }

  private targetPass(objects: ObjectRenderer): Pass {
    const { scene, viewChoices } = this.frame;
    // Shadow maps, depth maps and effect layers draw with shaders of their own.
    const target = !objects.customRenderFunction && targetOf(scene, objects);
    if (!target) return bare();
    const choice = viewChoices.of(target);
    // A reflection shows the sky even where the camera does not.
    const isWanted = isReflection(target) || this.hasBackdrop(objects.activeCamera ?? scene.activeCamera);
    const hasBackdrop = choice?.hasBackdrop ?? (isWanted && showsWorld(target, objects, leadingCameras(scene)));
    const isSharp = choice?.isSharp ?? (hasBackdrop && !isReflection(target));
    const view =
      hasBackdrop || isSharp || this.renderer.hasTargetView ? this.renderer.renderTarget(isSharp) : undefined;
    return { view, hasBackdrop, hasStreaks: hasBackdrop && !isReflection(target) };
  }
}
