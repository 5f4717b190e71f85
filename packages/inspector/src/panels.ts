import type { SceneFrame, Sky } from "@welkin/core";
import type { Field } from "./fields.ts";
import { takePictures } from "./pictures.ts";

export type Inspector = typeof import("@babylonjs/inspector");
type React = typeof import("react");

const REFRESH_MILLISECONDS = 1000;
const HEADING = { margin: "10px 0 2px" };
const ALERT = { margin: "2px 0", color: "#e55" };

/** The contents of the sky's sections. Each method is the body of a React component. */
export class Panels {
  constructor(
    private readonly inspector: Inspector,
    private readonly react: React,
  ) {}

  useFields(read: () => Field[]): unknown {
    const { createElement, useState, Fragment } = this.react;
    const [refusal, setRefusal] = useState({ key: "", message: "", count: 0 });
    this.usePolled(() => Promise.resolve({}));
    const lines = read().map((field, index, fields) => {
      const key = `${field.heading} ${field.label}`;
      const onChange = (value: never): void => {
        try {
          field.set(value);
          setRefusal({ ...refusal, message: "" });
        } catch (error) {
          setRefusal({ key, message: (error as Error).message, count: refusal.count + 1 });
        }
      };
      const isRefused = key === refusal.key;
      return createElement(
        Fragment,
        // A box keeps what was typed into it, so a refusal makes a new one.
        { key: isRefused ? key + refusal.count : key },
        field.heading !== fields[index - 1]?.heading && createElement("h4", { style: HEADING }, field.heading),
        this.lineFor(field, onChange),
        isRefused && refusal.message && createElement("p", { role: "alert", style: ALERT }, refusal.message),
      );
    });
    return createElement(Fragment, null, lines);
  }

  closeButton(onClick: () => void): unknown {
    return this.react.createElement(this.inspector.Button, { label: "Close", title: "Close the Inspector", onClick });
  }

  usePictures(frame: SceneFrame): unknown {
    const { createElement, Fragment } = this.react;
    const figures = this.usePolled(() => takePictures(frame).catch(() => []))?.map(({ name, url }) =>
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

  private lineFor({ label, unit, value, range, choices }: Field, onChange: (value: never) => void): unknown {
    const { inspector } = this;
    const line = (type: unknown, props: object): unknown =>
      this.react.createElement(type, { label, unit, value, onChange, ...props });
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
