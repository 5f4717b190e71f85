// @takram/three-clouds, with the textures that its packages hold.
import { AerialPerspectiveEffect, PrecomputedTexturesLoader } from "@takram/three-atmosphere";
import { CloudsEffect } from "@takram/three-clouds";
import { EffectComposer, EffectPass, RenderPass, ToneMappingEffect, ToneMappingMode } from "postprocessing";
import * as three from "three";
import { DEGREE, HEIGHT, makeCanvas, SUN, VIEW, WIDTH } from "./view.js";

const CLOUD_ASSETS = "assets/three-clouds/assets";
const REPEATING = {
  wrapS: three.RepeatWrapping,
  wrapT: three.RepeatWrapping,
  wrapR: three.RepeatWrapping,
  needsUpdate: true,
};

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

export async function takram({ quality, freezesShadows }) {
  const canvas = makeCanvas();
  const renderer = Object.assign(new three.WebGLRenderer({ canvas, depth: false }), { toneMappingExposure: 10 });
  const camera = new three.PerspectiveCamera(VIEW.fov, WIDTH / HEIGHT, 1, 1e5);
  camera.position.y = VIEW.altitude;
  camera.rotation.set(VIEW.pitch * DEGREE, 0, 0, "YXZ");

  const [aerial, clouds] = [new AerialPerspectiveEffect(camera, { sky: true }), new CloudsEffect(camera)];
  const tables = await new PrecomputedTexturesLoader().setType(renderer).loadAsync("assets/three-atmosphere/assets");
  // Its blue noise is not on npm. White noise costs the same, and only makes its picture grainier.
  const stbnTexture = grid(
    Uint8Array.from({ length: 128 * 128 * 64 }, () => 256 * Math.random()),
    [128, 128, 64],
    three.NearestFilter,
  );
  // The scene stands on the equator, with x east, y up and z south.
  const frame = new three.Matrix4().set(0, 1, 0, 6_378_137, 1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1);
  const sun = new three.Vector3().setFromSphericalCoords(
    1,
    (90 - SUN.elevation) * DEGREE,
    (180 - SUN.azimuth) * DEGREE,
  );
  for (const effect of [aerial, clouds]) {
    Object.assign(effect, tables, { stbnTexture });
    effect.worldToECEFMatrix.copy(frame);
    effect.sunDirection.copy(sun).transformDirection(frame);
  }
  Object.assign(clouds, {
    qualityPreset: quality,
    coverage: 0.35,
    localWeatherTexture: await image("local_weather"),
    turbulenceTexture: await image("turbulence"),
    shapeTexture: await noise("shape", 128),
    shapeDetailTexture: await noise("shape_detail", 32),
  });
  clouds.localWeatherVelocity.set(0.0001, 0);
  clouds.events.addEventListener("change", () =>
    Object.assign(aerial, {
      overlay: clouds.atmosphereOverlay,
      shadow: clouds.atmosphereShadow,
      shadowLength: clouds.atmosphereShadowLength,
    }),
  );

  const composer = new EffectComposer(renderer, { frameBufferType: three.HalfFloatType });
  composer.addPass(new RenderPass(new three.Scene(), camera));
  composer.addPass(new EffectPass(camera, clouds, aerial, new ToneMappingEffect({ mode: ToneMappingMode.AGX })));
  const draw = () => {
    camera.rotation.y -= VIEW.pan * DEGREE;
    composer.render(1 / 60);
    if (freezesShadows) clouds.shadowPass.update = () => {};
  };
  const gl = renderer.getContext();
  return { canvas, draw, finish: () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4)) };
}
