/** What `attachSky` and its handles have said of a material, a particle system or a sprite manager. */
export const choices = new WeakMap<object, "attached" | "detached">();
