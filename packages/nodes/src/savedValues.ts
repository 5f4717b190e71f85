// The numbers and flags of a saved node material. Babylon takes each as it comes, into a uniform or into shader code.

import { NodeMaterialBlockConnectionPointTypes as Types } from "@babylonjs/core/Materials/Node/Enums/nodeMaterialBlockConnectionPointTypes.js";
import type { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import type { NodeMaterialBlock } from "@babylonjs/core/Materials/Node/nodeMaterialBlock.js";
import { Texture } from "@babylonjs/core/Materials/Textures/texture.js";
import { SerializationHelper } from "@babylonjs/core/Misc/decorators.serialization.js";
import { GetClass } from "@babylonjs/core/Misc/typeStore.js";
import { check, hasMethods, isRecord, oneOf, record, refusal, SettingsError } from "@welkin/settings";
import { placeOf } from "./savedGraph.ts";

type Saved = Record<string, unknown>;

/** How many numbers an input block's value has, by its `valueType`. */
const VALUE_LENGTHS = {
  number: 1,
  "BABYLON.Vector2": 2,
  "BABYLON.Vector3": 3,
  "BABYLON.Vector4": 4,
  "BABYLON.Quaternion": 4,
  "BABYLON.Color3": 3,
  "BABYLON.Color4": 4,
  "BABYLON.Matrix": 16,
};
const valueTypeSchema = oneOf(Object.keys(VALUE_LENGTHS) as (keyof typeof VALUE_LENGTHS)[]);
const inputTypeSchema = oneOf(Object.values(Types).filter((type) => typeof type === "number"));
/** A uniform, an attribute, a varying, or none yet. */
const inputModeSchema = oneOf([0, 1, 2, 3]);
const blockSchema = record("a block");

/** Fields that the graph's check covers, and those that only the editor reads. */
const LEFT_ALONE = ["id", "uniqueId", "inputs", "outputs", "min", "max"];

/** The class of each block. Babylon would leave out one that it does not know. */
export function classesOf(blocks: readonly unknown[]): (new () => NodeMaterialBlock)[] {
  return blocks.map((block, index) => {
    const { customType } = check(blockSchema, block, placeOf(block, index));
    const Block = GetClass(String(customType)) as (new () => NodeMaterialBlock) | undefined;
    if (hasMethods(Block?.prototype, "registerInput")) return Block!;
    if (typeof customType !== "string")
      throw refusal(`${placeOf(block, index)}.customType`, customType, "a block's class");
    throw new SettingsError(`${placeOf(block, index)} is a ${customType}, which is not registered. Import it first.`);
  });
}

/**
 * Holds each field to the type that it has when `material`, which is still blank, or a new block is saved. Returns the
 * places of the numbers that blocks lack: an older file may lack some, and Babylon cannot do without others.
 */
export function checkValues(
  saved: Saved,
  classes: readonly (new () => NodeMaterialBlock)[],
  material: NodeMaterial,
): string[] {
  checkFields(saved, { alphaMode: 0, ...(SerializationHelper.Serialize(material) as Saved) }, "");
  const blankTexture = new Texture(null, material.getScene());
  const texture: unknown = SerializationHelper.Serialize(blankTexture);
  blankTexture.dispose();
  return classes.flatMap((Block, index) => {
    const block = (saved.blocks as Saved[])[index]!;
    const place = placeOf(block, index);
    const blank = new Block();
    const usual = blank.serialize() as Saved;
    checkFields(block, { ...usual, ...(isRecord(block.texture) && { texture }) }, `${place}.`);
    if (blank.isInput) checkInput(block, place);
    blank.dispose();
    const missing = Object.keys(usual).filter((name) => typeof usual[name] === "number" && block[name] === undefined);
    return missing.map((name) => `${place}.${name}`);
  });
}

function checkInput({ type, mode, systemValue, valueType, value }: Saved, place: string): void {
  check(inputTypeSchema, type, `${place}.type`);
  check(inputModeSchema, mode, `${place}.mode`);
  checkLike(systemValue ?? undefined, 0, `${place}.systemValue`);
  if (valueType === undefined && value === undefined) return;
  const length = VALUE_LENGTHS[check(valueTypeSchema, valueType, `${place}.valueType`)];
  if (length === 1 && value === undefined) throw refusal(`${place}.value`, value, "a number");
  if (length > 1 && !(Array.isArray(value) && value.length === length))
    throw refusal(`${place}.value`, value, `a list of ${length} numbers`);
  checkLike(value, length > 1 ? [0] : 0, `${place}.value`);
}

function checkFields(saved: Saved, usual: Saved, prefix: string): void {
  for (const name in usual) if (!LEFT_ALONE.includes(name)) checkLike(saved[name], usual[name], prefix + name);
}

/** A field may be missing, as from an older file. Some that are flags or lists now were then single numbers. */
function checkLike(value: unknown, usual: unknown, path: string): void {
  if (value === undefined) return;
  if (typeof usual === "number") {
    if (!Number.isFinite(value))
      throw refusal(path, value, typeof value === "string" ? "a number, with no quotes" : "a number");
  } else if (typeof usual === "boolean") {
    if (![true, false, 0, 1].includes(value as boolean)) throw refusal(path, value, "true or false");
  } else if (Array.isArray(usual) && usual.length > 0) {
    const isTuple = typeof usual[0] === "number" && usual.length > 1;
    if (isTuple && !(Array.isArray(value) && value.length >= usual.length))
      throw refusal(path, value, `a list of ${usual.length} numbers`);
    if (!Array.isArray(value)) return checkLike(value, usual[0], path);
    value.forEach((item, index) => checkLike(item ?? null, usual[0], `${path}.${index}`));
  } else if (isRecord(usual) && value !== null) {
    checkFields(check(record("an object"), value, path), usual, `${path}.`);
  }
}
