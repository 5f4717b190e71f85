import { resolveWeather } from "@welkin/settings";
import fc from "fast-check";
import { fromMetar } from "./index.ts";

const read = (groups, options) => fromMetar(`EGLL 231120Z ${groups}`, options);
const layersOf = (groups, options) => read(`24012KT ${groups} Q1013`, options).layers;
const depthOf = ({ baseMeters, topMeters }) => topMeters - baseMeters;
const near = (values) => values.map((value) => expect.closeTo(value, 2));

test.each([
  ["27010KT", [5.144, 0]],
  ["18010G25KT 150V210", [0, 5.144]],
  ["09007MPS", [-7, 0]],
  ["36036KMH", [0, -10]],
  ["270105G130KT", [54.017, 0]],
  ["270P49MPS", [49, 0]],
  ["27010", [5.144, 0]],
  ["VRB03MPS", [0, -3]],
  ["///03MPS", [0, -3]],
  ["00000KT", [0, 0]],
  ["99999KT", [0, 0]],
  ["/////KT 150V210", [0, 0]],
])("%s moves the air by %j, with z north", (group, [x, z]) => {
  expect(read(`${group} 9999`).wind).toEqual(near([x, z]));
  expect(read(`${group} 9999`, { rightHanded: true }).wind).toEqual(near([x, -z]));
});

test.each([
  ["0350 R27/1200", 350],
  ["4000 1500SW", 4000],
  ["4000NE", 4000],
  ["8000NDV", 8000],
  ["0000", 25],
  ["20KM", 20_000],
  ["M1/4SM", 402.336],
  ["1/16SM", 100.584],
  ["2 1/2SM", 4023.36],
  ["15SM", 24_140.16],
])("%s is a visibility of %d m", (groups, meters) => {
  expect(read(`24012KT ${groups} 20/05`).visibilityMeters).toBeCloseTo(meters);
});

test.each([
  ["9999", 10_000],
  ["CAVOK", 10_000],
  ["10SM", 16_093.44],
  ["P6SM", 9656.06],
])("%s is at least %d m, and more in dry air", (group, meters) => {
  expect(read(`24012KT ${group} 20/20`).visibilityMeters).toBeCloseTo(meters, 1);
  expect(read(`24012KT ${group} 20/05`).visibilityMeters).toBeGreaterThan(40_000);
});

test("air of 20 °C with a dew point of 10 °C has a humidity of 53%", () => {
  expect(read("9999 20/10").humidity).toBeCloseTo(0.525, 2);
  expect(read("9999 M05/M05").humidity).toBe(1);
});

test.each(["CAVOK", "NSC", "NCD", "CLR", "SKC"])("%s has no layers", (group) => expect(layersOf(group)).toEqual([]));

test("bases are above the station, and never under the sea", () => {
  const basesAt = (stationAltitudeMeters) =>
    layersOf("BKN100 FEW000 SCT020", { stationAltitudeMeters }).map(({ baseMeters }) => baseMeters);
  expect(basesAt(1000)).toEqual(near([1000, 1609.6, 4048]));
  expect(basesAt(-400)).toEqual(near([0, 209.6, 2648]));
});

test("the fog stands on the station, and a low overcast is exposed for", () => {
  expect(read("9999 OVC010", { stationAltitudeMeters: 500 }).look).toEqual({ fogBaseMeters: 530, exposureEv: 0.5 });
  expect(read("9999 OVC250", { stationAltitudeMeters: -4 })).not.toHaveProperty("look");
});

test("each layer and those below it cover the reported amount together", () => {
  const totals = (groups) =>
    layersOf(groups).map((_, i, layers) => 8 * resolveWeather({ layers: layers.slice(0, i + 1) }).cover);
  expect(totals("FEW020 SCT045 BKN100 OVC200")).toEqual(near([1.5, 3.5, 6, 8]));
  expect(totals("BKN020 BKN045 BKN100")).toEqual(near([5, 6, 7]));
});

