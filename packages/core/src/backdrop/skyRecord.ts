import type { Bindings, Kernel } from "@welkin/gpu";
import type { Task } from "../frame/plugin.ts";
import type { View } from "../frame/view.ts";

/** The record has a row for this many of the view's, within these bounds. A smaller view has a texel for each pixel. */
const TEXEL_PIXELS = 5;
const [FEWEST_ROWS, MOST_ROWS] = [72, 108];

/** A view's air, shafts and fog along the rays that meet no geometry, at a fraction of its resolution. */
export class SkyRecord implements Task {
  readonly stage = "backdrop";
  private readonly bindings: Bindings;

  constructor(
    view: View,
    private readonly kernel: Kernel,
  ) {
    this.bindings = { recordOut: view.records.regions.skyRecord.source };
  }

  prepare({ records, hasRecords, width, height }: View): void {
    const { source } = records.regions.skyRecord;
    if (!hasRecords) return source.release();
    const rows = Math.min(height, Math.max(FEWEST_ROWS, Math.min(Math.round(height / TEXEL_PIXELS), MOST_ROWS)));
    source.resize(2 * Math.min(Math.ceil((width * rows) / height), 8 * MOST_ROWS), rows);
  }

  encode(view: View): void {
    const region = view.records.regions.skyRecord;
    if (!region.isUsed) return;
    this.kernel.run(view.bindings, this.bindings, region.source.width / 2, region.source.height);
    region.publish();
  }
}
