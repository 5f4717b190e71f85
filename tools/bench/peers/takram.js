// @takram/three-clouds over the hills.
import { AerialPerspectiveEffect } from "@takram/three-atmosphere";
import { CloudsEffect } from "@takram/three-clouds";
import {
  Effect,
  EffectComposer,
  EffectPass,
  NormalPass,
  RenderPass,
  ToneMappingEffect,
  ToneMappingMode,
} from "postprocessing";
import * as three from "three";
import { EYE_METERS, hills, HILLS_ALBEDO } from "../hills.js";
import { loadAssets } from "./takramAssets.js";
import { DEGREE, headingAt, makeCanvas, SUN, VIEW } from "./view.js";

/** The scene stands on the equator, with x east, y up and z south. */
const ECEF_FROM_WORLD = new three.Matrix4().set(0, 1, 0, 6_378_137, 1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1);
/** About as bright as Welkin. At the 10 of its own examples the clouds clip to white, which hides their error. */
const EXPOSURE = 6.5;
/** In repeats of its weather map, of about 100 km each, a second. That is near the 8.5 m/s of Welkin's fair weather. */
const DRIFT = 0.0001;
/** It marches each pixel once in this many frames, and keeps that one sample. Its converged picture is a mean of several. */
const CYCLE_FRAMES = 16;
const CONVERGING_CYCLES = 3;

const TRANSMITTANCE = `
uniform sampler2D clouds;
void mainImage(const vec4 inputColor, const vec2 uv, out vec4 outputColor) {
  outputColor = vec4(inputColor.rgb * (1.0 - texture(clouds, uv).a), 1.0);
}`;

function hillsScene(color) {
  const { positions, normals, indices } = hills();
  const southward = (values) =>
    new three.Float32BufferAttribute(
      values.map((value, i) => (i % 3 === 2 ? -value : value)),
      3,
    );
  const geometry = new three.BufferGeometry().setIndex(indices);
  geometry.setAttribute("position", southward(positions)).setAttribute("normal", southward(normals));
  return new three.Scene().add(
    new three.Mesh(geometry, new three.MeshBasicMaterial({ color: new three.Color(...color) })),
  );
}

async function openStage(size, scene) {
  const canvas = makeCanvas(size);
  const renderer = Object.assign(new three.WebGLRenderer({ canvas, depth: false }), { toneMappingExposure: EXPOSURE });
  const camera = new three.PerspectiveCamera(VIEW.fov, size.width / size.height, VIEW.near, VIEW.far);
  camera.position.y = EYE_METERS;
  const composer = new EffectComposer(renderer, { frameBufferType: three.HalfFloatType });
  composer.addPass(new RenderPass(scene, camera));

  const assets = await loadAssets(renderer);
  const place = (effect) => {
    effect.worldToECEFMatrix.copy(ECEF_FROM_WORLD);
    effect.sunDirection.setFromSphericalCoords(1, (90 - SUN.elevation) * DEGREE, (180 - SUN.azimuth) * DEGREE);
    effect.sunDirection.transformDirection(ECEF_FROM_WORLD);
    return Object.assign(effect, assets.shared);
  };
  const clouds = Object.assign(place(new CloudsEffect(camera)), assets.clouds);

  const gl = renderer.getContext();
  const contender = {
    canvas,
    draw(frame, seconds = 1 / 60) {
      camera.rotation.set(VIEW.pitch * DEGREE, -headingAt(frame) * DEGREE, 0, "YXZ");
      composer.render(seconds);
    },
    finish: () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4)),
  };
  return { renderer, camera, composer, clouds, place, contender };
}

/** The map stays as it is and is still read. Returns a function that counts the passes skipped. */
function skipShadowPass({ shadowPass }) {
  let skipped = 0;
  shadowPass.update = () => skipped++;
  return () => skipped;
}

/** The hills are lit in its post-process, as Lambertian: a standard material would take no cloud shadows. */
export async function takram({ size, quality, coverage }) {
  const scene = hillsScene(HILLS_ALBEDO);
  const { camera, composer, clouds, place, contender } = await openStage(size, scene);
  const normals = new NormalPass(scene, camera);
  const aerial = place(new AerialPerspectiveEffect(camera, { sky: true, sunLight: true, skyLight: true }));
  // Only the setter turns the normals on. As an option of the constructor they go unread.
  aerial.normalBuffer = normals.texture;
  Object.assign(clouds, { qualityPreset: quality, coverage });
  clouds.localWeatherVelocity.set(DRIFT, 0);
  clouds.events.addEventListener("change", () =>
    Object.assign(aerial, {
      overlay: clouds.atmosphereOverlay,
      shadow: clouds.atmosphereShadow,
      shadowLength: clouds.atmosphereShadowLength,
    }),
  );
  composer.addPass(normals);
  composer.addPass(new EffectPass(camera, clouds, aerial, new ToneMappingEffect({ mode: ToneMappingMode.NEUTRAL })));

  return {
    ...contender,
    async converge(frame) {
      // Nothing moves, so its shadow map holds, and drawing it would take most of the time.
      skipShadowPass(clouds);
      const pictures = [];
      for (let i = 1; i <= CONVERGING_CYCLES * CYCLE_FRAMES; i++) {
        contender.draw(frame, 0);
        if (i % CYCLE_FRAMES === 0) pictures.push(contender.canvas.toDataURL());
        contender.finish();
      }
      delete clouds.shadowPass.update;
      return pictures;
    },
    skipShadowPass: () => skipShadowPass(clouds),
  };
}

/** Draws the clouds' transmittance over a white sky and red hills. Every pixel is marched in each frame, with no history. */
export async function takramOpacity({ size }) {
  const scene = Object.assign(hillsScene([1, 0, 0]), { background: new three.Color(1, 1, 1) });
  const { renderer, camera, composer, clouds, contender } = await openStage(size, scene);
  renderer.outputColorSpace = three.LinearSRGBColorSpace;
  skipShadowPass(clouds);
  clouds.cloudsPass.resolveMaterial.uniforms.temporalAlpha.value = 1;
  const image = new three.Uniform(null);
  const transmittance = new Effect("transmittance", TRANSMITTANCE, { uniforms: new Map([["clouds", image]]) });
  transmittance.update = () => (image.value = clouds.atmosphereOverlay.map);
  composer.addPass(new EffectPass(camera, clouds, transmittance));

  return {
    ...contender,
    prepare: ({ quality, coverage }) =>
      Object.assign(clouds, {
        qualityPreset: quality,
        coverage,
        haze: false,
        lightShafts: false,
        temporalUpscale: false,
      }),
  };
}
