// Turns a `.wgsl` file into a module whose default export is a `Shader`, for webpack, Jest and Node alike.
//
//   #import "./other.wgsl"            another shader file
//   #import { name } from "module"    a `Shader` that TypeScript exports, such as a struct

const IMPORT = /^#import (?:\{ (.+) \} from )?(".+")$/gm;

/** @param {string} source */
function wgslToModule(source) {
  const statements = [];
  const names = [];
  const code = source
    .replace(IMPORT, (_line, named, from) => {
      const name = named ?? `shader${names.length}`;
      statements.push(`import ${named ? `{ ${name} }` : name} from ${from};`);
      names.push(name);
      return "";
    })
    // Comments and indentation go. Names stay, so that a compiler's message can be read in any build.
    .replace(/\/\/.*/g, "")
    .replace(/\s*\n\s*/g, "\n")
    .trim();
  return `${statements.join("\n")}\nexport default { code: ${JSON.stringify(code)}, imports: [${names.join(", ")}] };\n`;
}

module.exports = wgslToModule;
