// The numbers that the cloud shaders and the queries share.

/** The meters after which each noise repeats. All divide the longest, so the wind's offset can wrap without a seam. */
export const PERIODS = {
  REGION_METERS: 2097152,
  STORM_METERS: 131072,
  FIELD_METERS: 65536,
  CIRRUS_METERS: 65536,
  TOWER_METERS: 16384,
  BILLOW_METERS: 4096,
  DETAIL_METERS: 1024,
} as const;

/** The side of each noise, in texels. */
export const NOISE_SIDES = { field: 512, storm: 256, cirrus: 512, billow: 128, detail: 64 } as const;

export const SHAPING = {
  /** How far each noise moves the surface, from its lowest value to its highest. Tuned by eye. */
  TOWER_RELIEF: 2400,
  BILLOW_RELIEF: 800,
  DETAIL_RELIEF: 330,
  /**
   * What its soft rim takes off a heaped cloud as seen from below, and what anvils add, in units of the field. They
   * are measured, so that `cover` comes out right.
   */
  RIM_LOSS: 0.16,
  ANVIL_COVER: 0.55,
  /** The cover varies more and more out to this distance from the focus. */
  VARIED_METERS: 400000,
  /** The preset's precipitation holds in full around the focus, and has passed to the cells at this distance. */
  FOCUS_METERS: 7000,
  /** A plane's Perlin noise lies this far from its lattice, so that it is not zero at every point of that. */
  PLANE_OFFSET: 0.137,
  /** Storm cells along each side of their map. */
  CELLS_ACROSS: 7,
} as const;

/** The bits that the noises are made from. Seed 0 has a sky whose fair weather starts with the origin in sunlight. */
export const noiseSeed = (seed: number): number => seed ^ 2;
