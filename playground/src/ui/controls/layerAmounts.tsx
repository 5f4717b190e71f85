import type { VNode } from "preact";
import { HIGHEST_METERS, movedTo, type Layer } from "../../sky/layers.ts";
import { useStudio } from "../desk.ts";
import { Switch } from "./choices.tsx";
import { Folded } from "./groups.tsx";
import { Motion } from "./motion.tsx";
import { percent, ratio, Slider, Sliders } from "./slider.tsx";

const BODY = {
  cellMeters: ratio("Cloud size", [20, 10_000], "m"),
  // 100% is about a cumulus.
  extinctionPerMeter: ratio("Density", [0.001, 0.5], "%", 1000),
};
const FORM = {
  type: percent("Towering", 2),
  erosion: percent("Ragged edges"),
  variation: percent("Unevenness"),
  sheet: percent("Flatness"),
  cells: percent("Cloudlets"),
  rolls: percent("Rolls"),
  fibers: percent("Streaks"),
  softness: percent("Softness"),
  ice: percent("Ice"),
};

export function LayerAmounts({
  layer,
  isPainted,
  onChange,
}: {
  layer: Layer;
  isPainted?: boolean;
  onChange: (changes: Partial<Layer>) => void;
}): VNode {
  const { look } = useStudio();
  const { baseMeters, topMeters, wind } = layer;
  return (
    <>
      <Sliders scales={{ cover: percent("Cover") }} values={layer} onChange={onChange} />
      {isPainted && <p>This layer is painted, in Places, so Cover holds only beyond the painting.</p>}
      <Slider
        {...ratio("Height", [50, 15_000], "m")}
        value={baseMeters}
        onChange={(meters) => onChange(movedTo(layer, meters))}
      />
      <Slider
        {...ratio("Thickness", [10, 12_000], "m")}
        value={topMeters - baseMeters}
        onChange={(meters) => onChange({ topMeters: Math.min(baseMeters + meters, HIGHEST_METERS) })}
      />
      <Sliders scales={BODY} values={layer} onChange={onChange} />
      <Folded title="Shape and wind">
        <Sliders scales={FORM} values={layer} onChange={onChange} />
        <Switch
          label="A wind of its own"
          value={wind !== undefined}
          onChange={(isOn) => onChange({ wind: isOn ? look.weather.fade.to.wind : undefined })}
        />
        {wind && <Motion labels={["Wind", "Wind from"]} value={wind} onChange={(next) => onChange({ wind: next })} />}
      </Folded>
    </>
  );
}
