import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { element } from "../../browser.ts";
import { Stroke } from "../../sky/coverMaps.ts";
import { LevelSurface, type ScreenPoint } from "../../sky/levelSurface.ts";
import { layersIn } from "../../sky/layers.ts";
import { drag, onArrows, pointIn } from "../controls/drag.ts";
import { useStudio } from "../desk.ts";

/** An arrow key moves the brush this fraction of the picture. */
const KEY_STEP = 0.02;

/** Takes the pointer from the camera, and paints a layer's cover where it points at the layer. */
export function BrushSurface(): VNode | null {
  const { playground, session, look, desk, act } = useStudio();
  const [cursor, setCursor] = useState<ScreenPoint>([0.5, 0.3]);
  const pad = useRef<HTMLDivElement>(null);
  useEffect(() => pad.current?.focus(), []);
  const layers = layersIn(look.weather.fade.to);
  const index = Math.min(desk.layer, layers.length - 1);
  const layer = layers[index];
  if (!layer) return null;

  const surface = new LevelSurface(session, layer.baseMeters);
  const startStroke = (start: ScreenPoint): ((point: ScreenPoint) => void) => {
    const stroke = new Stroke(session, index, layer.cover, desk.brush);
    if (!stroke.to(surface.pick(start)))
      playground.say("That is beyond the edge of the painting. Paint nearer to where you began.");
    return (point) => void stroke.to(surface.pick(point));
  };
  const onPointerDown = (press: PointerEvent): void =>
    act(() => drag(press, element("view"), startStroke(pointIn(element("view"), press))));
  const onKeyDown = (event: KeyboardEvent): void => {
    const moved = (from: number, by: number): number => Math.min(Math.max(from + KEY_STEP * by, 0), 1);
    onArrows(([across, down]) => setCursor([moved(cursor[0], across), moved(cursor[1], down)]))(event);
    if (event.key === " " || event.key === "Enter") act(() => startStroke(cursor));
    if (event.key === "Escape") desk.set({ isPainting: false });
  };
  return (
    <div
      ref={pad}
      class="brush"
      role="application"
      aria-label="Brush"
      tabIndex={0}
      onPointerDown={onPointerDown}
      onPointerMove={(event) => setCursor(pointIn(element("view"), event))}
      onKeyDown={onKeyDown}
    >
      <svg class="ring" data-selected viewBox="0 0 1 1" preserveAspectRatio="none">
        <path d={surface.ring(surface.pick(cursor), desk.brush.radiusMeters)} />
      </svg>
    </div>
  );
}
