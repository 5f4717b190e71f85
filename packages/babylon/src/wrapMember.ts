import { reportMiss } from "./misses.ts";

/** Disposing it a second time does nothing. */
export interface Undo {
  dispose(): void;
}

type Method = (this: unknown, ...parameters: unknown[]) => unknown;

/** Runs in place of a method or a setter. `proceed` calls the original on the same object. */
export type Wrapper<Parameters extends unknown[], Self = unknown> = (
  proceed: (...parameters: Parameters) => unknown,
  parameters: Parameters,
  self: Self,
) => unknown;

/** Our wrappers that have been disposed, each with the own property that it covered. */
const disposed = new WeakMap<object, PropertyDescriptor | undefined>();

/** Wraps a method of an instance of Babylon's class `kind`, or reports a miss. */
export function wrapMethod<Parameters extends unknown[]>(
  owner: object,
  kind: string,
  member: string,
  loss: string,
  wrapper: Wrapper<Parameters>,
): Undo {
  return wrap(owner, kind, member, loss, "value", Reflect.get(owner, member), wrapper);
}

/** Wraps a setter on the prototype of Babylon's class `kind`, or reports a miss. */
export function wrapSetter<Self, Value>(
  prototype: Self & object,
  kind: string,
  member: string,
  loss: string,
  wrapper: Wrapper<[Value], Self>,
): Undo {
  const original = ownPart(prototype, member, "set");
  return wrap(prototype, kind, member, loss, "set", original, wrapper);
}

function ownPart(owner: object, member: string, part: "value" | "set"): object | undefined {
  return Reflect.get(Object.getOwnPropertyDescriptor(owner, member) ?? {}, part) as object | undefined;
}

function wrap<Parameters extends unknown[], Self>(
  owner: object,
  kind: string,
  member: string,
  loss: string,
  part: "value" | "set",
  original: unknown,
  wrapper: Wrapper<Parameters, Self>,
): Undo {
  const covered = Object.getOwnPropertyDescriptor(owner, member);
  const wrapped = function (this: Self, ...parameters: Parameters): unknown {
    const proceed = (...given: unknown[]): unknown => (original as Method).apply(this, given);
    return disposed.has(wrapped) ? proceed(...parameters) : wrapper(proceed, parameters, this);
  };
  const descriptor = { ...(covered ?? { writable: true, configurable: true }), [part]: wrapped };
  if (typeof original !== "function" || !Reflect.defineProperty(owner, member, descriptor)) {
    reportMiss(`${kind}.${member}`, loss);
    return { dispose: () => {} };
  }
  return {
    dispose: () => {
      disposed.set(wrapped, covered);
      // Under a later wrapper, ours has to stay, and passes calls through until that one has gone.
      for (let top; (top = ownPart(owner, member, part)) && disposed.has(top);) {
        const below = disposed.get(top);
        if (below) Object.defineProperty(owner, member, below);
        else Reflect.deleteProperty(owner, member);
      }
    },
  };
}
