// The moves that `motion.js` measures, and its measure. Each takes a `Rig` in fair weather, and gives a function that
// poses it some seconds before the move's end.

import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { grayErrors, mean } from "./measures.ts";

const FRAME_SECONDS = 1 / 60;
const PAN_DEGREES_PER_SECOND = 45;
const LAPSE_TIME_SCALE = 72;
const FLIGHT_METERS_PER_SECOND = 250;
const BESIDE_METERS = 200;
/** The eye flies this far above the clouds' base. */
const OVER_BASE_METERS = 250;

function underLowSun(rig, heading) {
  rig.sky.setSun({ elevation: 7, azimuth: heading + 12 });
  rig.stand(0, 2, 0).look(17, heading);
}

/** A place with clear air for some way behind it, and a cloud's side `BESIDE_METERS` to its right and a little ahead. */
function besideCloud({ weather }, heading) {
  const [sine, cosine] = [Math.sin((heading * Math.PI) / 180), Math.cos((heading * Math.PI) / 180)];
  const altitude = weather.current.baseMeters + OVER_BASE_METERS;
  const at = (right, ahead) => new Vector3(right * cosine + ahead * sine, altitude, ahead * cosine - right * sine);
  for (let ahead = 0; ahead < 40_000; ahead += 370) {
    for (let right = 0; right < 10_000; right += 50) {
      const isCloud = (across, along) => weather.densityAt(at(right + across, ahead + along)) > 0;
      if (![20, 100, 250].every((depth) => isCloud(BESIDE_METERS + depth, 200))) continue;
      const isClear = (across) => [-400, -200, 0, 200, 400].every((along) => !isCloud(across, along));
      if ([0, 80, BESIDE_METERS - 50].every(isClear)) return (meters) => at(right, ahead + meters);
    }
  }
  throw new Error("No cloud has a side to fly past.");
}

export const MOTIONS = {
  pan(rig, heading) {
    underLowSun(rig, heading);
    return (seconds) => rig.look(17, heading - PAN_DEGREES_PER_SECOND * seconds);
  },
  lapse(rig, heading) {
    underLowSun(rig, heading);
    return () => (rig.sky.timeScale = LAPSE_TIME_SCALE);
  },
  /** It looks ahead, and a little toward the cloud. */
  flight(rig, heading) {
    rig.sky.setSun({ elevation: 40, azimuth: heading + 230 });
    const along = besideCloud(rig.sky, heading);
    return (seconds) => rig.stand(...along(-FLIGHT_METERS_PER_SECOND * seconds).asArray()).look(10, heading + 20);
  },
};

/** The last of some moving frames, and the settled picture there. */
export async function movingAndSettled(rig, pose, frames) {
  pose(frames * FRAME_SECONDS);
  await rig.settled();
  rig.sky.timeScale = 1;
  const moving = await rig.draw(frames, (frame) => pose((frames - 1 - frame) * FRAME_SECONDS));
  rig.sky.timeScale = 0;
  return { moving, settled: await rig.settled() };
}

/** The mean and the 99th percentile of the difference between two pictures, in gray levels. */
export function errorOf({ moving, settled }) {
  const errors = grayErrors(moving, settled);
  return { mean: mean(errors), percentile99: errors.sort()[Math.floor(0.99 * errors.length)] };
}
