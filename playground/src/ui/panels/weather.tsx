import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { WeatherChoice } from "babylon-welkin";
import { Zap } from "lucide-preact";
import type { VNode } from "preact";
import { nameOfWeather, weatherNamed, weatherNames } from "../../sky/catalog.ts";
import { atHeight } from "../../sky/levelSurface.ts";
import { Button } from "../controls/button.tsx";
import { Gallery, Segments, Switch } from "../controls/choices.tsx";
import { Folded, Section } from "../controls/groups.tsx";
import { Motion } from "../controls/motion.tsx";
import { degrees, percent, ratio, Slider, Sliders } from "../controls/slider.tsx";
import { useStudio, type Studio } from "../desk.ts";
import { namedOptions } from "../words.ts";
import { ReportBox } from "./report.tsx";

/** A front is this wide, whatever time it takes to pass. */
const FRONT_METERS = 9000;
const FASTEST_FRONT = 1000;
const STRIKE_METERS = 4000;

export const FALLING = {
  precipitation: percent("Rain or snow"),
  snow: percent("Of that, snow"),
  lightningPerMinute: { label: "Lightning", range: [0, 30], unit: "/min" },
} as const;
const AIR_MASS = {
  humidity: percent("Humidity"),
  instability: percent("Storminess"),
  systems: percent("Far patchiness"),
};
const GROUND = { wetness: percent("Wet ground"), snowCover: percent("Snow on ground") };

/** Brings a weather in the way that the user chose. With the sky paused it shows at once, a front halfway. */
function bring({ playground, sky, look, session, desk }: Studio, weather: WeatherChoice): void {
  if (!nameOfWeather(look.weather.fade.to, playground.presets))
    playground.say("That has replaced your own clouds.", {
      offer: { label: "Bring them back", action: () => playground.step("undo") },
    });
  const { kind, seconds, fromAzimuth } = desk.arrival;
  const isPaused = sky.timeScale === 0;
  sky.weather.setFocus(session.camera.globalPosition);
  if (kind !== "front") return sky.weather.set(weather, { seconds: kind === "fade" && !isPaused ? seconds : 0 });
  const metersPerSecond = Math.min(FRONT_METERS / seconds, FASTEST_FRONT);
  sky.weather.set(weather, { seconds, front: { fromAzimuth, metersPerSecond } });
  if (isPaused) sky.weather.advance(seconds / 2);
}

function strike({ sky, session }: Studio): void {
  const ahead = session.camera.getDirection(Vector3.Forward()).scale(STRIKE_METERS).add(session.camera.globalPosition);
  sky.clouds.flash(atHeight(session, ahead, sky.weather.current.baseMeters + 400), { hasBolt: true });
}

export function WeatherPanel(): VNode {
  const studio = useStudio();
  const { playground, desk, session, sky, look, act } = studio;
  const { presets } = playground;
  const { weather } = sky;
  const { to } = look.weather.fade;
  const { arrival } = desk;
  const setArrival = (changes: Partial<typeof arrival>): void => desk.set({ arrival: { ...arrival, ...changes } });
  const isGroundHeld = Object.values(look.weather.ground).some((amount) => amount !== "auto");
  const holdGround = (isHeld: boolean): void =>
    weather.setGround({ wetness: isHeld ? weather.wetness : "auto", snowCover: isHeld ? weather.snowCover : "auto" });
  return (
    <>
      <Gallery
        label="Weathers"
        sheet="weather"
        options={namedOptions(weatherNames(presets))}
        value={nameOfWeather(to, presets)}
        onChange={(name) => bring(studio, weatherNamed(name, presets))}
      />
      <Section title="The next weather arrives">
        <Segments
          label="Arrival"
          options={{ cut: "At once", fade: "In a fade", front: "As a front" }}
          value={arrival.kind}
          onChange={(kind) => setArrival({ kind })}
        />
        {arrival.kind !== "cut" && (
          <Sliders scales={{ seconds: ratio("It takes", [1, 1200], "s") }} values={arrival} onChange={setArrival} />
        )}
        {arrival.kind === "front" && (
          <Sliders scales={{ fromAzimuth: degrees("It comes from", 0, 359) }} values={arrival} onChange={setArrival} />
        )}
      </Section>
      <Section
        title="Rain, wind and haze"
        tools={
          <Button icon={Zap} onClick={() => act(() => strike(studio))}>
            Strike
          </Button>
        }
      >
        <Sliders scales={FALLING} values={to} onChange={(changes) => weather.adjust(changes)} />
        <Motion labels={["Wind", "Wind from"]} value={to.wind} onChange={(wind) => weather.adjust({ wind })} />
        <Slider
          {...ratio("Visibility", [50, 200_000], "km", 0.001)}
          value={to.visibilityMeters ?? weather.visibilityMetersAt(atHeight(session, session.camera.globalPosition, 0))}
          onChange={(visibilityMeters) => weather.adjust({ visibilityMeters })}
        />
      </Section>
      <ReportBox onWeather={(reported) => bring(studio, reported)} />
      <Folded title="Air mass and ground">
        <Sliders scales={AIR_MASS} values={to} onChange={(changes) => weather.adjust(changes)} />
        <Switch label="Set the ground by hand" value={isGroundHeld} onChange={holdGround} />
        {isGroundHeld && (
          <Sliders scales={GROUND} values={weather} onChange={(changes) => weather.setGround(changes)} />
        )}
      </Folded>
    </>
  );
}
