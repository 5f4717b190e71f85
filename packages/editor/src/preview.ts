// The editor's preview has an engine and a scene of its own.

import type { ArcRotateCamera } from "@babylonjs/core/Cameras/arcRotateCamera.js";
import { SceneLoader } from "@babylonjs/core/Loading/sceneLoader.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { CreateCylinder } from "@babylonjs/core/Meshes/Builders/cylinderBuilder.js";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { CreateSphere } from "@babylonjs/core/Meshes/Builders/sphereBuilder.js";
import { CreateTorusKnot } from "@babylonjs/core/Meshes/Builders/torusKnotBuilder.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { replacePreviewMeshes, type EditorState, type PreviewShape, type Undo } from "@welkin/babylon";
import type { Sky } from "@welkin/core";

export type MakeSky = (scene: Scene) => Promise<Sky>;

/** Stand-ins for the meshes that the editor would download. */
const SHAPES: Readonly<Record<PreviewShape, (scene: Scene) => Mesh>> = {
  box: (scene) => CreateBox("box", {}, scene),
  sphere: (scene) => CreateSphere("sphere", {}, scene),
  cylinder: (scene) => CreateCylinder("cylinder", {}, scene),
  plane: (scene) => CreateGround("plane", { subdivisions: 64 }, scene),
  shaderBall: (scene) => CreateTorusKnot("knot", { radialSegments: 128 }, scene),
};

/** Any type of environment but the two that the editor loads. */
const NO_ENVIRONMENT = -1;

export function keepPreviewOffline(state: EditorState): Undo {
  state.envType = NO_ENVIRONMENT;
  return replacePreviewMeshes(SceneLoader, (shape, scene) => {
    SHAPES[shape](scene).parent = new Mesh("__root__", scene);
  });
}

/** The editor clears its scene, lights first, whenever the shape changes. The sky goes with its sun, and is made anew. */
export function keepSkyInPreview(state: EditorState, makeSky: MakeSky): void {
  // The preview gets a new scene when it moves to a window of its own, and another when it comes back.
  const withSky = new WeakSet<Scene>();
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
