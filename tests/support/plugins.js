import { defineLookup } from "babylon-welkin/plugin";

/** A plugin that fills one slot with a function named `mine`. */
export const filling = (name, slot, shader, rest) => ({
  name,
  lookup: defineLookup({ shader, slots: { [slot]: "mine" }, ...rest }),
  attach: () => ({}),
});
