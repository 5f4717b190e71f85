import * as v from "valibot";
import altocumulus from "../presets/genera/altocumulus.json" with { type: "json" };
import altostratus from "../presets/genera/altostratus.json" with { type: "json" };
import cirrocumulus from "../presets/genera/cirrocumulus.json" with { type: "json" };
import cirrostratus from "../presets/genera/cirrostratus.json" with { type: "json" };
import cirrus from "../presets/genera/cirrus.json" with { type: "json" };
import cumulonimbus from "../presets/genera/cumulonimbus.json" with { type: "json" };
import cumulus from "../presets/genera/cumulus.json" with { type: "json" };
import nimbostratus from "../presets/genera/nimbostratus.json" with { type: "json" };
import stratocumulus from "../presets/genera/stratocumulus.json" with { type: "json" };
import stratus from "../presets/genera/stratus.json" with { type: "json" };
import { amend, check, group, lookUp, numberIn, record, refusal, type Schema } from "./check.ts";

/** A kind of cloud, as plain amounts. */
export interface Genus {
  /** Fraction of the ground with this cloud overhead. */
  readonly cover: number;
  /** Its underside, above sea level. */
  readonly baseMeters: number;
  /** Its highest tops, above sea level. */
  readonly topMeters: number;
  /** From one cloud, cloudlet or fiber to the next. All of the layer's forms grow with it. */
  readonly cellMeters: number;
  /** Extinction in a cloud's core. */
  readonly extinctionPerMeter: number;
  /** 0 stratus, 1 cumulus, 2 cumulonimbus, and every blend between. It shapes what is not `sheet`. */
  readonly type: number;
  /** How far fine noise frays the rims. */
  readonly erosion: number;
  /** How much depth and density differ within the layer. At 0 there is one density from base to top. */
  readonly variation: number;
  /** From 0 for cloud that stands on its base and billows, to 1 for a thin sheet that thickens about its middle. */
  readonly sheet: number;
  /** The fraction of its pattern that is cloudlets. What this, `rolls` and `fibers` leave is wide patches. */
  readonly cells: number;
  /** The fraction that is parallel bands. */
  readonly rolls: number;
  /** The fraction that is hooked streaks. */
  readonly fibers: number;
  /** From 0 for a sheet with crisp edges to 1 for a veil. */
  readonly softness: number;
  /** The fraction of a sheet that is ice, which is silky and has no shade of its own. */
  readonly ice: number;
}

/** One layer of a weather's clouds. */
export interface CloudLayer extends Genus {
  /** One of the ten of the cloud atlas, or one from your own presets. */
  readonly genus: string;
  /** Along the scene's x and z, in meters per second. Without it, the layer moves with the weather's wind. */
  readonly wind?: readonly [number, number] | undefined;
}

/** A layer whose missing fields are its genus's. */
export type LayerChoice = Pick<CloudLayer, "genus"> & Partial<CloudLayer>;

export const MOST_LAYERS = 4;
/** The least distance from a layer's base to its top. */
export const THINNEST_LAYER_METERS = 10;
export const HIGHEST_TOP_METERS = 20_000;

/** It is also the layer of a preset that has no `layers`. */
export const DEFAULT_GENUS: Genus = {
  cover: 0.3,
  baseMeters: 1500,
  topMeters: 3200,
  cellMeters: 2000,
  extinctionPerMeter: 0.05,
  type: 1,
  erosion: 0.7,
  variation: 1,
  sheet: 0,
  cells: 0,
  rolls: 0,
  fibers: 0,
  softness: 0.3,
  ice: 0,
};

const fraction = numberIn(0, 1);
const speed = numberIn(-200, 200);
export const windSchema: Schema<readonly [number, number]> = v.strictTuple(
  [speed, speed],
  "[x, z] in meters per second",
);

