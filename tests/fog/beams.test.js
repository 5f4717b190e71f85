// A beam that is thinner than a froxel keeps its light, and stays steady.
import { addSpot, cookieOf, EXTINCTION, LOADED_WIDTH, loadIesProfile, night } from "../support/lampRig.js";

import { Light } from "@babylonjs/core/Lights/light.js";
import { ShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { henyeyGreenstein, integrate, relativeError } from "../support/measures.js";
import { DEGREE } from "../support/rig.js";

/** A pixel is one froxel, and 1.6° wide. */
const [SIDE, FOV] = [32, 50];
const EDGE = Math.tan((FOV * DEGREE) / 2);
const INTENSITY = 1e5;
const RANGE = 1e4;
const EYE = new Vector3(0, 100, 0);

const stage = (options) => night({ width: SIDE, height: SIDE, fov: FOV, ...options });
const addSearchlight = (rig, degrees, properties) =>
  addSpot(rig, [-20, 100.3, 20], [1, 0, 0], degrees * DEGREE, { intensity: INTENSITY, ...properties });

/** Babylon's cones, by the cosine from the axis and that of the edge. */
const CONES = {
  PHYSICAL: (cosine, edge) => 0.01 ** ((1 - cosine) / (1 - edge)),
  GLTF: (cosine, edge) => (Math.max(cosine - edge, 0) / Math.max(1 - edge, 0.001)) ** 2,
  STANDARD: (cosine, edge) => (cosine >= edge ? cosine : 0),
};

function fluxOf({ angle, intensity }, cone) {
  const ring = (theta) => cone(Math.cos(theta), Math.cos(angle / 2)) * 2 * Math.PI * Math.sin(theta);
  return intensity * integrate(ring, 0, angle);
}

/** The irradiance at the eye from as much of a thin beam as is in view, summed along the beam. */
function irradianceFrom(spot, flux, camera, meters = 60) {
  const added = (along) => {
    const point = spot.position.add(spot.direction.scale(along));
    const { x, y, z } = Vector3.TransformCoordinates(point, camera.getViewMatrix());
    if (Math.max(Math.abs(x), Math.abs(y)) > EDGE * z) return 0;
    const toEye = EYE.subtract(point);
    const distance = toEye.length();
    const phase = henyeyGreenstein(toEye.dot(spot.direction) / distance, 0.6);
    const falloff = spot.falloffType === Light.FALLOFF_STANDARD ? along ** 2 * (1 - along / RANGE) : 1;
    return (flux * falloff * EXTINCTION * Math.exp(-EXTINCTION * (along + distance)) * phase) / distance ** 2;
  };
  return integrate(added, 0, meters);
}

/** Each column's radiance, summed over its solid angle. */
function columnsOf(picture, channel = 1) {
  const step = (2 * EDGE) / SIDE;
  const tangent = (index) => (index + 0.5) * step - EDGE;
  return Array.from({ length: SIDE }, (_, x) => {
    let sum = 0;
    for (let y = 0; y < SIDE; y++)
      sum += (picture.at(x, y)[channel] * step ** 2) / Math.hypot(1, tangent(x), tangent(y)) ** 3;
    return sum;
  });
}

const irradianceIn = (picture, channel) => columnsOf(picture, channel).reduce((sum, each) => sum + each);

describe.each(Object.keys(CONES))("under the %s falloff", (kind) => {
  const properties = {
    falloffType: Light[`FALLOFF_${kind}`],
    range: RANGE,
    intensity: kind === "STANDARD" ? 1e3 : 1e6,
  };

  test("a beam of any width has its full light in every frame, as the lamp and the camera turn", async () => {
    const rig = await stage();
    const spot = addSearchlight(rig, 1, properties);
    for (const degrees of [0.2, 1, 2, 3, 6]) {
      spot.angle = degrees * DEGREE;
      spot.intensity = (properties.intensity / degrees ** 2) * (kind === "GLTF" ? Math.max(1, (5 / degrees) ** 4) : 1);
      const ratios = [];
      for (let frame = 0; frame < 6; frame++) {
        spot.direction = new Vector3(1, 0.02 * frame, 0.1 * frame - 0.1).normalize();
        const picture = await rig.look(0.37 * frame, 0.2 * frame).draw();
        ratios.push(irradianceIn(picture) / irradianceFrom(spot, fluxOf(spot, CONES[kind]), rig.camera));
      }
      expect(Math.max(...ratios.map((ratio) => Math.abs(ratio - 1)))).toBeLessThan(0.03);
    }
  });

  test("a beam that slants across the rows does not break into beads", async () => {
    const rig = await stage();
    addSearchlight(rig, 1, { ...properties, position: new Vector3(-20, 96, 20) }).direction = new Vector3(
      1,
      0.2,
      0,
    ).normalize();
    const picture = await rig.draw();
    const columns = columnsOf(picture);
    const peaks = columns.map((_, x) => Math.max(...columns.map((_, y) => picture.at(x, y)[1])));
    // It crosses a row in five columns, so a bead would stand out from the columns two to either side.
    const ripple = (values) =>
      Math.max(...values.slice(2, -2).map((value, i) => Math.abs(value / Math.sqrt(values[i] * values[i + 4]) - 1)));
    expect(ripple(columns)).toBeLessThan(0.03);
    expect(ripple(peaks)).toBeLessThan(0.2);
  });
});

test("a beam keeps its light where it points away from the eye, past it, or starts in view", async () => {
  const rig = await stage();
  const spot = addSearchlight(rig, 2);
  for (const [position, direction] of [
    [
      [1, 99, -2],
      [0, 0.02, 1],
    ],
    [
      [0.3, 100.2, 40],
      [0.1, 0, -1],
    ],
    [
      [0.2, 97, 20],
      [0, 1, 0],
    ],
  ]) {
    spot.position = new Vector3(...position);
    spot.direction = new Vector3(...direction).normalize();
    const expected = irradianceFrom(spot, fluxOf(spot, CONES.PHYSICAL), rig.camera);
    expect(relativeError(irradianceIn(await rig.draw()), expected)).toBeLessThan(0.05);
  }
});

test("a narrow beam has the color of its projection texture, and ends at what shadows it", async () => {
  const rig = await stage();
  const [red, blue] = [
    [255, 0, 0],
    [0, 0, 255],
  ];
  const projectionTexture = cookieOf(rig.scene, [red, red, red, blue]);
  const spot = addSearchlight(rig, 2, {
    projectionTexture,
    falloffType: Light.FALLOFF_STANDARD,
    range: RANGE,
    intensity: 1e3,
    shadowMinZ: 1,
    shadowMaxZ: 80,
  });
  const wall = Object.assign(CreateBox("wall", { size: 4 }, rig.scene), { material: rig.unlit(0), layerMask: 0 });
  wall.position.set(5, 100, 20);
  new ShadowGenerator(64, spot).addShadowCaster(wall);
  const picture = await rig.draw(2);
  const expected = irradianceFrom(spot, fluxOf(spot, CONES.STANDARD), rig.camera, 23);
  expect(relativeError(irradianceIn(picture, 0), 0.75 * expected)).toBeLessThan(0.05);
  expect(relativeError(irradianceIn(picture, 2), 0.25 * expected)).toBeLessThan(0.1);
  expect(Math.max(...columnsOf(picture, 0).slice(23))).toBe(0);
});

test("a beam that its IES profile makes narrow has its full light too", async () => {
  const rig = await stage();
  // Only the first of Babylon's texels is lit.
  const iesProfileTexture = await loadIesProfile(rig.scene, (degrees) => Number(degrees < 1));
  const spot = addSearchlight(rig, 90, { iesProfileTexture });
  const flux = INTENSITY * 2 * Math.PI * (1 - Math.cos(Math.PI / LOADED_WIDTH));
  for (const elevation of [0, 0.4, 0.8]) {
    const picture = await rig.look(elevation).draw();
    expect(relativeError(irradianceIn(picture), irradianceFrom(spot, flux, rig.camera))).toBeLessThan(0.05);
  }
});

test("a beam that the froxels resolve matches quadrature along a ray, whichever way it is turned", async () => {
  const rig = await night({ width: 9, height: 9, fov: 0.2 });
  rig.card(50);
  const spot = addSearchlight(rig, 1, { range: RANGE });
  const white = cookieOf(rig.scene, [[255, 255, 255]]);
  const errors = [];
  for (let i = 0; i < 72; i++) {
    // Irrational steps spread the cases evenly.
    const [x, y, z, aim, aside, width] = [2, 3, 5, 7, 11, 13].map((prime) => ((i + 1) * Math.sqrt(prime)) % 1);
    const kind = Object.keys(CONES)[i % 3];
    const angle = 0.1 + 3 * width ** 2;
    const position = new Vector3(6 * x - 3, 100.5 + 3 * y, 30 * z - 5);
    const target = new Vector3(0, 100, 1 + 45 * aim ** 2).subtract(position).normalize();
    const direction = target.add(new Vector3(0.5 * angle * (aside - 0.5), 0, 0)).normalize();
    Object.assign(spot, { position, direction, angle, falloffType: Light[`FALLOFF_${kind}`], intensity: 30 });
    // With a texture, a wide cone is clipped as a narrow one is.
    spot.projectionTexture = angle > 0.35 ? white : null;
    const added = (t) => {
      const outward = new Vector3(0, 100, t).subtract(position);
      const meters = outward.length();
      const falloff = kind === "STANDARD" ? 1 - meters / RANGE : 1 / meters ** 2;
      const arriving = 30 * falloff * CONES[kind](outward.dot(direction) / meters, Math.cos(angle / 2));
      return EXTINCTION * Math.exp(-EXTINCTION * (t + meters)) * henyeyGreenstein(-outward.z / meters, 0.6) * arriving;
    };
    errors.push(relativeError((await rig.draw()).center[1], integrate(added, 0, 50, 20_000)));
  }
  expect(Math.max(...errors)).toBeLessThan(0.03);
});
