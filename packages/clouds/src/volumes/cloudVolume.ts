import { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import type { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { check, checkInScene, group, Handle, isArrayLike, isRecord, transformNode } from "@welkin/settings";
import { SettingsError, type Roster, type Schema } from "@welkin/settings";
import { FORM_EROSION, MOST_VOXEL_CLOUDS, packVoxels, voxelFields, type Vector, type Voxels } from "@welkin/weather";
import * as v from "valibot";
import { bakeForm, stretchOf } from "./bake/form.ts";
import { formOfShapes, shapesSchema } from "./bake/shapes.ts";
import { formOfTriangles } from "./bake/solid.ts";
import { trianglesOf } from "./bake/triangles.ts";

export interface CloudVolumeOptions {
  readonly node: TransformNode;
  /** Voxels along x, y and z, up to 256 each. */
  readonly size: readonly [number, number, number];
  /** One value from 0 up for each voxel, with x running fastest. It is copied. */
  readonly density: ArrayLike<number>;
  /** Where the density is 1. 0.05 unless given. */
  readonly extinctionPerMeter?: number;
  /** How far fine noise frays the rims, from 0, which draws the grid as given, to 1. 0.5 unless given. */
  readonly erosion?: number;
}

/** A cloud with cumulus's billows, in the form of some shapes or of a mesh. The form is copied. */
export type CloudFormOptions = (
  | {
      readonly node: TransformNode;
      /** Up to 64, which are joined smoothly. Each is 1 across, and is scaled and placed as a child of the node would be. */
      readonly shapes: readonly {
        readonly shape: "box" | "sphere";
        /** The node's origin unless given. */
        readonly position?: Vector;
        /** 1 unless given. */
        readonly scaling?: number | Vector;
      }[];
    }
  | {
      /** A mesh, or the root of several, which is then the cloud's node. It is still drawn until you hide it. */
      readonly mesh: TransformNode;
    }
) & {
  /** In its core. Until it is given or set, it is cumulus's 0.11, or more while the cloud is too small to look solid with that. */
  readonly extinctionPerMeter?: number;
  /** How far billows and wisps depart from the form, from 0, which draws it as given, to 1. 0.7 unless given. */
  readonly erosion?: number;
};

/** Per meter. It is that of the genus. */
const CUMULUS_EXTINCTION = 0.11;
const MOST_EXTINCTION = 10;

type Look = "extinctionPerMeter" | "erosion";

const lookWith = (
  extinctionPerMeter: number,
  erosion: number,
): Record<Look, v.OptionalSchema<Schema<number>, number>> => ({
  extinctionPerMeter: v.optional(voxelFields.extinctionPerMeter, extinctionPerMeter),
  erosion: v.optional(voxelFields.erosion, erosion),
});
const live = lookWith(0.05, 0.5);
const cumulus = lookWith(CUMULUS_EXTINCTION, FORM_EROSION);
const node = transformNode<TransformNode>();

const schemas = {
  grid: group({
    node,
    size: voxelFields.size,
    density: v.custom<ArrayLike<number>>(isArrayLike, "a Float32Array"),
    ...live,
  }),
  shapes: group({ node, shapes: shapesSchema, ...cumulus }),
  mesh: group({ mesh: node, ...cumulus }),
};

type Checked = v.InferOutput<(typeof schemas)[keyof typeof schemas]>;

/** A voxel cloud. It follows its node, and its properties can be changed at any time. */
export class CloudVolume extends Handle {
  declare extinctionPerMeter: number;
  declare erosion: number;
  readonly node: TransformNode;
  /** @internal */
  readonly voxels: Voxels;
  /** @internal From the cube that the voxels fill. */
  readonly nodeFromCube: Matrix;
  /** The extinction that a form was last left to. Any other is the user's. */
  private fitted: number;

  /** @internal */
  constructor(options: CloudVolumeOptions | CloudFormOptions, volumes: Roster<CloudVolume>) {
    const has = (key: string): boolean => isRecord(options) && key in options;
    const kind = has("mesh") ? "mesh" : !has("shapes") && (has("size") || has("density")) ? "grid" : "shapes";
    const checked = check<Checked>(schemas[kind], options, "volume");
    if (volumes.size >= MOST_VOXEL_CLOUDS) {
      throw new SettingsError(`A sky holds at most ${MOST_VOXEL_CLOUDS} voxel clouds. Dispose one first.`);
    }
    const node = "mesh" in checked ? checked.mesh : checked.node;
    if ("mesh" in checked) checkInScene(node, "volume.mesh", volumes.scene);
    const { voxels, nodeFromCube } = voxelize(checked, node);
    super(volumes, node, live, checked, "volume");
    this.node = node;
    this.voxels = voxels;
    this.nodeFromCube = nodeFromCube;
    this.fitted = kind !== "grid" && options.extinctionPerMeter === undefined ? this.extinctionPerMeter : NaN;
  }

  /** @internal A form that is a model of a cumulus, `scale` times smaller, is as opaque as that. */
  fitExtinction(scale: number): void {
    if (this.extinctionPerMeter !== this.fitted) this.fitted = NaN;
    const fitted = Math.min(CUMULUS_EXTINCTION * scale, MOST_EXTINCTION);
    if (Math.abs(fitted / this.fitted - 1) > 1e-3) this.extinctionPerMeter = this.fitted = fitted;
  }
}

function voxelize(checked: Checked, node: TransformNode): Pick<CloudVolume, "voxels" | "nodeFromCube"> {
  if ("size" in checked) return { voxels: packVoxels(checked.size, checked.density), nodeFromCube: Matrix.Identity() };
  const stretch = stretchOf(node.computeWorldMatrix(true));
  const form = "mesh" in checked ? formOfTriangles(trianglesOf(node, stretch)) : formOfShapes(checked.shapes, stretch);
  return bakeForm(form, stretch);
}
