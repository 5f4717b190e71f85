// Links of version 1, which held the controls' values in place of a saved sky.
import * as v from "valibot";
import { readPresets } from "../presets.ts";
import type { Opening } from "../session.ts";
import { dateOf } from "../sky/clock.ts";
import { designOf, finite, poseSchema } from "./design.ts";

const schema = v.object({
  version: v.literal(1),
  scene: v.string(),
  camera: poseSchema,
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
  timeScale: finite,
  presets: v.string(),
  /** What `weather.save` returned. */
  moment: v.optional(v.looseObject({})),
});

const YEAR = 2025;

export function openFirstLink(link: unknown): Opening {
  const { scene, camera, light, quality, timeScale, presets, moment } = v.parse(schema, link);
  const { byClock, elevation, azimuth, hour, day, latitude, longitude } = light;
  const date = dateOf({ midnight: Date.UTC(YEAR, 0, day), hour, longitude });
  return {
    design: { ...designOf(scene, { presets }), camera },
    async prepare({ sky }) {
      if (byClock) sky.setTime(date, { latitude, longitude });
      else sky.setSun({ elevation, azimuth });
      sky.setQuality((await readPresets(presets)).quality[quality] ?? quality);
      sky.timeScale = timeScale;
      if (moment) sky.weather.restore(moment);
    },
  };
}
