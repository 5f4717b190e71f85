import { BookmarkPlus, Download, FolderOpen, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { chooseFiles, download } from "../browser.ts";
import { Button } from "./controls/button.tsx";
import { useStudio } from "./desk.ts";
import type { Fault } from "./json/faults.ts";
import type { JsonEditor } from "./json/jsonEditor.ts";

/** What the editor shows while the user has no presets. */
const STARTER = `{
  "version": 1,
  "weather": {
    "ripples": {
      "layers": [{ "genus": "altocumulus", "cover": 0.6 }],
      "wind": [12, 3]
    }
  }
}
`;

export function PresetsSheet(): VNode {
  const { playground, desk, look, act } = useStudio();
  const text = playground.design.presets;
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<JsonEditor>();
  const [faults, setFaults] = useState<readonly Fault[]>([]);
  useEffect(() => {
    const onChange = (next: string): void => act(() => playground.setPresets(next));
    const made = import("./json/jsonEditor.ts").then(
      ({ JsonEditor }) => new JsonEditor(host.current!, onChange, setFaults),
    );
    made.then(setEditor, playground.fail);
    return () => void made.then((each) => each.dispose());
  }, []);
  useEffect(() => editor?.show(playground.design.presets), [editor, text]);
  return (
    <aside class="own panel presets" aria-label="Your presets">
      <div class="title-bar">
        <h2>Your presets</h2>
        <Button icon={X} label="Close the presets" onClick={() => desk.set({ isEditingPresets: false })} />
      </div>
      <p>
        Your own weathers, kinds of cloud, climates and qualities. They join the panels as you type. Ctrl+Space suggests
        what fits.
      </p>
      <div ref={host} class="json" />
      <ul class="faults" aria-label="Errors" aria-live="polite">
        {faults.map((fault) => (
          <li key={fault.from}>
            <button type="button" onClick={() => editor?.select(fault)}>
              Line {fault.line}: {fault.message}
            </button>
          </li>
        ))}
      </ul>
      <div class="buttons">
        {text.trim() === "" && (
          <Button onClick={() => act(() => playground.setPresets(STARTER))}>Start from an example</Button>
        )}
        <Button
          icon={BookmarkPlus}
          disabled={faults.length > 0}
          onClick={() => editor?.addWeather(look.weather.fade.to)}
        >
          Add this weather
        </Button>
        <Button icon={FolderOpen} onClick={() => void chooseFiles().then((files) => desk.open(files))}>
          Import
        </Button>
        <Button icon={Download} onClick={() => download("presets.json", text)}>
          Save
        </Button>
      </div>
    </aside>
  );
}
