import { SettingsError } from "@welkin/settings";
import { fromMetar } from "./index.ts";

const BODY = "24012KT 1 1/2SM -RA FEW020 BKN045CB 14/09 Q1013";
const REPORT = `EGLL 231120Z ${BODY}`;

test.each([
  `SPECI ${REPORT} =`,
  `METAR COR ${REPORT}`,
  `EGLL 231120Z COR AUTO ${BODY}`,
  `EGLL 231120Z CCA ${BODY}`,
  `EGLL 231120 ${BODY}`,
  `EGLL ${BODY}`,
  `"${REPORT}"`,
  `\ufeff${REPORT.replaceAll(" ", "\u00a0")}`,
  REPORT.replaceAll(" ", "\t\u200b"),
  `2022/10/23 11:20\r\n${REPORT}\r\n`,
  `202210231120 METAR ${REPORT}=`,
  `SAUK31 EGGY 231120\nMETAR ${REPORT}=`,
  "EGLL 231120Z 24012 KT 11/2 SM \u2013 RA FEWO20 BKN 045 CB 14/09 Q1013",
  "EGLL 231120Z 24012G//KT ///V/// 1 1/2SM R27///// -RA // FEW020/// BKN045CB/// ////// 14/09 Q//// RE//",
  `${REPORT} NOSIG`,
  `${REPORT} TEMPO 30030G45KT 0500 +TSSN OVC002`,
  `${REPORT} FM1200 30030KT OVC002`,
  `${REPORT} RETSRA WS R27 W15/S3 BLU 30030KT OVC002`,
  `${REPORT.replace(" Q1013", "")} BECMG OVC002`,
  `${REPORT} RMK TS OHD BKN002 WIND 1100FT 29020KT LAST OBS NEXT 241100Z SLP123 $`,
])("%j is the same report", (text) => expect(fromMetar(text)).toEqual(fromMetar(REPORT)));

test("slashes are the same as a group that is left out", () => {
  const weather = fromMetar("FDPP 231100Z AUTO /////KT ///V/// //// // ////// ///// Q////");
  expect(weather).toEqual(fromMetar("FDPP 231100Z AUTO"));
  expect(weather).toMatchObject({ layers: [], wind: [0, 0], precipitation: 0 });
  expect(weather).not.toHaveProperty("visibilityMeters");
});

test.each([
  ["", /is empty/],
  [" \n=", /is empty/],
  ["It will rain all day", /does not start with a station and a time/],
  ["<html>404 Not Found</html>", /does not start with a station and a time/],
  ["EGLL 231120Z", /has no wind, visibility, cloud/],
  ["call 231120Z if it rains", /has no wind, visibility, cloud/],
  ["TAF EGLL 231100Z 2312/2418 24012KT 9999 FEW020", /is a forecast \(TAF\)/],
  ["EGLL 231100Z 2312/2418 24012KT 9999 FEW020", /is a forecast \(TAF\)/],
  ["NCMK 231100Z AUTO NIL", /NIL report/],
  ["METAR NCMK NIL=", /NIL report/],
  [`${REPORT}=\nMETAR ${REPORT}=`, /several reports/],
  [`${REPORT} RMK AO2\nKSUS 231054Z 10SM SCT100`, /several reports/],
  [`${REPORT}\nTAF EGLL 231100Z 2312/2418 24012KT`, /several reports/],
  [undefined, /report got undefined; expected the text of a METAR/],
  [Promise.resolve(REPORT), /needs an `await`/],
])("%j is refused with its cause", (text, message) => {
  expect(() => fromMetar(text)).toThrow(SettingsError);
  expect(() => fromMetar(text)).toThrow(message);
});

test("a whole file is refused by its length", () => {
  expect(() => fromMetar("x".repeat(1e7))).toThrow("report.length got 10000000; expected one METAR");
});

test.each([
  [{ stationAltitudeMeters: "25" }, 'options.stationAltitudeMeters got "25"'],
  [{ stationAltitudeMeters: NaN }, "options.stationAltitudeMeters got NaN"],
  [{ rightHanded: 1 }, "options.rightHanded got 1"],
  [{ altitude: 25 }, "options.altitude is not a known setting"],
  [25, "options got 25"],
])("the options %j are refused by their path", (options, message) => {
  expect(() => fromMetar(REPORT, options)).toThrow(message);
});
