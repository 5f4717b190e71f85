// The editor has no way to register a block. It does list custom blocks from local storage, and makes each by giving a
// `CustomBlock` its options. Ours are listed there, and such a block turns into the real one as it gets them.

import type { CustomBlock } from "@babylonjs/core/Materials/Node/Blocks/customBlock.js";
import type { NodeMaterialBlock } from "@babylonjs/core/Materials/Node/nodeMaterialBlock.js";
import { lease } from "../lease.ts";
import { has } from "../misses.ts";
import { wrapSetter, type Undo } from "../wrapMember.ts";

const LIST_KEY = "Custom-Block-List";
const LOSS = "Welkin's blocks cannot be dragged from the palette";

/** Each block's tooltip, by its name. */
type Tooltips = Readonly<Record<string, string>>;

interface Options {
  readonly name: string;
  readonly welkin?: boolean;
}

/**
 * Lists blocks under "Custom Blocks", beside the user's own, until the last caller disposes its result. The class is
 * handed in because importing it has side effects, which would keep it in every bundle.
 */
export function listInPalette(
  customClass: typeof CustomBlock,
  tooltips: Tooltips,
  make: (name: string) => NodeMaterialBlock,
): Undo {
  return lease(customClass, () => {
    const wrap = wrapSetter<CustomBlock, Options | undefined>(
      customClass.prototype,
      "CustomBlock",
      "options",
      LOSS,
      (proceed, [options], block) => (options?.welkin ? become(block, make(options.name)) : proceed(options)),
    );
    const list = (): void => store(tooltips, true);
    list();
    // An editor that closes in another tab takes the entries out of the storage that both share.
    window.addEventListener("storage", list);
    return {
      dispose: () => {
        window.removeEventListener("storage", list);
        store(tooltips, false);
        wrap.dispose();
      },
    };
  });
}

function store(tooltips: Tooltips, isListed: boolean): void {
  const list = JSON.parse(localStorage.getItem(LIST_KEY) ?? "{}") as Record<string, string | undefined>;
  for (const [name, tooltip] of Object.entries(tooltips)) {
    const key = `${name}CustomBlock`;
    // Two tabs with different tooltips would otherwise answer each other's changes for ever.
    list[key] = isListed ? (list[key] ?? tooltip) : undefined;
    if (isListed) localStorage.setItem(key, JSON.stringify({ name, welkin: true }));
    else localStorage.removeItem(key);
  }
  localStorage.setItem(LIST_KEY, JSON.stringify(list));
}

function become(block: NodeMaterialBlock, real: NodeMaterialBlock): void {
  Object.assign(Object.setPrototypeOf(block, Object.getPrototypeOf(real) as object) as object, real);
  for (const point of [...block.inputs, ...block.outputs])
    if (has(point, "NodeMaterialConnectionPoint", "_ownerBlock", LOSS)) Object.assign(point, { _ownerBlock: block });
}
