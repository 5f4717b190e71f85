// Shortens WGSL that has no comments, without changing what it computes. Every name at the top level stays, as do the
// members of structs, since other modules, TypeScript and users' shaders go by those.

/** A number, a word, or any other single character, with the space before it. */
const TOKEN = /(\s*)(0x[\w.]+|\.?\d[\d.]*(?:e[+-]?\d+)?\w?|\w+|\S)/gi;

/** Pairs of characters that would read as one token if the space between them went. */
const MERGING = /^(?:\w\w|--|&&|\|\||<<|>>|>=|\/\*)$/;

/** None is a keyword, a type or one of Babylon's defines. The same few in every function are what gzip gains most from. */
const SHORT_NAMES = ["", ..."0123456789"].flatMap((digit) =>
  Array.from("abcdefghijklmnopqrstuvwxyz", (letter) => letter + digit),
);

/** @typedef {{ text: string, isSpaced: boolean }} Token */

/** @param {string} code */
function shortenWgsl(code) {
  const tokens = Array.from(code.matchAll(TOKEN), ([, space, text]) => ({ text, isSpaced: space !== "" }));
  for (const [start, { text }] of tokens.entries()) if (text === "fn") renameLocals(functionAt(tokens, start));
  let short = "";
  for (const [index, token] of tokens.entries()) {
    if (token.text === "," && /^[)}]$/.test(tokens[index + 1]?.text)) continue;
    const text = token.text.replace(/^(\d+\.)0$/, "$1").replace(/^0(?=\.\d)/, "");
    short += token.isSpaced && MERGING.test(short.slice(-1) + text[0]) ? ` ${text}` : text;
  }
  return short;
}

/**
 * From `fn` to the brace that ends its body.
 * @param {Token[]} tokens
 */
function functionAt(tokens, start) {
  let [end, depth] = [start, 0];
  for (; end < tokens.length; end++) {
    if (tokens[end].text === "{") depth++;
    if (tokens[end].text === "}" && --depth === 0) break;
  }
  return tokens.slice(start, end + 1);
}

/**
 * Locals of one name get one new name, which the function uses for nothing else, so each hides what it hid before.
 * @param {Token[]} tokens
 */
function renameLocals(tokens) {
  const locals = localsIn(tokens);
  const others = tokens.filter((token, index) => !locals.has(token) && tokens[index - 1]?.text !== ".");
  const free = SHORT_NAMES.filter((name) => !others.some(({ text }) => text === name));
  const names = [...new Set(Array.from(locals, ({ text }) => text))];
  if (names.length > free.length) throw new Error(`The function "${tokens[1].text}" has too many locals to shorten.`);
  for (const token of locals) token.text = free[names.indexOf(token.text)];
}

/**
 * The tokens that declare or mean one of a function's parameters or variables. A name is in scope only after its own
 * statement, so the second `length` in `let length = length(v)` is not among them.
 * @param {Token[]} tokens
 * @returns {Set<Token>}
 */
function localsIn(tokens) {
  const locals = new Set();
  const scopes = [new Set()];
  const declared = [];
  /** The head of a function or of a `for` shares its scope with the block that follows. */
  let head = "fn";
  for (const [index, token] of tokens.entries()) {
    const { text } = token;
    const near = (offset) => tokens[index + offset]?.text;
    const followsKeyword = /^(?:let|var|const)$/.test(near(-1)) || (near(-4) === "var" && near(-3) === "<");
    if (text === "{" || text === ";") for (const name of declared.splice(0)) scopes.at(-1).add(name);

    if (text === "for" || text === "{") {
      if (!head) scopes.push(new Set());
      head = text === "for" ? text : undefined;
    } else if (text === "}") {
      scopes.pop();
    } else if (head === "fn" ? near(1) === ":" : followsKeyword && text !== "<") {
      declared.push(text);
      locals.add(token);
    } else if (near(-1) !== "." && scopes.some((scope) => scope.has(text))) {
      locals.add(token);
    }
  }
  return locals;
}

module.exports = shortenWgsl;
