// A small scene on the headless engine, built through the public API.

import { Headless } from "./headless.ts";

import { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { Quaternion, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreatePlane } from "@babylonjs/core/Meshes/Builders/planeBuilder.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { Scene } from "@babylonjs/core/scene.js";
import { createSky } from "babylon-welkin";

export const DEGREE = Math.PI / 180;

/** No air and black ground, so that nothing but what a test adds sends light. */
export const VOID = {
  rayleighScatteringPerKm: [0, 0, 0],
  mieScatteringPerKm: [0, 0, 0],
  mieAbsorptionPerKm: [0, 0, 0],
  ozoneAbsorptionPerKm: [0, 0, 0],
  groundAlbedo: [0, 0, 0],
};

/** Pixels are then radiance per unit of sunlight. */
export const PHYSICAL = { exposure: 1, sunIntensity: 1, weather: "clear" };

/** Tests that look at something else need no more of an environment or a panorama than this. */
export const LEAN = { atmosphere: { environmentSize: 32 }, clouds: { panoramaWidth: 128, shadowSize: 64 } };

export function directionOf(elevation, azimuth) {
  const level = Math.cos(elevation * DEGREE);
  return new Vector3(
    level * Math.sin(azimuth * DEGREE),
    Math.sin(elevation * DEGREE),
    level * Math.cos(azimuth * DEGREE),
  );
}

const open = new Set();

export class Rig {
  /** With `hdr`, the default, pixels are linear light. `prepare` runs on the scene before the sky is made. */
  static async create({
    width = 33,
    height = 33,
    hdr = true,
    fov = 50,
    rightHanded = false,
    prepare,
    sky = {},
    ...engineOptions
  } = {}) {
    const rig = new Rig();
    open.add(rig);
    rig.headless = await Headless.create({ width, height, hdr, ...engineOptions });
    rig.engine = rig.headless.engine;
    rig.scene = new Scene(rig.engine);
    rig.scene.useRightHandedSystem = rightHanded;
    rig.scene.imageProcessingConfiguration.applyByPostProcess = hdr;
    rig.camera = Object.assign(new FreeCamera("camera", new Vector3(0, 2, 0), rig.scene), {
      fov: fov * DEGREE,
      minZ: 0.1,
      maxZ: 0,
    });
    await prepare?.(rig);
    if (sky) rig.sky = await createSky(rig.scene, { timeScale: 0, ...sky });
    return rig;
  }

  /** Disposes every rig, and fails on any GPU error that came late. */
  static closeAll() {
    const rigs = [...open];
    open.clear();
    for (const rig of rigs) rig.engine.dispose();
    for (const rig of rigs) rig.headless.throwErrors();
  }

  /**
   * Puts a flat world's coordinates on the globe, with their origin at a place, until the next call. `look`, `stand` and `node`
   * then mean there what they do in a flat world. `site` is the node that has those coordinates.
   */
  visit(place) {
    const { globe } = this.sky;
    this.site ??= Object.assign(new TransformNode("site", this.scene), { rotationQuaternion: Quaternion.Identity() });
    if (globe) {
      const [east, up, north] = Object.values(globe.axesAt(place)).map(({ x, y, z }) => new Vector3(x, y, z));
      const z = this.scene.useRightHandedSystem ? north.negate() : north;
      this.site.rotationQuaternion = Quaternion.RotationQuaternionFromAxis(east, up, z);
      globe.positionAt(place, this.site.position);
    }
    this.camera.updateUpVectorFromRotation = true;
    return this.stand(0, 2, 0).look(0);
  }

  /** The position in the scene of a flat world's coordinates. */
  at(x, y, z) {
    const position = new Vector3(x, y, z);
    if (!this.site) return position;
    // In doubles, which Babylon's matrices may not be.
    return position.applyRotationQuaternionInPlace(this.site.rotationQuaternion).addInPlace(this.site.position);
  }

  stand(x, y, z) {
    this.camera.position.copyFrom(this.at(x, y, z));
    return this;
  }

  look(elevation, azimuth = 0) {
    if (this.site) {
      const sign = this.scene.useRightHandedSystem ? -1 : 1;
      const turn = Quaternion.RotationYawPitchRoll(sign * azimuth * DEGREE, -sign * elevation * DEGREE, 0);
      this.camera.rotationQuaternion = this.site.rotationQuaternion.multiply(turn);
      return this;
    }
    this.camera.rotation.set(-elevation * DEGREE, azimuth * DEGREE, 0);
    return this;
  }

  /** Draws frames and returns the last. */
  async draw(frames = 1, before) {
    await this.headless.ready(this.scene);
    await this.headless.draw(this.scene, frames, before);
    return this.headless.read();
  }

  /** Returns the picture once the sky has converged. */
  async settled() {
    await this.sky.settle();
    return this.draw();
  }

  /** A material that shows this linear gray whatever the light. */
  unlit(gray) {
    return Object.assign(new PBRMaterial("unlit", this.scene), {
      unlit: true,
      albedoColor: new Color3(gray, gray, gray),
      backFaceCulling: false,
    });
  }

  /** A white matte material with no highlight. */
  matte() {
    return Object.assign(new PBRMaterial("matte", this.scene), {
      metallic: 0,
      roughness: 1,
      metallicF0Factor: 0,
      backFaceCulling: false,
    });
  }

  /** A card that fills the view at this distance, and follows the camera. */
  card(meters, material = this.unlit(0)) {
    const card = Object.assign(CreatePlane("card", { size: 8 }, this.scene), { material, parent: this.camera });
    card.moveTo = (distance) => {
      card.position.z = distance * (this.scene.useRightHandedSystem ? -1 : 1);
      card.scaling.setAll(distance);
      return card;
    };
    return card.moveTo(meters);
  }

  /** A node for a volume. */
  node(position, size) {
    const node = new TransformNode("volume", this.scene);
    node.parent = this.site ?? null;
    node.position.set(...position);
    node.scaling.set(...(Array.isArray(size) ? size : [size, size, size]));
    return node;
  }

  /** What lies between the eye and a card, from the middle pixels of a black one and a white one. */
  async transferTo(card, frames = 1) {
    card.material.albedoColor.setAll(0);
    const inScatter = (await this.draw(frames)).center;
    card.material.albedoColor.setAll(1);
    card.material.markDirty(true);
    const transmittance = (await this.draw()).center.map((value, channel) => value - inScatter[channel]);
    return { inScatter, transmittance };
  }
}
