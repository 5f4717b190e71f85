import { babylon } from "./babylon.js";
import { takram } from "./takram.js";

const AIR = { clouds: false, weather: "clear" };
const CONTENDERS = {
  "Welkin high": () => babylon({ welkin: {} }),
  "takram high": () => takram({ quality: "high" }),
  "Welkin high, no shadow pass": () => babylon({ welkin: {}, freezesShadows: true }),
  "takram high, no shadow pass": () => takram({ quality: "high", freezesShadows: true }),
  "Welkin low": () => babylon({ welkin: { quality: "low" } }),
  "takram low": () => takram({ quality: "low" }),
  "empty scene": () => babylon({}),
  "Welkin air": () => babylon({ welkin: AIR }),
  "addon air": () => babylon({ addon: true }),
  "Welkin air, sun moving": () => babylon({ welkin: AIR, sunMoves: true }),
  "addon air, sun moving": () => babylon({ addon: true, sunMoves: true }),
};
const opened = {};

window.bench = {
  names: Object.keys(CONTENDERS),
  /** Returns the milliseconds for each frame, and for the first call the time from nothing to its picture. */
  async time(name, frames) {
    const start = performance.now();
    const { draw, finish } = (opened[name] ??= await CONTENDERS[name]());
    for (let i = 0; i < frames; i++) {
      draw();
      await finish();
    }
    return (performance.now() - start) / frames;
  },
  picture(name) {
    opened[name].draw();
    return opened[name].canvas.toDataURL();
  },
};
