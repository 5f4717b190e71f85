import type { SceneLoader } from "@babylonjs/core/Loading/sceneLoader.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { lease } from "../lease.ts";
import { reportMiss } from "../misses.ts";
import { wrapMethod, type Undo } from "../wrapMember.ts";

export type PreviewShape = "box" | "sphere" | "cylinder" | "plane" | "shaderBall";

const SHAPES: Readonly<Record<string, PreviewShape>> = {
  "roundedCube.glb": "box",
  "previewSphere.glb": "sphere",
  "roundedCylinder.glb": "cylinder",
  "highPolyPlane.glb": "plane",
  "shaderBall.glb": "shaderBall",
};

type Append = Parameters<typeof SceneLoader.AppendAsync>;

/**
 * Has `build` add each shape that the editor's preview would download, until the last caller disposes its result. The
 * class is handed in because importing it has side effects, which would keep it in every bundle.
 */
export function replacePreviewMeshes(
  loader: typeof SceneLoader,
  build: (shape: PreviewShape, scene: Scene) => void,
): Undo {
  const loss = "the editor's preview goes online";
  return lease(loader, () =>
    wrapMethod<Append>(loader, "SceneLoader", "AppendAsync", loss, (proceed, parameters) => {
      const [rootUrl, file, scene] = parameters;
      const isPreview = scene?.getTransformNodeByName("LightParent") && rootUrl.endsWith("babylonjs.com/meshes/");
      if (!scene || !isPreview || typeof file !== "string") return proceed(...parameters);
      const shape = SHAPES[file];
      if (!shape) {
        reportMiss(`a shape that it knows as ${file}`, loss);
        return proceed(...parameters);
      }
      build(shape, scene);
      return Promise.resolve(scene);
    }),
  );
}