test.each([
  ["FEW030 BKN120 SCT280", ["cumulus", "altocumulus", "cirrus"]],
  ["BKN030 BKN210 OVC280", ["stratocumulus", "cirrocumulus", "cirrostratus"]],
  ["SCT005 OVC120", ["stratus", "altostratus"]],
  ["FEW090 35/05", ["cumulus"]],
  ["FEW020SC SCT100ACC", ["stratocumulus", "altocumulus"]],
  ["FG VV002", ["stratus"]],
  ["FG VV///", ["stratus"]],
  ["-DZ OVC004", ["stratus"]],
  ["RA SCT012 OVC025", ["stratus", "nimbostratus"]],
  ["RA FEW015CB OVC025", ["cumulonimbus", "nimbostratus"]],
  ["+TSRA FEW015 BKN030 OVC250", ["cumulus", "cumulonimbus", "cirrostratus"]],
  ["SCT030/// //////CB", ["cumulus", "cumulonimbus"]],
  ["FEW010 FEW020 SCT030 SCT040 FEW050CB OVC100", ["cumulus", "cumulus", "cumulonimbus", "altostratus"]],
  ["-SN //////", ["nimbostratus"]],
  ["VCTS CLR", ["cumulonimbus"]],
  ["+TSRA VV005", ["stratus", "cumulonimbus"]],
])("%s is %j", (groups, genera) => expect(layersOf(groups).map(({ genus }) => genus)).toEqual(genera));

test("a layer ends at the next, but a tower rises through it", () => {
  const [small, tower, sheet] = layersOf("FEW020 SCT025TCU BKN040");
  expect(small.topMeters).toBe(tower.baseMeters);
  expect(tower.topMeters).toBeGreaterThan(sheet.topMeters);
});

test("the layer that drizzles is the deepest, and rain under NSC comes from above 5,000 feet", () => {
  const [low, high] = layersOf("DZ OVC004 OVC250");
  expect(depthOf(low)).toBeGreaterThan(depthOf(high));
  expect(layersOf("-RA NSC 17/16")[0].baseMeters).toBeGreaterThanOrEqual(1524);
});

test.each([
  ["-DZ", { precipitation: 0.08, snow: 0, instability: 0 }],
  ["+FZRA BR", { precipitation: 0.9, snow: 0, lightningPerMinute: 0 }],
  ["SN", { precipitation: 0.55, snow: 1 }],
  ["-SHRASN", { precipitation: 0.25, snow: 1 / 3, instability: 0.8, lightningPerMinute: 0 }],
  ["UP M03/M04", { snow: 1 }],
  ["+TSRAGR", { precipitation: 0.9, instability: 0.8, lightningPerMinute: 8 }],
  ["TS", { precipitation: 0, lightningPerMinute: 4 }],
  ["VCTS", { precipitation: 0, lightningPerMinute: 1 }],
  ["-VCTSRA", { precipitation: 0.25, lightningPerMinute: 1 }],
  ["VCSH", { precipitation: 0, instability: 0.8 }],
  ["+BLSN", { precipitation: 0, snow: 0 }],
  ["RERA", { precipitation: 0 }],
])("%s gives %j", (groups, amounts) => expect(read(`24012KT 5000 BKN020 ${groups}`)).toMatchObject(amounts));

test("any groups in any order, at any station, make a valid weather", () => {
  const cloud = fc
    .tuple(
      fc.constantFrom("FEW", "SCT", "BKN", "OVC", "VV", "///"),
      fc.constantFrom("000", "001", "002", "020", "250", "640", "999", "///"),
      fc.constantFrom("", "CB", "TCU", "///"),
    )
    .map((parts) => parts.join(""));
  const other = fc.constantFrom(..."360999KT 100V160 0000 9999SM 1/0SM SM +TSRA -DZ SHSN 99/M99 M99/99 R1/".split(" "));
  const groups = fc.array(fc.oneof(cloud, other), { maxLength: 10, size: "max" });
  const isValid = (list, stationAltitudeMeters) =>
    void resolveWeather(read(`AUTO ${list.join(" ")}`, { stationAltitudeMeters }));
  fc.assert(fc.property(groups, fc.double({ min: -500, max: 9000, noNaN: true }), isValid), { numRuns: 200, seed: 1 });
});
