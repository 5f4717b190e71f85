// The benchmark's terrain, as plain arrays that any engine can draw. It stays under every contender's clouds.

const CELLS = 96;
const RADIUS_METERS = 20_000;
const HEIGHT_METERS = 450;
/** The cells at the rim are the cosh of this as wide as those in the middle. */
const STRETCH = 3;

export const HILLS_ALBEDO = [0.12, 0.15, 0.06];
/** Meters above the valley in the middle, from where the hills fill the lowest third of the view. */
export const EYE_METERS = 300;

function heightAt(x, z) {
  const ridges =
    Math.sin(x / 900 + Math.sin(z / 1300)) * Math.cos(z / 700) + 0.3 * Math.sin(x / 310) * Math.sin(z / 370);
  return HEIGHT_METERS * (0.5 + ridges / 2.6) * (1 - Math.exp(-Math.hypot(x, z) / 2000));
}

/** In Babylon's axes: x east, y up and z north. */
export function hills() {
  const place = (index) => (RADIUS_METERS * Math.sinh(STRETCH * ((2 * index) / CELLS - 1))) / Math.sinh(STRETCH);
  const [positions, normals, indices] = [[], [], []];
  for (let i = 0; i < (CELLS + 1) ** 2; i++) {
    const [column, row] = [i % (CELLS + 1), Math.floor(i / (CELLS + 1))];
    const [x, z] = [place(column), place(row)];
    const y = heightAt(x, z);
    const normal = [y - heightAt(x + 1, z), 1, y - heightAt(x, z + 1)];
    positions.push(x, y, z);
    normals.push(...normal.map((part) => part / Math.hypot(...normal)));
    if (column < CELLS && row < CELLS) indices.push(i, i + 1, i + CELLS + 1, i + 1, i + CELLS + 2, i + CELLS + 1);
  }
  return { positions, normals, indices };
}
