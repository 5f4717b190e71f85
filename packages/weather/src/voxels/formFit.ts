import { formReach, formRoom, LAYER_TERMS_MEMBERS, type FormTerms, type LayerTerms } from "../field/field.generated.ts";
import { max, min, Point, saturate, sqrt } from "../math.ts";
import type { Vector } from "../space.ts";
import type { VoxelCloud } from "./voxelClouds.ts";

/** A form has cumulus's billows in full from this erosion on, and none at 0. It is cumulus's own. */
export const FORM_EROSION = 0.7;
/** Where there is room for turrets as well, they take this fraction of it. Tuned by eye. */
const TURRET_ROOM = 0.7;

const cumulus = (): { -readonly [Key in keyof LayerTerms]: LayerTerms[Key] } => {
  const zeros = Object.entries(LAYER_TERMS_MEMBERS).map(([name, type]) => [
    name,
    type === "f32" ? 0 : new Point().setAll(0),
  ]);
  return { ...(Object.fromEntries(zeros) as LayerTerms), scale: 1, heaped: 1, variation: 1 };
};

/** Fits cumulus's billows to a form at its present size, for the shaders and the queries alike. */
export class FormFit implements FormTerms {
  /** The layer whose billows it has. The shaders' `formLayer` is the same. */
  readonly layer = cumulus();
  /** The field's lengths for each meter. It is over 1 where billows of their own size would break a small form up. */
  scale = NaN;
  /** In the field's lengths: the cube's sides, the room around the form, and how much of that the billows can fill. */
  readonly sides = new Point();
  room = NaN;
  reach = NaN;
  /** How far a point moves in the cube as it goes up by one of those. */
  readonly up = new Point();
  /** The grid's own. */
  peak = NaN;
  /** From 0 for the form as it was given, to 1 for billows in full. */
  billowing = NaN;

  /** `m` is the cloud's `localFromWorld`, from meters along any axes, and `up` is along those. */
  fit({ voxels: { size, room, peak }, erosion }: VoxelCloud, m: ArrayLike<number>, up: Vector): this {
    const { layer, sides } = this;
    sides.x = 1 / sqrt(m[0]! ** 2 + m[4]! ** 2 + m[8]! ** 2);
    sides.y = 1 / sqrt(m[1]! ** 2 + m[5]! ** 2 + m[9]! ** 2);
    sides.z = 1 / sqrt(m[2]! ** 2 + m[6]! ** 2 + m[10]! ** 2);
    const roomMeters = room * min(sides.x / size[0], sides.y / size[1], sides.z / size[2]);

    layer.erosion = layer.towering = 1;
    const ofTowers = formRoom(layer);
    layer.towering = 0;
    const ofHeaps = formRoom(layer);
    const scale = (this.scale = max(ofHeaps / roomMeters, 1));
    layer.towering = saturate((TURRET_ROOM * roomMeters - ofHeaps) / (ofTowers - ofHeaps));
    layer.erosion = erosion;

    sides.x *= scale;
    sides.y *= scale;
    sides.z *= scale;
    this.up.x = (up.x * m[0]! + up.y * m[4]! + up.z * m[8]!) / scale;
    this.up.y = (up.x * m[1]! + up.y * m[5]! + up.z * m[9]!) / scale;
    this.up.z = (up.x * m[2]! + up.y * m[6]! + up.z * m[10]!) / scale;
    this.room = scale * roomMeters;
    this.peak = peak;
    this.billowing = min(erosion / FORM_EROSION, 1);
    this.reach = formReach(layer);
    return this;
  }
}
