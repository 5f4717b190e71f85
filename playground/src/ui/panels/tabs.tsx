import { Clock, CloudFog, CloudSun, Layers, MapPin, Mountain, Sun, X, type LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../controls/button.tsx";
import { useStudio, type Tab } from "../desk.ts";
import { capitalized } from "../words.ts";
import { CloudsPanel } from "./clouds.tsx";
import { ExportPanel } from "./export.tsx";
import { FogPanel } from "./fog.tsx";
import { LightPanel } from "./light.tsx";
import { PlacesPanel } from "./places.tsx";
import { ScenePanel } from "./scene.tsx";
import { TimePanel } from "./time.tsx";
import { WeatherPanel } from "./weather.tsx";

/** One with no icon is opened from the header. */
const TABS: Readonly<Record<Tab, readonly [() => VNode, LucideIcon?]>> = {
  weather: [WeatherPanel, CloudSun],
  clouds: [CloudsPanel, Layers],
  places: [PlacesPanel, MapPin],
  light: [LightPanel, Sun],
  time: [TimePanel, Clock],
  fog: [FogPanel, CloudFog],
  scene: [ScenePanel, Mountain],
  export: [ExportPanel],
};

/** A second press on a tab folds its panel away. */
export function Tabs(): VNode {
  const { desk } = useStudio();
  return (
    <nav class="own" aria-label="Panels">
      {(Object.keys(TABS) as Tab[]).map((tab) => {
        const [, Icon] = TABS[tab];
        const isOpen = tab === desk.tab && !desk.isEditingPresets;
        const onClick = (): void =>
          desk.set({ tab: isOpen ? undefined : tab, isEditingPresets: false, isPainting: false });
        return (
          Icon && (
            <button key={tab} type="button" aria-expanded={isOpen} onClick={onClick}>
              <Icon size={20} strokeWidth={1.6} aria-hidden="true" />
              {capitalized(tab)}
            </button>
          )
        );
      })}
    </nav>
  );
}

export function Panel(): VNode | null {
  const { desk } = useStudio();
  if (!desk.tab) return null;
  const [Contents] = TABS[desk.tab];
  return (
    <aside key={desk.tab} class="own panel" aria-label={`${capitalized(desk.tab)} panel`}>
      <div class="title-bar">
        <h2>{capitalized(desk.tab)}</h2>
        <Button icon={X} label="Fold the panel away" onClick={() => desk.set({ tab: undefined })} />
      </div>
      <Contents />
    </aside>
  );
}
