import type { Playground } from "../playground.ts";
import { findScene } from "../scenes/index.ts";
import type { Opening } from "../session.ts";
import { bodiesOf } from "../sky/clock.ts";
import { designOf } from "./design.ts";

/** Another scene, under the present sky or else under its own. The quality carries over either way. */
export function changeOfScene({ design, look, session }: Playground, scene: string, keepsSky: boolean): Opening {
  const own = designOf(scene, design);
  if (!keepsSky) return { design: own, prepare: ({ sky }) => sky.setQuality(look.quality) };
  const [sun, wasGlobe] = [bodiesOf(session!, look).sun, Boolean(session!.sky.globe)];
  const extras = {
    bodies: design.extras!.bodies,
    clouds: findScene(scene).options?.globe ? [] : design.extras!.clouds,
  };
  return {
    design: { ...own, sky: design.sky, picture: design.picture, extras, hasRealStars: design.hasRealStars },
    prepare({ sky, camera }) {
      if (wasGlobe === Boolean(sky.globe)) return;
      // The two kinds of world have their cameras in different places on the planet.
      camera.getViewMatrix();
      sky.weather.setFocus(camera.globalPosition);
      if (look.sun !== "time") sky.setSun(sun);
    },
  };
}
