// What a saved sky leaves out, as it hangs on nodes or has data of its own: further moons, single clouds and a room.
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import type { Body, Interior } from "babylon-welkin";
import type { CloudVolume } from "babylon-welkin/clouds";
import type { Stage } from "../scenes/index.ts";
import { CLOUD_FORMS } from "./cloudForms.ts";
import type { Design } from "./design.ts";

export type Saved = NonNullable<Design["extras"]>;
type SavedCloud = Saved["clouds"][number];

export interface SingleCloud {
  readonly form: SavedCloud["form"];
  readonly handle: CloudVolume;
}

export class Extras {
  bodies: readonly Body[] = [];
  private allClouds: readonly SingleCloud[] = [];
  private interior: Interior | undefined;

  constructor(private readonly stage: Stage) {}

  get clouds(): readonly SingleCloud[] {
    return this.allClouds.filter(({ handle }) => !handle.node.isDisposed());
  }

  get room(): Interior | undefined {
    return this.interior?.node.isDisposed() ? undefined : this.interior;
  }

  addBody(body: Saved["bodies"][number]): void {
    this.bodies = [...this.bodies, this.stage.sky.addBody(body)];
  }

  removeBody(body: Body): void {
    body.dispose();
    this.bodies = this.bodies.filter((each) => each !== body);
  }

  addCloud({ form, position, sizeMeters, erosion }: SavedCloud): void {
    const node = this.nodeAt(`${form} cloud`, position, [sizeMeters, sizeMeters, sizeMeters]);
    const handle = this.stage.sky.clouds.addVolume({ node, shapes: CLOUD_FORMS[form], erosion });
    this.allClouds = [...this.clouds, { form, handle }];
  }

  setRoom(room: Saved["room"]): void {
    this.room?.node.dispose();
    if (!room) return;
    this.interior = this.stage.sky.addInterior({
      node: this.nodeAt("room", room.position, room.scaling),
      skyLight: room.skyLight,
    });
  }

  read(): Saved {
    const { room } = this;
    return {
      bodies: this.bodies.map(({ elevation, azimuth, angularDiameter, color }) => ({
        elevation,
        azimuth,
        angularDiameter,
        color: [...color],
      })),
      clouds: this.clouds.map(({ form, handle: { node, erosion } }) => ({
        form,
        position: node.position.asArray(),
        sizeMeters: node.scaling.x,
        erosion,
      })),
      room: room && {
        position: room.node.position.asArray(),
        scaling: room.node.scaling.asArray(),
        skyLight: room.skyLight,
      },
    };
  }

  replace({ bodies, clouds, room }: Saved): void {
    for (const body of this.bodies) this.removeBody(body);
    for (const { handle } of this.clouds) handle.node.dispose();
    for (const body of bodies) this.addBody(body);
    for (const cloud of clouds) this.addCloud(cloud);
    this.setRoom(room);
  }

  /** The sky's save without these clouds, whose grids would be most of it. A hidden cloud is not saved. */
  saveSky(): object {
    const nodes = this.clouds.map(({ handle }) => handle.node).filter((node) => node.isEnabled());
    for (const node of nodes) node.setEnabled(false);
    const saved = this.stage.sky.save();
    for (const node of nodes) node.setEnabled(true);
    return saved;
  }

  private nodeAt(name: string, position: readonly number[], scaling: readonly number[]): TransformNode {
    const node = new TransformNode(name, this.stage.scene);
    return Object.assign(node, { position: Vector3.FromArray(position), scaling: Vector3.FromArray(scaling) });
  }
}
