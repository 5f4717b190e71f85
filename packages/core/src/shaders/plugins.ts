import { defineConstants, link, type Shader } from "@welkin/gpu";

/** Which plugins a shader must serve. It serves them all, unless `forPlugins` narrows it. */
export const PLUGINS = defineConstants({ WITH_CLOUDS: true, WITH_FOG: true });

/** A shader for a sky with these plugins alone, from which the compiler drops the code that the others need. */
export function forPlugins(plugins: readonly string[], ...shaders: Shader[]): Shader {
  const flags = defineConstants({ WITH_CLOUDS: plugins.includes("clouds"), WITH_FOG: plugins.includes("fog") });
  return { code: link(...shaders).replace(PLUGINS.code, flags.code), imports: [] };
}
