import type { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { VNode } from "preact";
import type { LevelSurface } from "../../sky/levelSurface.ts";
import type { Position } from "../../sky/directions.ts";
import { useStudio } from "../desk.ts";
import { degrees, landScale, Sliders } from "./slider.tsx";

/** A place on a surface, as its distance and direction from the camera. */
export function Course({
  surface,
  value,
  onChange,
}: {
  surface: LevelSurface;
  value: Position;
  onChange: (position: Vector3) => unknown;
}): VNode {
  const { session } = useStudio();
  const course = surface.courseTo(value);
  return (
    <Sliders
      scales={{ meters: landScale("Distance", session), azimuth: degrees("Direction", 0, 359) }}
      values={course}
      onChange={(changes) => onChange(surface.along({ ...course, ...changes }))}
    />
  );
}
