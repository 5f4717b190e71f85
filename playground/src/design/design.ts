// All that a user has made. Links and browsers keep it, so a change here needs a new version and a migration.
import * as v from "valibot";
import type { Volume } from "../scenes/volumes.ts";

export const finite = v.pipe(v.number(), v.finite());
const triple = v.tuple([finite, finite, finite]);
/** What its own reader checks. */
const document = v.custom<object>((input) => typeof input === "object" && input !== null);

export const poseSchema = v.object({ position: triple, heading: finite, pitch: finite });

export const TONE_CURVES = ["aces", "neutral", "standard", "none"] as const;

const volumeSchema: v.GenericSchema<unknown, Volume> = v.object({
  name: v.string(),
  position: triple,
  rotation: triple,
  scaling: triple,
  fog: document,
});

const extrasSchema = v.object({
  bodies: v.array(v.object({ elevation: finite, azimuth: finite, angularDiameter: finite, color: triple })),
  clouds: v.array(
    v.object({ form: v.picklist(["heap", "tower", "ridge"]), position: triple, sizeMeters: finite, erosion: finite }),
  ),
  room: v.optional(v.object({ position: triple, scaling: triple, skyLight: finite })),
});

/** What is left out is the scene's own. */
export const designSchema = v.object({
  version: v.literal(2),
  scene: v.string(),
  camera: v.optional(poseSchema),
  /** What `sky.save` returned. */
  sky: v.optional(document),
  /** The scene's image processing. */
  picture: v.optional(
    v.object({
      toneCurve: v.picklist(TONE_CURVES),
      exposure: finite,
      contrast: finite,
      saturation: finite,
      shadows: finite,
    }),
  ),
  volumes: v.optional(v.pipe(v.array(volumeSchema), v.maxLength(64))),
  extras: v.optional(extrasSchema),
  hasRealStars: v.optional(v.boolean()),
  /** The text of the user's presets, right or wrong. */
  presets: v.string(),
  /** The node materials that were edited or dropped, by name. */
  materials: v.record(v.string(), document),
  /** The one of those that shows on a ball. */
  sample: v.optional(v.string()),
  /** The key under which this browser keeps a model's files. */
  model: v.optional(v.string()),
});

export type Design = v.InferOutput<typeof designSchema>;
export type Picture = NonNullable<Design["picture"]>;

export function checkDesign(saved: unknown): Design {
  const { output, issues } = v.safeParse(designSchema, saved);
  if (issues) throw new Error(`its "${v.getDotPath(issues[0])}" is damaged, or from a newer playground.`);
  return output;
}

/** A scene as it comes, with the presets, the materials and the model of an earlier design. */
export function designOf(scene: string, { presets = "", materials = {}, model }: Partial<Design> = {}): Design {
  return { version: 2, scene, presets, materials, model };
}
