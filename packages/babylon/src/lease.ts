import type { Undo } from "./wrapMember.ts";

const leases = new WeakMap<object, { readonly undo: Undo; readonly holders: Set<Undo> }>();

/** Shares one change to `owner`: the first holder makes it, and the last to dispose undoes it. */
export function lease(owner: object, change: () => Undo): Undo {
  const shared = leases.get(owner) ?? { undo: change(), holders: new Set() };
  leases.set(owner, shared);
  const holder: Undo = {
    dispose: () => {
      if (!shared.holders.delete(holder) || shared.holders.size > 0) return;
      leases.delete(owner);
      shared.undo.dispose();
    },
  };
  shared.holders.add(holder);
  return holder;
}
