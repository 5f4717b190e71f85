import { FolderOpen, Redo2, Share, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useReducer } from "preact/hooks";
import { chooseFiles, onFilesDropped } from "../browser.ts";
import type { Playground } from "../playground.ts";
import { Button } from "./controls/button.tsx";
import { Desk, StudioContext, useStudio } from "./desk.ts";
import { Logo } from "./logo.tsx";
import { Panel, Tabs } from "./panels/tabs.tsx";
import { PresetsSheet } from "./presetsSheet.tsx";
import { Messages, Progress } from "./stage/messages.tsx";
import { Overlay } from "./stage/overlay.tsx";
import { Timeline } from "./timeline.tsx";

export function App({ playground }: { playground: Playground }): VNode {
  const desk = useMemo(() => new Desk(playground), [playground]);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    playground.onChangedObservable.add(() => redraw());
    onFilesDropped((files) => playground.session && desk.open(files));
  }, [playground]);
  const { session, task, act } = playground;
  useEffect(() => void (document.body.dataset["state"] = task || !session ? "loading" : "ready"));

  const studio = session && { playground, desk, session, sky: session.sky, look: playground.look, act };
  const { shown } = playground.editors;
  const material = typeof shown === "object" ? shown.material : undefined;
  return (
    <StudioContext.Provider value={studio}>
      <div class="designer" data-editing={material !== undefined} data-inspecting={shown === "inspector"}>
        <header class="own">
          <Logo />
          {studio && <Commands />}
        </header>
        <main id="stage">
          <canvas id="view" tabIndex={0} aria-label="The sky. Arrow keys look around, and W, A, S and D fly." />
          {studio && <Overlay />}
          <Progress playground={playground} />
          <Messages playground={playground} />
          <div id="inspector" />
        </main>
        {studio && <Timeline />}
        {studio && <Tabs />}
        {studio && (desk.isEditingPresets ? <PresetsSheet /> : <Panel />)}
        <section class="material-editor" hidden={material === undefined} aria-label="Node Material Editor">
          <div class="own title-bar">
            <h2>The material “{material}”</h2>
            <Button onClick={() => act(() => playground.showEditor())}>Close the editor</Button>
          </div>
          <div id="editor" />
        </section>
      </div>
    </StudioContext.Provider>
  );
}

function Commands(): VNode {
  const { playground, desk, act } = useStudio();
  const { history } = playground;
  return (
    <div class="commands">
      <Button
        icon={Undo2}
        label="Undo"
        disabled={!history.canUndo}
        onClick={() => act(() => playground.step("undo"))}
      />
      <Button
        icon={Redo2}
        label="Redo"
        disabled={!history.canRedo}
        onClick={() => act(() => playground.step("redo"))}
      />
      <Button icon={FolderOpen} onClick={() => void chooseFiles().then((files) => desk.open(files))}>
        Open
      </Button>
      <Button icon={Share} isPrimary onClick={() => desk.set({ tab: "export", isEditingPresets: false })}>
        Export
      </Button>
    </div>
  );
}
