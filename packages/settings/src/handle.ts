import * as v from "valibot";
import { check, type Schema } from "./check.ts";

/** Checks for one of Babylon's nodes, whose type the caller names. */
export function transformNode<Node>(): Schema<Node> {
  const isNode = (input: unknown): boolean =>
    typeof (input as { getAbsolutePosition?: unknown } | null)?.getAbsolutePosition === "function";
  return v.custom<Node>(isNode, "a TransformNode or a mesh");
}

interface Owner {
  readonly onDisposeObservable: { add(callback: () => void): { remove(defer: boolean): void } };
}

const schemas = new WeakMap<object, Record<string, Schema<unknown>>>();

/** The values that a handle's property takes, if it is one of a list. */
export function choicesOf(handle: object, name: string): unknown[] | undefined {
  const schema = schemas.get(handle)?.[name] as { wrapped?: { options?: { literal: unknown }[] } } | undefined;
  return schema?.wrapped?.options?.map(({ literal }) => literal);
}

/** Something that the user added to a plugin. It lasts until it, or the scene's object behind it, is disposed. */
export abstract class Handle {
  /** Takes it out of the sky. The scene's own object stays. */
  readonly dispose: () => void;

  /** Joins `list`, and gains a property for each schema in `live`, which checks every value set. */
  protected constructor(
    list: Handle[],
    owner: Owner,
    live: Record<string, Schema<unknown>>,
    values: object,
    path: string,
  ) {
    for (const [name, schema] of Object.entries(live)) {
      let value = (values as Record<string, unknown>)[name];
      Object.defineProperty(this, name, {
        enumerable: true,
        get: () => value,
        set: (next: unknown) => (value = check(schema, next, `${path}.${name}`)),
      });
    }
    schemas.set(this, live);
    this.dispose = () => {
      observer.remove(true);
      if (list.includes(this)) list.splice(list.indexOf(this), 1);
    };
    const observer = owner.onDisposeObservable.add(this.dispose);
    list.push(this);
  }
}
