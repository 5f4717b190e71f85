import type { AtlasImage, Bindings, Frame, Kernel, Task, UniformsOf, Verdict, View, Work } from "@welkin/plugin";
import type { Roster } from "@welkin/settings";
import { gridStruct } from "../gridStruct.ts";
import { lookup } from "../lookup/lookup.ts";
import type { FogVolume } from "./fogVolume.ts";
import { Volumes, type Lookout } from "./volumes.ts";

const [WIDTH, HEIGHT] = [48, 24];
/** A volume whose radius is less than this fraction of its distance fills about a texel, and is left out. */
const LEAST_RADIANS = 0.1;

/** The volumes around the first camera, for the environment light and for `skyRadiance`. */
export class VolumePanorama implements Task {
  readonly stage = "panorama";
  readonly history = "world";
  readonly inputs = ["lights"] as const;
  /** Only the last draws, since the environment light takes longer than this over a refresh. */
  readonly steps = 8;
  private readonly image: AtlasImage;
  private readonly volumes: Volumes;
  private readonly grid: UniformsOf<typeof gridStruct>;
  private readonly bindings: Bindings;
  private seconds = NaN;

  constructor(
    private readonly frame: Frame,
    volumes: Roster<FogVolume>,
    private readonly kernel: Kernel,
  ) {
    this.image = frame.dataOf(lookup).images.panorama;
    this.volumes = new Volumes(frame, frame.arena, volumes);
    this.grid = frame.arena.uniforms("fog panorama", gridStruct);
    this.bindings = { ...this.volumes.bindings, grid: this.grid, panoramaOut: this.image };
  }

  update({ eye }: View): Verdict {
    const { frame, image, volumes } = this;
    const isDrawn = frame.quality.fog.slices > 0 && volumes.exist;
    if (!isDrawn || volumes.rank({ position: eye.position, sees: isLarge }, frame.viewDistanceMeters) === 0) {
      if (image.isUsed) frame.invalidate();
      image.release();
      return "off";
    }
    const hasChanged = volumes.select(true) || this.seconds !== frame.weather.seconds;
    this.seconds = frame.weather.seconds;
    return image.resize(WIDTH, HEIGHT) ? "reset" : hasChanged ? "changed" : "same";
  }

  encode(_view: View, { isLast }: Work): void {
    if (!isLast) return;
    this.grid.set("volumeCount", this.volumes.count).upload();
    this.kernel.run(this.bindings, WIDTH, HEIGHT);
    this.image.publish();
    if (!this.frame.isCut) this.frame.invalidate();
  }
}

const isLarge: Lookout["sees"] = (center, radius) => radius > LEAST_RADIANS * center.length();
