// How much softer than the beam the aureole scatters, on rendered pixels against path tracing. The rays are traced
// here, and are none of those that the tests check.

import { Rig } from "../headless/rig.js";

import { mean } from "../measure/measures.ts";
import { measureSkySet } from "../measure/skyReference.js";
import otherMedia from "../reference/other-media.json" with { type: "json" };
import earthMedia from "../reference/sky-radiance.json" with { type: "json" };
import { traceSky } from "../tracer/tracers.ts";
import { percent, rms } from "./report.ts";
import { scan } from "./scan.ts";

/** Only thick aerosol has an aureole to speak of. */
const MEDIA = ["hazy", "dust", "mars"];
const SUNS = [12, 28, 50];
/** Degrees over the sun, and around from it. */
const VIEWS = [
  [3, 0],
  [0, 12],
  [18, 5],
  [-7, 35],
  [10, 80],
  [5, 165],
];
const PATHS = 50_000;

export default async function fitAureole() {
  const rays = SUNS.flatMap((sunElevation) =>
    VIEWS.map(([over, viewAzimuth]) => ({
      altitudeKm: 0.1,
      sunElevation,
      viewElevation: sunElevation + over,
      viewAzimuth,
    })),
  );
  const sets = [...earthMedia, ...otherMedia]
    .filter(({ name }) => MEDIA.includes(name))
    .map(({ medium }) => ({
      medium,
      rays: traceSky(medium, rays, PATHS).map((traced, i) => ({ ...rays[i], ...traced })),
    }));
  const measure = async () => {
    const residuals = [];
    for (const set of sets) residuals.push(...(await measureSkySet(set)).residuals);
    Rig.closeAll();
    return residuals;
  };
  await scan("AUREOLE_SOFTENING", [0.7, 0.8, 0.9, 1], measure, (errors) => {
    return `mean error ${percent(mean(errors.map(Math.abs)))}, RMS ${percent(rms(errors))}`;
  });
}
