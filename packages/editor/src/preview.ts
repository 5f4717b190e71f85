// The editor's preview has an engine and a scene of its own.

import type { ArcRotateCamera } from "@babylonjs/core/Cameras/arcRotateCamera.js";
import { SceneLoader } from "@babylonjs/core/Loading/sceneLoader.js";
import type { Material } from "@babylonjs/core/Materials/material.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { CreateCylinder } from "@babylonjs/core/Meshes/Builders/cylinderBuilder.js";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { CreateSphere } from "@babylonjs/core/Meshes/Builders/sphereBuilder.js";
import { CreateTorusKnot } from "@babylonjs/core/Meshes/Builders/torusKnotBuilder.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Observable } from "@babylonjs/core/Misc/observable.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Sky } from "@welkin/core";

/** As much of the editor's `GlobalState` as is used here. */
export interface EditorState {
  readonly hostElement: HTMLElement;
  readonly hostWindow: Window;
  envType: number;
  /** What its "Engine" list shows: 1 for WebGPU. The public setter reloads the page. */
  _engine: number;
  hemisphericLight: boolean;
  readonly onPreviewUpdatedObservable: Observable<Material>;
  /** Has the editor let go of its preview and its history. */
  readonly onPopupClosedObservable: Observable<void>;
  /** It is there once the editor is drawn. */
  readonly _previewManager?: object;
}

export type MakeSky = (scene: Scene) => Promise<Sky>;

/** Stand-ins for the meshes that the editor would download. */
const SHAPES: Readonly<Record<string, (scene: Scene) => Mesh>> = {
  "roundedCube.glb": (scene) => CreateBox("box", {}, scene),
  "previewSphere.glb": (scene) => CreateSphere("sphere", {}, scene),
  "roundedCylinder.glb": (scene) => CreateCylinder("cylinder", {}, scene),
  "highPolyPlane.glb": (scene) => CreateGround("plane", { subdivisions: 64 }, scene),
  "shaderBall.glb": (scene) => CreateTorusKnot("knot", { radialSegments: 128 }, scene),
};

/** Any type of environment but the two that the editor loads. */
const NO_ENVIRONMENT = -1;

let isHooked = false;

export function keepPreviewOffline(state: EditorState): void {
  state.envType = NO_ENVIRONMENT;
  if (isHooked) return;
  isHooked = true;
  const append = SceneLoader.AppendAsync.bind(SceneLoader);
  SceneLoader.AppendAsync = (rootUrl, file, scene, ...rest) => {
    const isPreview = scene?.getTransformNodeByName("LightParent") && rootUrl.endsWith("babylonjs.com/meshes/");
    const shape = isPreview && typeof file === "string" ? SHAPES[file] : undefined;
    if (!scene || !shape) return append(rootUrl, file, scene, ...rest);
    shape(scene).parent = new Mesh("__root__", scene);
    return Promise.resolve(scene);
  };
}

/** The editor clears its scene, lights first, whenever the shape changes. The sky goes with its sun, and is made anew. */
export function keepSkyInPreview(state: EditorState, makeSky: MakeSky): void {
  // The preview gets a new scene when it moves to a window of its own, and another when it comes back.
  const withSky = new WeakSet<Scene>();
  state._engine = 1;
  state.hemisphericLight = false;
  state.onPreviewUpdatedObservable.add((material) => {
    const scene = material.getScene();
    if (withSky.has(scene)) return;
    withSky.add(scene);
    // The editor looks down on its shape, where there is no sky to see.
    (scene.activeCamera as ArcRotateCamera).beta = 1.45;
    makeSky(scene).then(
      (sky) => {
        sky.sun.onDisposeObservable.addOnce(() => {
          withSky.delete(scene);
          sky.dispose();
        });
      },
      (error) => {
        if (!scene.isDisposed) throw error;
      },
    );
  });
}
