import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { useStudio } from "../desk.ts";
import { Row, type FieldProps } from "./groups.tsx";
import { pictureOf, type Sheet } from "../pictures.ts";

interface Props<Value extends string> {
  readonly label: string;
  /** Each one's label, by its value. */
  readonly options: Readonly<Record<Value, string>>;
  readonly value: Value | undefined;
  readonly onChange: (value: Value) => unknown;
}

const entriesOf = <Value extends string>(options: Props<Value>["options"]): [Value, string][] =>
  Object.entries(options) as [Value, string][];

/** A value that is none of the options shows as "Custom". */
export function Select<Value extends string>({ label, options, value, onChange }: Props<Value>): VNode {
  const { act } = useStudio();
  const id = useId();
  const entries = entriesOf(options);
  const index = entries.findIndex(([each]) => each === value);
  return (
    <div class="row">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={index}
        onChange={({ currentTarget }) => act(() => onChange(entries[Number(currentTarget.value)]![0]))}
      >
        {entries.map(([each, text], i) => (
          <option key={each} value={i}>
            {text}
          </option>
        ))}
        {index < 0 && (
          <option value={-1} disabled>
            Custom
          </option>
        )}
      </select>
    </div>
  );
}

export function Segments<Value extends string>({ label, options, value, onChange }: Props<Value>): VNode {
  const { act } = useStudio();
  return (
    <div class="segments" role="group" aria-label={label}>
      {entriesOf(options).map(([each, text]) => (
        <button key={each} type="button" aria-pressed={each === value} onClick={() => act(() => onChange(each))}>
          {text}
        </button>
      ))}
    </div>
  );
}

interface PickerProps {
  readonly label: string;
  readonly names: readonly string[];
  readonly index: number;
  readonly onChange: (index: number) => unknown;
}

/** Chooses one of a list. */
export function Picker({ label, names, index, onChange }: PickerProps): VNode {
  const options = Object.fromEntries(names.entries());
  return <Segments label={label} options={options} value={String(index)} onChange={(i) => onChange(Number(i))} />;
}

interface GalleryProps extends Props<string> {
  readonly sheet: Sheet;
  /** A second line for each, by its value. */
  readonly captions?: Readonly<Record<string, string>>;
}

export function Gallery({ label, options, value, onChange, sheet, captions = {} }: GalleryProps): VNode {
  const { act } = useStudio();
  return (
    <div class={`gallery of-${sheet}`} role="group" aria-label={label}>
      {entriesOf(options).map(([each, text]) => (
        <button key={each} type="button" aria-pressed={each === value} onClick={() => act(() => onChange(each))}>
          <span class="picture" style={pictureOf(sheet, each)} />
          <span>{text}</span>
          {Object.hasOwn(captions, each) && <small>{captions[each]}</small>}
        </button>
      ))}
    </div>
  );
}

export function Switch({ label, value, onChange }: FieldProps<boolean>): VNode {
  const { act } = useStudio();
  return (
    <Row label={label}>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={({ currentTarget }) => act(() => onChange(currentTarget.checked))}
      />
    </Row>
  );
}
