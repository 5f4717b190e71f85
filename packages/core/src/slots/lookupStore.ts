import { Atlas, StructData, type Arena, type AtlasImage } from "@welkin/gpu";
import type { Lookup, LookupData } from "../api/lookup.ts";
import type { Library, Member } from "./library.ts";

/** What the lookups read, for the scene or for one view: their parts of `welkin`, and their images in one atlas. */
export class LookupStore {
  readonly atlas: Atlas;
  readonly entries: readonly (LookupData<string, string> & { readonly member: Member })[];
  private readonly images: { uniforms: StructData<string>; name: string; image: AtlasImage }[] = [];

  /** `floats` holds the whole of `welkin`. */
  constructor(arena: Arena, library: Library, floats: Float32Array<ArrayBuffer>, kind: "images" | "viewImages") {
    this.atlas = new Atlas(arena, kind === "images" ? "atlas" : "view atlas");
    this.entries = library.members.map((member) => {
      const start = library.struct.offsets[member.name] ?? 0;
      const uniforms = new StructData(member.struct, 1, floats.subarray(start, start + member.struct.floats));
      const images: Record<string, AtlasImage> = {};
      for (const name of member.lookup[kind] ?? []) {
        images[name] = this.atlas.add(`${member.name} ${name}`);
        this.images.push({ uniforms, name, image: images[name] });
      }
      return { member, uniforms, images };
    });
  }

  entryOf(lookup: Lookup): LookupStore["entries"][number] {
    for (const entry of this.entries) if (entry.member.lookup === lookup) return entry;
    throw new Error("dataOf got a lookup that is no plugin's; expected the plugin's own `lookup`.");
  }

  /** Makes room for the images at their present sizes, and tells the shaders where they lie. */
  arrange(): void {
    this.atlas.arrange();
    for (const { uniforms, name, image } of this.images) uniforms.setArray(name, image.rectangle);
  }
}
