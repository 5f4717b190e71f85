import { Camera, Code, Download, Link, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../browser.ts";
import { codeFor } from "../../design/code.ts";
import { linkTo } from "../../design/link.ts";
import { takePicture } from "../../engine.ts";
import { Button } from "../controls/button.tsx";
import { Segments, Select } from "../controls/choices.tsx";
import { Section } from "../controls/groups.tsx";
import { useStudio, type Studio } from "../desk.ts";

const WIDTHS = {
  256: "256 × 128, a draft",
  1024: "1,024 × 512",
  2048: "2,048 × 1,024",
  4096: "4,096 × 2,048",
  8192: "8,192 × 4,096",
};
/** The side of the largest cube that an .env has. */
const LARGEST_CUBE = 512;

export function ExportPanel(): VNode {
  const { playground, session, sky, act } = useStudio();
  const [target, setTarget] = useState<"app" | "scene">("app");
  return (
    <>
      <Section title="Code for your game">
        <Segments
          label="The code is for"
          options={{ app: "A new app", scene: "A scene that I have" }}
          value={target}
          onChange={setTarget}
        />
        <p>
          Install <code>babylon-welkin</code> and <code>@babylonjs/core</code>, and paste this{" "}
          {target === "app" ? "as the app’s main file" : "where your WebGPU scene is made"}. It has the sky, the fog
          banks and the picture’s settings{target === "app" && ", seen from here"}, and none of the scenery.
        </p>
        <Copier
          key={target}
          icon={Code}
          what="code"
          rows={8}
          textOf={() => codeFor(playground.design, session, target === "app")}
        />
      </Section>
      <Section title="Link">
        <p>It opens this scene, view and sky for anyone. It does not hold a model of yours.</p>
        <Copier icon={Link} what="link" rows={2} textOf={() => linkTo(playground.design)} />
      </Section>
      <Section title="Files">
        <p>
          The design file keeps all of your work, to open here again. The sky file is the sky alone, for{" "}
          <code>sky.restore</code> in a game.
        </p>
        <div class="buttons">
          <Button
            icon={Download}
            onClick={() =>
              act(() => download("design.json", JSON.stringify({ ...playground.design, model: undefined }, null, 2)))
            }
          >
            Design file
          </Button>
          <Button icon={Download} onClick={() => act(() => download("sky.json", JSON.stringify(sky.save(), null, 2)))}>
            Sky file
          </Button>
          <Button
            icon={Camera}
            onClick={() =>
              act(async () => download(`welkin-${playground.design.scene}.png`, await takePicture(playground.engine)))
            }
          >
            Picture
          </Button>
        </div>
      </Section>
      <BakeSection />
    </>
  );
}

/** Puts text on the clipboard, and shows it too, as a browser may refuse the first. */
function Copier({
  icon,
  what,
  rows,
  textOf,
}: {
  icon: typeof Code;
  what: string;
  rows: number;
  textOf: () => string;
}): VNode {
  const { playground, act } = useStudio();
  const [text, setText] = useState(what === "code" ? textOf : "");
  const copy = async (): Promise<void> => {
    playground.refresh();
    const next = textOf();
    setText(next);
    await navigator.clipboard.writeText(next).then(
      () => playground.say(`The ${what} is on the clipboard.`),
      () => playground.say(`The browser keeps this page from the clipboard. Select the ${what} to copy it.`),
    );
  };
  return (
    <>
      <Button icon={icon} onClick={() => act(copy)}>
        Copy the {what}
      </Button>
      {text && (
        <textarea
          readOnly
          rows={rows}
          wrap="off"
          aria-label={`The ${what}`}
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </>
  );
}

async function bake({ sky, desk, playground }: Studio, format: "hdr" | "env", width: number): Promise<void> {
  const stop = new AbortController();
  const onProgress = (fraction: number): void => desk.set({ bake: { fraction, stop } });
  onProgress(0);
  try {
    const { bakePanorama, toEnv, toHdr } = await import("babylon-welkin/bake");
    const panorama = await bakePanorama(sky, { width, signal: stop.signal, onProgress });
    const bytes =
      format === "hdr" ? toHdr(panorama) : await toEnv(panorama, { size: Math.min(width / 4, LARGEST_CUBE) });
    stop.signal.throwIfAborted();
    download(`sky.${format}`, bytes);
    playground.say(`Saved sky.${format}.`);
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  } finally {
    desk.set({ bake: undefined });
  }
}

function BakeSection(): VNode {
  const studio = useStudio();
  const { desk, act } = studio;
  const [width, setWidth] = useState("2048");
  const running = desk.bake;
  return (
    <Section title="Baked panorama">
      <p>The whole sky around the camera as a still, for other programs and for devices with no WebGPU.</p>
      <Select<string> label="Size" options={WIDTHS} value={width} onChange={setWidth} />
      <div class="buttons">
        {running ? (
          <>
            <progress aria-label="Baking" value={running.fraction} />
            <Button icon={X} onClick={() => running.stop.abort()}>
              Cancel
            </Button>
          </>
        ) : (
          (["hdr", "env"] as const).map((format) => (
            <Button key={format} icon={Download} onClick={() => act(() => bake(studio, format, Number(width)))}>
              Bake .{format}
            </Button>
          ))
        )}
      </div>
    </Section>
  );
}
