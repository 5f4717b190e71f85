import * as v from "valibot";
import { check, type Schema } from "./check.ts";
import type { Roster } from "./roster.ts";

/** Checks for one of Babylon's nodes, whose type the caller names. */
export function transformNode<Node>(): Schema<Node> {
  const isNode = (input: unknown): boolean =>
    typeof (input as { getAbsolutePosition?: unknown } | null)?.getAbsolutePosition === "function";
  return v.custom<Node>(isNode, "a TransformNode or a mesh");
}

interface Owner {
  readonly onDisposeObservable: { add(callback: () => void): { remove(defer: boolean): void } };
}

/** What lies behind a handle's live properties. */
interface State {
  readonly live: Record<string, Schema<unknown>>;
  readonly path: string;
  readonly values: Record<string, unknown>;
}

const STATE = Symbol();
const stateOf = (handle: object): State => (handle as { [STATE]: State })[STATE];

/** Handles share their accessors. With closures of its own, each would be a dictionary to V8, slow to make and read. */
const accessors: PropertyDescriptorMap = {};

function accessorOf(name: string): PropertyDescriptor {
  return {
    enumerable: true,
    get() {
      return stateOf(this).values[name];
    },
    set(next: unknown) {
      const { live, path, values } = stateOf(this);
      values[name] = check(live[name]!, next, `${path}.${name}`);
    },
  };
}

/** The values that a handle's property takes, if it is one of a list. */
export function choicesOf(handle: object, name: string): unknown[] | undefined {
  const schema = (stateOf(handle) as State | undefined)?.live[name] as
    { wrapped?: { options?: { literal: unknown }[] } } | undefined;
  return schema?.wrapped?.options?.map(({ literal }) => literal);
}

/** Something that the user added to a plugin. It lasts until it, or the scene's object behind it, is disposed. */
export abstract class Handle {
  /** Takes it out of the sky. The scene's own object stays. */
  readonly dispose: () => void;

  /**
   * Joins `roster`, and gains a property for each schema in `live`, which checks every value set. With `isSole` it takes
   * the place of its owner's earlier handle.
   */
  protected constructor(
    roster: Roster<Handle>,
    owner: Owner,
    live: Record<string, Schema<unknown>>,
    values: object,
    path: string,
    isSole = false,
  ) {
    const state: State = { live, path, values: {} };
    Object.defineProperty(this, STATE, { value: state });
    for (const name in live) {
      state.values[name] = (values as State["values"])[name];
      Object.defineProperty(this, name, (accessors[name] ??= accessorOf(name)));
    }
    const key = isSole ? owner : this;
    roster.get(key)?.dispose();
    this.dispose = () => {
      if (roster.get(key) !== this) return;
      observer.remove(true);
      roster.remove(key);
    };
    const observer = owner.onDisposeObservable.add(this.dispose);
    roster.add(key, this);
  }
}
