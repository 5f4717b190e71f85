import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { FogVolume } from "babylon-welkin/fog";
import { Plus, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { addVolume } from "../../scenes/volumes.ts";
import { Button } from "../controls/button.tsx";
import { Picker, Segments } from "../controls/choices.tsx";
import { Folded, Section } from "../controls/groups.tsx";
import { percent, ratio, Slider, Sliders } from "../controls/slider.tsx";
import { useStudio, type Studio } from "../desk.ts";
import { capitalized } from "../words.ts";

const MIST = {
  falloffMeters: ratio("Mist depth", [2, 2000], "m"),
  baseMeters: { label: "Mist floor", range: [0, 2000], unit: "m" },
} as const;
const MIST_LIGHT = {
  anisotropy: percent("Glow around lights", 0.95),
  reachMeters: ratio("Shafts reach", [20, 5000], "m"),
  fogbow: percent("Fogbow", 4),
};
/** A thing is lost to sight at this optical depth. */
const SIGHT = 3;
/** At the slider's right end, which stands for no mist. */
const CLEAREST_METERS = 100_000;
const BANK = {
  edgeFade: percent("Soft edge"),
  noise: percent("Patchiness"),
  noiseMeters: ratio("Patch size", [0.5, 1000], "m"),
};
const SIZE = {
  x: ratio("Width", [1, 10_000], "m"),
  y: ratio("Height", [0.5, 2000], "m"),
  z: ratio("Length", [1, 10_000], "m"),
};

/** A bank ahead of the camera, of a size to suit how fast that flies. */
function addBank({ session, desk }: Studio): void {
  const { camera, setup, volumes } = session;
  const size = 6 * (setup.camera.speed ?? 5);
  const { x, z } = camera.getDirection(Vector3.Forward()).scale(size).add(camera.position);
  const floor = Math.max(setup.groundAt?.(x, z) ?? 0, camera.position.y - size / 8, 0);
  addVolume(session, {
    name: `bank ${volumes.length + 1}`,
    position: [x, floor + size / 24, z],
    scaling: [size, size / 6, size],
    fog: {
      shape: "sphere",
      extinctionPerMeter: 10 / size,
      edgeFade: 1,
      noise: 1,
      noiseMeters: size / 6,
      multipleScattering: 0.7,
    },
  });
  desk.volume = volumes.length - 1;
}

export function FogPanel(): VNode {
  const studio = useStudio();
  const { session, sky, desk, act } = studio;
  const { settings } = sky.fog;
  const { volumes } = session;
  const index = Math.min(desk.volume, volumes.length - 1);
  const volume = volumes[index];
  const names = volumes.map(({ node }) => capitalized(node.name));
  return (
    <>
      <p>Mist lies over all the land, on top of the weather’s own haze.</p>
      <Slider
        {...ratio("Sight in the mist", [30, CLEAREST_METERS], "km", 0.001)}
        value={Math.min(SIGHT / settings.extinctionPerMeter, CLEAREST_METERS)}
        onChange={(meters) => sky.fog.set({ extinctionPerMeter: meters === CLEAREST_METERS ? 0 : SIGHT / meters })}
      />
      <Sliders scales={MIST} values={settings} onChange={(changes) => sky.fog.set(changes)} />
      <Folded title="Light in the mist">
        <Sliders scales={MIST_LIGHT} values={settings} onChange={(changes) => sky.fog.set(changes)} />
      </Folded>
      {!sky.globe && (
        <Section
          title="Fog banks"
          tools={
            <Button icon={Plus} onClick={() => act(() => addBank(studio))}>
              Add a bank
            </Button>
          }
        >
          <p>A body of fog in one place. Drag its pin to move it.</p>
          {volume && <Picker label="Fog banks" names={names} index={index} onChange={(i) => desk.set({ volume: i })} />}
          {volume && <BankAmounts volume={volume} />}
        </Section>
      )}
    </>
  );
}

function BankAmounts({ volume }: { volume: FogVolume }): VNode {
  const { act } = useStudio();
  const { node } = volume;
  return (
    <>
      <Slider
        {...ratio("Sight inside", [3, 10_000], "m")}
        value={SIGHT / volume.extinctionPerMeter}
        onChange={(meters) => (volume.extinctionPerMeter = SIGHT / meters)}
      />
      <Sliders scales={BANK} values={volume} onChange={(changes) => Object.assign(volume, changes)} />
      <Segments
        label="Shape"
        options={{ sphere: "Round", cylinder: "Column", box: "Box" }}
        value={volume.shape}
        onChange={(shape) => (volume.shape = shape)}
      />
      <Sliders scales={SIZE} values={node.scaling} onChange={(changes) => Object.assign(node.scaling, changes)} />
      <Sliders
        scales={{ y: ratio("Altitude", [0.5, 5000], "m") }}
        values={node.position}
        onChange={(changes) => Object.assign(node.position, changes)}
      />
      <Button icon={Trash2} onClick={() => act(() => node.dispose())}>
        Remove this bank
      </Button>
    </>
  );
}
