import { Brush, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { mapOf } from "../../sky/coverMaps.ts";
import { LevelSurface } from "../../sky/levelSurface.ts";
import { layersIn } from "../../sky/layers.ts";
import { Button } from "../controls/button.tsx";
import { Segments, Select } from "../controls/choices.tsx";
import { Section } from "../controls/groups.tsx";
import { landScale, percent, Sliders } from "../controls/slider.tsx";
import { useStudio } from "../desk.ts";
import { capitalized, distanceText } from "../words.ts";

export function PaintSection(): VNode {
  const { desk, session, look, act } = useStudio();
  const layers = layersIn(look.weather.fade.to);
  const index = Math.min(desk.layer, layers.length - 1);
  const map = mapOf(session, index);
  const setBrush = (changes: Partial<typeof desk.brush>): void => desk.set({ brush: { ...desk.brush, ...changes } });
  const takeBrush = (): void => {
    // From high up, a small brush would be less than a pixel.
    setBrush({ radiusMeters: Math.max(desk.brush.radiusMeters, Math.round(-new LevelSurface(session, 0).rise / 30)) });
    desk.set({ isPainting: !desk.isPainting });
  };
  if (layers.length === 0)
    return (
      <Section title="Paint the cover">
        <p>There are no clouds to paint. Add a layer in Clouds first.</p>
      </Section>
    );
  const names = layers.map(
    ({ genus, baseMeters }, i) => [i, `${capitalized(genus)}, ${distanceText(baseMeters)}`] as const,
  );
  return (
    <Section
      title="Paint the cover"
      tools={
        <Button icon={Brush} isPressed={desk.isPainting} onClick={takeBrush}>
          Brush
        </Button>
      }
    >
      <p>Take the brush and draw on the sky, to gather clouds or clear them. A dropped picture works too.</p>
      <Select
        label="Layer"
        options={Object.fromEntries(names)}
        value={String(index)}
        onChange={(i) => desk.set({ layer: Number(i) })}
      />
      <Segments
        label="The brush"
        options={{ cloud: "Paints cloud", clear: "Clears the sky" }}
        value={desk.brush.cover > 0 ? "cloud" : "clear"}
        onChange={(kind) => setBrush({ cover: kind === "cloud" ? 0.9 : 0 })}
      />
      <Sliders
        scales={{
          cover: percent("Paints cover of"),
          radiusMeters: landScale("Brush radius", session),
        }}
        values={desk.brush}
        onChange={setBrush}
      />
      {map && (
        <Button icon={Trash2} onClick={() => act(() => map.dispose())}>
          Remove the painting
        </Button>
      )}
    </Section>
  );
}
