import slots from "../slots/slots.wgsl";
import box from "./box.wgsl";
import { CONSTANTS } from "./constants.ts";
import daylight from "./daylight.wgsl";
import geometry from "./geometry.wgsl";
import half from "./half.wgsl";
import images from "./images.wgsl";
import layerDepth from "./layerDepth.wgsl";
import media from "./media.wgsl";
import phase from "./phase.wgsl";
import random from "./random.wgsl";
import saturate from "./saturate.wgsl";
import sceneShadow from "./sceneShadow.wgsl";
import shell from "./shell.wgsl";
import streak from "./streak.wgsl";
import transfer from "./transfer.wgsl";
import valueNoise from "./valueNoise.wgsl";

/**
 * The modules that every shader sees with no import. All that they declare is published, but for the names that go on
 * after "welkin", so a helper belongs in a module that they import.
 */
export const LIBRARY = [
  CONSTANTS,
  box,
  daylight,
  geometry,
  half,
  images,
  layerDepth,
  media,
  phase,
  random,
  saturate,
  sceneShadow,
  shell,
  slots,
  streak,
  transfer,
  valueNoise,
];
