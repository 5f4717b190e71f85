import { Lerp, SmoothStep } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Point, Tangent, type Figure } from "@welkin/weather";

/**
 * An ellipsoid is scaled to the atmosphere's sphere. For an eye below the first of these altitudes the scale keeps heights
 * true. Above the second it keeps the whole planet's outline true. The two differ by up to 0.3%.
 */
const [TRUE_HEIGHTS_METERS, TRUE_OUTLINE_METERS] = [20_000, 200_000];
/** An eye counts as no deeper than this fraction of the radius. */
const DEEPEST = 0.5;

const rows = [new Vector3(), new Vector3(), new Vector3()] as const;
const AXES = [Vector3.RightReadOnly, Vector3.UpReadOnly, Vector3.LeftHandedForwardReadOnly] as const;

/** The axes east, up and north at one point of the scene. A flat world has the same ones everywhere. */
export class SkySpace {
  readonly inWorld = new Vector3();
  /** That point, as `World.positionToRef` gives it. */
  readonly position = new Vector3();
  /** They turn directions, and know nothing of the scene's units. */
  readonly skyFromScene = Matrix.Identity();
  readonly sceneFromSky = Matrix.Identity();
  /** Negates z in a right-handed scene. In a flat world, both of those are this. */
  readonly flip: Matrix;
  /** The heavens are fixed in a globe's planet space, or else in sky space. */
  readonly skyFromHeavens = Matrix.Identity();
  readonly heavensFromSky = Matrix.Identity();
  /** On a globe. */
  readonly place = new Point().setAll(0);
  readonly tangent = new Tangent();

  constructor(originAltitudeMeters: number, north: number) {
    this.position.y = originAltitudeMeters;
    this.flip = Matrix.Scaling(1, 1, north);
    this.skyFromScene.copyFrom(this.flip);
    this.sceneFromSky.copyFrom(this.flip);
  }

  /** Moves it to a position in the scene, but for `position`'s x and z. */
  standOn(figure: Figure, inWorld: Vector3): void {
    const { east, up, north } = this.tangent.touch(figure.locate(inWorld, this.place), figure);
    const stretch = figure.heightStretchAt(up);
    const height = (this.place.y - TRUE_HEIGHTS_METERS) / (TRUE_OUTLINE_METERS - TRUE_HEIGHTS_METERS);
    const scale = Lerp(1 / stretch, figure.radiusMeters / figure.equatorMeters, SmoothStep(0, 1, height));
    this.inWorld.copyFrom(inWorld);
    this.position.y = Math.max(this.place.y * stretch * scale, -DEEPEST * figure.radiusMeters);

    rows[0].set(east.x, up.x, north.x).scaleInPlace(scale);
    rows[1].set(east.y, up.y, north.y).scaleInPlace(scale);
    rows[2].set(east.z, up.z, north.z).scaleInPlace(scale * figure.stretch);
    Matrix.FromXYZAxesToRef(...rows, this.skyFromHeavens).invertToRef(this.heavensFromSky);
    for (let i = 0; i < 3; i++)
      Vector3.TransformNormalToRef(figure.turnToPlanet(AXES[i]!, rows[i]!), this.skyFromHeavens, rows[i]!);
    Matrix.FromXYZAxesToRef(...rows, this.skyFromScene).invertToRef(this.sceneFromSky);
  }
}
