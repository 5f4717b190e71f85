import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { DEGREE } from "../../scenes/index.ts";
import { azimuthOf } from "../../sky/directions.ts";
import { degrees, Sliders } from "./slider.tsx";

interface Props {
  readonly labels: readonly [speed: string, from: string];
  /** East and north, in meters per second. */
  readonly value: readonly [number, number];
  readonly onChange: (value: [number, number]) => unknown;
}

/** A velocity, as a speed and the point of the compass that it comes from. */
export function Motion({ labels, value: [east, north], onChange }: Props): VNode {
  const speed = Math.hypot(east, north);
  // A calm has no direction of its own.
  const from = useRef(270);
  if (speed > 0) from.current = Number(azimuthOf(-east, -north).toFixed(6)) % 360;
  return (
    <Sliders
      scales={{ speed: { label: labels[0], range: [0, 50], unit: "m/s" }, from: degrees(labels[1], 0, 359) }}
      values={{ speed, from: from.current }}
      onChange={(changes) => {
        const [length, angle] = [changes.speed ?? speed, (from.current = changes.from ?? from.current) * DEGREE];
        return onChange([-length * Math.sin(angle), -length * Math.cos(angle)]);
      }}
    />
  );
}
