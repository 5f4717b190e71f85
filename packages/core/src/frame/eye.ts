import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { StructData } from "@welkin/gpu";
import { DEGREE, Point } from "@welkin/weather";
import type { Frame } from "../api/frame.ts";
import { horizonDip } from "../light/planet.ts";
import { positionOf } from "../passes/cameras.ts";
import { SkySpace } from "./skySpace.ts";
import type { FrameField } from "./uniforms.ts";
import type { World } from "./world.ts";

/** The sky behind an orthographic view has this tangent of half its field of view. */
const NOMINAL_HALF_HEIGHT = 0.4;

const place = new Point();
const [worldFromView, turn] = [new Matrix(), new Matrix()];
const [right, up, forward, scratch] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];

/**
 * Where a view is and how its rays fan out. It uses no depth terms of the projection, so reverse, logarithmic and
 * infinite depth all give the same rays.
 */
export class Eye {
  /** In scene units. */
  readonly inWorld = new Vector3();
  /** Meters east of the origin, above sea level, and north of the origin. */
  readonly position = new Vector3();
  /** From `(x, y, 1)` on the screen, which runs from -1 to 1 with y up, to a direction in sky space. */
  readonly skyFromScreen = new Matrix();
  /** The way back. Divide x and y by z. */
  readonly screenFromSky = new Matrix();
  /** @internal */
  readonly worldFromSky = new Matrix();
  /** @internal */
  readonly space: SkySpace;
  /** @internal */
  orthographic = false;
  /** How far a sphere of radius 1 reaches across and up the screen, with some to spare. */
  private slackX = 1;
  private slackY = 1;
  private halfHeight = 1;

  /** @internal */
  constructor(private readonly world: World) {
    this.space = new SkySpace(world.originAltitudeMeters, world.north);
  }

  /** @internal Give the camera if the matrices are its own. Returns false, and changes nothing, if they are not finite. */
  place(view: Matrix, projection: Matrix, width: number, height: number, camera?: Camera): boolean {
    if (!Number.isFinite(view.determinant() + projection.determinant() + view.getTranslationToRef(scratch).x))
      return false;
    const { world } = this;
    view.invertToRef(worldFromView).getTranslationToRef(this.inWorld);
    if (camera && world.isGlobe) this.inWorld.copyFrom(positionOf(camera, this.inWorld));
    const term = projection.asArray();
    this.orthographic = term[11] === 0;
    if (this.orthographic) this.moveToFocusPlane();
    world.enter(this.space, this.inWorld);
    world.directionToRef(Vector3.FromArrayToRef(worldFromView.m, 0, right), right);
    world.directionToRef(Vector3.FromArrayToRef(worldFromView.m, 4, up), up);
    world.directionToRef(Vector3.FromArrayToRef(worldFromView.m, 8, forward), forward).scaleInPlace(world.north);

    right.scaleInPlace(1 / term[0]);
    up.scaleInPlace(1 / term[5]);
    if (this.orthographic) {
      const shrink = NOMINAL_HALF_HEIGHT / up.length();
      right.scaleInPlace(shrink);
      up.scaleInPlace(shrink);
    } else if (Math.abs(term[8]) * width > 2 || Math.abs(term[9]) * height > 2) {
      // An off-center frustum, as in stereo, leans the middle ray. Less than a pixel is TAA's jitter, and following
      // that would only blur the histories.
      right.scaleAndAddToRef(-term[8] * term[11], forward);
      up.scaleAndAddToRef(-term[9] * term[11], forward);
    }
    this.slackX = 1.2 * Math.sqrt(1 + 1 / right.lengthSquared());
    this.slackY = 1.2 * Math.sqrt(1 + 1 / up.lengthSquared());
    this.halfHeight = up.length();
    Matrix.FromXYZAxesToRef(right, up, forward, this.skyFromScreen).invertToRef(this.screenFromSky);
    world.positionToRef(this.inWorld, this.position);
    world.sceneFromSkyToRef(this.inWorld, this.worldFromSky);
    return true;
  }

  /** @internal */
  write(
    uniforms: StructData<FrameField>,
    { scene, planet }: Pick<Frame, "scene" | "planet">,
    heightPixels: number,
  ): void {
    const { metersPerUnit, north } = this.world;
    uniforms
      .setBasis("skyFromScreen", this.skyFromScreen)
      .setBasis("screenFromSky", this.screenFromSky)
      .setVector("eyeInWorld", this.inWorld.subtractToRef(scene.floatingOriginOffset, scratch))
      .setVector("eye", this.position)
      .set("horizon", -Math.sin(horizonDip(planet, Math.max(this.position.y, 1)) * DEGREE))
      .set("skyFromWorldScale", metersPerUnit, metersPerUnit, metersPerUnit * north)
      .set("orthographic", Number(this.orthographic))
      .set("pixelAngle", this.pixelAngle(heightPixels));
    if (!this.world.isGlobe) return;
    const { flip } = this.space;
    uniforms
      .setBasis("skyFromGlobe", flip.multiplyToRef(this.space.skyFromScene, turn))
      .setBasis("globeFromSky", this.space.sceneFromSky.multiplyToRef(flip, turn));
  }

  /** Whether a sphere in sky space may reach into the view. */
  sees(center: Vector3, radius: number): boolean {
    const { x, y, z } = Vector3.TransformNormalToRef(center, this.screenFromSky, scratch);
    return z > -radius && Math.abs(x) - z < radius * this.slackX && Math.abs(y) - z < radius * this.slackY;
  }

  /** Radians across one pixel, in the middle of an image this high. */
  pixelAngle(heightPixels: number): number {
    return (2 * this.halfHeight) / heightPixels;
  }

  /**
   * An orthographic camera's stand-off is arbitrary, so it is not air. The eye goes along the middle ray to where that
   * comes closest to the origin, or meets a globe.
   */
  private moveToFocusPlane(): void {
    const { world, inWorld } = this;
    const heading = Vector3.FromArrayToRef(worldFromView.m, 8, scratch).scaleInPlace(world.north);
    let units = -inWorld.dot(heading);
    if (world.figure) {
      const radius = inWorld.length() - world.figure.locate(inWorld, place).y / world.metersPerUnit;
      units -= Math.sqrt(Math.max(radius ** 2 - inWorld.lengthSquared() + units ** 2, 0));
    }
    heading.scaleAndAddToRef(Math.max(0, units), inWorld);
  }
}
