import type { View } from "./view.ts";

/** The order of work in a frame. Babylon draws its shadow maps and mirrors between "environment" and "shafts". */
export type Stage = "tables" | "air" | "shadows" | "panorama" | "environment" | "shafts" | "far" | "near" | "draw";
export const EARLY_STAGES: readonly Stage[] = ["tables", "air", "shadows", "panorama", "environment"];
export const LATE_STAGES: readonly Stage[] = ["shafts", "far", "near", "draw"];

/**
 * What a task says of itself at the start of a frame. "changed" makes it stale. "reset" also voids what it has made so
 * far, and what was made from that. "off" is for a task with nothing to show, which resets when it comes back.
 */
export type Verdict = "same" | "changed" | "reset" | "off";

/** The steps that the scheduler gives a task in this frame. */
export interface Work {
  /** The index of the first. */
  readonly first: number;
  /** Zero while the task is up to date. */
  readonly count: number;
  /** Whether they end a round, so that there is a result to publish. */
  readonly isLast: boolean;
  /** Whether nothing that the task made before may be used. It then gets all its steps at once. */
  readonly isReset: boolean;
  /** Whether a quick, coarse result will do for this reset. Only a task that `drafts` is told so. */
  readonly isDraft: boolean;
  /** How many frames it has worked in since the last reset. */
  readonly age: number;
}

/** A piece of a plugin's work. It says what it depends on, and the scheduler says when it runs. */
export interface Task<Subject = View> {
  /** "tables" unless given. */
  readonly stage?: Stage;
  /** It is stale when one of these tasks ends a round, when the "lights" move or change, or when the "sky" looks different. */
  readonly inputs?: readonly (Task | "lights" | "sky")[];
  /** The parts into which a round can be split. 1 unless given. */
  readonly steps?: number;
  /** How many of them a frame takes on, short of a reset. 1 unless given. */
  readonly stepsPerFrame?: number;
  /** How many rounds bring it up to date. 1 unless given, and `Infinity` runs it in every frame. */
  readonly rounds?: number;
  /** Whether it can make a draft. A reset then asks for one, short of `settle`, and its rounds follow at their usual pace. */
  readonly drafts?: boolean;
  /** If it builds on earlier frames: a "world" history resets at a cut of the sky or a leap of the eye, a "screen" one at any cut. */
  readonly history?: "world" | "screen";

  /** Sizes its textures, and says what has changed that its inputs do not tell. */
  update?(subject: Subject): Verdict;
  /** Writes its uniforms, in every frame in which it is not off. All tasks prepare before any encodes. */
  prepare?(subject: Subject, work: Work): void;
  /** Records its passes, in a frame in which it has work. */
  encode?(subject: Subject, work: Work): void;
}
