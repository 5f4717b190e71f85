// A webpack loader that writes the values of Babylon's `Constants` in place, as Babylon's own build does. Most apps
// then leave that class out, which no bundler can take apart. Saved scenes hold the values, so they do not change.

import { Constants } from "@babylonjs/core/Engines/constants.js";

const IMPORT = 'import { Constants } from "@babylonjs/core/Engines/constants.js";';

/** @param {string} source */
export default function inlineConstants(source) {
  if (!source.includes(IMPORT)) return source;
  const code = source.replace(IMPORT, "").replace(/\bConstants\.([A-Z]\w*)/g, (use, name) => {
    if (!(name in Constants)) throw new Error(`Babylon has no ${use}.`);
    return `(${JSON.stringify(Constants[name])})`;
  });
  // Any other use, such as `Constants[name]`, needs the class.
  return /\bConstants\b/.test(code) ? source : code;
}
