// Shortens the names and the lines inside WGSL functions, which a JavaScript minifier cannot reach in a string.

const FUNCTION = /^fn \w+\(.*?^\}$/gms;
const LOCAL = /\b(?:let|var) (\w+)|[(,]\s*(\w+): /g;
const GLOBAL = /^(?:fn|const|struct) (?!main\b)(\w+)/gm;
/** The commonest first, as they compress best. */
const LETTERS = "etnirsaolcdumfghpvxybwkzjqABCDEFGHIJKLMNOPQRSTUVWXYZ";

/**
 * A function that also uses a global under the name of one of its locals then fails to compile.
 * @param {string} source WGSL with no comments, and with each function's last brace at the start of a line.
 */
function shorten(source) {
  // Babylon edits the text of a material's entry points, and expects its own names there.
  if (/@vertex|@fragment/.test(source)) return source;
  // Nothing imports a kernel, so all of its names are its own.
  const own = source.includes("@compute") ? Array.from(source.matchAll(GLOBAL), (match) => match[1]) : [];
  const renamed = source.replace(/(?<![.\w])\w+/g, (word) => (own.includes(word) ? `_${own.indexOf(word)}` : word));
  return renamed.replace(FUNCTION, (text) => {
    const locals = [...new Set(Array.from(text.matchAll(LOCAL), (match) => match[1] ?? match[2]))];
    return text
      .replace(/(?<![.\w])[a-z]\w*\b(?!\()/g, (word) => LETTERS[locals.indexOf(word)] ?? word)
      .replace(/\s*\n\s*/g, "")
      .replace(/ ?(->|[<>=!]=|[{}:<>&|^%]) ?/g, "$1")
      .replace(/(vec\d[fiu])\(0(?:\.0|u)?\)/g, "$1()")
      .replace(/\b(if|for) \(/g, "$1(")
      .replace(/\b0\.(?=\d*[1-9])/g, ".");
  });
}

module.exports = shorten;
