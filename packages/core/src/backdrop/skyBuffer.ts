import type { AtlasImage, Bindings, Kernel } from "@welkin/gpu";
import type { Task, Verdict } from "../api/task.ts";
import type { View } from "../api/view.ts";

/** The buffer has a row for this many of the view's, within these bounds. A smaller view has a texel for each pixel. */
const TEXEL_PIXELS = 5;
const [FEWEST_ROWS, MOST_ROWS] = [72, 108];
/** As `pixel.wgsl` lays them out. */
const PANELS = 3;

/** A view's air, shafts and fog along the rays that meet no geometry, at a fraction of its resolution. */
export class SkyBuffer implements Task {
  readonly stage = "draw";
  readonly rounds = Infinity;
  private readonly bindings: Bindings;

  constructor(
    private readonly image: AtlasImage,
    private readonly kernel: Kernel,
  ) {
    this.bindings = { bufferOut: image };
  }

  update({ hasPixels, width, height }: View): Verdict {
    if (!hasPixels) {
      this.image.release();
      return "off";
    }
    const rows = Math.min(height, Math.max(FEWEST_ROWS, Math.min(Math.round(height / TEXEL_PIXELS), MOST_ROWS)));
    this.image.resize(PANELS * Math.min(Math.ceil((width * rows) / height), 8 * MOST_ROWS), rows);
    return "same";
  }

  encode(): void {
    const { image } = this;
    this.kernel.run(this.bindings, image.width / PANELS, image.height);
    image.publish();
  }
}
