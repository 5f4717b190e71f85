import { Plus, Shuffle, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GENERA } from "../../sky/catalog.ts";
import { savedMapOf } from "../../sky/coverMaps.ts";
import { changeLayer, layerOf, layersIn, MOST_LAYERS, removeLayer, type Layer } from "../../sky/layers.ts";
import { Button } from "../controls/button.tsx";
import { Gallery } from "../controls/choices.tsx";
import { Folded, Section } from "../controls/groups.tsx";
import { LayerAmounts } from "../controls/layerAmounts.tsx";
import { LayerStack } from "../controls/layerStack.tsx";
import { useStudio } from "../desk.ts";
import { capitalized, namedOptions } from "../words.ts";

const SEEDS = 10_000;

export function CloudsPanel(): VNode {
  const { playground, desk, session, sky, look, act } = useStudio();
  const { presets } = playground;
  const [isAdding, setAdding] = useState(false);
  const layers = layersIn(look.weather.fade.to);
  const index = Math.min(desk.layer, layers.length - 1);
  const layer = isAdding ? undefined : layers[index];
  const change = (at: number, changes: Partial<Layer>): void => changeLayer(session, playground.look, at, changes);
  const add = (genus: string): void => {
    sky.weather.adjust({ layers: [...layers, layerOf(genus, presets)] });
    desk.layer = layers.length;
    setAdding(false);
  };
  const shuffle = (): void => sky.weather.restore({ ...sky.weather.save(), seed: Math.floor(SEEDS * Math.random()) });
  const genera = {
    sheet: "genus",
    options: namedOptions(Object.keys({ ...GENERA, ...presets.genera })),
    captions: GENERA,
  } as const;
  return (
    <>
      {!isAdding && (
        <LayerStack layers={layers} selected={index} onSelect={(at) => desk.set({ layer: at })} onChange={change} />
      )}
      <div class="buttons">
        <Button
          icon={Plus}
          isPressed={isAdding}
          disabled={layers.length >= MOST_LAYERS}
          onClick={() => setAdding(!isAdding)}
        >
          {layers.length < MOST_LAYERS ? "Add a layer" : "Four layers at most"}
        </Button>
        <Button icon={Shuffle} onClick={() => act(shuffle)}>
          Shuffle clouds
        </Button>
      </div>
      {sky.weather.regions.length > 0 && <p>The clouds of a region are its own, and are in Places.</p>}
      {layer ? (
        <Section
          title={capitalized(layer.genus)}
          tools={
            <Button
              icon={Trash2}
              label="Remove this layer"
              onClick={() => act(() => removeLayer(session, look, index))}
            />
          }
        >
          <LayerAmounts
            layer={layer}
            isPainted={savedMapOf(look, index) !== undefined}
            onChange={(changes) => change(index, changes)}
          />
          <Folded title="Change its kind">
            <Gallery
              label="Kinds of cloud"
              {...genera}
              value={layer.genus}
              onChange={(genus) => change(index, layerOf(genus, presets))}
            />
          </Folded>
        </Section>
      ) : (
        <Section title="Choose a kind of cloud">
          <Gallery label="Kinds of cloud" {...genera} value={undefined} onChange={add} />
        </Section>
      )}
    </>
  );
}
