import { measureSkySet } from "../support/skyReference.js";

import otherMedia from "../../tools/reference/other-media.json" with { type: "json" };
import reference from "../../tools/reference/sky-radiance.json" with { type: "json" };

const LIMITS = { ground: 0.02, aircraft: 0.02, orbit: 0.015, aerial: 0.04, twilight: 0.06, hazy: 0.08 };
/** Clear air is held to the limit of `ground`, and thick aerosol to that of `hazy`. */
const OTHER_LIMITS = { snow: 0.02, "no ozone": 0.02, dust: 0.08, mars: 0.08 };

test.each([...reference, ...otherMedia])("$name matches path tracing", async (set) => {
  const { mean, worst, transmittance } = await measureSkySet(set);
  expect(mean).toBeLessThan({ ...LIMITS, ...OTHER_LIMITS }[set.name]);
  if (set.name === "orbit") expect(worst).toBeLessThan(0.08);
  expect(transmittance).toBeLessThan(0.04);
});
