// The errors in a presets file, each at its place in the text. The library says what is wrong, and stops at the first.
import { loadPresets } from "babylon-welkin";
import { findNodeAtLocation, parseTree, printParseErrorCode, type Node, type ParseError } from "jsonc-parser";
import { messageOf } from "../../browser.ts";

export interface Fault {
  readonly from: number;
  readonly to: number;
  readonly line: number;
  readonly message: string;
}

type Path = (string | number)[];

const MOST_FAULTS = 20;

const EXPECTED: Readonly<Record<string, string>> = {
  CommaExpected: "A comma is missing before this.",
  ColonExpected: "A colon is missing before this.",
  CloseBraceExpected: "A closing } is missing.",
  CloseBracketExpected: "A closing ] is missing.",
  EndOfFileExpected: "This comes after the file’s last }.",
  InvalidCommentToken: "JSON takes no comments.",
  UnexpectedEndOfString: "This text has no closing quote.",
  PropertyNameExpected: "A name in double quotes is missing here.",
  ValueExpected: "A value is missing here.",
};

export async function faultsIn(text: string): Promise<Fault[]> {
  if (text.trim() === "") return [];
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { disallowComments: true });
  const found =
    errors.length > 0 ? errors.map((error) => explain(text, error)) : await refusalsOf(JSON.parse(text), root!);
  const faults = found
    .slice(0, 10 * MOST_FAULTS)
    .map((fault) => ({ ...fault, line: text.slice(0, fault.from).split("\n").length }));
  // The parser trips again over the rest of a line that it has tripped in.
  const firsts =
    errors.length > 0 ? faults.filter(({ line }, i) => line !== faults[i - 1]?.line && !isEcho(errors, i)) : faults;
  return firsts.slice(0, MOST_FAULTS).sort((one, other) => one.from - other.from);
}

/** A word that the parser skips also leaves a value missing, which it finds at the next token. */
const isEcho = (errors: readonly ParseError[], i: number): boolean =>
  i > 0 &&
  printParseErrorCode(errors[i - 1]!.error) === "InvalidSymbol" &&
  printParseErrorCode(errors[i]!.error) === "ValueExpected";

function explain(text: string, { error, offset, length }: ParseError): Omit<Fault, "line"> {
  const [code, token] = [printParseErrorCode(error), text.slice(offset, offset + Math.min(length, 40))];
  const before = text.slice(0, offset).trimEnd().length;
  if (/^[\]}]$/.test(token) && text[before - 1] === ",")
    return { from: before - 1, to: before, message: "JSON takes no comma after the last entry." };
  const place = length > 0 ? { from: offset, to: offset + length } : { from: Math.max(before - 1, 0), to: before };
  if (/^\.\d/.test(token)) return { ...place, message: `A number starts with a digit: write 0${token}.` };
  if (code === "InvalidSymbol")
    return { ...place, message: `${token} is a bare word. Names and text go in straight double quotes.` };
  return { ...place, message: EXPECTED[code] ?? `${token} is not valid JSON.` };
}

/** After each refusal, the preset at fault is asked about again without that field, and then left out. */
async function refusalsOf(file: unknown, root: Node): Promise<Omit<Fault, "line">[]> {
  const faults = [];
  while (faults.length < MOST_FAULTS) {
    const message = await loadPresets(typeof file === "string" ? [] : (file as object)).then(() => "", messageOf);
    if (!message) break;
    const path = pathIn(file, message);
    const node = findNodeAtLocation(root, path) ?? root;
    const { offset, length } = (/ is not a known/.test(message) && node.parent?.children?.[0]) || node;
    const isBlock = node.children !== undefined && length > 40;
    faults.push({ from: offset, to: offset + (isBlock ? 1 : length), message });
    // What is left of a list would only earn errors of its own.
    const field = path.slice(0, path.findLastIndex((key) => typeof key === "string") + 1);
    const doomed = field.at(-1) === "genus" ? field.slice(0, -2) : field;
    if (doomed.length === 0) break;
    Reflect.deleteProperty(
      doomed.slice(0, -1).reduce((part, key) => Reflect.get(part, key) as object, file as object),
      doomed.at(-1)!,
    );
  }
  return faults;
}

/** Follows a message's path as far as the file has it. For a field that the file lacks, it is the one that the message names. */
function pathIn(file: unknown, message: string): Path {
  const path: Path = [];
  let [part, rest] = [file, message.replace(/^presets/, "")];
  while (typeof part === "object" && part !== null) {
    // A name may have dots and spaces of its own.
    const keys = Object.keys(part).sort((one, other) => other.length - one.length);
    const key = keys.find((each) => rest.startsWith(`.${each}.`) || rest.startsWith(`.${each} `));
    if (key === undefined)
      return [...path, ...keys.filter((each) => / is not given/.test(rest) && rest.includes(` ${each}`)).slice(0, 1)];
    path.push(Array.isArray(part) ? Number(key) : key);
    [part, rest] = [Reflect.get(part, key) as unknown, rest.slice(key.length + 1)];
  }
  return path;
}
