// Turns a `.wgsl` file into a module whose default export is a `Shader`, for webpack, Jest and Node alike.
//
//   #import "./other.wgsl"            another shader file
//   #import { name } from "module"    a `Shader` that TypeScript exports, such as a struct

const shortenWgsl = require("./shortenWgsl.cjs");

const IMPORT = /^#import (?:\{ (.+) \} from )?(".+")$/gm;

/** Babylon reads its dialect line by line, and adds code that calls the parameter of `main` by name. */
const BABYLON_DIALECT = /^(?:#|(?:attribute|uniform|varying) )/m;

/** The slots' signatures are published: errors quote them, and generated code uses their parameters. */
const SLOTS = /[\\/]slots\.wgsl$/;

/**
 * Comments and indentation always go. With `isShipped`, so do the other spaces and the names of locals.
 * @param {string} source
 */
function wgslToModule(source, { path = "", isShipped = false } = {}) {
  const statements = [];
  const names = [];
  const plain = source
    .replace(IMPORT, (_line, named, from) => {
      const name = named ?? `shader${names.length}`;
      statements.push(`import ${named ? `{ ${name} }` : name} from ${from};`);
      names.push(name);
      return "";
    })
    .replace(/\/\/.*/g, "")
    .replace(/\s*\n\s*/g, "\n")
    .trim();
  const code = isShipped && !BABYLON_DIALECT.test(plain) && !SLOTS.test(path) ? shortenWgsl(plain) : plain;
  return `${statements.join("\n")}\nexport default { code: ${JSON.stringify(code)}, imports: [${names.join(", ")}] };\n`;
}

module.exports = wgslToModule;
