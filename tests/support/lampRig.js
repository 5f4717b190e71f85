import { even, fogRig } from "./fogRig.js";

import { Constants } from "@babylonjs/core/Engines/constants.js";
import { SpotLight } from "@babylonjs/core/Lights/spotLight.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import { Texture } from "@babylonjs/core/Materials/Textures/texture.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { ToHalfFloat } from "@babylonjs/core/Misc/textureTools.js";

export const EXTINCTION = 0.02;

/** Even haze by night, with the eye at (0, 100, 0). */
export const night = (options) => fogRig({ night: true, fog: { ...even(EXTINCTION), reachMeters: 60 }, ...options });

/** A spot light that is added to the fog. `angle` is the whole cone's, in radians. */
export function addSpot(rig, position, direction, angle, properties) {
  const spot = new SpotLight(
    "spot",
    new Vector3(...position),
    new Vector3(...direction).normalize(),
    angle,
    1,
    rig.scene,
  );
  rig.sky.fog.addLight(Object.assign(spot, { intensity: 30 }, properties));
  return spot;
}

/** A square texture of these colors, row by row, from 0 to 255. */
export function cookieOf(scene, colors, samplingMode = Texture.NEAREST_SAMPLINGMODE) {
  const side = Math.sqrt(colors.length);
  return RawTexture.CreateRGBATexture(texelsOf(colors), side, side, scene, false, false, samplingMode);
}

export const texelsOf = (colors) => Uint8Array.from(colors.flatMap((color) => [...color, 255]));

/** On WebGPU, Babylon keeps only this many degrees of an IES file, and stretches them over the half turn. */
export const LOADED_WIDTH = 128;

/** A profile as Babylon loads it, but in half floats. Babylon cannot light a surface by a loaded profile unless the device filters 32-bit ones. */
export function iesProfileOf(scene, intensityAt, width = 180) {
  const intensities = Array.from({ length: width }, (_, degrees) => intensityAt(degrees));
  const texels = Uint16Array.from(intensities, (intensity) => ToHalfFloat(intensity / Math.max(...intensities)));
  return RawTexture.CreateRTexture(
    texels,
    width,
    1,
    scene,
    false,
    false,
    Texture.BILINEAR_SAMPLINGMODE,
    Constants.TEXTURETYPE_HALF_FLOAT,
  );
}

/** Loads an IES file that has this intensity at each whole degree from the axis. */
export async function loadIesProfile(scene, intensityAt) {
  const degrees = Array.from({ length: 181 }, (_, i) => i);
  const lines = ["IESNA:LM-63-2002", "TILT=NONE", "1 1000 1 181 1 1 2 0 0 0", "1 1 100"];
  const buffer = new TextEncoder().encode(
    [...lines, degrees.join(" "), "0", degrees.map(intensityAt).join(" "), ""].join("\n"),
  );
  let texture;
  await new Promise((onLoad, onError) => {
    texture = new Texture(`data:${scene.getUniqueId()}.ies`, scene, {
      buffer,
      noMipmap: true,
      forcedExtension: ".ies",
      onLoad,
      onError,
    });
  });
  return texture;
}
