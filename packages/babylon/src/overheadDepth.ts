import { Camera } from "@babylonjs/core/Cameras/camera.js";
import { TargetCamera } from "@babylonjs/core/Cameras/targetCamera.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { RenderTargetTexture } from "@babylonjs/core/Materials/Textures/renderTargetTexture.pure.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import { DepthRenderer } from "@babylonjs/core/Rendering/depthRenderer.pure.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Arena } from "@welkin/gpu";
import { BackgroundPipelines } from "./backgroundPipelines.ts";
import { DepthMap } from "./depthMap.ts";
import type { EngineAdapter } from "./engineAdapter.ts";
import { has } from "./misses.ts";
import { restartSnapshot } from "./snapshot.ts";

const view = new Matrix();

/** A box that is seen from above, in scene units. */
export interface OverheadBox {
  readonly center: Vector3;
  /** Along the scene's axes, each of length 1. */
  readonly east: Vector3;
  readonly up: Vector3;
  readonly north: Vector3;
  width: number;
  height: number;
}

/**
 * The scene's depth from straight above, with east along u and north along v. Its user imports `depthRenderer.js` and
 * `renderTargetTexture.js` for their side effects: this package ships as one file, so here every sky would carry them.
 */
export class OverheadDepth {
  readonly map: DepthMap;
  /** What it draws. */
  meshes: AbstractMesh[] = [];
  private readonly camera: TargetCamera;
  private readonly target: RenderTargetTexture;
  private readonly pipelines: BackgroundPipelines;
  private side = 0;
  /** Those that have been drawn, and so have their pipelines. */
  private readonly warm = new WeakSet<AbstractMesh>();

  constructor(
    private readonly scene: Scene,
    arena: Arena,
  ) {
    // It stays out of the scene, which would otherwise adopt it when it has no other camera.
    const { activeCamera } = scene;
    const camera = (this.camera = arena.own(new TargetCamera("welkin overhead", Vector3.Zero(), scene, false)));
    scene.removeCamera(camera);
    scene.activeCamera = activeCamera;
    Object.assign(camera, { mode: Camera.ORTHOGRAPHIC_CAMERA, minZ: 0, layerMask: 0xffffffff });
    if (has(camera, "Camera", "_getViewMatrix", "roofs do not keep rain and snow off"))
      camera._getViewMatrix = () => view;

    const options = { generateMipMaps: false, format: Constants.TEXTUREFORMAT_R };
    this.target = arena.own(new RenderTargetTexture("welkin overhead", 1, scene, options));
    // Among the scene's textures, it would go when the app clears a level.
    scene.removeTexture(this.target);
    const renderer = new DepthRenderer(scene, undefined, camera, true, undefined, false, undefined, this.target);
    // Glass keeps the rain off too.
    renderer.forceDepthWriteTransparentMeshes = true;
    // Babylon watches `renderList`, and would mark every mesh dirty whenever it is refilled.
    this.target.getCustomRenderList = () => this.meshes;
    this.map = new DepthMap(arena);
    this.pipelines = new BackgroundPipelines(arena.gpu as EngineAdapter);
  }

  get isWarm(): boolean {
    return this.meshes.every((mesh) => this.warm.has(mesh));
  }

  /** Whether every mesh can be drawn. It starts compiling for those that cannot. */
  isReady(): boolean {
    return this.target.isReadyForRendering();
  }

  /** Whether every mesh has its pipeline. Only a draw starts one compiling, so this may spoil the map. */
  hasPipelines(): boolean {
    const box = {
      center: Vector3.Zero(),
      east: Vector3.Right(),
      up: Vector3.Up(),
      north: Vector3.Forward(this.scene.useRightHandedSystem),
      width: 1,
      height: 1,
    };
    return this.isWarm || this.draw(box, Math.max(this.side, 1));
  }

  /** Call between frames. Returns whether every mesh was drawn, which takes its pipeline. */
  draw({ center, east, up, north, width, height }: OverheadBox, side: number): boolean {
    const { camera, target } = this;
    // A right-handed camera looks down its negative z.
    const depth = up.scale(this.scene.useRightHandedSystem ? 1 : -1);
    // A snapshot has no place for a render pass that runs only in some frames.
    restartSnapshot(this.scene.getEngine());
    this.resize(side);
    const position = up.scaleAndAddToRef(height / 2, camera.position.copyFrom(center));
    Matrix.FromXYZAxesToRef(east, north, depth, view).transposeToRef(view);
    view.setTranslationFromFloats(-east.dot(position), -north.dot(position), -depth.dot(position));
    camera.orthoLeft = camera.orthoBottom = -width / 2;
    camera.orthoRight = camera.orthoTop = width / 2;
    camera.maxZ = height;
    camera.getViewMatrix(true);
    this.scene.incrementRenderId();
    const isWhole = this.pipelines.draw(() => target.render());
    this.map.show(target);
    if (isWhole) for (const mesh of this.meshes) this.warm.add(mesh);
    return isWhole;
  }

  /** Gives the memory back. */
  release(): void {
    if (this.side > 1) this.resize(1);
    this.meshes = [];
  }

  private resize(side: number): void {
    if (side === this.side) return;
    this.side = side;
    this.target.resize(side);
    this.target.createDepthStencilTexture(0, false, false, 1, Constants.TEXTUREFORMAT_DEPTH32_FLOAT);
    this.map.show(this.target);
  }
}
