import { Weather } from "../index.ts";
import { Point } from "../math.ts";
import { mean, ORIGIN, places } from "../support.js";
import { DETAIL_LEVELS } from "./constants.ts";

/** The most by which a march's dither lengthens a stride. */
const DITHER = 1.3;
const STEP_METERS = 10;

/** Whether a march along a level ray leaps the first cloud that is three steps thick. It is undefined if there is none. */
function leaps({ field, decks: [deck] }, start, heading) {
  const point = Object.assign(new Point(), start);
  const shapeAt = (meters) => {
    point.x = start.x + meters * Math.sin(heading);
    point.z = start.z + meters * Math.cos(heading);
    return field.enter(deck, point).readShape(point, DETAIL_LEVELS.near);
  };
  const isCloud = (meters) => shapeAt(meters).signedDistance < 0;
  for (let near = 0, far; near < 4000 && !isCloud(near); near = far) {
    far = near + Math.max((DITHER * shapeAt(near).stride) / deck.shape.scale, STEP_METERS);
    if (isCloud(far)) return false;
    let passed = 0;
    for (let meters = near + STEP_METERS; meters < far; meters += STEP_METERS) passed += isCloud(meters);
    if (passed >= 3) return true;
  }
}

test.each(["fair", "cloudy", "showers", "storm"])("in %s weather, under 1%% of rays stride over a cloud", (name) => {
  const weather = new Weather(name);
  weather.densityAt(ORIGIN);
  const { lowest, highest } = weather.cloudscape.decks[0];
  const outcomes = places(1500, lowest + 0.3 * (highest - lowest))
    .map((start, i) => leaps(weather.cloudscape, start, i))
    .filter((outcome) => outcome !== undefined);
  expect(outcomes.length).toBeGreaterThan(200);
  expect(mean(outcomes)).toBeLessThan(0.01);
});
