import type { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import type { Color3 } from "@babylonjs/core/Maths/math.color.js";
import type { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Arena, Kernel, ShaderSource } from "@welkin/gpu";
import type { Quality } from "@welkin/settings";
import type { World } from "../frame/world.ts";
import type { Planet } from "../light/planet.ts";
import type { Lookup, LookupData } from "./lookup.ts";
import type { FrameWeather } from "./weather.ts";

/** All that a plugin is given of its sky. */
export interface Frame {
  readonly scene: Scene;
  /** For its limits and features. */
  readonly device: GPUDevice;
  /** What is taken from it is freed with the sky. */
  readonly arena: Arena;
  readonly world: World;
  readonly planet: Planet;
  readonly lights: Lights;
  readonly weather: FrameWeather;
  readonly quality: Quality;
  /** Nothing further off can be seen. */
  readonly viewDistanceMeters: number;
  /** Counts frames. */
  readonly index: number;
  /** Real time since the last frame. It is zero in `settle`, and in a further render within one of the engine's frames. */
  readonly deltaSeconds: number;
  /** Whether the sky changed at a stroke before this frame. */
  readonly isCut: boolean;
  /** Whether this frame is one of `settle`'s, and may take as long as it needs. */
  readonly isSettling: boolean;

  /** Whether any plugin says so of a position in the scene. */
  isIndoors(position: Vector3): boolean;
  /** Has the next frame drop every history. */
  cut(): void;
  /** Says that the sky looks different, so that the tasks with "sky" among their inputs run soon. */
  invalidate(): void;
  /** Compiles compute shaders, which may call the library and the slots. Rejects with the compiler's message. */
  compile<Name extends string>(shaders: Readonly<Record<Name, ShaderSource>>): Promise<Record<Name, Kernel>>;
  /** The scene's uniforms and images of a plugin's lookup. */
  dataOf<Field extends string, Image extends string>(lookup: Lookup<Field, Image>): LookupData<Field, Image>;
}

/** The sun and the moon. Directions point toward them, in sky space. */
export interface Lights {
  /** @internal The scene's light that stands for the sun by day and the moon by night. */
  readonly key: DirectionalLight;
  readonly keyDirection: Vector3;
  readonly sunDirection: Vector3;
  readonly moonDirection: Vector3;
  /** Irradiance above the air, pre-exposed. */
  readonly sunLight: Color3;
  /** Its irradiance above the air, pre-exposed. */
  readonly moonLight: Color3;
  /** What the white balance multiplies white by. The two lights have it already. */
  readonly whiteBalance: Color3;
  /** In radians. Zero while there is no moon. */
  readonly moonAngularRadius: number;
  /** To the equatorial coordinates of J2000: x toward the March equinox, z toward the north celestial pole. */
  readonly starsFromSky: Matrix;
  /** From units of the sun above the air to pre-exposed ones. It runs from 1 by day to a million on a moonless night. */
  readonly preExposure: number;
  /** From pre-exposed units to the scene's. */
  readonly outputScale: number;
  /** Sunlight above the air, in the scene's units, before any exposure. */
  readonly sunIntensity: number;
  /** Whether the exposure is "auto", under which the sky adds what an eye would see. */
  readonly isAutoExposed: boolean;
}
