import type { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { VNode } from "preact";
import type { Deck } from "../../sky/deck.ts";
import type { Position } from "../../sky/directions.ts";
import { useStudio } from "../desk.ts";
import { degrees, landScale, Sliders } from "./slider.tsx";

/** A place on a deck, as its distance and direction from the camera. */
export function Course({
  deck,
  value,
  onChange,
}: {
  deck: Deck;
  value: Position;
  onChange: (position: Vector3) => unknown;
}): VNode {
  const { session } = useStudio();
  const course = deck.courseTo(value);
  return (
    <Sliders
      scales={{ meters: landScale("Distance", session), azimuth: degrees("Direction", 0, 359) }}
      values={course}
      onChange={(changes) => onChange(deck.along({ ...course, ...changes }))}
    />
  );
}
