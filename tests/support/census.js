/** How many of everything a scene holds, observers included. */
export async function census(scene) {
  // Babylon removes some observers a tick late.
  await new Promise((resolve) => setTimeout(resolve, 10));
  const lists = ["meshes", "materials", "lights", "textures", "cameras", "geometries", "customRenderTargets"];
  const observed = Object.keys(scene).filter(
    (name) => /^on.*Observable$/.test(name) && scene[name].observers.length > 0,
  );
  return Object.fromEntries([
    ...lists.map((name) => [name, scene[name].length]),
    ...observed.map((name) => [name, scene[name].observers.length]),
  ]);
}
