// Real reports against their decoding, both from the NOAA Aviation Weather Center.
import { resolveWeather } from "@welkin/settings";
import { readFileSync } from "node:fs";
import { fromMetar } from "./index.ts";

const [names, ...lines] = readFileSync(new URL("../fixtures/reports.csv", import.meta.url), "utf8")
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split(","));
const rows = lines
  .map((line) => Object.fromEntries(names.map((name, i) => [name, line[i]])))
  .filter(({ report }) => !report.endsWith("NIL"))
  .map((row) => ({ ...row, altitude: Number(row.elevationMeters) }))
  .map((row) => ({ ...row, weather: fromMetar(row.report, { stationAltitudeMeters: row.altitude }) }));

const KNOT = 1852 / 3600;
const reportsThatFail = (holds) => rows.filter((row) => !holds(row)).map(({ report }) => report);

test("the wind is NOAA's, which is rounded to a knot", () => {
  expect(rows.length).toBeGreaterThan(290);
  const failures = reportsThatFail(({ windKnots, windFromDegrees, weather: { wind } }) => {
    const [speed, from] = [windKnots * KNOT, (windFromDegrees * Math.PI) / 180];
    const error = Math.hypot(wind[0] + speed * Math.sin(from), wind[1] + speed * Math.cos(from));
    return windKnots === "" || error < 0.55 * KNOT;
  });
  expect(failures).toEqual([]);
});

test("the lowest base is NOAA's", () => {
  const failures = reportsThatFail((row) => {
    const feet = row.cover1 === "OVX" ? row.verticalVisibilityFeet : row.baseFeet1;
    return feet === "" || Math.abs(row.weather.layers[0].baseMeters - (row.altitude + feet * 0.3048)) < 0.01;
  });
  expect(failures).toEqual([]);
});

test("the visibility is NOAA's, or more where the report says at least", () => {
  const failures = reportsThatFail(({ visibilityMiles, weather: { visibilityMeters } }) => {
    const excess = visibilityMeters - visibilityMiles * 1609.344;
    return visibilityMiles === "" || Math.abs(excess) <= 25 || (excess > 0 && visibilityMiles > 6.2);
  });
  expect(failures).toEqual([]);
});

test("every result is a weather whose layers rise, and which JSON keeps", () => {
  const weathers = rows.map(({ weather }) => weather);
  for (const weather of weathers) resolveWeather(weather);
  expect(JSON.parse(JSON.stringify(weathers))).toEqual(weathers);
  const rises = (layer, i, layers) => i === 0 || layer.baseMeters >= layers[i - 1].baseMeters;
  expect(reportsThatFail(({ weather }) => weather.layers.every(rises))).toEqual([]);
});

test("lower case, line breaks, a leading METAR and a closing = make no difference to any", () => {
  const retyped = ({ report }) => ` metar  ${report.toLowerCase().replaceAll(" ", " \r\n")}=\n`;
  const weathers = rows.map((row) => fromMetar(retyped(row), { stationAltitudeMeters: row.altitude }));
  expect(weathers).toEqual(rows.map(({ weather }) => weather));
});
