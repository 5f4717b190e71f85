import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import type { VNode } from "preact";
import { useStudio } from "../desk.ts";

type Rgb = readonly [number, number, number];

/** For a linear color. */
export function ColorField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: Rgb;
  onChange: (color: Rgb) => unknown;
}): VNode {
  const { act } = useStudio();
  return (
    <label class="row">
      <span>{label}</span>
      <input
        type="color"
        value={new Color3(...value).toGammaSpace().clampToRef(0, 1, new Color3()).toHexString()}
        onInput={({ currentTarget }) =>
          act(() => onChange(Color3.FromHexString(currentTarget.value).toLinearSpace().asArray()))
        }
      />
    </label>
  );
}
