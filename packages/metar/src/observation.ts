// What a report's groups say, in meters and seconds. `metar-taf-parser` decodes them, but for the forms that it misreads.

import { CloudQuantity, DistanceUnit, ParseError, parseMetar, ValueIndicator } from "metar-taf-parser";
import type { IMetar, IWeatherCondition } from "metar-taf-parser";

export type Amount = "FEW" | "SCT" | "BKN" | "OVC";

export interface CloudGroup {
  readonly amount: Amount;
  /** Above the station. An automatic station may not know it. */
  readonly heightMeters: number | undefined;
  /** CB, TCU, or in a few countries any genus's two letters. "VV" stands for a sky that is hidden. */
  readonly kind: string | undefined;
}

interface Wind {
  /** Clockwise from true north. A variable wind has none. */
  readonly fromDegrees: number | undefined;
  readonly metersPerSecond: number;
}

interface Visibility {
  readonly meters: number;
  /** It is the most that the code or the instrument can say. */
  readonly isAtLeast: boolean;
}

export interface Observation {
  readonly wind: Wind | undefined;
  readonly visibility: Visibility | undefined;
  readonly clouds: readonly CloudGroup[];
  /** It says that there is no low cloud, rather than nothing of cloud. */
  readonly isClear: boolean;
  readonly conditions: readonly IWeatherCondition[];
  readonly celsius: number | undefined;
  readonly dewPointCelsius: number | undefined;
}

const FOOT_METERS = 0.3048;
const MILE_METERS = 1609.344;
const KNOT_METERS_PER_SECOND = 1852 / 3600;
const METERS_PER_SECOND: Readonly<Record<string, number>> = { MPS: 1, KMH: 1 / 3.6, KPH: 1 / 3.6, "KM/H": 1 / 3.6 };
/** Beyond any wind on record, so such a group is garbled. */
const FASTEST_METERS_PER_SECOND = 150;
/** 9999 and CAVOK mean this or more. */
const METRIC_LIMIT_METERS = 10_000;
/** Automatic stations in the United States report no more. */
const AUTOMATIC_LIMIT_MILES = 10;

const CLEAR_SKIES = ["CAVOK", "NSC", "NCD", "CLR", "SKC"];
const WIND = /^E?(\d{3}|VRB|\/{3})P?(\d{2,3})(?:GP?[\d/]{2,3})?(KTS?|MPS|KMH|KPH|KM\/H)$/;
const WIND_WITHOUT_UNIT = /^(\d{3}|VRB)(\d\d)(?:G\d\d)?$/;
const FRACTION_OF_MILE = /^[MP]?(\d?)(\d)\/([248]|16)SM$/;
const KILOMETERS = /^(\d{1,2})KM(?:NDV)?$/;
/** The parser takes only bare meters for the prevailing visibility. */
const QUALIFIED_METERS = /^[MP]?(\d{4})(?:M|[NSEW]{1,2})?$/;
/** It drops a cloud with any ending that it does not know. */
const CLOUD_WITH_ENDING = /^((?:FEW|SCT|BKN|OVC|VV)[\d/]{3})\/*(CB|TCU|CU|S[CT]|NS|A[CS]|C[ICS])?\D*$/;

/** Of wind, visibility and temperature the first group counts. A later visibility is that of one direction. */
export function observe(groups: readonly string[]): Observation {
  const decoded = groups.map(decode);
  const temperatures = decoded.find((one) => one?.temperature !== undefined);
  return {
    wind: groups.map(windIn).find(Boolean),
    visibility: groups.map((group, i) => visibilityIn(group, decoded[i])).find(Boolean),
    clouds: groups.flatMap((group, i) => cloudIn(group, decoded[i]) ?? []),
    isClear: groups.some((group) => CLEAR_SKIES.includes(group)),
    conditions: decoded.flatMap((one) => one?.weatherConditions ?? []),
    celsius: temperatures?.temperature,
    dewPointCelsius: temperatures?.dewPoint,
  };
}

/** One group at a time, because the parser gives up a whole report for one group that it finds out of place. */
function decode(group: string): IMetar | undefined {
  const known = group
    .replace(QUALIFIED_METERS, "$1")
    .replace(CLOUD_WITH_ENDING, "$1$2")
    // Automatic stations may see a shower cloud and not its amount, or a base and not its amount.
    .replace(/^\/{3,}(CB|TCU)$/, "FEW$1")
    .replace(/^\/{3}(?=\d{3}(?:\/{3}|CB|TCU)?$)/, "SCT");
  try {
    return parseMetar(`ZZZZ 010000Z ${known}`);
  } catch (error) {
    if (error instanceof ParseError) return undefined;
    throw error;
  }
}

/** The parser would read 105 knots as 10, and KMH as knots. */
function windIn(group: string): Wind | undefined {
  const [, direction, speed, unit = "KT"] = WIND.exec(group) ?? WIND_WITHOUT_UNIT.exec(group) ?? [];
  const metersPerSecond = Number(speed) * (METERS_PER_SECOND[unit] ?? KNOT_METERS_PER_SECOND);
  const degrees = Number(direction);
  if (speed === undefined || degrees > 360 || metersPerSecond > FASTEST_METERS_PER_SECOND) return undefined;
  return { fromDegrees: Number.isNaN(degrees) ? undefined : degrees, metersPerSecond };
}

/** The parser knows neither kilometers nor sixteenths of a mile, and rounds eighths. */
function visibilityIn(group: string, decoded: IMetar | undefined): Visibility | undefined {
  const [, whole, numerator, denominator] = FRACTION_OF_MILE.exec(group) ?? [];
  if (denominator)
    return { meters: (Number(whole) + Number(numerator) / Number(denominator)) * MILE_METERS, isAtLeast: false };
  const [, kilometers] = KILOMETERS.exec(group) ?? [];
  if (kilometers) return { meters: Number(kilometers) * 1000, isAtLeast: false };

  if (!decoded?.visibility || !/\d|CAVOK/.test(group)) return undefined;
  const { value, unit, indicator } = decoded.visibility;
  const isAtLeast = indicator === ValueIndicator.GreaterThan;
  if (unit === DistanceUnit.Meters) return { meters: isAtLeast ? METRIC_LIMIT_METERS : value, isAtLeast };
  if (!Number.isFinite(value)) return undefined;
  return { meters: value * MILE_METERS, isAtLeast: isAtLeast || value === AUTOMATIC_LIMIT_MILES };
}

function cloudIn(group: string, decoded: IMetar | undefined): CloudGroup | undefined {
  const toMeters = (feet: number | undefined): number | undefined => feet && feet * FOOT_METERS;
  if (group === "VV///" || decoded?.verticalVisibility !== undefined)
    return { amount: "OVC", heightMeters: toMeters(decoded?.verticalVisibility), kind: "VV" };
  const [cloud] = decoded?.clouds ?? [];
  if (!cloud || cloud.quantity === CloudQuantity.SKC || cloud.quantity === CloudQuantity.NSC) return undefined;
  // The parser gives no height for a cloud on the ground.
  const feet = group.includes("000") ? 0 : cloud.height;
  return { amount: cloud.quantity, heightMeters: toMeters(feet), kind: cloud.type };
}
