import type { Gpu } from "./gpu.ts";
import { Storage } from "./storage.ts";
import type { Struct } from "./struct.ts";
import { Texture, type TextureOptions } from "./texture.ts";
import { Uniforms } from "./uniforms.ts";

/** Makes GPU resources and frees them together, so that no pass needs a `dispose` of its own. */
export class Arena {
  private readonly owned = new Set<{ dispose(): void }>();

  /** @internal */
  readonly gpu: Gpu;

  /** @internal */
  constructor(gpu: Gpu) {
    this.gpu = gpu;
  }

  /** It has one texel until it is resized. */
  texture(label: string, options: TextureOptions = {}): Texture {
    return this.own(new Texture(this.gpu, label, options));
  }

  /** A buffer for a `var<uniform>`: of one struct, or of an array of `count`. */
  uniforms<Field extends string>(label: string, struct: Struct<Field>, count = 1): Uniforms<Field> {
    return this.own(new Uniforms(this.gpu, label, struct, count));
  }

  /** A buffer for a `var<storage>`. */
  storage(label: string): Storage {
    return this.own(new Storage(this.gpu, label));
  }

  /** An arena within this one, for resources that are freed together and sooner. */
  branch(): Arena {
    return this.own(new Arena(this.gpu));
  }

  /** Has anything else disposed along with the rest. */
  own<T extends { dispose(): void }>(resource: T): T {
    this.owned.add(resource);
    return resource;
  }

  /** Disposes one resource ahead of the rest. */
  free(resource: { dispose(): void }): void {
    this.owned.delete(resource);
    resource.dispose();
  }

  dispose(): void {
    const newestFirst = [...this.owned].reverse();
    this.owned.clear();
    for (const resource of newestFirst) resource.dispose();
  }
}
