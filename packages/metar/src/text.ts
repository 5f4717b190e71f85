// From text as people paste it to the groups of one observation. The parser takes any two words for a station and a
// time, so what is no report is refused here.

import { refusal, show, SettingsError } from "@welkin/settings";

/** Several times the longest report with remarks. */
const MOST_CHARACTERS = 4000;
const EXAMPLE = '"EGLL 231120Z 24012KT 9999 FEW020 14/09 Q1013"';

const STATION = String.raw`[A-Z][A-Z\d]{2,3}`;
const TIME = String.raw`(?:\d{6} ?Z|\d{6}|\d{4}Z|/{6}Z?)`;
const WIND = String.raw`(?:\d{3}|VRB|///)[\dGP/]{2,8}(?:KT|MPS|KMH)`;

/** What feeds put before a report: NOAA's date line, an archive's time stamp, or a WMO bulletin's heading. */
const PREAMBLE = /^(?:\d{4}[/-]\d\d[/-]\d\d[ T]\d\d:\d\d(?::\d\d)?Z?|\d{12}|S[AP][A-Z]{2}\d\d [A-Z]{4} \d{6}) /;
const KIND = /^(?:(?:METAR|SPECI|TTF|COR|AMD):? )+/;
/** Either the station or the time may be missing, if a wind follows. */
const HEADING = new RegExp(`^(?:${STATION} (?:COR )?${TIME}(?: |$)|(?:${STATION}|${TIME}) (?=(?:AUTO )?${WIND}))`);
/** A remark may hold a word and a time too, as in Canada's "NEXT 241100Z", but no observation after them. */
const NEXT_REPORT = new RegExp(String.raw`(?:^| )${STATION} \d{6}Z (?:${WIND}|AUTO|COR|NIL|CAVOK|\d+SM|[\d/]{4}[ /])`);
/** A forecast names itself, or has a period of validity where a report has its wind. */
const FORECAST = new RegExp(String.raw`^(?:TAF\b|${STATION} (?:\d{6}Z )?\d{4}/\d{4})`);
const NIL = new RegExp(`^${STATION} (?:${TIME} )?(?:AUTO |COR )?NIL(?: |$)`);
/** Every report has one of these, even from a station whose instruments are all out. */
const TELLTALE = new RegExp(
  String.raw`(?:^| )(?:${WIND}|(?:FEW|SCT|BKN|OVC|VV)[\d/]{3}\S*|[QA][\d/]{4}|M?\d\d/M?\d\d|\S*\dSM|9999|/{4,}|CAVOK|CLR|SKC|NSC|NCD|AUTO|RMK)(?: |$)`,
);

/** Starts the remarks or a trend. At military fields a trend follows the color state with no word of its own. */
const AFTERWORD =
  /^(?:RMKS?\b.*|TEMPO|BECMG|NOSIG|INTER|GRADU|RAPID|TREND|FCST|PROB\d\d|(?:FM|TL|AT)\d{4,6}|(?:BLACK)?(?:BLU|WHT|GRN|YLO|AMB|RED)\S*)$/;
const TEMPERATURES = /^M?\d\d\/(?:M?\d\d|\/\/)?$/;
const PRESSURE = /^[QA][\d/]{4}$/;

/** Common departures from the code, and the group that each stands for. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/(\d) (KTS?|MPS|KMH|SM|KM)\b/g, "$1$2"],
  [/\b(FEW|SCT|BKN|OVC|VV) (\d{3})/g, "$1$2"],
  [/([A-Z]{3}\d{3}) (CB|TCU)\b/g, "$1$2"],
  [/ ([-+]) (?=[A-Z]{2})/g, " $1"],
  [/\b0VC/g, "OVC"],
  [/\b(?<amount>FEW|SCT|BKN|OVC)O(?=\d\d)/g, "$<amount>0"],
  [/ 99999 /g, " 9999 "],
  // A mile and its fraction become one group.
  [/ ([MP]?\d) (\d\/\dSM)/g, " $1$2"],
  // Some automatic stations run distant thunder into the rain that falls on them.
  [/([-+]?)VCTS([A-Z]{2,})/g, "VCTS $1$2"],
];

/** The groups that say what was observed: without the heading, trends and remarks. */
export function groupsOf(report: unknown): string[] {
  if (typeof report !== "string") throw refusal("report", report, `the text of a METAR, such as ${EXAMPLE}`);
  if (report.length > MOST_CHARACTERS)
    throw refusal("report.length", report.length, `one METAR, of at most ${MOST_CHARACTERS} characters`);
  const refuse = (cause: string): SettingsError =>
    new SettingsError(`report got ${show(report)}, which ${cause}; expected one METAR, such as ${EXAMPLE}.`);

  const text = tidy(report).replace(PREAMBLE, "").replace(KIND, "");
  if (text === "") throw refuse("is empty");
  if (FORECAST.test(text)) throw refuse("is a forecast (TAF)");
  const body = text.replace(HEADING, "");
  if (body !== text && NEXT_REPORT.test(body)) throw refuse("holds several reports");
  if (NIL.test(text)) throw refuse("is a NIL report: the station sent no observation");
  if (body === text) throw refuse("does not start with a station and a time");
  if (!TELLTALE.test(body)) throw refuse("has no wind, visibility, cloud, temperature or pressure");
  return observedIn(body.split(" "));
}

function tidy(report: string): string {
  const plain = report
    .toUpperCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[\s\p{Cc}="]+/gu, " ")
    .trim();
  return RESPELLINGS.reduce((text, [pattern, group]) => text.replace(pattern, group), plain);
}

/** What follows the temperatures and the pressure is about runways, the sea, the past or the future. */
function observedIn(groups: readonly string[]): string[] {
  const isPast = (group: string, i: number): boolean =>
    AFTERWORD.test(group) || (PRESSURE.test(group) && TEMPERATURES.test(groups[i - 1] ?? ""));
  const end = groups.findIndex(isPast);
  return groups.slice(0, end < 0 ? undefined : end);
}
