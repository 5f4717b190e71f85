import type { WeatherChoice } from "babylon-welkin";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../browser.ts";
import { Button } from "../controls/button.tsx";
import { Section } from "../controls/groups.tsx";
import { useStudio } from "../desk.ts";

const EXAMPLE = "EGLL 231120Z 24012KT 9999 FEW020 SCT045 BKN100 14/09 Q1013";

export function ReportBox({ onWeather }: { onWeather: (weather: WeatherChoice) => void }): VNode {
  const { desk, act } = useStudio();
  const [fault, setFault] = useState("");
  const show = async (): Promise<void> => {
    const { fromMetar } = await import("babylon-welkin/metar");
    desk.report = desk.report.trim() || EXAMPLE;
    try {
      onWeather(fromMetar(desk.report));
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  return (
    <Section title="A real report">
      <p>Paste an airport’s METAR to get the sky that was over it.</p>
      <textarea
        rows={2}
        aria-label="METAR"
        aria-invalid={fault !== ""}
        placeholder={EXAMPLE}
        spellcheck={false}
        value={desk.report}
        onInput={({ currentTarget }) => {
          setFault("");
          desk.set({ report: currentTarget.value });
        }}
      />
      {fault && <p role="alert">{fault}</p>}
      <Button onClick={() => act(show)}>{desk.report.trim() ? "Show this report" : "Try the example"}</Button>
    </Section>
  );
}
