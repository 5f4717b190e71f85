import type { DataBuffer } from "@babylonjs/core/Buffers/dataBuffer.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { WebGPUHardwareTexture } from "@babylonjs/core/Engines/WebGPU/webgpuHardwareTexture.js";
import type { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import { BaseTexture } from "@babylonjs/core/Materials/Textures/baseTexture.js";
import type { InternalTexture } from "@babylonjs/core/Materials/Textures/internalTexture.js";
import { ThinTexture } from "@babylonjs/core/Materials/Textures/thinTexture.js";
import { WebGPUDataBuffer } from "@babylonjs/core/Meshes/WebGPU/webgpuDataBuffer.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Texture } from "@welkin/gpu";
import { demand } from "./misses.ts";

const textures = new WeakMap<GPUTexture, ThinTexture>();
const buffers = new WeakMap<GPUBuffer, DataBuffer>();
const given = new WeakSet<GPUTexture | GPUBuffer>();

/** Whether Babylon's draws may refer to one of our resources. */
export function isGivenToBabylon(resource: GPUTexture | GPUBuffer): boolean {
  return given.has(resource);
}

/** One of our textures as a material binds it: clamped and bilinear. We keep ownership. */
export function asMaterialTexture(engine: WebGPUEngine, texture: Texture): ThinTexture {
  let wrapped = textures.get(texture.handle);
  if (!wrapped) {
    wrapped = new ThinTexture(asInternalTexture(engine, texture));
    wrapped.wrapU = wrapped.wrapV = wrapped.wrapR = Constants.TEXTURE_CLAMP_ADDRESSMODE;
    wrapped.anisotropicFilteringLevel = 1;
    textures.set(texture.handle, wrapped);
  }
  return wrapped;
}

export function asMaterialBuffer(buffer: GPUBuffer): DataBuffer {
  given.add(buffer);
  let wrapped = buffers.get(buffer);
  if (!wrapped) buffers.set(buffer, (wrapped = new WebGPUDataBuffer(buffer, buffer.size)));
  return wrapped;
}

/**
 * A linear cube that Babylon can light a scene with. It shows one of our textures, which we keep ownership of. It is not
 * among the scene's textures.
 */
export class WrappedCube extends BaseTexture {
  /** Without this, a serialized scene would hold its name as that of a file to load. */
  readonly _files = [];

  constructor(scene: Scene, name: string) {
    super(scene);
    demand(this, "BaseTexture", ["_texture"], "the sky cannot light the scene");
    scene.removeTexture(this);
    this.name = name;
    // A node material asks for these, and Babylon would read the cube back to fit them.
    Object.defineProperty(this, "sphericalPolynomial", { get: () => null, set: () => {} });
    this.coordinatesMode = Constants.TEXTURE_CUBIC_MODE;
    this.anisotropicFilteringLevel = 1;
  }

  /** Call again after the cube is resized. */
  show(cube: Texture, irradiance: BaseTexture | null = null): void {
    const internal = asInternalTexture(this.getScene()!.getEngine() as WebGPUEngine, cube);
    internal.isCube = internal.generateMipMaps = true;
    internal.useMipMaps = true;
    internal.samplingMode = Constants.TEXTURE_TRILINEAR_SAMPLINGMODE;
    this._texture = internal;
    this.gammaSpace = false;
    // Without one, Babylon would read the cube back to fit spherical harmonics.
    this.irradianceTexture = irradiance;
    // Babylon multiplies the mip level that it picks for a roughness by this.
    this.lodGenerationScale = 1;
  }

  override serialize(): null {
    return null;
  }

  /** An app disposes the environment that it replaces, or whatever a level's materials hold. This one goes with its sky. */
  override dispose(): void {}

  release(): void {
    this._texture = null;
    super.dispose();
  }
}

function asInternalTexture(engine: WebGPUEngine, texture: Texture): InternalTexture {
  given.add(texture.handle);
  const internal = engine.wrapWebGPUTexture(texture.handle);
  demand(internal, "InternalTexture", ["_hardwareTexture"], "materials cannot read the sky");
  (internal._hardwareTexture as WebGPUHardwareTexture).view = texture.binding;
  internal.is3D = texture.handle.dimension === "3d";
  internal.type = Constants.TEXTURETYPE_HALF_FLOAT;
  internal.format = Constants.TEXTUREFORMAT_RGBA;
  internal.samplingMode = Constants.TEXTURE_BILINEAR_SAMPLINGMODE;
  return internal;
}
