import { cos, floor, sin, type Point } from "../math.ts";
import type { Vec2 } from "./field.generated.ts";

/** Waves in the field's repeat. That puts streets 4.4 km apart, about three times the height of a cumulus's base. */
const WAVES = 15;
/** Streets lie along this many fixed headings. A pattern that turned with the wind would sweep across the sky. */
const HEADINGS = 12;

/** Writes the two trains that lie nearest to a wind's heading. They share the weight that `street.z` holds. */
export function streetsAlong(wind: Vec2, street: Point, next: Point): void {
  const heading = HEADINGS * (Math.atan2(wind.y, wind.x) / Math.PI + 1);
  const share = (Math.PI / 2) * (heading - floor(heading));
  next.z = street.z * sin(share);
  street.z *= cos(share);
  for (let i = 0; i < 2; i++) {
    const train = i === 0 ? street : next;
    const radians = (Math.PI * ((floor(heading) + i) % HEADINGS)) / HEADINGS;
    train.x = Math.round(-WAVES * sin(radians));
    train.y = Math.round(WAVES * cos(radians));
  }
}
