import { Plus, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { CLOUD_FORMS } from "../../design/cloudForms.ts";
import type { SingleCloud } from "../../design/extras.ts";
import { poseOf } from "../../scenes/index.ts";
import { LevelSurface } from "../../sky/levelSurface.ts";
import { Button } from "../controls/button.tsx";
import { Picker } from "../controls/choices.tsx";
import { Course } from "../controls/course.tsx";
import { Section } from "../controls/groups.tsx";
import { percent, ratio, Slider, Sliders } from "../controls/slider.tsx";
import { useStudio } from "../desk.ts";
import { capitalized } from "../words.ts";

const MOST_CLOUDS = 8;
const FIRST = { aheadMeters: 5000, baseMeters: 1000, sizeMeters: 2000, erosion: 0.7 };

export function SingleClouds(): VNode {
  const { session, desk, act } = useStudio();
  const { clouds } = session.extras;
  const index = Math.min(desk.cloud, clouds.length - 1);
  const cloud = clouds[index];
  const add = (form: SingleCloud["form"]): void => {
    const { aheadMeters, baseMeters, ...look } = FIRST;
    const { x, z } = new LevelSurface(session, baseMeters).along({
      meters: aheadMeters,
      azimuth: poseOf(session.camera, undefined).heading,
    });
    session.extras.addCloud({ form, position: [x, baseMeters, z], ...look });
    desk.set({ cloud: clouds.length, isPainting: false });
  };
  const names = clouds.map(({ form }, i) => `${i + 1} ${capitalized(form)}`);
  return (
    <Section title="Single clouds">
      <p>One cloud that stays exactly where you put it.</p>
      <div class="buttons">
        {(Object.keys(CLOUD_FORMS) as SingleCloud["form"][]).map((form) => (
          <Button key={form} icon={Plus} disabled={clouds.length >= MOST_CLOUDS} onClick={() => act(() => add(form))}>
            {capitalized(form)}
          </Button>
        ))}
      </div>
      {cloud && <Picker label="Single clouds" names={names} index={index} onChange={(i) => desk.set({ cloud: i })} />}
      {cloud && <CloudAmounts cloud={cloud} />}
    </Section>
  );
}

function CloudAmounts({ cloud: { handle } }: { cloud: SingleCloud }): VNode {
  const { session, act } = useStudio();
  const { position, scaling } = handle.node;
  return (
    <>
      <Course
        surface={new LevelSurface(session, position.y)}
        value={position}
        onChange={({ x, z }) => position.set(x, position.y, z)}
      />
      <Slider {...ratio("Height", [50, 10_000], "m")} value={position.y} onChange={(y) => (position.y = y)} />
      <Slider {...ratio("Size", [100, 10_000], "m")} value={scaling.x} onChange={(size) => scaling.setAll(size)} />
      <Sliders
        scales={{ erosion: percent("Billows") }}
        values={handle}
        onChange={(changes) => Object.assign(handle, changes)}
      />
      <Button icon={Trash2} onClick={() => act(() => handle.node.dispose())}>
        Remove this cloud
      </Button>
    </>
  );
}
