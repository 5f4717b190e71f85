import { Braces, Search, Trash2, Workflow } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isSame } from "../../design/look.ts";
import { changeOfScene } from "../../design/sceneChange.ts";
import { setResolution } from "../../engine.ts";
import { SCENES } from "../../scenes/index.ts";
import { qualitiesOf } from "../../sky/catalog.ts";
import { Button } from "../controls/button.tsx";
import { Gallery, Select, Switch } from "../controls/choices.tsx";
import { Section } from "../controls/groups.tsx";
import { useStudio } from "../desk.ts";
import { namedOptions } from "../words.ts";
import { Room } from "./room.tsx";

const TITLES = Object.fromEntries(Object.entries(SCENES).map(([name, { title }]) => [name, title]));
const RESOLUTIONS = { "2.0": "Double", "1.0": "Full", "0.5": "Half", "0.25": "Quarter" };
const MEASURE_MILLISECONDS = 2000;

export function ScenePanel(): VNode {
  const { playground, session, desk } = useStudio();
  const change = async (name: string): Promise<void> => {
    const isOwnSky = playground.history.canUndo || session.first.sky !== undefined;
    const underMySky = changeOfScene(playground, name, true);
    await playground.open(() => changeOfScene(playground, name, desk.keepsSky));
    if (isOwnSky && !desk.keepsSky)
      playground.say("This scene has brought its own sky.", {
        offer: { label: "Use mine", action: () => playground.open(underMySky) },
      });
  };
  return (
    <>
      <Switch
        label="Keep my sky when the scene changes"
        value={desk.keepsSky}
        onChange={(keepsSky) => desk.set({ keepsSky })}
      />
      <Gallery label="Scenes" sheet="scene" options={TITLES} value={playground.design.scene} onChange={change} />
      <Room />
      <QualitySection />
      <EditorsSection />
    </>
  );
}

function QualitySection(): VNode {
  const { playground, sky, look } = useStudio();
  const { engine, presets } = playground;
  const qualities = Object.entries(qualitiesOf(sky, look, presets));
  const [inForce] = qualities.findLast(([, quality]) => isSame(quality, sky.quality)) ?? [];
  const resolution = Object.keys(RESOLUTIONS).find((key) => Number(key) * engine.getHardwareScalingLevel() === 1);

  const [passes, setPasses] = useState("");
  useEffect(() => {
    const measure = (): void =>
      void sky.measurePasses().then(
        (times) =>
          setPasses(
            `, and the sky’s passes ${Object.values(times)
              .reduce((sum, each) => sum + each, 0)
              .toFixed(2)} ms`,
          ),
        () => setPasses(""),
      );
    const timer = setInterval(measure, MEASURE_MILLISECONDS);
    return () => clearInterval(timer);
  }, [sky]);
  return (
    <Section title="Quality">
      <Select
        label="Quality"
        options={{
          auto: look.quality === "auto" ? `Automatic (${inForce ?? "between two"})` : "Automatic",
          ...namedOptions(qualities.map(([name]) => name)),
        }}
        value={look.quality === "auto" ? "auto" : inForce}
        onChange={(name) => sky.setQuality(new Map(qualities).get(name) ?? "auto")}
      />
      <Select<string>
        label="Resolution"
        options={RESOLUTIONS}
        value={resolution}
        onChange={(key) => setResolution(engine, Number(key))}
      />
      <p>
        A frame of {engine.getRenderWidth(true)} × {engine.getRenderHeight(true)} takes{" "}
        {engine.getDeltaTime().toFixed(0)} ms{passes}. <a href="benchmark.html">Run the benchmark</a>
      </p>
    </Section>
  );
}

function EditorsSection(): VNode {
  const { playground, session, desk, act } = useStudio();
  const { shown } = playground.editors;
  const { sample, materials } = playground.design;
  const toggleInspector = (): Promise<void> => {
    if (shown === "inspector") return playground.showEditor();
    // Its two panes need the room.
    desk.tab = undefined;
    return playground.showEditor("inspector");
  };
  const forget = (name: string): Promise<void> =>
    playground.open(() => {
      const { design } = playground;
      const others = Object.fromEntries(Object.entries(design.materials).filter(([each]) => each !== name));
      return { design: { ...design, materials: others, sample: name === sample ? undefined : sample } };
    });
  return (
    <Section title="For developers">
      <Button icon={Braces} onClick={() => desk.set({ isEditingPresets: true })}>
        Edit presets as JSON
      </Button>
      <Button icon={Search} isPressed={shown === "inspector"} onClick={() => act(toggleInspector)}>
        Babylon’s Inspector
      </Button>
      {Array.from(session.materials.byName.keys(), (name) => (
        <div key={name} class="buttons">
          <Button icon={Workflow} onClick={() => act(() => playground.showEditor({ material: name }))}>
            Edit the material “{name}”
          </Button>
          {Object.hasOwn(materials, name) && (
            <Button icon={Trash2} label={`Discard my “${name}”`} onClick={() => act(() => forget(name))} />
          )}
        </div>
      ))}
    </Section>
  );
}
