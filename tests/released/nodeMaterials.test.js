import { Rig } from "../support/rig.js";
import { loadNodeMaterial } from "babylon-welkin/nodes";
import { released } from "./files.js";
import { nearly } from "./readings.js";

/** Each block's kind, name and properties, and where its inputs come from. Ids differ from one load to the next. */
function graphOf({ blocks }) {
  const nameOf = (id) => blocks.find((block) => block.id === id)?.name;
  const described = blocks.map(({ customType, name, value, strength, isGammaSpace, shadesSun, inputs }) => {
    const wired = inputs.filter((input) => input.targetBlockId !== undefined);
    const wires = wired.map((input) => [input.name, nameOf(input.targetBlockId), input.targetConnectionName]);
    return JSON.stringify({ customType, name, wires, value, strength, isGammaSpace, shadesSun });
  });
  return described.sort().map((text) => JSON.parse(text));
}

const EVERY_BLOCK = Object.keys(released("exports.json").modules["babylon-welkin/nodes"]).filter((name) =>
  name.endsWith("Block"),
);

test.each(["terrain", "toon", "water", "everyBlock"])("%s.json opens whole, and takes the sky's fog", async (name) => {
  const quality = { atmosphere: { environmentSize: 32 }, clouds: { panoramaWidth: 128, shadowSize: 64 } };
  const rig = await Rig.create({ width: 9, height: 9, sky: { weather: "clear", quality } });
  const saved = released(`${name}.json`);
  const material = await loadNodeMaterial(saved, rig.scene);
  expect(graphOf(material.serialize())).toMatchObject(nearly(graphOf(saved)));
  if (name === "everyBlock")
    expect(material.attachedBlocks.map((block) => block.getClassName())).toEqual(expect.arrayContaining(EVERY_BLOCK));

  rig.camera.position.y = 100;
  const sky = (await rig.look(-80, 305).draw()).center;
  rig.card(50, material);
  const clear = (await rig.draw()).center;
  expect(clear).not.toEqual(sky);
  expect(Math.min(...clear)).toBeGreaterThan(0.001);
  // Black fog that glows red lies before the card.
  const node = rig.node([0, 80, 0], 30);
  rig.sky.fog.addVolume({ node, extinctionPerMeter: 0.05, albedo: [0, 0, 0], emissionPerMeter: [0.2, 0, 0] });
  const fogged = (await rig.settled()).center;
  expect(fogged[0] / fogged[2]).toBeGreaterThan((1.3 * clear[0]) / clear[2]);
  expect(fogged[2]).toBeLessThan(0.9 * clear[2]);
});
