import type { SceneFrame, Sky } from "@welkin/core";
import type { Field } from "./fields.ts";
import { takePictures } from "./pictures.ts";

export type Inspector = typeof import("@babylonjs/inspector");
type React = typeof import("react");

const REFRESH_MILLISECONDS = 1000;

/** The contents of the sky's sections. Each method is the body of a React component. */
export class Panels {
  constructor(
    private readonly inspector: Inspector,
    private readonly react: React,
  ) {}

  useFields(read: () => Field[]): unknown {
    const { createElement, useState, Fragment } = this.react;
    const [refusal, setRefusal] = useState({ label: "", message: "" });
    this.usePolled(() => Promise.resolve({}));
    const lines = read().map((field) => {
      const onChange = (value: never): void => {
        try {
          field.set(value);
          setRefusal({ label: "", message: "" });
        } catch (error) {
          setRefusal({ label: field.label, message: (error as Error).message });
        }
      };
      const alert =
        field.label === refusal.label &&
        createElement("p", { role: "alert", style: { color: "#e55" } }, refusal.message);
      return createElement(Fragment, { key: field.label }, this.lineFor(field, onChange), alert);
    });
    return createElement(Fragment, null, lines);
  }

  usePictures(frame: SceneFrame): unknown {
    const { createElement, Fragment } = this.react;
    const figures = this.usePolled(() => takePictures(frame))?.map(({ name, url }) =>
      createElement(
        "figure",
        { key: name, style: { margin: "4px 0" } },
        createElement("figcaption", null, name),
        createElement("img", { src: url, alt: name, style: { width: "100%", maxHeight: 160 } }),
      ),
    );
    return createElement(Fragment, null, figures);
  }

  useCosts(sky: Sky): unknown {
    const { createElement, Fragment } = this.react;
    const line = (label: string, value: string): unknown =>
      createElement(this.inspector.TextPropertyLine, { key: label, label, value });
    const costs = this.usePolled(() => sky.measurePasses().catch((error: Error) => error.message));
    if (typeof costs === "string") return createElement("p", null, costs);
    return createElement(
      Fragment,
      null,
      Object.entries(costs ?? {}).map(([name, milliseconds]) => line(name, `${milliseconds.toFixed(3)} ms`)),
    );
  }

  private lineFor({ label, value, range, choices }: Field, onChange: (value: never) => void): unknown {
    const { inspector } = this;
    const line = (type: unknown, props: object): unknown =>
      this.react.createElement(type, { label, value, onChange, ...props });
    if (choices)
      return line(inspector.StringDropdownPropertyLine, {
        options: choices.map((name) => ({ label: name, value: name })),
      });
    if (typeof value === "boolean") return line(inspector.SwitchPropertyLine, {});
    if (range) return line(inspector.SyncedSliderPropertyLine, { min: range[0], max: range[1], step: 0.1 });
    // Settings run from millionths to thousands, so the step follows the value.
    const digits = Math.floor(Math.log10(Math.abs(value as number) || 0.1));
    return line(inspector.NumberInputPropertyLine, { step: 10 ** (digits - 1), precision: Math.max(0, 3 - digits) });
  }

  /** The newest result of some work, which runs again and again while the section is open. */
  private usePolled<T>(work: () => Promise<T>): T | undefined {
    const [result, setResult] = this.react.useState<T | undefined>(undefined);
    this.react.useEffect(() => {
      let isOpen = true;
      void (async () => {
        while (isOpen) {
          setResult(await work());
          await new Promise((resolve) => setTimeout(resolve, REFRESH_MILLISECONDS));
        }
      })();
      return () => (isOpen = false);
    }, []);
    return result;
  }
}
