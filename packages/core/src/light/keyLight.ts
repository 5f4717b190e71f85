import { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import type { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { isFastSnapshot, restartSnapshot } from "@welkin/babylon";
import type { World } from "../frame/world.ts";

const NAME = "welkin sun";
/** A fast snapshot keeps its lights, so it is recorded anew once this one has turned this far. */
const SNAPSHOT_STEP_RADIANS = 0.004;

/** The scene's `DirectionalLight`, which the sky drives and the user may turn. */
export class KeyLight {
  readonly light: DirectionalLight;
  /** What the sky last wrote. Anything else in `light.direction` came from the user. */
  private readonly written = new Vector3();
  private readonly inSnapshot = new Vector3();
  private readonly restore: () => void;

  /** A scene that was saved or exported under a sky comes back with that one's light, and its shadow generator. */
  constructor(
    scene: Scene,
    private readonly world: World,
    given: DirectionalLight | undefined,
  ) {
    const saved = scene.lights.find((light) => light.name === NAME && light.getClassName() === "DirectionalLight");
    const adopted = given ?? (saved as DirectionalLight | undefined);
    const light = (this.light = adopted ?? new DirectionalLight(NAME, Vector3.Zero(), scene));
    this.restore = adopted ? adopt(adopted) : () => light.dispose();
  }

  /** If the user has turned the light, points `sun` at where it now shines from, and says so. */
  readTurn(sun: Vector3): boolean {
    const { direction } = this.light;
    const length = direction.length();
    if (direction.equals(this.written) || !(length > 0 && length < Infinity)) return false;
    this.written.copyFrom(direction);
    this.world.heavensFromScene(direction, sun).scaleInPlace(-1 / length);
    return true;
  }

  /** The direction is in the scene. */
  write(towardLight: Vector3, color: Color3): void {
    const { light } = this;
    this.written.copyFrom(towardLight).negateInPlace();
    light.direction.copyFrom(this.written);
    light.intensity = Math.max(color.r, color.g, color.b);
    // Never black, or the materials that compile meanwhile would have no highlights for good.
    if (light.intensity > 0) color.scaleToRef(1 / light.intensity, light.diffuse);
    else light.diffuse.setAll(1);
    light.specular.copyFrom(light.diffuse);
    if (towardLight.equalsWithEpsilon(this.inSnapshot, SNAPSHOT_STEP_RADIANS)) return;
    this.inSnapshot.copyFrom(towardLight);
    if (isFastSnapshot(light.getEngine())) restartSnapshot(light.getEngine());
  }

  dispose(): void {
    this.restore();
    // The sky can still be saved, and that is no turn of the user's.
    this.written.copyFrom(this.light.direction);
  }
}

/**
 * Takes a light out from under its parent, which a glTF file's always has, so that its direction is the world's and it
 * outlives its level. Returns what puts it all back.
 */
function adopt(light: DirectionalLight): () => void {
  const { intensity, parent } = light;
  const [diffuse, specular] = [light.diffuse.clone(), light.specular.clone()];
  const [direction, position] = [light.direction.clone(), light.position.clone()];
  if (parent) {
    const matrix = parent.computeWorldMatrix(true);
    light.parent = null;
    light.direction = Vector3.TransformNormal(direction, matrix);
    light.position = Vector3.TransformCoordinates(position, matrix);
  }
  return () => {
    Object.assign(light, { intensity, diffuse, specular, direction });
    if (parent && !parent.isDisposed() && !light.isDisposed()) Object.assign(light, { parent, position });
  };
}
