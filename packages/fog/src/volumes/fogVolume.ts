import type { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { check, Handle, transformNode, group, numberIn, oneOf, rgbIn, type Rgb, type Roster } from "@welkin/settings";
import * as v from "valibot";
import { FOG_SHAPES } from "../settings.ts";

export interface FogVolumeOptions extends Readonly<Partial<Pick<FogVolume, keyof typeof live>>> {
  readonly node: TransformNode;
}

const live = {
  shape: v.optional(oneOf(FOG_SHAPES), "box"),
  extinctionPerMeter: v.optional(numberIn(-100, 100), 0.02),
  albedo: v.optional(rgbIn(0, 1), [1, 1, 1]),
  emissionPerMeter: v.optional(rgbIn(0, 1e4), [0, 0, 0]),
  edgeFade: v.optional(numberIn(0, 1), 0.3),
  falloffMeters: v.optional(v.nullable(numberIn(0.01, 1e6)), null),
  noise: v.optional(numberIn(0, 1), 0),
  noiseMeters: v.optional(numberIn(0.01, 1e5), 10),
  multipleScattering: v.optional(numberIn(0, 1), 0),
};

const schema = group({ node: transformNode<TransformNode>(), ...live });

/** A body of fog. It follows its node, hides with it, and its properties can be changed at any time. */
export class FogVolume extends Handle {
  /** A cylinder stands along its node's y. "box" unless given. */
  declare shape: (typeof FOG_SHAPES)[number];
  /** A negative one clears other fog away. 0.02 unless given. */
  declare extinctionPerMeter: number;
  /** White unless given. */
  declare albedo: Rgb;
  /** Radiance that each meter adds, in the scene's light units. */
  declare emissionPerMeter: Rgb;
  /** The fraction of the way from its surface to its middle over which it thickens. 0.3 unless given. */
  declare edgeFade: number;
  /** Height above its floor over which it thins to 1/e. With `null`, the default, it does not thin. */
  declare falloffMeters: number | null;
  /** How patchy it is, from 0, the default, to 1. The patches move with the wind. */
  declare noise: number;
  /** The size of the patches. 10 unless given. */
  declare noiseMeters: number;
  /** How much of the sunlight that it scatters once goes on to whiten it, from 0, the default, to 1. */
  declare multipleScattering: number;
  readonly node: TransformNode;

  /** @internal */
  constructor(options: FogVolumeOptions, volumes: Roster<FogVolume>) {
    const checked = check(schema, options, "volume");
    super(volumes, checked.node, live, checked, "volume");
    this.node = checked.node;
  }
}
