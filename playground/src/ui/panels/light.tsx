import type { SkyDirection } from "babylon-welkin";
import type { VNode } from "preact";
import type { Picture } from "../../design/design.ts";
import { setPicture } from "../../design/picture.ts";
import { poseOf } from "../../scenes/index.ts";
import { airNamed, AIRS, nameOfAir } from "../../sky/catalog.ts";
import { bodiesOf } from "../../sky/clock.ts";
import { litFractionOf } from "../../sky/directions.ts";
import { Button } from "../controls/button.tsx";
import { ColorField } from "../controls/color.tsx";
import { Gallery, Select, Switch } from "../controls/choices.tsx";
import { Folded, Section } from "../controls/groups.tsx";
import { degrees, percent, ratio, Slider, Sliders } from "../controls/slider.tsx";
import { SunDial } from "../controls/sunDial.tsx";
import { useStudio } from "../desk.ts";
import { StarsAndPlanets } from "./night.tsx";

const SUN = { elevation: degrees("Sun height", -30, 90), azimuth: degrees("Sun direction", 0, 359) };
const MOON = { elevation: degrees("Moon height", -10, 90), azimuth: degrees("Moon direction", 0, 359) };
const PICTURE = {
  exposure: ratio("Brightness", [0.2, 8], "×"),
  contrast: ratio("Contrast", [0.5, 2], "×"),
  saturation: { label: "Saturation", range: [-100, 100], unit: "%" },
  shadows: { label: "Shadows", range: [-100, 100], unit: "%" },
} as const;
const TONE_CURVES = { aces: "Filmic (ACES)", neutral: "Neutral", standard: "Soft", none: "None" };
const OPTICS = {
  rainbow: percent("Rainbows", 4),
  halo: percent("Halos", 4),
  glory: percent("Glory", 4),
  powder: percent("Billow relief"),
};
const GROUNDS = { sea: "Sea", land: "Land", plain: "One color" };

export function LightPanel(): VNode {
  const { playground, session, sky, look, act } = useStudio();
  const { sun, moon } = bodiesOf(session, look);
  const picture = playground.design.picture!;
  const changePicture = (changes: Partial<Picture>): void => setPicture(session.scene, { ...picture, ...changes });
  const inView = (): SkyDirection => ({ elevation: 20, azimuth: poseOf(session.camera, sky.globe).heading });
  const showFullMoon = (): void => {
    const { elevation, azimuth } = inView();
    sky.setMoon({ elevation, azimuth });
    sky.setSun({ elevation: -elevation, azimuth: azimuth + 180 });
  };
  const setAir = (name: string): void => {
    const { ground, groundAlbedo, planetRadiusKm } = sky.atmosphere.settings;
    sky.atmosphere.set({ ...airNamed(name), ground, groundAlbedo, planetRadiusKm });
  };
  return (
    <>
      <SunDial
        sun={sun}
        moon={moon}
        onChange={(body, next) => (body === "sun" ? sky.setSun(next) : sky.setMoon(next))}
      />
      <Sliders scales={SUN} values={sun} onChange={(changes) => sky.setSun({ ...sun, ...changes })} />
      {look.sun === "time" && <p>The clock has placed the sun. If you move it, it leaves the clock.</p>}
      <Section title="Moon" tools={<Button onClick={() => act(showFullMoon)}>Full moon ahead</Button>}>
        <Switch label="Show the moon" value={moon !== null} onChange={(isOn) => sky.setMoon(isOn ? inView() : null)} />
        {moon && <Sliders scales={MOON} values={moon} onChange={(changes) => sky.setMoon({ ...moon, ...changes })} />}
        {moon && (
          <p>
            It is {Math.round(100 * litFractionOf(sun, moon))}% lit. The further it is from the sun, the fuller it is,
            and the brighter the night.
          </p>
        )}
      </Section>
      <Section title="Picture">
        <Sliders scales={PICTURE} values={picture} onChange={changePicture} />
        <Slider
          {...ratio("Warmth", [3000, 12_000], "K")}
          value={sky.whiteBalanceKelvin}
          onChange={(kelvin) => (sky.whiteBalanceKelvin = kelvin)}
        />
        <ColorField
          label="Cloud color"
          value={sky.clouds.settings.tint}
          onChange={(tint) => sky.clouds.set({ tint })}
        />
        <Select
          label="Tone curve"
          options={TONE_CURVES}
          value={picture.toneCurve}
          onChange={(toneCurve) => changePicture({ toneCurve })}
        />
      </Section>
      <Section title="Air">
        <Gallery
          label="Kinds of air"
          sheet="air"
          options={AIRS}
          value={nameOfAir(sky.atmosphere.settings)}
          onChange={setAir}
        />
      </Section>
      <StarsAndPlanets />
      <Folded title="Optics and exposure">
        <Sliders scales={OPTICS} values={sky.clouds.settings} onChange={(changes) => sky.clouds.set(changes)} />
        <Select
          label="Far ground"
          options={GROUNDS}
          value={sky.atmosphere.settings.ground}
          onChange={(ground) => sky.atmosphere.set({ ground })}
        />
        <Switch
          label="The eye adapts to the dark"
          value={sky.exposure === "auto"}
          onChange={(isAuto) => (sky.exposure = isAuto ? "auto" : 1)}
        />
        {sky.exposure !== "auto" && (
          <Slider
            {...ratio("Sky exposure", [0.1, 1e6], "×")}
            value={sky.exposure}
            onChange={(exposure) => (sky.exposure = exposure)}
          />
        )}
      </Folded>
    </>
  );
}
