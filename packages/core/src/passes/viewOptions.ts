import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { RenderTargetTexture } from "@babylonjs/core/Materials/Textures/renderTargetTexture.js";
import { amend, checkInScene, flag, group, hasMethods, refusal } from "@welkin/settings";
import * as v from "valibot";

/** How one camera or render target shows the sky, where the usual choice is not the right one. */
export interface ViewOptions {
  /** Whether the sky is drawn behind the meshes. They take its light and fog either way. */
  readonly hasBackdrop?: boolean | undefined;
  /** Whether a mirror or a probe marches clouds for its own pixels, at a camera's cost, and does not read the panorama. */
  readonly isSharp?: boolean | undefined;
}

const schema = group({ hasBackdrop: v.optional(flag), isSharp: v.optional(flag) });

/** What `sky.setView` was given. */
export class ViewChoices {
  private readonly options = new WeakMap<object, ViewOptions>();

  set(view: Camera | RenderTargetTexture, changes: ViewOptions, scene: object): void {
    if (!hasMethods(view, "getProjectionMatrix") && !hasMethods(view, "isReadyForRendering"))
      throw refusal("setView", view, "a camera or a RenderTargetTexture, such as a probe's cubeTexture");
    checkInScene(view, "setView", scene);
    this.options.set(view, amend(schema, this.options.get(view) ?? {}, changes, "view"));
  }

  /** The eyes of a rig take its options. */
  of(view: Camera | RenderTargetTexture): ViewOptions | undefined {
    return this.options.get(view) ?? this.options.get((view as Camera).rigParent!);
  }
}
