import type { CloudSettings } from "../settings.ts";

/** Draine's lobe, which with an `alpha` of 0 is Henyey and Greenstein's, and a fraction that a narrow peak takes. */
export interface Phase {
  readonly g: number;
  readonly alpha: number;
  readonly peak: number;
  readonly meanCosine: number;
}

/** Jendersie and d'Eon's fit to Mie's theory, at a diameter of 20 µm. `scattering.wgsl` has the peak's g. */
export const DROPLETS: Phase = { g: 0.5938, alpha: 27.11, peak: 0.5018, meanCosine: 0.8793 };

const lobe = { g: NaN, alpha: 0, peak: 0, meanCosine: NaN };

/** The result holds until the next call. */
export function phaseOf({ droplets, phase }: CloudSettings): Phase {
  lobe.g = lobe.meanCosine = phase.forward;
  return droplets ? DROPLETS : lobe;
}
