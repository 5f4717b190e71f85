import { Plus, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { poseOf } from "../../scenes/index.ts";
import { Button } from "../controls/button.tsx";
import { Switch } from "../controls/choices.tsx";
import { ColorField } from "../controls/color.tsx";
import { Folded, Section } from "../controls/groups.tsx";
import { degrees, ratio, Sliders } from "../controls/slider.tsx";
import { useStudio } from "../desk.ts";

const MOST_BODIES = 4;
const BODY = {
  elevation: degrees("Height", -10, 90),
  azimuth: degrees("Direction", 0, 359),
  angularDiameter: ratio("Size", [0.2, 90], "°"),
};

export function StarsAndPlanets(): VNode {
  const { playground, session, sky, act } = useStudio();
  const { extras } = session;
  const add = (): void => {
    const azimuth = Math.round(poseOf(session.camera, sky.globe).heading + 15 * extras.bodies.length + 360) % 360;
    extras.addBody({ elevation: 22, azimuth, angularDiameter: 10, color: [1, 1, 1] });
  };
  return (
    <Folded title="Stars and other worlds">
      <Switch
        label="The real stars and planets"
        value={Boolean(playground.design.hasRealStars)}
        onChange={(hasRealStars) => playground.open(() => ({ design: { ...playground.design, hasRealStars } }))}
      />
      {extras.bodies.map((body, i) => (
        <Section
          key={i}
          title={`World ${i + 1}`}
          tools={<Button icon={Trash2} label="Remove this world" onClick={() => act(() => extras.removeBody(body))} />}
        >
          <Sliders scales={BODY} values={body} onChange={(changes) => Object.assign(body, changes)} />
          <ColorField label="Color" value={body.color} onChange={(color) => (body.color = color)} />
        </Section>
      ))}
      <Button icon={Plus} disabled={extras.bodies.length >= MOST_BODIES} onClick={() => act(add)}>
        Add a moon or planet
      </Button>
    </Folded>
  );
}
