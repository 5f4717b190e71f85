import { declarationsOf, scopeOf, toShader, type Declaration, type Shader } from "@welkin/gpu";
import type { Lookup } from "../api/lookup.ts";
import { FRAME_FIELDS } from "../frame/uniforms.ts";
import { SLOTS, type Slot } from "./slots.ts";

/** Returns the function that fills each of a lookup's slots, or throws and says what is wrong with the lookup. */
export function checkLookup(plugin: string, lookup: Lookup): Map<Slot, Declaration> {
  const refusal = (problem: string): Error => new Error(`The "${plugin}" plugin's lookup ${problem}.`);
  if (!/^[a-z][a-zA-Z\d]*$/.test(plugin) || plugin in FRAME_FIELDS)
    throw refusal(`cannot be \`welkin.${plugin}\`; expected a name in camelCase that is no field of \`welkin\``);

  const { uniforms = {}, images = [], viewImages = [] } = lookup;
  const twice = [...Object.keys(uniforms), ...images, ...viewImages].find((name, i, all) => all.indexOf(name) !== i);
  if (twice) throw refusal(`has "${twice}" twice among its uniforms and images`);

  const shader = toShader(lookup.shader);
  const resource = resourceIn(shader);
  if (resource) throw refusal(`declares the resource "${resource.name}"; expected it among its uniforms or images`);

  return new Map(
    Object.entries(lookup.slots).map(([slot, name]) => {
      if (!SLOTS.includes(slot as Slot)) throw refusal(`fills "${slot}"; expected one of ${SLOTS.join(", ")}`);
      const filler = scopeOf(shader).get(name);
      if (filler?.kind !== "fn") throw refusal(`fills "${slot}" with "${name}", which is no function of its shader`);
      return [slot as Slot, filler];
    }),
  );
}

function resourceIn(shader: Shader): Declaration | undefined {
  const isResource = ({ kind, code }: Declaration): boolean => kind === "var" && !/^var\s*<\s*private/.test(code);
  return declarationsOf(shader).find(isResource);
}
