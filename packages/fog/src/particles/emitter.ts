import { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { GPUParticleSystem } from "@babylonjs/core/Particles/gpuParticleSystem.js";
import type { ParticleSystem } from "@babylonjs/core/Particles/particleSystem.js";
import {
  Arena,
  particleBufferOf,
  type Bindings,
  type Frame,
  type Storage,
  type UniformsOf,
  type View,
} from "@welkin/core";
import { Color4 } from "@babylonjs/core/Maths/math.color.js";
import type { FogParticles } from "./fogParticles.ts";
import { emitterStruct } from "./glowStruct.ts";

/** A CPU particle as it is uploaded: position, size and two scales, and color. */
const CPU_STRIDE = 10;
const RAMP_STEPS = 4;

const [skyFromParticles, color] = [new Matrix(), new Color4()];
const ramp = new Float32Array(4 * RAMP_STEPS);

/** Presents a particle system to the splat pass: a GPU system's own buffer, or a copy of a CPU system's particles. */
export class Emitter {
  readonly arena: Arena;
  readonly bindings: Bindings;
  private readonly uniforms: UniformsOf<typeof emitterStruct>;
  private readonly copy: Storage;
  private readonly particles: { binding: GPUBufferBinding };
  private floats = new Float32Array(0);

  constructor(
    private readonly frame: Frame,
    private readonly entry: FogParticles,
    power: Storage,
  ) {
    this.arena = new Arena(frame.gpu);
    this.uniforms = this.arena.uniforms("emitter", emitterStruct);
    this.copy = this.arena.storage("particles");
    this.particles = { binding: this.copy.binding };
    this.bindings = { emitter: this.uniforms, particles: this.particles, power };
  }

  /** Returns the number of particles to splat. */
  update({ eye }: View): number {
    const { system, strength } = this.entry;
    const { world } = this.frame;
    const isGpu = system.getClassName() === "GPUParticleSystem";
    const count = isGpu ? this.borrow(system as GPUParticleSystem) : this.upload(system as ParticleSystem);
    const localSpace =
      system.isLocal && isGpu ? (system.emitter as Partial<AbstractMesh>).getWorldMatrix?.() : undefined;
    skyFromParticles.copyFrom(localSpace ?? Matrix.IdentityReadOnly);
    const { x, y, z } = (system as ParticleSystem).worldOffset;
    world.matrixToRef(skyFromParticles.addTranslationFromFloats(x, y, z), skyFromParticles);
    skyFromParticles.addTranslationFromFloats(-eye.position.x, -eye.position.y, -eye.position.z);
    this.uniforms
      .setArray("skyFromParticles", skyFromParticles.m)
      .set("count", count)
      .set("strength", strength * world.metersPerUnit ** 2)
      .upload();
    return count;
  }

  private upload(system: ParticleSystem): number {
    const { particles } = system;
    if (this.floats.length < particles.length * CPU_STRIDE)
      this.floats = new Float32Array(system.getCapacity() * CPU_STRIDE);
    const { floats } = this;
    let offset = 0;
    for (const { position, size, scale, color } of particles) {
      position.toArray(floats, offset);
      floats[offset + 3] = size;
      scale.toArray(floats, offset + 4);
      color.toArray(floats, offset + 6);
      offset += CPU_STRIDE;
    }
    this.copy.write(floats, offset);
    this.particles.binding = this.copy.binding;
    this.uniforms.set("stride", CPU_STRIDE).set("position", 0).set("size", 3).set("color", 6);
    return particles.length;
  }

  private borrow(system: GPUParticleSystem): number {
    const buffer = particleBufferOf(system);
    if (!buffer || !system.isStarted()) return 0;
    if (buffer !== this.particles.binding.buffer) this.particles.binding = { buffer };
    const { vertexBuffers } = system;
    for (const name of ["position", "size", "age", "life"] as const)
      this.uniforms.set(name, (vertexBuffers[name]?.byteOffset ?? 0) / 4);
    for (let step = 0; step < RAMP_STEPS; step++) colorAtAge(system, step / (RAMP_STEPS - 1)).toArray(ramp, 4 * step);
    this.uniforms
      .set("stride", (vertexBuffers["position"]?.byteStride ?? 0) / 4)
      .set("color", -1)
      .setArray("ramp", ramp);
    return system.getActiveCount();
  }
}

/** The mean color of a system's particles at a share of their life. */
function colorAtAge(system: GPUParticleSystem, age: number): Color4 {
  const gradients = system.getColorGradients();
  if (gradients?.length) {
    const after = gradients.find(({ gradient }) => gradient >= age) ?? gradients.at(-1);
    const before = gradients.findLast(({ gradient }) => gradient <= age) ?? after;
    if (before && after)
      Color4.LerpToRef(
        before.color1,
        after.color1,
        (age - before.gradient) / (after.gradient - before.gradient || 1),
        color,
      );
    return color;
  }
  Color4.LerpToRef(system.color1, system.color2, 0.5, color);
  Color4.LerpToRef(color, system.colorDead, age, color);
  return color;
}
