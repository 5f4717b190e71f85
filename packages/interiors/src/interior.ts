import type { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { check, group, Handle, numberIn, transformNode, type Roster } from "@welkin/settings";
import * as v from "valibot";

export interface InteriorOptions {
  readonly node: TransformNode;
  /** The fraction of the sky's light that arrives, on surfaces and in fog. 0.05 unless given. */
  readonly skyLight?: number;
}

const live = { skyLight: v.optional(numberIn(0, 1), 0.05) };
const schema = group({ node: transformNode<TransformNode>(), ...live });

/** A box with no haze, rain, snow or wetness in it. It follows its node, and counts while that is enabled. */
export class Interior extends Handle {
  /** The fraction of the sky's light that gets in. */
  declare skyLight: number;
  readonly node: TransformNode;

  /** @internal */
  constructor(options: InteriorOptions, interiors: Roster<Interior>) {
    const checked = check(schema, options, "interior");
    super(interiors, checked.node, live, checked, "interior");
    this.node = checked.node;
  }
}
