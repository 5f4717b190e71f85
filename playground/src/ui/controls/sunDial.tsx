import type { SkyDirection } from "babylon-welkin";
import type { VNode } from "preact";
import { DEGREE, poseOf } from "../../scenes/index.ts";
import type { ScreenPoint } from "../../sky/levelSurface.ts";
import { azimuthOf } from "../../sky/directions.ts";
import { useStudio } from "../desk.ts";
import { drag, pointIn } from "./drag.ts";

/** The dial runs from the zenith in its middle to this elevation at its rim, where night has fallen. */
const LOWEST = -25;
/** Of its box, in its radius, with room for the letters. */
const SIDE = 2.3;

function placeOf({ elevation, azimuth }: SkyDirection): { cx: number; cy: number } {
  const radius = (90 - Math.max(elevation, LOWEST)) / (90 - LOWEST);
  return { cx: radius * Math.sin(azimuth * DEGREE), cy: -radius * Math.cos(azimuth * DEGREE) };
}

interface Props {
  readonly sun: SkyDirection;
  readonly moon: SkyDirection | null;
  readonly onChange: (body: "sun" | "moon", direction: SkyDirection) => unknown;
}

/** The sky from above, with the sun and the moon to drag, and the way that the camera looks. The sliders serve the keyboard. */
export function SunDial({ sun, moon, onChange }: Props): VNode {
  const { session, sky, act } = useStudio();
  const onPointerDown = (press: PointerEvent): void => {
    const dial = press.currentTarget as Element;
    const body = (press.target as Element).matches(".moon") ? "moon" : "sun";
    const move = (point: ScreenPoint): void => {
      const [east, north] = [SIDE * (point[0] - 0.5), SIDE * (0.5 - point[1])];
      const elevation = Math.round(2 * (90 - (90 - LOWEST) * Math.min(Math.hypot(east, north), 1))) / 2;
      act(() => onChange(body, { elevation, azimuth: Math.round(azimuthOf(east, north)) % 360 }));
    };
    move(pointIn(dial, press));
    drag(press, dial, move);
  };
  const horizon = 90 / (90 - LOWEST);
  return (
    <svg
      class="dial"
      viewBox={[-SIDE / 2, -SIDE / 2, SIDE, SIDE].join(" ")}
      aria-hidden="true"
      onPointerDown={onPointerDown}
    >
      <radialGradient id="dome">
        <stop offset="0" stop-color="#2f6cb8" />
        <stop offset={0.8 * horizon} stop-color="#79aee6" />
        <stop offset={horizon} stop-color="#f0a070" />
        <stop offset={1.08 * horizon} stop-color="#453a66" />
        <stop offset="1" stop-color="#0d1220" />
      </radialGradient>
      <circle r="1" fill="url(#dome)" />
      <circle class="horizon" r={horizon} />
      <path
        class="sight"
        d="M0 0L-.5 -.866A1 1 0 0 1 .5 -.866z"
        transform={`rotate(${poseOf(session.camera, sky.globe).heading})`}
      />
      {["N", "E", "S", "W"].map((letter, i) => (
        <text key={letter} x={1.08 * Math.sin(90 * i * DEGREE)} y={-1.08 * Math.cos(90 * i * DEGREE)}>
          {letter}
        </text>
      ))}
      <circle class="sun" r="0.09" {...placeOf(sun)} />
      {moon && <circle class="moon" r="0.1" {...placeOf(moon)} />}
    </svg>
  );
}
