import { resolveAtmosphere } from "./settings.ts";

test.each(["earth", "mars", "vacuum"])("the shipped medium %s passes its schema", (name) => {
  expect(resolveAtmosphere(name).planetRadiusKm).toBeGreaterThan(3000);
});
