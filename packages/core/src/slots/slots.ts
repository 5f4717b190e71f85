import { declarationsOf, type Declaration } from "@welkin/gpu";
import combine from "./combine.wgsl";
import neutral from "./slots.wgsl";

/** Makes one expression of the fillers' names, in the order of their plugins, and the slot's arguments. */
type Fold = (fillers: readonly string[], values: string) => string;

const pairwise =
  (join: (earlier: string, later: string) => string): Fold =>
  (fillers, values) =>
    fillers.map((filler) => `${filler}(${values})`).reduce(join);

const by = (name: string): Fold => pairwise((earlier, later) => `${name}(${earlier}, ${later})`);
const sum = pairwise((earlier, later) => `${earlier} + ${later}`);
const product = pairwise((earlier, later) => `${earlier} * ${later}`);
const last = pairwise((_earlier, later) => later);
const chain: Fold = (fillers, values) => fillers.reduce((value, filler) => `${filler}(${value})`, values);

/** How several plugins share each slot. `slots.wgsl` says what the slots mean. */
const FOLDS = {
  spaceRadiance: sum,
  backdropRadiance: sum,
  skyLight: sum,
  airMedium: by("mingled"),
  farMedium: by("behind"),
  nearMedium: by("mingled"),
  airAndGround: last,
  airShadow: product,
  farShadow: product,
  nearShadow: product,
  ceiling: by("overlapped"),
  shafts: by("darker"),
  lampLight: sum,
  flash: by("together"),
  surface: chain,
  ripples: sum,
};

export type Slot = keyof typeof FOLDS;
export const SLOTS = Object.keys(FOLDS) as readonly Slot[];

/** A slot's function where no plugin fills it. */
export function emptySlot(slot: Slot): Declaration {
  return declarationsOf(neutral).find(({ name }) => name === slot)!;
}

/** A slot's function, made of the functions with these names. */
export function filledSlot(slot: Slot, fillers: readonly string[]): Declaration {
  const head = emptySlot(slot).code.split("{", 1)[0]!;
  const values = head.match(/\w+(?=:)/g)!.join(", ");
  return declarationsOf({ code: `${head}{\nreturn ${FOLDS[slot](fillers, values)};\n}`, imports: [combine] })[0]!;
}
