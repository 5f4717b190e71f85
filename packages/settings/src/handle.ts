import * as v from "valibot";
import { check, SettingsError, type Schema } from "./check.ts";
import type { Roster } from "./roster.ts";
import { checkInScene, type SceneObject } from "./sceneObjects.ts";

interface Owner extends SceneObject {
  readonly onDisposeObservable: { add(callback: () => void): { remove(defer: boolean): void } };
}

/** What lies behind a handle's live properties. */
interface State {
  readonly live: Record<string, Schema<unknown>>;
  readonly path: string;
  readonly values: Record<string, unknown>;
  readonly checkOwner: (scene: object | undefined) => void;
  isDisposed: boolean;
}

const STATE = Symbol();
const stateOf = (handle: object): State => (handle as { [STATE]: State })[STATE];

/** Handles share their accessors. With closures of its own, each would be a dictionary to V8, slow to make and read. */
const accessors: PropertyDescriptorMap = {};

/** A default serves the call that adds. Later, `undefined` is a slip, which must not reset a property in silence. */
function withoutDefault(schema: Schema<unknown>): Schema<unknown> {
  return schema.type === "optional" ? v.unwrap(schema as v.OptionalSchema<Schema<unknown>, unknown>) : schema;
}

function accessorOf(name: string): PropertyDescriptor {
  return {
    enumerable: true,
    get() {
      return stateOf(this).values[name];
    },
    set(next: unknown) {
      const { live, path, values, isDisposed } = stateOf(this);
      if (isDisposed) {
        throw new SettingsError(
          `${path}.${name} cannot be set, as its handle is disposed, by itself or with its object or sky. Add a new one.`,
        );
      }
      values[name] = check(withoutDefault(live[name]!), next, `${path}.${name}`);
    },
  };
}

/** The values that a handle's property takes, if it is one of a list. */
export function choicesOf(handle: object, name: string): unknown[] | undefined {
  const schema = (stateOf(handle) as State | undefined)?.live[name] as
    { wrapped?: { options?: { literal: unknown }[] } } | undefined;
  return schema?.wrapped?.options?.map(({ literal }) => literal);
}

/** Holds a roster to a sky's scene, the handles that were added beforehand too. Disposing the result disposes them all. */
export function serveScene(roster: Roster<Handle>, scene: object): { dispose(): void } {
  for (const handle of roster.list) stateOf(handle).checkOwner(scene);
  roster.scene = scene;
  return {
    dispose: () => {
      roster.scene = undefined;
      for (const handle of roster.list) handle.dispose();
    },
  };
}

/** Something that the user added to a plugin. It lasts until it, or the scene's object behind it, is disposed. */
export abstract class Handle {
  /** Takes it out of the sky. The scene's own object stays. */
  readonly dispose: () => void;

  /**
   * Joins `roster`, and gains a property for each schema in `live`, which checks every value set. With `isSole` it stands
   * for its owner, and takes the place of that one's earlier handle. Otherwise the owner is its `node`.
   */
  protected constructor(
    roster: Roster<Handle>,
    owner: Owner,
    live: Record<string, Schema<unknown>>,
    values: object,
    path: string,
    isSole = false,
  ) {
    const checkOwner: State["checkOwner"] = (scene) => checkInScene(owner, isSole ? path : `${path}.node`, scene);
    checkOwner(roster.scene);
    const state: State = { live, path, values: {}, checkOwner, isDisposed: false };
    Object.defineProperty(this, STATE, { value: state });
    for (const name in live) {
      state.values[name] = (values as State["values"])[name];
      Object.defineProperty(this, name, (accessors[name] ??= accessorOf(name)));
    }
    const key = isSole ? owner : this;
    roster.get(key)?.dispose();
    this.dispose = () => {
      if (state.isDisposed) return;
      state.isDisposed = true;
      observer.remove(true);
      roster.remove(key);
    };
    const observer = owner.onDisposeObservable.add(this.dispose);
    roster.add(key, this);
  }
}
