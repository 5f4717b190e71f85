import type { Presets } from "babylon-welkin";
import { chooseFiles, download, element, messageOf } from "../page.ts";
import { applyQuality, readPresets, type Playground, type Session } from "../playground.ts";

/** The library's own limit. A larger file would stall the text box before it was refused. */
const MOST_BYTES = 1_000_000;

const STARTER = `{
  "version": 1,
  "weather": {
    "mackerel": { "cover": 0.6, "type": 0.5, "baseMeters": 4000, "topMeters": 4400, "wind": [12, 3] }
  },
  "quality": {
    "handheld": { "clouds": { "resolutionScale": 0.25, "steps": 48 } }
  }
}
`;

const textBox = (): HTMLTextAreaElement => element("presets-text");

/** Opens the editor. What was typed and not applied is still there. */
export function editPresets(playground: Playground): void {
  const box = textBox();
  box.value ||= playground.session?.view.presets || STARTER;
  box.oninput = () => void check();
  element("presets-apply").onclick = () => void apply(playground);
  element("presets-export").onclick = () =>
    download("presets.json", new Blob([box.value], { type: "application/json" }));
  element("presets-import").onclick = () =>
    void chooseFiles({ accept: ".json" }).then(([file]) => file && importPresets(playground, file));
  element<HTMLDialogElement>("presets").showModal();
}

export async function importPresets(playground: Playground, file: File): Promise<void> {
  editPresets(playground);
  if (file.size > MOST_BYTES) return showError(`"${file.name}" is over ${MOST_BYTES} bytes long.`);
  textBox().value = await file.text();
  await check();
}

/** Returns the presets, or shows why there are none. */
async function check(selectsFault = false): Promise<Presets | undefined> {
  const box = textBox();
  try {
    const presets = await readPresets(box.value);
    showError("");
    return presets;
  } catch (error) {
    const lines = box.value.split("\n");
    const line = lineOf(messageOf(error), lines);
    showError(`${line < 0 ? "" : `Line ${line + 1}: `}${messageOf(error)}`);
    if (selectsFault && line >= 0) {
      const end = lines.slice(0, line + 1).join("\n").length;
      box.setSelectionRange(end - (lines[line]?.length ?? 0), end);
      box.focus();
    }
    return undefined;
  }
}

function showError(message: string): void {
  element("presets-error").textContent = message;
  textBox().ariaInvalid = String(message !== "");
}

/** The line that a message is about, from its line number or by following its path of keys. It is -1 if unknown. */
function lineOf(message: string, lines: readonly string[]): number {
  const path = /^presets\.(.+?) (?:got|is not)/.exec(message)?.[1];
  if (!path) return Number(/line (\d+)/.exec(message)?.[1] ?? 0) - 1;
  const follow = (from: number, key: string): number =>
    Math.max(
      from,
      lines.findIndex((line, index) => index >= from && line.includes(`"${key}"`)),
    );
  return path.split(".").reduce(follow, -1);
}

async function apply(playground: Playground): Promise<void> {
  const presets = await check(true);
  const { session } = playground;
  if (!presets || !session) return;
  adopt(session, presets);
  playground.onChangedObservable.notifyObservers(session);
  element<HTMLDialogElement>("presets").close();
}

/** Shows the user's weather that is chosen, or else their first. */
function adopt(session: Session, presets: Presets): void {
  const { view, sky } = session;
  if (view.quality in session.presets.quality && !(view.quality in presets.quality)) view.quality = "auto";
  session.presets = presets;
  view.presets = textBox().value;
  applyQuality(session);

  const name = Object.hasOwn(presets.weather, view.weather) ? view.weather : Object.keys(presets.weather)[0];
  if (name === undefined) return;
  view.weather = name;
  sky.weather.set(presets.weather[name]!);
}
