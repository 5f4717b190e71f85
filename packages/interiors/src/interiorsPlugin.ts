import type { Contribution, Frame, Lookup, SkyPlugin, Task, View } from "@welkin/plugin";
import { checkInService, Roster, serveScene } from "@welkin/settings";
import { Boxes } from "./boxes.ts";
import { Interior, type InteriorOptions } from "./interior.ts";
import { InteriorsInView } from "./interiorsInView.ts";
import { lookup } from "./lookup.ts";

/** Tells surfaces and the other plugins what is indoors. It has no pass. */
export class InteriorsPlugin implements SkyPlugin {
  readonly name = "interiors";
  readonly lookup: Lookup = lookup;
  private readonly interiors = new Roster<Interior>();

  add(options: InteriorOptions): Interior {
    checkInService(this, "sky.addInterior");
    return new Interior(options, this.interiors);
  }

  attach(frame: Frame): Contribution {
    frame.arena.own(serveScene(this.interiors, frame.scene));
    const boxes = new Boxes(frame, this.interiors);
    const viewTasks = (view: View): Task[] => [new InteriorsInView(view, boxes)];
    return {
      viewTasks,
      reflectionTasks: viewTasks,
      hasIndoors: () => this.interiors.size > 0,
      isIndoors: (position) => boxes.contain(position),
    };
  }
}
