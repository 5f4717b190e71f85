// What frames take, summed up over a second.

/** In milliseconds. */
export interface Load {
  /** From one frame to the next. */
  readonly frame: number;
  /** Of JavaScript in the engine's frame. */
  readonly script: number;
  /** Of the sky's passes on the GPU, where that is known. */
  readonly sky?: number | undefined;
}

/** A window lasts this long, and has this many frames unless those would take longer than that. */
const WINDOW_MILLISECONDS = 1000;
const FEWEST_FRAMES = 5;
const LONGEST_WINDOW_MILLISECONDS = 4000;
const MOST_FRAMES = 256;
/** A hitch counts as no more than this many median frames. */
const LONGEST_FRAME = 2;

/** The median itself would not do: under a display's rate, frames that run a little late show only in how many miss their turn. */
function clippedMean(values: Float32Array): number {
  const longest = LONGEST_FRAME * values.sort()[(values.length - 1) >> 1]!;
  return values.reduce((sum, value) => sum + Math.min(value, longest), 0) / values.length;
}

export class LoadWindow {
  private readonly frames = new Float32Array(MOST_FRAMES);
  private readonly scripts = new Float32Array(MOST_FRAMES);
  private readonly skies = new Float32Array(MOST_FRAMES);
  private count = 0;
  private elapsed = 0;

  /** Takes in one frame. If that ends the window, returns its typical frame and how long it lasted. */
  add({ frame, script, sky }: Load): (Load & { readonly elapsed: number }) | undefined {
    this.frames[this.count] = frame;
    this.scripts[this.count] = script;
    this.skies[this.count++] = sky ?? NaN;
    this.elapsed += frame;
    const { count, elapsed } = this;
    const lasts = count < FEWEST_FRAMES ? LONGEST_WINDOW_MILLISECONDS : WINDOW_MILLISECONDS;
    if (count < MOST_FRAMES && (count < 2 || elapsed < lasts)) return undefined;
    const typical = {
      frame: clippedMean(this.frames.subarray(0, count)),
      script: clippedMean(this.scripts.subarray(0, count)),
      sky: sky === undefined ? sky : clippedMean(this.skies.subarray(0, count).filter(Number.isFinite)),
      elapsed,
    };
    this.count = this.elapsed = 0;
    return typical;
  }
}
