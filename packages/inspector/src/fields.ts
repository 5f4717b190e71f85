// What the Inspector can change, apart from how it is shown.

import { elevationOf, type SceneFrame, type Sky } from "@welkin/core";
import { choicesOf, GROUNDS, isRecord, overlay, QUALITY_NAMES, SUMMED_UP, WEATHER_NAMES } from "@welkin/settings";
import { labelOf, partOf } from "./labels.ts";

export interface Field {
  readonly label: string;
  readonly unit?: string;
  /** That of the group that it is in, within its section. */
  readonly heading?: string;
  readonly value: number | boolean | string;
  /** Throws if the sky refuses the value. */
  set(value: never): void;
  readonly range?: readonly [number, number];
  readonly choices?: readonly string[];
}

/** A plugin with these gets a section. */
interface Settable {
  readonly settings: object;
  set(changes: object): void;
}

const isSettable = (plugin: object): plugin is Settable => "settings" in plugin && "set" in plugin;

/** Shown for a value that may be `null`. */
const NONE = 0;
const NULLABLE = ["viewDistanceMeters", "falloffMeters"];
/** The settings that are one of a few words. */
const CHOICES: Readonly<Record<string, readonly string[]>> = { ground: GROUNDS };
const PICK = "choose…";

/** One field for each number and flag in a group of settings, at any depth. `change` gets a subset of the group. */
function fieldsOf(values: object, change: (changes: object) => void, heading?: string): Field[] {
  const fields = Object.entries(values).flatMap(([key, value]: [string, unknown]): Field[] => {
    const named = { ...labelOf(key), ...(heading && { heading }) };
    const set = (next: unknown): void => change({ [key]: next === NONE && NULLABLE.includes(key) ? null : next });
    if (isRecord(value)) return fieldsOf(value, set, heading ? `${heading}: ${named.label}` : named.label);
    if (Array.isArray(value)) {
      return value.map((part: number, i) => ({
        ...named,
        label: `${named.label}, ${partOf(key, i, value.length)}`,
        value: part,
        set: (next) => set(value.with(i, next)),
      }));
    }
    const choices = typeof value === "string" ? CHOICES[key] : undefined;
    return [{ ...named, value: (value ?? NONE) as Field["value"], set, ...(choices && { choices }) }];
  });
  return fields.sort((one, other) => Number(one.heading !== heading) - Number(other.heading !== heading));
}

export function volumeFields(volume: object): Field[] {
  const live = Object.entries(Object.getOwnPropertyDescriptors(volume)).filter(([, property]) => "set" in property);
  return live.flatMap(([name]) => {
    const choices = choicesOf(volume, name)?.map(String);
    const fields = fieldsOf({ [name]: Reflect.get(volume, name) as unknown }, (changes) =>
      Object.assign(volume, changes),
    );
    return choices ? fields.map((field) => ({ ...field, choices })) : fields;
  });
}

function presetField(shipped: readonly string[], own: object, set: (name: string) => void): Field {
  return { label: "Preset", value: PICK, choices: [...new Set([PICK, ...shipped, ...Object.keys(own)])], set };
}

/** A weather with layers shows each one's amounts, in place of the fields that only sum them up. */
function amountFields(weather: Sky["weather"]): Field[] {
  const { layers, ...amounts } = weather.current;
  const adjust = (changes: object): void => weather.adjust(changes);
  if (!layers) return fieldsOf(amounts, adjust);
  const ofLayers = layers.flatMap(({ genus, ...own }, i) => {
    const change = (changes: object): void => adjust({ layers: layers.with(i, { genus, ...own, ...changes }) });
    return fieldsOf(own, change, `Layer ${i + 1}, ${genus}`);
  });
  const rest = Object.entries(amounts).filter(([key]) => !SUMMED_UP.some((name) => name === key));
  return [...fieldsOf(Object.fromEntries(rest), adjust), ...ofLayers];
}

function lightFields(sky: Sky, { lights }: SceneFrame): Field[] {
  const sun = lights.sunDirection;
  const [elevation, azimuth] = [elevationOf(sun), ((Math.atan2(sun.x, sun.z) * 180) / Math.PI + 360) % 360];
  const { exposure, exposureLimits, isExposureLocked, whiteBalanceKelvin, sunIntensity, timeScale } = sky;
  const ofExposure = exposure === "auto" ? { isExposureLocked, exposureLimits } : { exposure };
  return [
    {
      label: "Elevation",
      unit: "°",
      value: elevation,
      range: [-90, 90],
      set: (next) => sky.setSun({ elevation: next, azimuth }),
    },
    {
      label: "Azimuth",
      unit: "°",
      value: azimuth,
      range: [0, 360],
      set: (next) => sky.setSun({ elevation, azimuth: next }),
    },
    { label: "Automatic exposure", value: exposure === "auto", set: (isAuto) => (sky.exposure = isAuto ? "auto" : 1) },
    ...fieldsOf({ ...ofExposure, whiteBalanceKelvin, sunIntensity, timeScale }, (changes) =>
      Object.assign(sky, changes),
    ),
  ];
}

/** The sky's settings by section. Each is a function, as the values change. */
export function skyGroups(sky: Sky, frame: SceneFrame): Record<string, () => Field[]> {
  const { weather } = sky;
  const plugins = sky.plugins.flatMap((plugin) => {
    if (!isSettable(plugin)) return [];
    const title = labelOf(plugin.name).label;
    // It gives them all, as some settings that are given alone switch others.
    const change = (changes: object): void => plugin.set(overlay(plugin.settings, changes) as object);
    return [[title, () => fieldsOf(plugin.settings, change)] as const];
  });

  return {
    Sun: () => lightFields(sky, frame),
    Weather: () => [
      presetField(WEATHER_NAMES, sky.presets.weather, (name) => weather.set(name)),
      ...fieldsOf({ wetness: weather.wetness, snowCover: weather.snowCover }, (changes) => weather.setGround(changes)),
      ...fieldsOf({ isLookEnabled: weather.isLookEnabled }, (changes) => Object.assign(weather, changes)),
      ...amountFields(weather),
    ],
    ...Object.fromEntries(plugins),
    Quality: () => [
      presetField(["auto", ...QUALITY_NAMES], sky.presets.quality, (name) => sky.setQuality(name)),
      ...fieldsOf(sky.quality, (changes) => sky.setQuality(overlay(sky.quality, changes) as object)),
    ],
  };
}
