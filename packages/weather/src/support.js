// What the weather's tests share.

export const ORIGIN = { x: 0, y: 0, z: 0 };
export const at = (x, z = 0, y = 0) => ({ x, y, z });
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Places spread evenly over a square. */
export const places = (count, altitude = 0, side = 60_000, center = ORIGIN) =>
  Array.from({ length: count }, (_, i) => ({
    x: center.x + side * (((i * 0.7548777) % 1) - 0.5),
    y: altitude,
    z: center.z + side * (((i * 0.5698403) % 1) - 0.5),
  }));

/** The fraction of some places at which cloud stops half of the light from overhead. */
export const coverOver = (weather, some) => mean(some.map((place) => Number(weather.sunColumn(place) < 0.5)));

export function strikesOf(weather) {
  const strikes = [];
  weather.onLightningObservable.add(({ position, thunderSeconds, hasBolt }) =>
    strikes.push({ ...position, thunderSeconds, hasBolt }),
  );
  return strikes;
}

/** Another weather that has been given this one's save, by way of its text. */
export function copyOf(weather, options) {
  const copy = new weather.constructor("clear", options);
  copy.restore(JSON.parse(JSON.stringify(weather.save())));
  return copy;
}
