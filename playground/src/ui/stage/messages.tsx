import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Playground } from "../../playground.ts";
import { Button } from "../controls/button.tsx";

/** How long a notice stays that is no error. */
const NOTICE_MILLISECONDS = 6000;

export function Progress({ playground: { task, compiling, session } }: { playground: Playground }): VNode {
  const { asked, done } = compiling;
  const shaders = asked > 0 ? `Compiling shaders: ${done} of ${asked}` : "";
  return (
    <div id="status" class="own" role="status" hidden={!task && !shaders} data-first={!session}>
      {task && <strong>{task}…</strong>}
      <progress {...(asked > 0 && { value: done, max: asked })} key={asked > 0} />
      {shaders}
    </div>
  );
}

/** The last notice, and what the sky cannot draw for as long as that lasts. */
export function Messages({ playground }: { playground: Playground }): VNode {
  const { notice, session, act } = playground;
  const dismiss = (): void => act(() => {});
  useEffect(() => {
    const timer = notice && !notice.isError && !notice.offer ? setTimeout(dismiss, NOTICE_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  const sky = playground.task ? undefined : session?.sky;
  const lacksFog = sky?.quality.fog.slices === 0 && sky.diagnose().some(({ object }) => object === sky.fog);
  return (
    <div class="own messages">
      {lacksFog && (
        <p role="status">
          {playground.look.quality === "auto" ? "Automatic quality has dropped to Low, which" : "This quality"} leaves
          out fog banks and the glow of lamps.
          <Button onClick={() => act(() => sky.setQuality("medium"))}>Use Medium</Button>
        </p>
      )}
      {notice && (
        <p id="notice" role="alert" data-error={notice.isError}>
          {notice.text}
          {notice.offer && <Button onClick={() => act(notice.offer!.action)}>{notice.offer.label}</Button>}
          <Button icon={X} label="Dismiss" onClick={dismiss} />
        </p>
      )}
    </div>
  );
}
