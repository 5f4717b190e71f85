// Everything that a link restores. Links that people keep must go on opening, so a change here needs a new version.
import * as v from "valibot";
import { findScene } from "./scenes/index.ts";

const finite = v.pipe(v.number(), v.finite());

const schema = v.object({
  version: v.literal(1),
  scene: v.string(),
  /** A `Pose`. */
  camera: v.object({ position: v.tuple([finite, finite, finite]), heading: finite, pitch: finite }),
  /** The sun is placed by hand, or by the local solar time on a day of the year. */
  light: v.object({
    byClock: v.boolean(),
    elevation: finite,
    azimuth: finite,
    hour: finite,
    day: finite,
    latitude: finite,
    longitude: finite,
  }),
  quality: v.string(),
  /** The last preset chosen. It is empty for the scene's own. */
  weather: v.string(),
  timeScale: finite,
  /** The text of the user's presets. */
  presets: v.string(),
  /** What `weather.save` returned, which the sky checks for itself. */
  moment: v.optional(v.looseObject({})),
});

export type View = v.InferOutput<typeof schema>;

/** Of the clock's dates. It sets the moon's phase. */
const YEAR = 2025;

/** How a scene opens. Quality and presets carry over from an earlier view. */
export function firstView(scene: string, earlier?: View): View {
  const { camera, options, sun = { elevation: 38, azimuth: 125 } } = findScene(scene);
  return {
    version: 1,
    scene,
    camera: { position: [...camera.position], heading: camera.heading, pitch: camera.pitch },
    light: { byClock: Boolean(options?.globe), ...sun, hour: 10, day: 161, latitude: 46, longitude: 8 },
    quality: earlier?.quality ?? "auto",
    weather: "",
    timeScale: 1,
    presets: earlier?.presets ?? "",
  };
}

export function dateOf({ day, hour, longitude }: View["light"]): Date {
  return new Date(Date.UTC(YEAR, 0, day) + 3_600_000 * (hour - longitude / 15));
}

export function linkTo(view: View): string {
  return `${location.origin}${location.pathname}#${encodeURIComponent(JSON.stringify(view))}`;
}

/** The view in the page's address: a link's, or else the first of the scene that `?scene=` names. */
export function viewInAddress(): View {
  if (location.hash.length <= 1) return firstView(new URLSearchParams(location.search).get("scene") ?? "mountains");
  try {
    return v.parse(schema, JSON.parse(decodeURIComponent(location.hash.slice(1))));
  } catch (cause) {
    const place = v.isValiError(cause) ? v.getDotPath(cause.issues[0]) : null;
    throw new Error(place ? `This link has a bad "${place}".` : "This link is cut short or damaged.", { cause });
  }
}
