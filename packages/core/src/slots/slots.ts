import { declarationsOf, toShader, type Declaration, type Shader } from "@welkin/gpu";
import combine from "./combine.wgsl";
import neutral from "./slots.wgsl";
import spanned from "./spanned.wgsl";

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
  frontMedium: by("mingled"),
  opticalDepthGuide: sum,
  airAndGround: last,
  airShadow: product,
  farShadow: product,
  nearShadow: product,
  ceiling: by("overlapped"),
  shafts: by("darker"),
  lampLight: sum,
  flash: by("together"),
  indoors: by("deeper"),
  indoorsAlong: by("deeper"),
  surface: chain,
  ripples: sum,
};

export type Slot = keyof typeof FOLDS;
export const SLOTS = Object.keys(FOLDS) as readonly Slot[];

export const MEDIA = ["airMedium", "farMedium", "nearMedium", "frontMedium"] as const satisfies readonly Slot[];
export type Medium = (typeof MEDIA)[number];

/** The names of a plugin's function for a slot, and of the one that gives its span, if it is a medium that has one. */
export interface Filler {
  readonly name: string;
  readonly span?: string;
}

/** A slot's function where no plugin fills it. */
export function emptySlot(slot: Slot): Declaration {
  return declarationsOf(neutral).find(({ name }) => name === slot)!;
}

export function signatureOf(slot: Slot): string {
  return emptySlot(slot).code.split("{", 1)[0]!.trim();
}

/** A slot's function, made of its fillers. Those with a span come last, each among all that came before it. */
export function filledSlot(slot: Slot, fillers: readonly Filler[]): Declaration {
  const head = signatureOf(slot);
  const values = head.match(/\w+(?=:)/g)!.join(", ");
  const returning = (value: string, module: Shader): Shader => ({
    code: `${head} {\nreturn ${value};\n}`,
    imports: [module],
  });

  // The first has none to lie among, and so needs no span.
  const ordered = [...fillers].sort((a, b) => Number(Boolean(a.span)) - Number(Boolean(b.span)));
  const plain = ordered.filter(({ span }, index) => !span || index === 0).map(({ name }) => name);
  let shader = returning(FOLDS[slot](plain, values), combine);
  for (const { name, span } of ordered.slice(plain.length)) {
    const calls = `fn own(ray: Ray) -> Transfer { return ${name}(ray); }
fn ownSpan(ray: Ray) -> vec2f { return ${span}(ray); }
fn others(ray: Ray) -> Transfer { return ${slot}(ray); }`;
    shader = returning("spanned(ray)", toShader([shader, calls, spanned]));
  }
  return declarationsOf(shader)[0]!;
}
