import type { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { Navigation2 } from "lucide-preact";
import type { VNode } from "preact";
import { element } from "../../browser.ts";
import { poseOf } from "../../scenes/index.ts";
import type { Session } from "../../session.ts";
import { nameOfWeather } from "../../sky/catalog.ts";
import { LevelSurface, surfaceOfRegion, type ScreenPoint } from "../../sky/levelSurface.ts";
import { drag, onArrows } from "../controls/drag.ts";
import { useStudio } from "../desk.ts";
import { capitalized, distanceText } from "../words.ts";

/** An arrow key moves a pin this fraction of the picture. */
const KEY_STEP = 0.01;
/** One that lies outside the picture is held this far within it. */
const MARGIN = 0.08;

interface Props {
  readonly name: string;
  readonly surface: LevelSurface;
  readonly position: Vector3;
  readonly radiusMeters: number;
  readonly isSelected: boolean;
  readonly onSelect: () => void;
  readonly onMove: (position: Vector3) => unknown;
}

/** The handle of something on a surface, and its outline. */
function Pin({ name, surface, position, radiusMeters, isSelected, onSelect, onMove }: Props): VNode {
  const { act } = useStudio();
  const place = surface.project(position)?.map((along) => Math.min(Math.max(along, MARGIN), 1 - MARGIN));
  const moveBy = ([across, down]: ScreenPoint): void =>
    act(() => onMove(surface.pick([place![0]! + across, place![1]! + down])));
  const onPointerDown = (press: PointerEvent): void => {
    onSelect();
    drag(press, element("view"), (point, start) => moveBy([point[0] - start[0], point[1] - start[1]]));
  };
  return (
    <>
      <svg class="ring" data-selected={isSelected} viewBox="0 0 1 1" preserveAspectRatio="none">
        <path d={surface.ring(position, radiusMeters)} />
      </svg>
      {place && (
        <button
          type="button"
          class="pin"
          aria-pressed={isSelected}
          style={{ left: `${100 * place[0]!}%`, top: `${100 * place[1]!}%` }}
          onFocus={onSelect}
          onPointerDown={onPointerDown}
          onKeyDown={onArrows(([across, down]) => moveBy([KEY_STEP * across, KEY_STEP * down]))}
        >
          <span>
            {name} <small>{distanceText(surface.courseTo(position).meters)}</small>
          </span>
        </button>
      )}
    </>
  );
}

export function RegionPins(): VNode[] {
  const { playground, session, sky, desk } = useStudio();
  const { regions } = sky.weather;
  return regions.map((region, index) => {
    const { weather } = region;
    const surface = surfaceOfRegion(session, weather);
    return (
      <Pin
        key={index}
        name={capitalized(nameOfWeather(weather, playground.presets) ?? "region")}
        surface={surface}
        position={surface.over(region.center)}
        radiusMeters={region.radiusMeters}
        isSelected={index === Math.min(desk.region, regions.length - 1)}
        onSelect={() => desk.set({ region: index })}
        onMove={(center) => (region.center = center)}
      />
    );
  });
}

/** For things that hang on nodes, and keep their height as they are dragged. */
function pinsOn(
  session: Session,
  nodes: readonly TransformNode[],
  selected: number,
  onSelect: (index: number) => void,
): VNode[] {
  return nodes.map(({ name, position, scaling }, index) => {
    const surface = new LevelSurface(session, position.y, scaling.x / 20);
    return (
      <Pin
        key={index}
        name={capitalized(name)}
        surface={surface}
        position={surface.over(position)}
        radiusMeters={Math.max(scaling.x, scaling.z) / 2}
        isSelected={index === Math.min(selected, nodes.length - 1)}
        onSelect={() => onSelect(index)}
        onMove={({ x, z }) => position.set(x, position.y, z)}
      />
    );
  });
}

export function BankPins(): VNode[] {
  const { session, desk } = useStudio();
  return pinsOn(
    session,
    session.volumes.map(({ node }) => node),
    desk.volume,
    (volume) => desk.set({ volume }),
  );
}

export function CloudPins(): VNode[] {
  const { session, desk } = useStudio();
  return pinsOn(
    session,
    session.extras.clouds.map(({ handle }) => handle.node),
    desk.cloud,
    (cloud) => desk.set({ cloud }),
  );
}

/** Where the camera was before it rose, and which way it looked. */
export function Viewpoint(): VNode | undefined {
  const { session, sky, desk } = useStudio();
  const { viewpoint } = desk;
  const surface = new LevelSurface(session, 0);
  const place = viewpoint && surface.project(surface.over(viewpoint.position));
  if (!place) return undefined;
  const turn = viewpoint.pose.heading - poseOf(session.camera, sky.globe).heading;
  return (
    <span class="viewpoint" style={{ left: `${100 * place[0]}%`, top: `${100 * place[1]}%` }}>
      <Navigation2 size={22} fill="currentColor" style={{ rotate: `${turn}deg` }} />
      Your view
    </span>
  );
}
