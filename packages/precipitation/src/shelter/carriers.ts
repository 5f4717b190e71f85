import { Clamp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { OverheadBox } from "@welkin/babylon";
import type { AtlasImage, Bindings, Frame, Kernel, Storage } from "@welkin/plugin";
import { boundsIn } from "./bounds.ts";
import type { Neighbor } from "./neighbors.ts";

/** Anything wider may have a roof of its own, or stand half under one. */
const WIDEST_METERS = 6;
const MOST_CARRIERS = 1024;
/** The weather's seconds in which a downpour covers one, and in which it dries or sheds its snow. Tuned by eye. */
const [GAIN_SECONDS, LOSS_SECONDS] = [20, 60];

interface Load {
  /** From 0 under a roof to 1 under open sky: where it is now, and what it shows. */
  target: number;
  openness: number;
}

/** Small meshes carry their water and snow with them. Each has one openness, which lags behind that of its place. */
export class Carriers {
  /** Those that are moving, or have not caught up since. The rest read the map, pixel by pixel. */
  private readonly carrying = new Map<AbstractMesh, Load>();
  private loads = new WeakMap<AbstractMesh, Load>();
  private readonly probes: Storage;
  private readonly bindings: Bindings;
  private isReading = false;
  private seconds = NaN;

  constructor(
    private readonly frame: Frame,
    private readonly kernel: Kernel,
    map: AtlasImage,
  ) {
    this.probes = frame.arena.storage("shelter probes");
    this.bindings = { probes: this.probes, heights: map };
  }

  opennessOf(mesh: AbstractMesh): number | undefined {
    return this.carrying.size > 0 ? this.carrying.get(mesh)?.openness : undefined;
  }

  /** Forgets what they carry, after a cut. */
  reset(): void {
    this.carrying.clear();
    this.loads = new WeakMap();
  }

  /** Call once a frame. */
  step(neighbors: readonly Neighbor[]): void {
    const { seconds, current } = this.frame.weather;
    const elapsed = Math.max(seconds - this.seconds, 0) || 0;
    const [loss, gain] = [elapsed / LOSS_SECONDS, (elapsed * current.precipitation) / GAIN_SECONDS];
    this.seconds = seconds;
    for (const [mesh, load] of this.carrying) {
      load.openness += Clamp(load.target - load.openness, -loss, gain);
      if (load.openness === load.target || mesh.isDisposed()) this.carrying.delete(mesh);
    }
    for (const { mesh, isMoving } of neighbors) {
      const load = isMoving && this.loads.get(mesh);
      if (load) this.carrying.set(mesh, load);
    }
  }

  /** Asks the map what lies over each. The answer comes some frames later. Returns false if one is still awaited. */
  measure(neighbors: readonly Neighbor[], box: OverheadBox): boolean {
    if (this.isReading) return false;
    const { frame, loads } = this;
    const { metersPerUnit } = frame.world;
    // Instances share one draw.
    const isCarrier = ({ width, mesh }: Neighbor): boolean =>
      width * metersPerUnit < WIDEST_METERS && !mesh.isAnInstance && !mesh.hasInstances && !mesh.hasThinInstances;
    const meshes = neighbors
      .filter(isCarrier)
      .sort((a, b) => Number(b.isMoving) - Number(a.isMoving))
      .slice(0, MOST_CARRIERS)
      .map(({ mesh }) => mesh);
    if (meshes.length === 0) return true;

    const floats = new Float32Array(4 * MOST_CARRIERS);
    for (const [index, mesh] of meshes.entries()) {
      const isOutdoors = !frame.isIndoors(mesh.getBoundingInfo().boundingBox.centerWorld);
      const { center, halfSize } = boundsIn(mesh, box);
      floats.set(
        [
          0.5 + center.x / box.width,
          0.5 + center.z / box.width,
          (center.y + halfSize.y) * metersPerUnit,
          Number(isOutdoors),
        ],
        4 * index,
      );
    }
    this.probes.write(floats, 4 * meshes.length);
    this.kernel.run(this.bindings, meshes.length);
    this.isReading = true;
    const take = (results: Float32Array): void => {
      for (const [index, mesh] of meshes.entries()) {
        const target = results[4 * index + 3]!;
        const load = this.carrying.get(mesh) ?? { target, openness: target };
        loads.set(mesh, Object.assign(load, { target }));
      }
    };
    // A read fails only with its device, which the sky reports.
    void this.probes
      .read(4 * meshes.length)
      .then(take, () => {})
      .finally(() => (this.isReading = false));
    return true;
  }
}
