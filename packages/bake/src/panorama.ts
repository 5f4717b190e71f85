import { isRecord, refusal } from "@welkin/settings";

/** The key light: the sun by day and the moon by night. It is plain JSON. */
export interface BakedSun {
  /** The way that it shines, in the scene's axes, as a `DirectionalLight` takes it. */
  readonly direction: [number, number, number];
  /** Linear, for a light of intensity 1. The air and the clouds' mean shade are in it. */
  readonly color: [number, number, number];
  /** Where it stands in the sky, in degrees. */
  readonly elevation: number;
  readonly azimuth: number;
}

/** An equirectangular image of the whole sphere, with north in the middle and east to its right. */
export interface Panorama {
  readonly width: number;
  readonly height: number;
  /** Linear radiance in the scene's light units, top row first. */
  readonly rgb: Float32Array;
  readonly sun: BakedSun;
}

/** A panorama as the screen shows it, in which the sun's disc has its true energy. */
export interface BakedPanorama extends Panorama {
  /** The same with no sun, moon or stars, to light a scene together with `sun`. It is at most 2,048 wide. */
  readonly environment: Panorama;
}

/** Throws unless a writer was given a whole panorama, and not a promise of one, say. */
export function checkPanorama(panorama: Panorama): void {
  const isWhole =
    isRecord(panorama) && isRecord(panorama.sun) && panorama.rgb?.length === 3 * panorama.width * panorama.height;
  if (!isWhole) throw refusal("panorama", panorama, "what bakePanorama resolved to, with its size, rgb and sun");
}
