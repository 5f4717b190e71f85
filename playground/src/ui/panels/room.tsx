import type { VNode } from "preact";
import { Switch } from "../controls/choices.tsx";
import { Section } from "../controls/groups.tsx";
import { percent, Sliders } from "../controls/slider.tsx";
import { useStudio } from "../desk.ts";

const FIRST_SKY_LIGHT = 0.1;

/** Makes an interior of the box around the user's model, if there is one. */
export function Room(): VNode | null {
  const { scene, extras } = useStudio().session;
  const model = scene.getMeshByName("__root__");
  if (!model) return null;
  const { room } = extras;
  const fit = (): void => {
    const { min, max } = model.getHierarchyBoundingVectors();
    extras.setRoom({
      position: min.add(max).scale(0.5).asArray(),
      scaling: max.subtract(min).asArray(),
      skyLight: FIRST_SKY_LIGHT,
    });
  };
  return (
    <Section title="Your model">
      <Switch
        label="It is a room: no haze or rain inside"
        value={room !== undefined}
        onChange={(isRoom) => (isRoom ? fit() : extras.setRoom(undefined))}
      />
      {room && (
        <Sliders
          scales={{ skyLight: percent("Sky light inside") }}
          values={room}
          onChange={(changes) => Object.assign(room, changes)}
        />
      )}
    </Section>
  );
}
