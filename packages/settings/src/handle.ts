import type { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { check, type Schema } from "@welkin/settings";
import * as v from "valibot";

export const transformNode: Schema<TransformNode> = v.custom<TransformNode>(
  (input) => typeof (input as Partial<TransformNode> | null)?.getAbsolutePosition === "function",
  "a TransformNode or a mesh",
);

interface Owner {
  readonly onDisposeObservable: { add(callback: () => void): { remove(defer: boolean): void } };
}

/** Something that the user added to a plugin. It lasts until it, or the scene's object behind it, is disposed. */
export abstract class Handle {
  /** Takes it out of the sky. The scene's own object stays. */
  readonly dispose: () => void;

  /** @internal Joins `list`, and gains a property for each schema in `live`, which checks every value set. */
  constructor(list: Handle[], owner: Owner, live: Record<string, Schema<unknown>>, values: object, path: string) {
    for (const [name, schema] of Object.entries(live)) {
      let value = (values as Record<string, unknown>)[name];
      Object.defineProperty(this, name, {
        enumerable: true,
        get: () => value,
        set: (next: unknown) => (value = check(schema, next, `${path}.${name}`)),
      });
    }
    this.dispose = () => {
      observer.remove(true);
      if (list.includes(this)) list.splice(list.indexOf(this), 1);
    };
    const observer = owner.onDisposeObservable.add(this.dispose);
    list.push(this);
  }
}
