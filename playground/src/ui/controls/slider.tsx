import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { Stage } from "../../scenes/index.ts";
import { useStudio } from "../desk.ts";

export interface Scale {
  readonly label: string;
  /** The ends of the track, in the value's own unit. A number that is typed may lie beyond them. */
  readonly range: readonly [number, number];
  readonly unit: string;
  /** What shows for a value of 1. */
  readonly factor?: number;
  /** Equal moves multiply the value by the same. */
  readonly isLogarithmic?: boolean;
}

export const percent = (label: string, most = 1): Scale => ({ label, range: [0, most], unit: "%", factor: 100 });
export const degrees = (label: string, least: number, most: number): Scale => ({
  label,
  range: [least, most],
  unit: "°",
});
export const ratio = (label: string, range: Scale["range"], unit: string, factor = 1): Scale => ({
  label,
  range,
  unit,
  factor,
  isLogarithmic: true,
});

/** For a length across the land. A globe seen from afar needs far longer ones. */
export const landScale = (label: string, { sky }: Stage): Scale =>
  ratio(label, [300, sky.globe ? 3_000_000 : 80_000], "km", 0.001);

const STEPS = 200;

const rounded = (value: number): number => Number(Math.abs(value) >= 100 ? value.toFixed(0) : value.toPrecision(3));

interface Props extends Scale {
  readonly value: number;
  readonly onChange: (value: number) => unknown;
}

export function Slider({ label, range, unit, factor = 1, isLogarithmic, value, onChange }: Props): VNode {
  const { act } = useStudio();
  const id = useId();
  /** What is being typed, which the sky's own value must not replace. */
  const [draft, setDraft] = useState<string>();
  const [least, most] = range;
  const warp = isLogarithmic ? Math.log : Number;
  const fraction = (warp(Math.min(Math.max(value, least), most)) - warp(least)) / (warp(most) - warp(least));
  const text = String(Number(rounded(value * factor).toFixed(4)));

  const slide = (to: number): unknown => {
    const exact = isLogarithmic ? least * (most / least) ** to : least + (most - least) * to;
    return onChange(Math.min(Math.max(rounded(exact * factor) / factor, least), most));
  };
  const type = (typed: string): unknown => {
    // "1,500" is a thousand and a half, and "1,5" is one and a half.
    const number = parseFloat(
      typed
        .replace(/[\s,](?=\d{3}(\D|$))/g, "")
        .replace(",", ".")
        .replace("−", "-"),
    );
    if (Number.isNaN(number)) throw new Error(`${label} got "${typed}"; expected a number.`);
    try {
      return onChange(number / factor);
    } catch (cause) {
      const [from, to] = range.map((end) => rounded(end * factor));
      throw new Error(`${label} cannot be ${number} ${unit}. Try ${from} to ${to} ${unit}.`, { cause });
    }
  };
  const finish = (): void => {
    if (draft !== undefined) act(() => type(draft));
    setDraft(undefined);
  };
  return (
    <div class="slider">
      <label for={id}>{label}</label>
      <input
        type="range"
        max={STEPS}
        value={Math.round(STEPS * fraction)}
        style={{ "--fill": `${100 * fraction}%` }}
        aria-label={`${label} slider`}
        aria-valuetext={`${text} ${unit}`}
        onInput={({ currentTarget }) => act(() => slide(currentTarget.valueAsNumber / STEPS))}
      />
      <span class="amount">
        <input
          id={id}
          type="text"
          inputMode={least < 0 ? "text" : "decimal"}
          autocomplete="off"
          data-idle={draft === undefined}
          value={draft ?? text}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          onBlur={finish}
          onKeyDown={({ key }) => (key === "Enter" ? finish() : key === "Escape" && setDraft(undefined))}
        />
        {unit}
      </span>
    </div>
  );
}

interface SlidersProps<Key extends string> {
  readonly scales: Readonly<Record<Key, Scale>>;
  readonly values: NoInfer<Readonly<Partial<Record<Key, number | undefined>>>>;
  readonly onChange: (changes: NoInfer<Partial<Record<Key, number>>>) => unknown;
}

/** One for each of some fields of an object. */
export function Sliders<Key extends string>({ scales, values, onChange }: SlidersProps<Key>): VNode {
  return (
    <>
      {(Object.keys(scales) as Key[]).map((key) => (
        <Slider
          key={key}
          {...scales[key]}
          value={values[key] ?? 0}
          onChange={(value) => onChange({ [key]: value } as Record<Key, number>)}
        />
      ))}
    </>
  );
}
