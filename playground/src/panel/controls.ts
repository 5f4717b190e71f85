import { Pane, type FolderApi } from "tweakpane";
import { openFiles } from "../files.ts";
import { chooseFiles, download, element, notify, offerText } from "../page.ts";
import { applyLight, applyQuality, viewNow, type Playground, type Session } from "../playground.ts";
import { SCENES } from "../scenes/index.ts";
import { firstView, linkTo } from "../view.ts";
import { codeFor } from "./code.ts";
import { addCost } from "./cost.ts";
import { addEditors } from "./editors.ts";
import { editPresets } from "./presetEditor.ts";
import { addWeather, listOf } from "./weather.ts";

const QUALITIES = ["auto", "low", "medium", "high", "ultra"];

/** Keeps a panel of controls for whichever scene is open. On a phone it starts folded. */
export function keepControls(playground: Playground): void {
  const pane = new Pane({ title: "Welkin", container: element("controls"), expanded: innerWidth > 600 });
  playground.onChangedObservable.add((session) => {
    for (const child of pane.children) child.dispose();
    const scenes = Object.entries(SCENES).map(([value, { title }]) => ({ text: title, value }));
    pane.addBinding({ scene: session.view.scene }, "scene", { options: scenes }).on("change", ({ value }) => {
      history.replaceState(null, "", `?scene=${value}`);
      void playground.open(firstView(value, session.view));
    });
    addLight(pane.addFolder({ title: "Time and place" }), session);
    addWeather(pane.addFolder({ title: "Weather" }), session);

    const quality = pane.addFolder({ title: "Quality" });
    quality
      .addBinding(session.view, "quality", { options: listOf(QUALITIES, session.presets.quality) })
      .on("change", () => applyQuality(session));
    addCost(quality, session);

    const own = pane.addFolder({ title: "Make it yours" });
    own.addButton({ title: "Edit presets" }).on("click", () => editPresets(playground));
    own.addButton({ title: "Open a glTF model" }).on("click", () => {
      chooseFiles({ multiple: true })
        .then((files) => openFiles(playground, files))
        .catch(notify);
    });
    addEditors(own, session, () => (pane.expanded = false));
    addSharing(pane.addFolder({ title: "Take it with you" }), session);
  });
}

function addLight(folder: FolderApi, session: Session): void {
  const { light } = session.view;
  folder.addBinding(light, "byClock", { label: "by the clock" });
  const byHand = [
    folder.addBinding(light, "elevation", { min: -45, max: 90, step: 0.1 }),
    folder.addBinding(light, "azimuth", { min: 0, max: 360, step: 1 }),
  ];
  const byClock = [
    folder.addBinding(light, "hour", { min: 0, max: 24, step: 0.01 }),
    folder.addBinding(light, "day", { label: "day of the year", min: 1, max: 365, step: 1 }),
    folder.addBinding(light, "latitude", { min: -90, max: 90, step: 0.1 }),
    folder.addBinding(light, "longitude", { min: -180, max: 180, step: 0.1 }),
  ];
  const update = (): void => {
    for (const row of byHand) row.hidden = light.byClock;
    for (const row of byClock) row.hidden = !light.byClock;
    applyLight(session);
  };
  folder.on("change", update);
  update();
}

function addSharing(folder: FolderApi, session: Session): void {
  const engine = session.scene.getEngine();
  folder
    .addButton({ title: "Copy a link" })
    .on("click", () => offerText("A link to this view", linkTo(viewNow(session))));
  folder.addButton({ title: "Copy as code" }).on("click", () => offerText("This sky as code", codeFor(session)));
  folder.addButton({ title: "Save a picture" }).on("click", () => {
    // A WebGPU canvas can be read only in the frame that drew it.
    engine.onEndFrameObservable.addOnce(() =>
      engine.getRenderingCanvas()?.toBlob((blob) => blob && download(`welkin-${session.view.scene}.png`, blob)),
    );
  });
}