export const genusFields = {
  cover: fraction,
  baseMeters: numberIn(0, HIGHEST_TOP_METERS),
  topMeters: numberIn(THINNEST_LAYER_METERS, HIGHEST_TOP_METERS),
  cellMeters: numberIn(20, 10_000),
  extinctionPerMeter: numberIn(0, 1),
  type: numberIn(0, 2),
  erosion: fraction,
  variation: fraction,
  sheet: fraction,
  cells: fraction,
  rolls: fraction,
  fibers: fraction,
  softness: fraction,
  ice: fraction,
};

/** That of layers which overlap at random. */
export const totalCover = (layers: readonly Pick<Genus, "cover">[]): number =>
  layers.reduce((sum, { cover }) => Math.min(sum + cover * (1 - sum), 1), 0);

type Heights = Pick<Genus, "baseMeters" | "topMeters">;

export const hasRoom = ({ baseMeters, topMeters }: Heights): boolean => topMeters >= baseMeters + THINNEST_LAYER_METERS;

/** A schema that also refuses a top that is not above its base. */
export function withRoom<T extends Heights>(schema: Schema<T>): Schema<T> {
  const room = v.forward<Heights, v.CheckIssue<Heights>, ["topMeters"]>(
    v.check(hasRoom, ({ input }) => `at least ${THINNEST_LAYER_METERS} above baseMeters, which is ${input.baseMeters}`),
    ["topMeters"],
  );
  return v.pipe(schema as Schema<Heights>, room) as Schema<T>;
}

export const genusSchema: Schema<Genus> = withRoom(group(genusFields));
export const layerFields = { genus: v.string("the name of a genus"), ...genusFields, wind: v.optional(windSchema) };
export const layerSchema: Schema<CloudLayer> = withRoom(group(layerFields));

const shipped: Readonly<Record<string, unknown>> = {
  ...{ cumulus, stratocumulus, stratus, nimbostratus, cumulonimbus },
  ...{ altocumulus, altostratus, cirrus, cirrocumulus, cirrostratus },
};

export type Genera = Readonly<Record<string, Genus>>;

export function resolveGenus(choice: string | object, own: Genera = {}, path = "genus"): Genus {
  return amend(genusSchema, DEFAULT_GENUS, lookUp(choice, path, shipped, own), path);
}

export function resolveLayers(choices: unknown, own: Genera | undefined, path: string): CloudLayer[] {
  if (!Array.isArray(choices)) throw refusal(path, choices, `a list of up to ${MOST_LAYERS} layers`);
  if (choices.length > MOST_LAYERS) throw refusal(`${path}.length`, choices.length, `at most ${MOST_LAYERS} layers`);
  return Array.from(choices, (choice, i) => resolveLayer(choice, own, `${path}.${i}`));
}

function resolveLayer(choice: unknown, own: Genera | undefined, path: string): CloudLayer {
  const given = check(record('a layer, such as { genus: "cumulus" }'), choice, path);
  const name = given["genus"];
  if (typeof name !== "string") throw refusal(`${path}.genus`, name, `a name, such as "cumulus"`);
  // Such a layer was read from a weather, and may come from presets that this sky lacks.
  if (Object.keys(genusFields).every((field) => given[field] !== undefined)) return check(layerSchema, given, path);
  const genus = resolveGenus(name, own, `${path}.genus`);
  return amend(layerSchema, { ...genus, ...movedTo(genus, given) }, given, path);
}

/** A layer keeps its genus's thickness above a base that it is given, and beneath a top that is too low for its base. */
function movedTo({ baseMeters, topMeters }: Genus, given: Record<string, unknown>): Partial<Heights> {
  const [base, top, thickness] = [given["baseMeters"], given["topMeters"], topMeters - baseMeters];
  if (typeof base === "number") return { topMeters: Math.min(base + thickness, HIGHEST_TOP_METERS) };
  if (typeof top === "number" && !hasRoom({ baseMeters, topMeters: top }))
    return { baseMeters: Math.max(top - thickness, 0) };
  return {};
}
