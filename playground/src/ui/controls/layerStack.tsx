import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { HIGHEST_METERS, MOST_LAYERS, movedTo, THINNEST_METERS, type Layer } from "../../sky/layers.ts";
import { useStudio } from "../desk.ts";
import { pictureOf } from "../pictures.ts";
import { capitalized, distanceText } from "../words.ts";
import { drag, onArrows } from "./drag.ts";

const MARKS = [0, 500, 2000, 5000, 10_000, 15_000];
const KEY_METERS = 100;

/** Heights go by their square root, which gives the low clouds room. */
const fractionOf = (meters: number): number => Math.sqrt(meters / HIGHEST_METERS);
const raised = (meters: number, fraction: number): number =>
  10 * Math.round((HIGHEST_METERS * Math.min(Math.max(fractionOf(meters) + fraction, 0), 1) ** 2) / 10);

/** What a drag by a fraction of the stack's height does, for each part that can be held. */
const DRAGS = {
  body: (layer, by) => movedTo(layer, raised(layer.baseMeters, by)),
  top: ({ baseMeters, topMeters }, by) => ({
    topMeters: Math.max(raised(topMeters, by), baseMeters + THINNEST_METERS),
  }),
  base: ({ baseMeters, topMeters }, by) => ({
    baseMeters: Math.min(raised(baseMeters, by), topMeters - THINNEST_METERS),
  }),
} satisfies Record<string, (layer: Layer, by: number) => Partial<Layer>>;

interface Props {
  readonly layers: readonly Layer[];
  readonly selected: number;
  readonly onSelect: (index: number) => void;
  readonly onChange: (index: number, changes: Partial<Layer>) => unknown;
}

/** The layers from the side, each in a column of its own. */
export function LayerStack({ layers, selected, onSelect, onChange }: Props): VNode {
  const { act } = useStudio();
  const box = useRef<HTMLDivElement>(null);
  const columns = Math.min(Math.max(layers.length, 2), MOST_LAYERS);
  return (
    <div class="stack" role="group" aria-label="The layers at their heights">
      <div ref={box}>
        {MARKS.map((meters) => (
          <span key={meters} class="mark" style={{ bottom: `${100 * fractionOf(meters)}%` }}>
            {distanceText(meters)}
          </span>
        ))}
        {layers.map((layer, index) => {
          const [base, top] = [fractionOf(layer.baseMeters), fractionOf(layer.topMeters)];
          const hold = (part: keyof typeof DRAGS) => (press: PointerEvent) => {
            onSelect(index);
            drag(press, box.current!, (point, start) =>
              act(() => onChange(index, DRAGS[part](layer, start[1] - point[1]))),
            );
          };
          return (
            <button
              key={index}
              type="button"
              class="layer"
              aria-pressed={index === selected}
              aria-label={`${capitalized(layer.genus)}, from ${distanceText(layer.baseMeters)} to ${distanceText(layer.topMeters)}`}
              style={{
                left: `${(100 * index) / columns}%`,
                width: `${100 / columns}%`,
                top: `${100 - 50 * (base + top)}%`,
                height: `${100 * (top - base)}%`,
              }}
              onClick={() => onSelect(index)}
              onPointerDown={hold("body")}
              onKeyDown={onArrows(([, down]) =>
                act(() => onChange(index, movedTo(layer, layer.baseMeters - KEY_METERS * down))),
              )}
            >
              <span class="body">
                <span class="picture" style={pictureOf("genus", layer.genus)} />
                <span class="name">{capitalized(layer.genus)}</span>
              </span>
              <span class="grip top" onPointerDown={hold("top")} />
              <span class="grip base" onPointerDown={hold("base")} />
            </button>
          );
        })}
      </div>
    </div>
  );
}
