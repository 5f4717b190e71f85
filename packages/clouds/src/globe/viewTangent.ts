import type { Frame, Task, View } from "@welkin/plugin";
import { Point, Tangent, TANGENT_TERMS_MEMBERS, writeTerms, type Figure } from "@welkin/weather";
import { lookup } from "../lookup/lookup.ts";

const [place, tangent] = [new Point(), new Tangent()];

/** Tells a view's kernels where on the globe its eye is. */
export class ViewTangent implements Task {
  constructor(
    private readonly frame: Frame,
    private readonly figure: Figure,
  ) {}

  prepare(view: View): void {
    tangent.touch(this.figure.locate(view.eye.inWorld, place), this.figure).blow(this.frame.weather.drift);
    writeTerms(TANGENT_TERMS_MEMBERS, tangent, view.dataOf(lookup).uniforms);
  }
}
