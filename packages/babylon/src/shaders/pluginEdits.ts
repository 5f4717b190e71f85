// Babylon makes a material plugin's edits itself, and says nothing of one that finds no site. So each edit leaves a
// comment, which is looked for in the compiled effect.

import type { Effect } from "@babylonjs/core/Materials/effect.js";
import type { Material } from "@babylonjs/core/Materials/material.js";
import { whenCompiled } from "../effectBindings.ts";
import { reportSite, type ShaderEdit } from "./shaderEdit.ts";

const markOf = (index: number): string => `\n// welkin edit ${index}\n`;

/** A material plugin's edits to a fragment shader. */
export class PluginEdits {
  /** What the plugin's `getCustomCode` returns. */
  readonly customCode: Record<string, string> = {};
  private readonly checked = new WeakSet<Effect>();

  constructor(private readonly edits: readonly ShaderEdit[]) {
    for (const [index, { site, text }] of edits.entries())
      this.customCode[typeof site === "string" ? site : `!${site.source}`] = text + markOf(index);
  }

  /** Reports the edits that do not take in a material's effects, for as long as it lives. */
  watch(material: Material): void {
    material.onEffectCreatedObservable.add(({ effect }) => {
      if (this.checked.has(effect)) return;
      this.checked.add(effect);
      whenCompiled(effect, () => this.check(effect));
    });
  }

  private check({ fragmentSourceCodeBeforeMigration: code }: Effect): void {
    // It is empty once the app has cleared the effect's code cache.
    if (!code) return;
    for (const [index, edit] of this.edits.entries()) if (!code.includes(markOf(index))) reportSite(code, edit);
  }
}
