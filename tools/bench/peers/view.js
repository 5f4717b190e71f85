// What every contender draws: the same size, sun and view, panning at 30° a second.
export const [WIDTH, HEIGHT] = [640, 360];
export const DEGREE = Math.PI / 180;
export const VIEW = { fov: 60, pitch: 20, altitude: 2, pan: 0.5 };
export const SUN = { elevation: 38, azimuth: 125, step: 0.02 };

export const makeCanvas = () => Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
