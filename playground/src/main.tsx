import "../index.html";
import "./styles/index.css";
import { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import { render } from "preact";
import { element, messageOf } from "./browser.ts";
import { designOf } from "./design/design.ts";
import { openingOfAddress } from "./design/storage.ts";
import { Playground } from "./playground.ts";
import { App } from "./ui/app.tsx";
import { Welcome } from "./ui/welcome.tsx";
import { listenForUndo, watch } from "./watch.ts";

async function start(): Promise<void> {
  const playground = new Playground();
  /** An address that cannot be opened still leaves a sky to play with. */
  const openAddress = async (): Promise<void> => {
    playground.notice = undefined;
    await openingOfAddress()
      .then((opening) => playground.open(opening, true))
      .catch(playground.fail);
    if (!playground.session) await playground.open({ design: designOf("sky") });
  };
  element("app").replaceChildren();
  render(<App playground={playground} />, element("app"));
  await playground.start();
  await openAddress();
  await playground.resumeHistory().catch(playground.fail);
  addEventListener("popstate", () => void openAddress());
  watch(playground);
  listenForUndo(playground);
}

function showWelcome(fault?: string): void {
  document.body.replaceChildren();
  render(<Welcome fault={fault} />, document.body);
  document.body.dataset["state"] = "failed";
}

WebGPUEngine.IsSupportedAsync.then((isSupported) => (isSupported ? start() : showWelcome())).catch((error) =>
  showWelcome(messageOf(error)),
);
