import "../index.html";
import "../style.css";
import { openFiles } from "./files.ts";
import { messageOf, notify, onFilesDropped, showState } from "./page.ts";
import { keepControls } from "./panel/controls.ts";
import { Playground } from "./playground.ts";
import { firstView, viewInAddress } from "./view.ts";

const playground = new Playground();

/** An address that cannot be opened still leaves a sky to play with. */
async function openAddress(): Promise<void> {
  try {
    await playground.open(viewInAddress());
  } catch (error) {
    notify(error);
  }
  if (!playground.session) await playground.open(firstView("sky"));
}

async function start(): Promise<void> {
  await playground.start();
  keepControls(playground);
  onFilesDropped((files) => void openFiles(playground, files).catch(notify));
  window.addEventListener("hashchange", () => void openAddress());
  await openAddress();
}

start().catch((error) => showState("failed", messageOf(error)));
