// Babylon picks what a pass draws from lists that the app may freeze, mask, replace or empty. The sky's own draws stay out
// of all those lists, and are made from the points of a pass that Babylon announces.

import type { Observable } from "@babylonjs/core/Misc/observable.js";
import type { ObjectRenderer } from "@babylonjs/core/Rendering/objectRenderer.js";
import type { RenderingGroup } from "@babylonjs/core/Rendering/renderingGroup.js";
import type { RenderingGroupInfo } from "@babylonjs/core/Rendering/renderingManager.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { wrapMethod, type Undo } from "./wrapMember.ts";

/** Each is called once in every pass, in this order, even if the pass draws nothing. A pass may lie within another. */
export interface PassListener {
  /** With the renderer of a render target or of a frame graph's task, and with none for a camera's own picture. */
  begin(renderer: ObjectRenderer | undefined): void;
  /** Before the sprites, particles and transparent meshes of the first rendering group that holds anything. */
  afterOpaque(): void;
  /** After those, while the depth is still that group's. */
  afterTransparent(): void;
  end(): void;
}

interface Pass {
  /** What is still to be announced. */
  due: "group" | "afterOpaque" | "afterTransparent" | "nothing";
  group?: RenderingGroup;
  /** The app's own callback on that group. */
  covered?: () => void;
}

/** Tells a listener of every pass in which Babylon draws a scene's objects. */
export class RenderPasses {
  private readonly open: Pass[] = [];
  private readonly observers = new Map<object, { remove(): void }[]>();
  private readonly wrap: Undo;

  constructor(
    scene: Scene,
    private readonly listener: PassListener,
  ) {
    this.observe(scene, scene.onBeforeDrawPhaseObservable, () => this.begin(undefined));
    this.observe(scene, scene.onAfterDrawPhaseObservable, this.end, true);
    this.observe(scene, scene.onBeforeRenderingGroupObservable, this.beginGroup);
    this.observe(scene, scene.onBeforeParticlesRenderingObservable, this.afterOpaque, true);
    this.observe(scene, scene.onAfterRenderingGroupObservable, this.endGroup, true);
    this.observe(scene, scene.onObjectRendererRemovedObservable, (renderer) => this.forget(renderer));
    for (const renderer of scene.objectRenderers) this.watch(renderer);
    // The scene's own observable comes a tick late, by when a target may have been drawn.
    const loss = "render targets that are made later show no sky";
    this.wrap = wrapMethod<[ObjectRenderer]>(scene, "Scene", "addObjectRenderer", loss, (proceed, [renderer]) => {
      this.watch(renderer);
      return proceed(renderer);
    });
  }

  dispose(): void {
    this.wrap.dispose();
    for (const owner of this.observers.keys()) this.forget(owner);
  }

  /** It waits for the first use, so as to come between a target's own observers, which clear it and post-process it. */
  private watch(renderer: ObjectRenderer): void {
    const begin = (): void => this.begin(renderer);
    const first = renderer.onInitRenderingObservable.addOnce(() => {
      this.observe(renderer, renderer.onBeforeRenderingManagerRenderObservable, begin);
      this.observe(renderer, renderer.onAfterRenderingManagerRenderObservable, this.end, true);
      this.observe(renderer, renderer.onFastPathRenderObservable, () => (begin(), this.end()));
    });
    this.observers.set(renderer, [first]);
  }

  private observe<T>(owner: object, observable: Observable<T>, callback: (event: T) => void, isFirst = false): void {
    const observer = observable.add(callback, undefined, isFirst);
    this.observers.set(owner, [...(this.observers.get(owner) ?? []), observer]);
  }

  private forget(owner: object): void {
    for (const observer of this.observers.get(owner) ?? []) observer.remove();
    this.observers.delete(owner);
  }

  private begin(renderer: ObjectRenderer | undefined): void {
    this.open.push({ due: "group" });
    this.listener.begin(renderer);
  }

  private readonly beginGroup = ({ scene, renderingManager, renderingGroupId }: RenderingGroupInfo): void => {
    // A scene has this once it has had sprites.
    const sprites = scene.onBeforeSpritesRenderingObservable as Observable<Scene> | undefined;
    if (sprites && !this.observers.has(sprites)) this.observe(sprites, sprites, this.afterOpaque, true);
    const pass = this.open.at(-1);
    if (pass?.due !== "group") return;
    const group = (pass.group = renderingManager.getRenderingGroup(renderingGroupId));
    pass.due = "afterOpaque";
    pass.covered = Reflect.get(group, "onBeforeTransparentRendering");
    group.onBeforeTransparentRendering = () => {
      this.afterOpaque();
      pass.covered?.call(group);
    };
  };

  private readonly afterOpaque = (): void => {
    const pass = this.open.at(-1);
    if (pass?.due !== "afterOpaque") return;
    pass.due = "afterTransparent";
    if (pass.group) pass.group.onBeforeTransparentRendering = pass.covered!;
    this.listener.afterOpaque();
  };

  private readonly endGroup = (): void => {
    this.afterOpaque();
    const pass = this.open.at(-1);
    if (pass?.due !== "afterTransparent") return;
    pass.due = "nothing";
    this.listener.afterTransparent();
  };

  private readonly end = (): void => {
    const pass = this.open.at(-1);
    if (!pass) return;
    if (pass.due === "group") pass.due = "afterOpaque";
    this.endGroup();
    this.open.pop();
    this.listener.end();
  };
}
