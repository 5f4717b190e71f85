// The textures that takram's packages hold. By default it would fetch them from the web.
import { PrecomputedTexturesLoader } from "@takram/three-atmosphere";
import * as three from "three";

const CLOUD_ASSETS = "assets/three-clouds/assets";
const REPEATING = {
  wrapS: three.RepeatWrapping,
  wrapT: three.RepeatWrapping,
  wrapR: three.RepeatWrapping,
  needsUpdate: true,
};
const [DITHER_SIDE, DITHER_FRAMES] = [128, 64];
/** The steps of Roberts's R2 sequence across the screen, and the golden ratio's through time. */
const DITHER_STEPS = [0.7548776662, 0.569840291, 0.6180339887];

const image = async (name) =>
  Object.assign(await new three.TextureLoader().loadAsync(`${CLOUD_ASSETS}/${name}.png`), REPEATING);

function grid(bytes, size, filter) {
  return Object.assign(
    new three.Data3DTexture(bytes, ...size),
    { format: three.RedFormat, minFilter: filter, magFilter: filter },
    REPEATING,
  );
}

async function noise(name, side) {
  const bytes = new Uint8Array(await (await fetch(`${CLOUD_ASSETS}/${name}.bin`)).arrayBuffer());
  return grid(bytes, [side, side, side], three.LinearFilter);
}

/** Its blue noise is not on npm. This too has little at low frequencies, where white noise would add to its error. */
function dither() {
  const [across, down, later] = DITHER_STEPS;
  const bytes = new Uint8Array(DITHER_SIDE ** 2 * DITHER_FRAMES).map((_, i) => {
    const [row, frame] = [Math.floor(i / DITHER_SIDE) % DITHER_SIDE, Math.floor(i / DITHER_SIDE ** 2)];
    return 256 * ((across * (i % DITHER_SIDE) + down * row + later * frame) % 1);
  });
  return grid(bytes, [DITHER_SIDE, DITHER_SIDE, DITHER_FRAMES], three.NearestFilter);
}

/** Returns the properties that both of its effects take, and those of the clouds alone. */
export async function loadAssets(renderer) {
  const [tables, localWeatherTexture, turbulenceTexture, shapeTexture, shapeDetailTexture] = await Promise.all([
    new PrecomputedTexturesLoader().setType(renderer).loadAsync("assets/three-atmosphere/assets"),
    image("local_weather"),
    image("turbulence"),
    noise("shape", 128),
    noise("shape_detail", 32),
  ]);
  return {
    shared: { ...tables, stbnTexture: dither() },
    clouds: { localWeatherTexture, turbulenceTexture, shapeTexture, shapeDetailTexture },
  };
}
