import { Color4 } from "@babylonjs/core/Maths/math.color.js";
import { Clamp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { GPUParticleSystem } from "@babylonjs/core/Particles/gpuParticleSystem.js";
import type { ParticleSystem } from "@babylonjs/core/Particles/particleSystem.js";
import { particleBufferOf } from "@welkin/babylon";
import type { Arena, Bindings, Frame, Storage, UniformsOf, View } from "@welkin/plugin";
import type { FogParticles } from "./fogParticles.ts";
import { emitterStruct } from "./glowStruct.ts";

/** A CPU particle as it is uploaded, in floats. */
const CPU_LAYOUT = { position: 0, size: 3, scale: 4, color: 6, stride: 10 } as const;
/** What is read from a GPU system's buffer, under Babylon's names and the struct's alike. */
const GPU_ATTRIBUTES = ["position", "size", "age", "life"] as const;
/** The columns of the struct's `ramp`. */
const RAMP_STEPS = 4;

const [skyFromParticles, color] = [new Matrix(), new Color4()];
const ramp = new Float32Array(4 * RAMP_STEPS);

/** Presents a particle system to the splat pass: a GPU system's own buffer, or a copy of a CPU system's particles. */
export class Emitter {
  /** For the splat pass, as of the last `update`. */
  bindings: Bindings;
  private readonly uniforms: UniformsOf<typeof emitterStruct>;
  private readonly copy: Storage;
  /** A GPU system writes to two buffers in turn, and each keeps its bind group. */
  private readonly bindingsByBuffer = new WeakMap<GPUBuffer, Bindings>();
  private floats = new Float32Array(0);

  constructor(
    private readonly frame: Frame,
    readonly arena: Arena,
    private readonly entry: FogParticles,
    power: Storage,
  ) {
    this.uniforms = this.arena.uniforms("emitter", emitterStruct);
    this.copy = this.arena.storage("particles");
    this.bindings = { emitter: this.uniforms, particles: this.copy, power };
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
    if (this.floats.length < particles.length * CPU_LAYOUT.stride)
      this.floats = new Float32Array(system.getCapacity() * CPU_LAYOUT.stride);
    const { floats } = this;
    for (let i = 0; i < particles.length; i++) {
      const particle = particles[i]!;
      const first = i * CPU_LAYOUT.stride;
      particle.position.toArray(floats, first + CPU_LAYOUT.position);
      floats[first + CPU_LAYOUT.size] = particle.size;
      particle.scale.toArray(floats, first + CPU_LAYOUT.scale);
      particle.color.toArray(floats, first + CPU_LAYOUT.color);
    }
    this.copy.write(floats, particles.length * CPU_LAYOUT.stride);
    this.uniforms
      .set("stride", CPU_LAYOUT.stride)
      .set("position", CPU_LAYOUT.position)
      .set("size", CPU_LAYOUT.size)
      .set("color", CPU_LAYOUT.color);
    return particles.length;
  }

  private borrow(system: GPUParticleSystem): number {
    const buffer = particleBufferOf(system);
    if (!buffer || !system.isStarted()) return 0;
    this.bindings = this.bindingsByBuffer.get(buffer) ?? { ...this.bindings, particles: { binding: { buffer } } };
    this.bindingsByBuffer.set(buffer, this.bindings);
    const { vertexBuffers } = system;
    for (let i = 0; i < GPU_ATTRIBUTES.length; i++) {
      const name = GPU_ATTRIBUTES[i]!;
      this.uniforms.set(name, (vertexBuffers[name]?.byteOffset ?? 0) / 4);
    }
    for (let step = 0; step < RAMP_STEPS; step++) colorAtAge(system, step / (RAMP_STEPS - 1)).toArray(ramp, 4 * step);
    this.uniforms
      .set("stride", (vertexBuffers["position"]?.byteStride ?? 0) / 4)
      .set("color", -1)
      .setArray("ramp", ramp);
    return system.getActiveCount();
  }
}

/** The mean color of a system's particles at a fraction of their life. */
function colorAtAge(system: GPUParticleSystem, age: number): Color4 {
  const gradients = system.getColorGradients();
  if (!gradients?.length) {
    Color4.LerpToRef(system.color1, system.color2, 0.5, color);
    Color4.LerpToRef(color, system.colorDead, age, color);
    return color;
  }
  let next = 0;
  for (let i = 1; i < gradients.length && gradients[i - 1]!.gradient < age; i++) next = i;
  const before = gradients[Math.max(next - 1, 0)]!;
  const after = gradients[next]!;
  const weight = Clamp((age - before.gradient) / (after.gradient - before.gradient || 1));
  Color4.LerpToRef(before.color1, after.color1, weight, color);
  return color;
}
