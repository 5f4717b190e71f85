import { NullEngine } from "@babylonjs/core/Engines/nullEngine.js";
import * as stockBlocks from "@babylonjs/core/Materials/Node/Blocks/index.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import { Scene } from "@babylonjs/core/scene.js";
import { readFileSync } from "node:fs";
import { loadNodeMaterial } from "./index.ts";

const scene = new Scene(new NullEngine());
const textOf = (name) => readFileSync(`examples/${name}.json`, "utf8");
const ofKind = (kind) => (block) => block.customType === `BABYLON.${kind}Block`;
const ofValue = (type) => (block) => block.valueType === type;

/** The message for an example after a change to one of its blocks, and the place of that block. */
async function damage(example, isVictim, change) {
  const saved = JSON.parse(textOf(example));
  const index = saved.blocks.findIndex(isVictim);
  const place = `blocks.${index} ("${saved.blocks[index].name}")`;
  change(saved.blocks[index], saved);
  const error = await loadNodeMaterial(saved, scene).catch((error) => error);
  const textures = scene.textures.filter((texture) => texture !== scene.environmentBRDFTexture);
  expect([error.name, scene.materials.length, textures.length]).toEqual(["SettingsError", 0, 0]);
  return { message: error.message, place };
}

test.each([
  [ofValue("number"), { value: "n/a" }, '.value got "n/a"; expected a number'],
  [ofValue("number"), { value: "0.5" }, '.value got "0.5"; expected a number, with no quotes.'],
  [ofValue("number"), { value: null }, ".value got null"],
  [ofValue("number"), { value: undefined }, ".value got undefined"],
  [ofValue("number"), { valueType: "Number" }, '.valueType got "Number"'],
  [ofValue("BABYLON.Color3"), { value: [1, 1] }, ".value got [1,1]; expected a list of 3 numbers."],
  [ofValue("BABYLON.Color3"), { value: [1, "0,5", 1] }, '.value.1 got "0,5"'],
  [ofKind("Input"), { type: "8" }, '.type got "8"'],
  [ofKind("Transform"), { complementW: "1" }, '.complementW got "1"'],
  [ofKind("Transform"), { inputs: undefined }, ".inputs got undefined"],
  [ofKind("Transform"), { customType: "BABYLON.Vector3" }, " is a BABYLON.Vector3, which is not registered"],
  [ofKind("ApplyAtmosphere"), { strength: "0.5" }, '.strength got "0.5"'],
  [ofKind("ApplyAtmosphere"), { shadesSun: "false" }, '.shadesSun got "false"; expected true or false.'],
])("a damaged field is named with its block (%#)", async (isVictim, fields, cause) => {
  const { message, place } = await damage("toon", isVictim, (block) => Object.assign(block, fields));
  expect(message).toContain(place + cause);
});

test.each([
  [({ inputs }) => (inputs[0].targetBlockId = 9999), ".inputs.0.targetBlockId names the block 9999, which the list"],
  [({ inputs }) => (inputs[0].targetConnectionName = "out"), '.inputs.0.targetConnectionName got "out"'],
  [({ inputs }) => delete inputs[0].inputName, ".inputs.0.inputName got undefined"],
  [(block, { blocks }) => (block.id = blocks[0].id), " has the id of blocks.0"],
])("a wire that leads nowhere is named (%#)", async (change, cause) => {
  const { message, place } = await damage("toon", ofKind("Transform"), change);
  expect(message).toContain(place + cause);
});

test.each([
  [(saved) => (saved.blocks.length -= 5), /names the block \d+, which the list of blocks lacks/],
  [(saved) => (saved.blocks[2] = null), /blocks\.2 got null; expected a block/],
  [(saved) => delete saved.outputNodes, /outputNodes got undefined/],
  [(saved) => (saved.alpha = "0.5"), /alpha got "0.5"/],
])("damage to the whole is named (%#)", async (change, cause) => {
  expect((await damage("toon", Boolean, (_, saved) => change(saved))).message).toMatch(cause);
});

test("a build that fails after it has waited for code rejects, with what the file lacks", async () => {
  const { message, place } = await damage("water", ofKind("Clamp"), (block) => delete block.minimum);
  expect(message).toContain(`It has no ${place}.minimum.`);
});

test("a file that is cut short gives the line", async () => {
  const part = textOf("toon").split("\n").slice(0, 40).join("\n");
  await expect(loadNodeMaterial(`data:,${encodeURIComponent(part)}`, scene)).rejects.toThrow("cut short in line 40");
});

test("a texture's numbers are checked too", async () => {
  const texture = { name: "bark.png", uScale: "2" };
  const block = { ...new stockBlocks.TextureBlock("bark").serialize(), id: 9999, texture };
  const { message } = await damage("toon", Boolean, (_, { blocks }) => blocks.push(block));
  expect(message).toContain('("bark").texture.uScale got "2"');
});

test("every stock block opens as Babylon saves it, and so does a loose wire that no output depends on", async () => {
  const ownScene = new Scene(new NullEngine());
  const material = await loadNodeMaterial(JSON.parse(textOf("toon")), ownScene);
  // A custom block cannot be read back until it has code.
  const kinds = Object.values(stockBlocks).filter(
    (kind) => kind.prototype?.registerInput && kind !== stockBlocks.CustomBlock,
  );
  material.attachedBlocks.push(...kinds.map((Kind) => new Kind(`a ${Kind.name}`)));
  material.getBlockByName("a TextureBlock").texture = Object.assign(
    RawTexture.CreateRGBATexture(new Uint8Array(4), 1, 1, ownScene),
    { name: "bark", uScale: 2 },
  );
  new stockBlocks.LengthBlock("unlisted").output.connectTo(material.getBlockByName("a AddBlock").left);
  const loaded = await loadNodeMaterial(JSON.parse(JSON.stringify(material.serialize())), ownScene);
  expect(kinds.length).toBeGreaterThan(100);
  expect(loaded.attachedBlocks).toHaveLength(material.attachedBlocks.length);
});
