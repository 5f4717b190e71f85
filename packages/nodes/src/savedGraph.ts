// The blocks and wires of a saved node material. Babylon skips a wire that leads nowhere, and builds what is left.

import { check, record, refusal, SettingsError, show, type Schema } from "@welkin/settings";
import * as v from "valibot";

function listOf<Item>(item: Schema<Item>, what: string): Schema<Item[]> {
  return v.array(item, `a list of ${what}`);
}

function objectWith<const Entries extends v.ObjectEntries>(
  entries: Entries,
  what: string,
): Schema<v.InferOutput<v.LooseObjectSchema<Entries, string>>> {
  return v.pipe(record(what), v.looseObject(entries, `it in ${what}`));
}

const text = v.string("a name");
/** Babylon uses it as a key, so a number and its digits are the same. */
const id = v.pipe(v.union([v.number(), v.string()], "a block's id"), v.transform(String));
const input = objectWith({ targetBlockId: v.nullish(id) }, "an input");
const output = objectWith({ name: text }, "an output");
const blockSchema = objectWith(
  {
    id,
    name: text,
    inputs: listOf(input, "inputs"),
    outputs: v.optional(listOf(output, "outputs")),
    /** Where a teleport's exit gets its value. */
    entryPoint: v.nullish(id),
  },
  "a block",
);
const outputsSchema = v.pipe(listOf(id, "the output blocks' ids"), v.nonEmpty("a list of the output blocks' ids"));

type Block = v.InferOutput<typeof blockSchema> & { readonly place: string };

/** How a message names a block. */
export function placeOf(block: unknown, index: number): string {
  const name = (block as { name?: unknown } | null)?.name;
  return `blocks.${index}${typeof name === "string" ? ` (${show(name)})` : ""}`;
}

/** Checks that all that the outputs depend on is in the file. A block that leads to none may have loose wires. */
export function checkGraph(savedBlocks: readonly unknown[], outputNodes: unknown): void {
  const blocks = new Map<string, Block>();
  savedBlocks.forEach((saved, index) => {
    const place = placeOf(saved, index);
    const block = { ...check(blockSchema, saved, place), place };
    const twin = blocks.get(block.id);
    if (twin) throw new SettingsError(`${place} has the id of ${twin.place}; expected one of its own.`);
    blocks.set(block.id, block);
  });

  const needed = new Set<Block>();
  const need = (blockId: string, path: string): Block => {
    const block = blocks.get(blockId);
    if (!block) throw new SettingsError(`${path} names the block ${blockId}, which the list of blocks lacks.`);
    needed.add(block);
    return block;
  };
  check(outputsSchema, outputNodes, "outputNodes").forEach((blockId, index) => need(blockId, `outputNodes.${index}`));
  for (const { place, inputs, entryPoint } of needed) {
    if (entryPoint) need(entryPoint, `${place}.entryPoint`);
    inputs.forEach((wire, index) => {
      const path = `${place}.inputs.${index}`;
      if (wire.targetBlockId || wire.targetConnectionName)
        checkWire(wire, need(String(wire.targetBlockId), `${path}.targetBlockId`), path);
    });
  }
}

/** It goes by the ports that the file lists, since another version of Babylon may have had others. */
function checkWire(
  { name, inputName, targetConnectionName }: Block["inputs"][number],
  source: Block,
  path: string,
): void {
  if (typeof inputName !== "string" || inputName !== (name ?? inputName))
    throw refusal(`${path}.inputName`, inputName, `the input's name, which is ${show(name)}`);
  const names = source.outputs?.map((port) => port.name);
  if (typeof targetConnectionName !== "string" || names?.includes(targetConnectionName) === false)
    throw refusal(
      `${path}.targetConnectionName`,
      targetConnectionName,
      `an output of ${source.place}${names ? `: ${show(names)}` : ""}`,
    );
}
