/** What a saved weather promises from one release to the next. The clouds' shapes, and where lightning strikes, are not in it. */
export function readingsOf(weather) {
  const { current, wind, wetness, snowCover } = weather;
  return structuredClone({ current, wind, wetness, snowCover, seconds: weather.save().seconds });
}

/** For `toMatchObject`: the same data, with each number allowed the last digits that another order of sums would change. */
export function nearly(data) {
  if (typeof data === "number") return expect.closeTo(data, 6);
  if (Array.isArray(data)) return data.map(nearly);
  if (data === null || typeof data !== "object") return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, nearly(value)]));
}
