import { LocateFixed } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useReducer } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { useStudio } from "../desk.ts";
import { BrushSurface } from "./brush.tsx";
import { BankPins, CloudPins, RegionPins, Viewpoint } from "./pins.tsx";

/** What lies over the picture: the handles of the open panel, and how to get about. */
export function Overlay(): VNode {
  const { playground, session, sky, desk, act } = useStudio();
  const { tab } = desk;
  const isPainting = tab === "places" && desk.isPainting;
  // Handles follow the camera, so they are drawn in every frame.
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const observer =
      tab === "places" || tab === "fog" ? session.scene.onAfterRenderObservable.add(() => redraw()) : undefined;
    return () => observer?.remove();
  }, [session, tab]);
  useEffect(() => desk.set({ viewpoint: undefined }), [session]);
  // That of the empty scene asks for a model.
  const hint = session.first.scene === "model" && session.first.model ? undefined : session.setup.hint;
  const resetView = (): void => {
    desk.viewpoint = undefined;
    playground.resetView();
  };
  return (
    <div class="own overlay">
      {tab === "places" && <Viewpoint />}
      {isPainting && <BrushSurface />}
      {tab === "places" && !isPainting && <RegionPins />}
      {tab === "places" && !isPainting && <CloudPins />}
      {tab === "fog" && <BankPins />}
      <p class="help">
        {isPainting ? "Draw on the sky. By keyboard, the arrows move the brush and Space paints." : hint}
        {!sky.globe && !isPainting && (
          <span class="keyboard">Drag to look. W A S D to fly, E and Q to climb and sink, Shift to hurry.</span>
        )}
        {!sky.globe && !isPainting && <span class="touch">Drag to look. Hold two fingers down to fly.</span>}
      </p>
      <div class="view-tools">
        {isPainting && (
          <Button isPrimary onClick={() => desk.set({ isPainting: false })}>
            Done painting
          </Button>
        )}
        <Button icon={LocateFixed} onClick={() => act(resetView)}>
          Reset view
        </Button>
      </div>
    </div>
  );
}
