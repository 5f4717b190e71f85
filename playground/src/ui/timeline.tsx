import { Pause, Play } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { clockOf, forecast, scrub, setClock, bodyAt, type Clock } from "../sky/clock.ts";
import { Button } from "./controls/button.tsx";
import { useStudio } from "./desk.ts";
import { ClimateChoice, PaceChoice } from "./panels/time.tsx";
import { pictureOf } from "./pictures.ts";
import { capitalized, hourText } from "./words.ts";

/** The bar's color under a sun that is below each elevation. */
const DAYLIGHT = [
  [-12, "#0d1328"],
  [-5, "#2b2f5e"],
  [0, "#b0607a"],
  [7, "#f0a25e"],
  [20, "#8db8e2"],
  [91, "#5b9be0"],
] as const;

function daylightOf(clock: Clock): string {
  const colors = Array.from({ length: 49 }, (_, i) => {
    const { elevation } = bodyAt({ ...clock, hour: i / 2 });
    return DAYLIGHT.find(([below]) => elevation < below)![1];
  });
  return `linear-gradient(90deg, ${colors.join()})`;
}

/** One day from midnight to midnight, with the weather that a climate will bring in the rest of it. */
export function Timeline(): VNode {
  const { session, sky, look, desk, act } = useStudio();
  const clock = clockOf(session, look);
  const { climate, seed } = look.weather;
  const isTimed = look.sun === "time";
  const daylight = useMemo(() => daylightOf(clock), [clock.midnight, Math.round(clock.latitude)]);
  const course = JSON.stringify([climate, seed, clock.midnight, clock.rate ? 0 : clock.hour]);
  const spells = useMemo(() => forecast(session, look), [course]);

  const isPlaying = sky.timeScale > 0 || clock.rate !== 0;
  const toggle = (): void => {
    if (isPlaying) desk.paused = { rate: clock.rate, timeScale: sky.timeScale };
    const { rate, timeScale } = isPlaying ? { rate: 0, timeScale: 0 } : desk.paused;
    sky.timeScale = timeScale;
    if (isTimed) setClock(session, { ...clock, rate });
  };
  return (
    <section class="own timeline" aria-label="Timeline" data-timed={isTimed}>
      <Button icon={isPlaying ? Pause : Play} label={isPlaying ? "Pause" : "Play"} onClick={() => act(toggle)} />
      <output title={isTimed ? "Local solar time" : "The sun is placed by hand, about as high as at this time"}>
        {isTimed ? "" : "≈"}
        {hourText(clock.hour)}
      </output>
      <div class="day">
        <div class="spells" aria-label="The weather to come" hidden={!climate}>
          {spells.map(({ name, hour }, i) => (
            <span
              key={i}
              title={`${capitalized(name)} from ${hourText(hour)}`}
              style={{ left: `${hour / 0.24}%`, width: `${((spells[i + 1]?.hour ?? 24) - hour) / 0.24}%` }}
            >
              <span class="picture" style={pictureOf("weather", name)} />
              {capitalized(name)}
            </span>
          ))}
        </div>
        <input
          type="range"
          max={24 * 60 - 5}
          step={5}
          value={Math.round(60 * clock.hour)}
          style={{ "--track": daylight }}
          aria-label="Time of day"
          aria-valuetext={hourText(clock.hour)}
          onInput={({ currentTarget }) => act(() => scrub(session, look, currentTarget.valueAsNumber / 60))}
        />
        <div class="hours" aria-hidden="true">
          {["0", "6", "12", "18", "24"].map((hour) => (
            <span key={hour}>{hour}</span>
          ))}
        </div>
      </div>
      <PaceChoice />
      <ClimateChoice />
    </section>
  );
}
