import { amend, flag, group, numberIn, rgbIn, type Rgb, type Schema, type Subset } from "@welkin/settings";

/** How droplets scatter, and which of the clouds' effects are made. */
export interface CloudSettings {
  /** Whether clouds scatter as water droplets do, and not by `phase`. Giving `phase` without it turns it off. */
  readonly droplets: boolean;
  /** Two Henyey-Greenstein lobes: the g of each, and the backward one's weight. */
  readonly phase: { readonly forward: number; readonly backward: number; readonly backwardWeight: number };
  /** How much rims darken on the lit side, which brings out the billows. */
  readonly powder: number;
  /** Multiplies the color of clouds and of their rain. It leaves the sun's light on the ground as it is. */
  readonly tint: Rgb;
  /** The strength of both bows in sunlit rain. It is 1 in nature. */
  readonly rainbow: number;
  /** The strength of the rings around the eye's shadow on a cloud of `droplets`. */
  readonly glory: number;
  /** The strength of the 22° halo and the sun dogs in sheets of ice. */
  readonly halo: number;
  /** Whether clouds shade the ground and the fog. */
  readonly shadows: boolean;
  /** Whether surfaces take the cloud that lies before them. */
  readonly onSurfaces: boolean;
  /** Whether shadows draw shafts in the air. */
  readonly shafts: boolean;
  /** Whether clouds show in the environment light and in mirrors. */
  readonly panorama: boolean;
}

const defaults: CloudSettings = {
  droplets: true,
  phase: { forward: 0.85, backward: -0.3, backwardWeight: 0.05 },
  powder: 0.3,
  tint: [1, 1, 1],
  rainbow: 1,
  glory: 1,
  halo: 1,
  shadows: true,
  onSurfaces: true,
  shafts: true,
  panorama: true,
};

const strength = numberIn(0, 10);

export const cloudsSchema: Schema<CloudSettings> = group({
  droplets: flag,
  phase: group({ forward: numberIn(0, 0.95), backward: numberIn(-0.95, 0.95), backwardWeight: numberIn(0, 1) }),
  powder: numberIn(0, 1),
  tint: rgbIn(0, 4),
  rainbow: strength,
  glory: strength,
  halo: strength,
  shadows: flag,
  onSurfaces: flag,
  shafts: flag,
  panorama: flag,
});

export function resolveClouds(changes: Subset<CloudSettings>, base = defaults): CloudSettings {
  const settings = amend(cloudsSchema, base, changes, "clouds");
  return changes.phase && changes.droplets === undefined ? { ...settings, droplets: false } : settings;
}
