// Stands in for the `webgpu` package, which can load only once in a process. See `environment.js`.
export const { create, globals } = globalThis.dawn;
