import type { Region } from "babylon-welkin/weather";
import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { nameOfWeather, weatherNamed, weatherNames } from "../../sky/catalog.ts";
import { surfaceOfRegion } from "../../sky/levelSurface.ts";
import { layersIn, type Layer } from "../../sky/layers.ts";
import { Button } from "../controls/button.tsx";
import { Gallery } from "../controls/choices.tsx";
import { Course } from "../controls/course.tsx";
import { Folded } from "../controls/groups.tsx";
import { LayerAmounts } from "../controls/layerAmounts.tsx";
import { LayerStack } from "../controls/layerStack.tsx";
import { Motion } from "../controls/motion.tsx";
import { landScale, percent, Sliders } from "../controls/slider.tsx";
import { useStudio } from "../desk.ts";
import { namedOptions } from "../words.ts";
import { FALLING } from "./weather.tsx";

export function RegionAmounts({ region }: { region: Region }): VNode {
  const { playground, session, act } = useStudio();
  const { presets } = playground;
  const { weather } = region;
  const layers = layersIn(weather);
  const [chosen, choose] = useState(0);
  const index = Math.min(chosen, layers.length - 1);
  const changeLayer = (at: number, changes: Partial<Layer>): void => {
    region.weather = { ...weather, layers: layers.with(at, { ...layers[at]!, ...changes }) };
  };
  return (
    <>
      <Course
        surface={surfaceOfRegion(session, weather)}
        value={region.center}
        onChange={(center) => (region.center = center)}
      />
      <Sliders
        scales={{
          radiusMeters: landScale("Radius", session),
          edgeMeters: landScale("Soft edge", session),
          strength: percent("Strength"),
        }}
        values={region}
        onChange={(changes) => Object.assign(region, changes)}
      />
      <Motion
        labels={["Drift", "Drift from"]}
        value={region.velocity}
        onChange={(velocity) => (region.velocity = velocity)}
      />
      <Folded title="Shape its clouds and rain">
        <Sliders
          scales={FALLING}
          values={weather}
          onChange={(changes) => (region.weather = { ...weather, ...changes })}
        />
        <LayerStack layers={layers} selected={index} onSelect={choose} onChange={changeLayer} />
        {layers[index] && <LayerAmounts layer={layers[index]} onChange={(changes) => changeLayer(index, changes)} />}
      </Folded>
      <Folded title="Change its weather">
        <Gallery
          label="Weathers"
          sheet="weather"
          options={namedOptions(weatherNames(presets))}
          value={nameOfWeather(weather, presets)}
          onChange={(name) => (region.weather = weatherNamed(name, presets))}
        />
      </Folded>
      <Button icon={Trash2} onClick={() => act(() => region.dispose())}>
        Remove this region
      </Button>
    </>
  );
}
