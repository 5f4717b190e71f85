import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { linter, lintGutter } from "@codemirror/lint";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { WeatherPreset } from "babylon-welkin";
import { applyEdits, modify, parse } from "jsonc-parser";
import { complete } from "./completion.ts";
import { faultsIn, type Fault } from "./faults.ts";

const LINT_MILLISECONDS = 300;

/** CodeMirror on a presets file. */
export class JsonEditor {
  private readonly view: EditorView;
  /** Whether the text is being replaced from outside, which is no news to the outside. */
  private isShowing = false;

  constructor(parent: HTMLElement, onChange: (text: string) => void, onFaults: (faults: Fault[]) => void) {
    const lint = async ({ state }: EditorView): Promise<(Fault & { severity: "error" })[]> => {
      const faults = await faultsIn(state.doc.toString());
      onFaults(faults);
      return faults.map((fault) => ({ ...fault, severity: "error" }));
    };
    this.view = new EditorView({
      parent,
      extensions: [
        [json(), syntaxHighlighting(classHighlighter), indentOnInput(), bracketMatching(), closeBrackets()],
        [lineNumbers(), history(), EditorView.darkTheme.of(true)],
        [
          autocompletion({ override: [complete], icons: false }),
          linter(lint, { delay: LINT_MILLISECONDS }),
          lintGutter(),
        ],
        keymap.of([{ key: "Tab", run: acceptCompletion }, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ "aria-label": "Presets as JSON" }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && !this.isShowing && onChange(this.text)),
      ],
    });
  }

  private get text(): string {
    return this.view.state.doc.toString();
  }

  show(text: string): void {
    this.isShowing = true;
    if (text !== this.text) this.replace(text);
    this.isShowing = false;
  }

  select({ from, to }: Fault): void {
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }

  /** Adds it under a name that is free. */
  addWeather(weather: WeatherPreset): void {
    const taken = Object.keys((parse(this.text) as { weather?: object } | undefined)?.weather ?? {});
    const name = ["mine", ...taken.map((_, i) => `mine ${i + 2}`)].find((each) => !taken.includes(each))!;
    const formattingOptions = { insertSpaces: true, tabSize: 2 };
    this.replace(applyEdits(this.text, modify(this.text, ["weather", name], weather, { formattingOptions })));
  }

  dispose(): void {
    this.view.destroy();
  }

  private replace(insert: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }
}
