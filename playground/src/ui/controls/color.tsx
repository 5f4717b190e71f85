import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import type { VNode } from "preact";
import { useStudio } from "../desk.ts";
import { Row, type FieldProps } from "./groups.tsx";

type Rgb = readonly [number, number, number];

/** For a linear color. */
export function ColorField({ label, value, onChange }: FieldProps<Rgb>): VNode {
  const { act } = useStudio();
  return (
    <Row label={label}>
      <input
        type="color"
        value={new Color3(...value).toGammaSpace().clampToRef(0, 1, new Color3()).toHexString()}
        onInput={({ currentTarget }) =>
          act(() => onChange(Color3.FromHexString(currentTarget.value).toLinearSpace().asArray()))
        }
      />
    </Row>
  );
}
