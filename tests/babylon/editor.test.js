// What opening the Node Material Editor does to Babylon, with a stand-in for the editor. `tests/browser` runs the real one.
import { jest } from "@jest/globals";
import { NullEngine } from "@babylonjs/core/Engines/nullEngine.js";
import { SceneLoader } from "@babylonjs/core/Loading/sceneLoader.js";
import { CustomBlock } from "@babylonjs/core/Materials/Node/Blocks/customBlock.js";
import { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";
import { Observable } from "@babylonjs/core/Misc/observable.js";
import { Scene } from "@babylonjs/core/scene.js";
import * as babylon from "@welkin/babylon";
import { openEditor } from "@welkin/editor";
import { ApplyFogBlock } from "babylon-welkin/nodes";
import { expectOneMiss, warningsOf } from "../support/warnings.js";

const MESHES = "https://assets.babylonjs.com/meshes/";
const USERS_OWN = { "Custom-Block-List": '{"MineCustomBlock":"Mine"}' };

const NodeEditor = {};
jest.unstable_mockModule("@babylonjs/node-editor", () => ({ NodeEditor }), { virtual: true });

Logger.LogLevels = Logger.ErrorLogLevel;

let graph, scene, stored, downloads, stock;
const members = () => ({
  append: SceneLoader.AppendAsync,
  options: Object.getOwnPropertyDescriptor(CustomBlock.prototype, "options"),
  stored: { ...stored },
});

beforeEach(() => {
  scene = new Scene(new NullEngine());
  new TransformNode("LightParent", scene);
  [stored, downloads] = [{ ...USERS_OWN }, []];
  globalThis.localStorage = {
    getItem: (key) => stored[key] ?? null,
    setItem: (key, value) => (stored[key] = value),
    removeItem: (key) => delete stored[key],
  };
  globalThis.window = Object.assign(new EventTarget(), { document: new EventTarget() });
  SceneLoader.AppendAsync = async (_, file) => downloads.push(file);
  graph = {};
  NodeEditor.Show = ({ nodeMaterial }) => {
    const state = (NodeEditor._CurrentState = {
      hostWindow: window,
      hostElement: Object.assign(new EventTarget(), {
        replaceChildren() {},
        insertAdjacentHTML() {},
        querySelector: () => (graph &&= { getBoundingClientRect: () => ({ left: 30, top: 40 }) }),
      }),
      onReOrganizedRequiredObservable: new Observable(),
      onZoomToFitRequiredObservable: new Observable(),
      onResetRequiredObservable: new Observable(),
      onPreviewUpdatedObservable: new Observable(),
      onPopupClosedObservable: new Observable(),
    });
    const engine = { isDisposed: true, getRenderingCanvas: () => null, stopRenderLoop: () => {} };
    setTimeout(() => {
      state._previewManager = nodeMaterial;
      state.onPreviewUpdatedObservable.notifyObservers({ getScene: () => ({ getEngine: () => engine }) });
    });
  };
  stock = members();
});
afterEach(() => delete globalThis.window);

const open = () => openEditor(new NodeMaterial("nodes", scene), { hostElement: {} });
const dragIn = (name) => Object.assign(new CustomBlock(""), { options: JSON.parse(stored[`${name}CustomBlock`]) });

test("the palette gives real blocks and the preview its shapes, until the last editor is disposed", async () => {
  const warnings = await warningsOf(async () => {
    const [first, second] = [await open(), await open()];
    first.dispose();
    const block = dragIn("ApplyFog");
    expect(block).toBeInstanceOf(ApplyFogBlock);
    expect(block.color.ownerBlock).toBe(block);
    const own = Object.assign(new CustomBlock(""), { options: { name: "Mine", code: [], target: "Neutral" } });
    expect([own.getClassName(), own.name]).toEqual(["CustomBlock", "Mine"]);

    await SceneLoader.AppendAsync(MESHES, "roundedCube.glb", scene);
    await SceneLoader.AppendAsync("models/", "roundedCube.glb", scene);
    expect(scene.getMeshByName("box").parent.name).toBe("__root__");
    expect(downloads).toEqual(["roundedCube.glb"]);
    second.dispose();
  });
  expect(warnings).toEqual([]);
  expect(members()).toEqual(stock);
  expect(Object.hasOwn(window.document, "addEventListener")).toBe(false);
});

test("an editor whose window is closed, or does not open, leaves nothing behind either", async () => {
  await open();
  NodeEditor._CurrentState.onPopupClosedObservable.notifyObservers();
  await new Promise((resolve) => setTimeout(resolve));
  expect(members()).toEqual(stock);
  NodeEditor.Show = () => {
    throw new Error("blocked");
  };
  await expect(open()).rejects.toThrow("blocked");
  expect(members()).toEqual(stock);
});

test("the palette is listed again when another tab takes it out", async () => {
  const editor = await open();
  stored = { ...USERS_OWN };
  window.dispatchEvent(new Event("storage"));
  expect(dragIn("ApplyFog")).toBeInstanceOf(ApplyFogBlock);
  editor.dispose();
});

test("the graph's offsets count from the window, and an editor that hides its graph still opens", async () => {
  (await open()).dispose();
  expect([graph.offsetLeft, graph.offsetTop]).toEqual([30, 40]);
  graph = null;
  await expectOneMiss("the editor's graph", async () => (await open()).dispose());
});

test("an editor that hides its state still opens", async () => {
  NodeEditor.Show = () => delete NodeEditor._CurrentState;
  await expectOneMiss("NodeEditor._CurrentState", async () => (await open()).dispose());
  expect(members()).toEqual(stock);
});

const dragInto = (Class, real) => {
  const palette = babylon.listInPalette(Class, {}, () => real);
  new Class("").options = { name: "real", welkin: true };
  palette.dispose();
};

test.each([
  ["GlobalState._previewManager", () => babylon.untilDrawn({}, async () => {})],
  ["CustomBlock.options", () => dragInto(class {})],
  ["NodeMaterialConnectionPoint._ownerBlock", () => dragInto(CustomBlock, { inputs: [{}], outputs: [] })],
  ["SceneLoader.AppendAsync", () => babylon.replacePreviewMeshes({}, () => {})],
  [
    "teapot.glb",
    async () => {
      const meshes = babylon.replacePreviewMeshes(SceneLoader, () => {});
      await SceneLoader.AppendAsync(MESHES, "teapot.glb", scene);
      meshes.dispose();
    },
  ],
])("a miss of %s is reported", (what, run) => expectOneMiss(what, run));
