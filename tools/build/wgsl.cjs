// Turns a `.wgsl` file into a module whose default export is a `Shader`, for webpack, Jest and Node alike.
//
//   #import "./other.wgsl"            another shader file
//   #import { name } from "module"    a `Shader` that TypeScript exports, such as a struct

const shorten = require("./shorten.cjs");

const IMPORT = /^#import (?:\{ (.+) \} from )?(".+")$/gm;

/**
 * In development, names stay as they are, so that the compiler's messages can be read.
 * @this {{ mode?: string } | undefined} As webpack gives it.
 * @param {string} source
 */
function wgslToModule(source) {
  const statements = [];
  const names = [];
  const bare = source
    .replace(IMPORT, (_line, named, from) => {
      const name = named ?? `shader${names.length}`;
      statements.push(`import ${named ? `{ ${name} }` : name} from ${from};`);
      names.push(name);
      return "";
    })
    // Comments must go in any case: Babylon's preprocessor splits lines at a semicolon, even inside one.
    .replace(/\/\/.*/g, "");
  const code = (this?.mode === "development" ? bare : shorten(bare))
    .replace(/\s*\n\s*/g, "\n")
    // A space that keeps two signs from reading as one operator stays.
    .replace(/(?<![>-]) ([-+*/=]|[-+*/]=) (?![-*])/g, "$1")
    .replace(/, /g, ",")
    .replace(/\b(\d+)\.0\b/g, "$1.")
    .trim();
  return `${statements.join("\n")}\nexport default { code: ${JSON.stringify(code)}, imports: [${names.join(", ")}] };\n`;
}

module.exports = wgslToModule;
