// What every contender draws: the same size, sun and view. Angles are degrees.
export const DEGREE = Math.PI / 180;
export const VIEW = { fov: 60, pitch: 12, near: 1, far: 1e5 };
/** It stays in view throughout the pan, near a gap in both sides' clouds. */
export const SUN = { elevation: 30, azimuth: 15, step: 0.02 };

/** The pan goes out and back in this many frames, so that the first picture and the last show the same view. */
export const SWING_FRAMES = 32;
/** 30° a second. */
const PAN = 0.5;
export const headingAt = (frame) => PAN * Math.min(frame % SWING_FRAMES, SWING_FRAMES - (frame % SWING_FRAMES));

export const makeCanvas = (size) => Object.assign(document.createElement("canvas"), size);
