import type { VNode } from "preact";
import { climateNames, nameOfClimate } from "../../sky/catalog.ts";
import { clockOf, HOUR, scrub, setClock, type Clock } from "../../sky/clock.ts";
import { Select } from "../controls/choices.tsx";
import { Folded, Section } from "../controls/groups.tsx";
import { degrees, ratio, Slider, Sliders } from "../controls/slider.tsx";
import { useStudio } from "../desk.ts";
import { hourText, namedOptions } from "../words.ts";

/** How fast the sun goes, and how fast the clouds. */
const PACES = {
  "Clouds only": { rate: 0, timeScale: 1 },
  "Real time": { rate: 1, timeScale: 1 },
  "A day in 20 min": { rate: 72, timeScale: 8 },
  "A day in 2 min": { rate: 720, timeScale: 60 },
};
const PLACE = { latitude: degrees("Latitude", -90, 90), longitude: degrees("Longitude", -180, 180) };

export function PaceChoice(): VNode {
  const { session, sky, look, desk } = useStudio();
  const clock = clockOf(session, look);
  const { rate, timeScale } =
    sky.timeScale === 0 && clock.rate === 0 ? desk.paused : { rate: clock.rate, timeScale: sky.timeScale };
  const names = Object.keys(PACES) as (keyof typeof PACES)[];
  const setPace = (name: string): void => {
    const pace = PACES[name as keyof typeof PACES];
    sky.timeScale = pace.timeScale;
    if (pace.rate !== 0 || look.sun === "time") setClock(session, { ...clock, rate: pace.rate });
  };
  const value = names.find((name) => PACES[name].rate === rate && PACES[name].timeScale === timeScale);
  return <Select<string> label="Pace" options={namedOptions(names)} value={value} onChange={setPace} />;
}

export function ClimateChoice(): VNode {
  const { playground, session, sky, look } = useStudio();
  const { presets } = playground;
  const setClimate = (name: string): void => {
    const own = Object.entries(presets.climates ?? {}).find(([each]) => each === name)?.[1];
    sky.weather.setClimate(own ?? (name || null));
    if (!name) return;
    if (look.sun !== "time") setClock(session, clockOf(session, look));
    // Its first weather would take an hour to come.
    let fadeSeconds = 0;
    const observer = sky.weather.onChangeObservable.add(({ seconds }) => (fadeSeconds = seconds));
    sky.weather.advance(0);
    observer.remove();
    sky.weather.advance(fadeSeconds);
  };
  const options = { "": "None", ...namedOptions(climateNames(presets)) };
  return (
    <Select
      label="Climate"
      options={options}
      value={look.weather.climate ? nameOfClimate(look, presets) : ""}
      onChange={setClimate}
    />
  );
}

export function TimePanel(): VNode {
  const { session, sky, look, act } = useStudio();
  const clock = clockOf(session, look);
  const change = (changes: Partial<Clock>): void => setClock(session, { ...clock, rate: 0, ...changes });
  return (
    <>
      <p>
        {look.sun === "time"
          ? "The sun, the moon and the stars stand as they do at this time and place."
          : "The sun is placed by hand. Set a time here or on the timeline, and it follows the clock."}
      </p>
      <label class="row">
        <span>Date</span>
        <input
          type="date"
          value={new Date(clock.midnight).toISOString().slice(0, 10)}
          onInput={({ currentTarget: { valueAsNumber: midnight } }) =>
            Number.isNaN(midnight) || act(() => change({ midnight }))
          }
        />
      </label>
      <label class="row">
        <span>Solar time</span>
        <input
          type="time"
          value={hourText(clock.hour)}
          onInput={({ currentTarget: { valueAsNumber } }) =>
            Number.isNaN(valueAsNumber) || act(() => scrub(session, look, valueAsNumber / HOUR))
          }
        />
      </label>
      {sky.globe ? (
        <p>The place is that in the middle of the picture.</p>
      ) : (
        <Sliders scales={PLACE} values={clock} onChange={change} />
      )}
      <Section title="As time passes">
        <PaceChoice />
        <ClimateChoice />
        <p>A climate changes the weather by itself. The timeline shows what is to come: play the day, or drag ahead.</p>
      </Section>
      <Folded title="Exact speeds">
        <Slider
          {...ratio("Clouds", [0.1, 1000], "×")}
          value={sky.timeScale}
          onChange={(scale) => (sky.timeScale = scale)}
        />
        <Slider {...ratio("Clock", [1, 10_000], "×")} value={clock.rate} onChange={(rate) => change({ rate })} />
      </Folded>
    </>
  );
}
