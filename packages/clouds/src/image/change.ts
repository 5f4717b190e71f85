import { Clamp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Frame } from "@welkin/plugin";

/** What makes a `relighting` of 1 in a frame: the angle that the light moves, or the fraction of a fade. */
const FASTEST_RADIANS = 0.003;
const FASTEST_FADE = 0.004;

/** What the weather and its light have done since a task last drew. */
export class Change {
  /** Of the weather's clock. */
  seconds = 0;
  /** How far the key light has turned. */
  radians = 0;
  /** How far the wind has carried the air, in sky space. */
  readonly blown = new Vector3();
  /** How fast the light turns or the weather fades: from 0 to 1, where no history can keep up. */
  relighting = 0;
  private lastSeconds = 0;
  private readonly lastDrift = { east: 0, north: 0 };
  private readonly lastKey = new Vector3();

  constructor(private readonly frame: Frame) {}

  /** What `seconds` will be, but with its sign. */
  get pendingSeconds(): number {
    return this.frame.weather.seconds - this.lastSeconds;
  }

  measure(): this {
    const { lastDrift, lastKey } = this;
    const { lights, weather } = this.frame;
    const { east, north } = weather.drift;
    this.seconds = Math.abs(this.pendingSeconds);
    this.radians = Vector3.Distance(lastKey, lights.keyDirection);
    this.blown.set(east - lastDrift.east, 0, north - lastDrift.north);
    const ofFade = weather.fadeSeconds > 0 ? this.seconds / (FASTEST_FADE * weather.fadeSeconds) : 0;
    this.relighting = Clamp(this.radians / FASTEST_RADIANS + ofFade);
    this.lastSeconds = weather.seconds;
    lastDrift.east = east;
    lastDrift.north = north;
    lastKey.copyFrom(lights.keyDirection);
    return this;
  }
}
