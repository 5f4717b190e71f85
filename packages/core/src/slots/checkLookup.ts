import { scopeOf, toShader, type Declaration } from "@welkin/gpu";
import type { Lookup } from "../api/lookup.ts";
import { FRAME_FIELDS } from "../frame/uniforms.ts";
import { MEDIA, SLOTS, type Slot } from "./slots.ts";

/** The functions that a lookup names, by slot. */
export interface LookupFunctions {
  readonly fillers: ReadonlyMap<Slot, Declaration>;
  readonly spans: ReadonlyMap<Slot, Declaration>;
}

/** Finds a lookup's functions, or throws and says what is wrong with the lookup. */
export function checkLookup(plugin: string, lookup: Lookup): LookupFunctions {
  const refusal = (problem: string): Error => new Error(`The "${plugin}" plugin's lookup ${problem}.`);
  if (!/^[a-z][a-zA-Z\d]*$/.test(plugin) || plugin in FRAME_FIELDS)
    throw refusal(`cannot be \`welkin.${plugin}\`; expected a name in camelCase that is no field of \`welkin\``);

  const { uniforms = {}, images = [], viewImages = [] } = lookup;
  const twice = [...Object.keys(uniforms), ...images, ...viewImages].find((name, i, all) => all.indexOf(name) !== i);
  if (twice) throw refusal(`has "${twice}" twice among its uniforms and images`);

  const scope = scopeOf(toShader(lookup.shader));
  // The two kinds lie in different atlases, so the wrong read would compile, and show another image.
  const read = new RegExp(`\\b(?:read|gather)(Table|View)\\w*\\(\\s*welkin\\.${plugin}\\.(\\w+)`, "g");
  for (const { code } of scope.values())
    for (const [, kind, name] of code.matchAll(read))
      if ((kind === "Table" ? viewImages : images).includes(name!))
        throw refusal(`reads "${name}" wrongly; expected readTable for images, and readViewImage for viewImages`);

  const functionsOf = (verb: string, named: Lookup["slots"], allowed: readonly Slot[]): Map<Slot, Declaration> =>
    new Map(
      Object.entries(named).map(([slot, name]) => {
        if (!allowed.includes(slot as Slot))
          throw refusal(`${verb} "${slot}"; expected one of ${allowed.join(", ") || "the media that it fills"}`);
        const found = scope.get(name);
        if (found?.kind !== "fn") throw refusal(`${verb} "${slot}" with "${name}", which is no function of its shader`);
        return [slot as Slot, found];
      }),
    );
  const fillers = functionsOf("fills", lookup.slots, SLOTS);
  const media = MEDIA.filter((slot) => fillers.has(slot));
  return { fillers, spans: functionsOf("spans", lookup.spans ?? {}, media) };
}
