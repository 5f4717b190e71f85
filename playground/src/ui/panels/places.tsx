import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { WeatherPreset } from "babylon-welkin";
import { Eye, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { poseOf, setPose } from "../../scenes/index.ts";
import { nameOfWeather, weatherNamed, weatherNames } from "../../sky/catalog.ts";
import { LevelSurface } from "../../sky/levelSurface.ts";
import { Button } from "../controls/button.tsx";
import { Gallery, Picker } from "../controls/choices.tsx";
import { Section } from "../controls/groups.tsx";
import { useStudio, type Studio } from "../desk.ts";
import { capitalized, namedOptions } from "../words.ts";
import { PaintSection } from "./paint.tsx";
import { RegionAmounts } from "./region.tsx";
import { SingleClouds } from "./singleClouds.tsx";

/** A new region lies this far ahead of a camera below the clouds. */
const AHEAD_METERS = 18_000;
/** As a fraction of its distance, from below the clouds and from above them. */
const NEW_RADIUS = { below: 0.25, above: 0.1 };
const OVERHEAD_METERS = 45_000;

function addRegion({ session, sky, desk }: Studio, weather: WeatherPreset): void {
  const surface = new LevelSurface(session, weather.baseMeters);
  const isAbove = surface.rise < -AHEAD_METERS / 2;
  const { heading } = poseOf(session.camera, sky.globe);
  const center = isAbove ? surface.pick([0.5, 0.5]) : surface.along({ meters: AHEAD_METERS, azimuth: heading });
  const radiusMeters = Math.round(Vector3.Distance(center, surface.eye) * NEW_RADIUS[isAbove ? "above" : "below"]);
  sky.weather.addRegion({ center, radiusMeters, weather });
  desk.set({ region: sky.weather.regions.length - 1, isPainting: false });
}

/** Rises until every region is in view, with north at the top, or goes back to where it rose from. */
function toggleOverhead({ session, sky, desk }: Studio): void {
  const { camera } = session;
  if (desk.viewpoint) {
    setPose(camera, sky.globe, desk.viewpoint.pose);
    return desk.set({ viewpoint: undefined });
  }
  const [pose, surface] = [poseOf(camera, sky.globe), new LevelSurface(session, 0)];
  const reaches = sky.weather.regions.map(({ center, radiusMeters }) => surface.courseTo(center).meters + radiusMeters);
  const meters = Math.max(OVERHEAD_METERS, ...reaches.map((reach) => (1.2 * reach) / Math.tan(camera.fov / 2)));
  desk.set({ viewpoint: { pose, position: surface.eye.clone() } });
  setPose(camera, sky.globe, { position: [pose.position[0], meters, pose.position[2]], heading: 0, pitch: -89 });
}

export function PlacesPanel(): VNode {
  const studio = useStudio();
  const { playground, desk, sky, act } = studio;
  const { presets } = playground;
  const [isAdding, setAdding] = useState(false);
  const { regions } = sky.weather;
  const index = Math.min(desk.region, regions.length - 1);
  const region = isAdding ? undefined : regions[index];
  const add = (name: string): void => {
    addRegion(studio, weatherNamed(name, presets));
    setAdding(false);
  };
  const names = regions.map(({ weather }, i) => `${i + 1} ${capitalized(nameOfWeather(weather, presets) ?? "custom")}`);
  return (
    <>
      <Button icon={Eye} isPressed={desk.viewpoint !== undefined} onClick={() => act(() => toggleOverhead(studio))}>
        {desk.viewpoint ? "Back to my view" : "Look from above"}
      </Button>
      <Section
        title="Regions"
        tools={
          <Button icon={Plus} isPressed={isAdding} onClick={() => setAdding(!isAdding)}>
            Add a region
          </Button>
        }
      >
        <p>
          {isAdding
            ? "Choose its weather."
            : "A patch of other weather, such as a storm far off. Drag its pin across the sky."}
        </p>
        {isAdding && (
          <Gallery
            label="Weathers"
            sheet="weather"
            options={namedOptions(weatherNames(presets))}
            value={undefined}
            onChange={add}
          />
        )}
        {region && <Picker label="Regions" names={names} index={index} onChange={(i) => desk.set({ region: i })} />}
        {region && <RegionAmounts region={region} />}
      </Section>
      <PaintSection />
      {!sky.globe && <SingleClouds />}
    </>
  );
}
