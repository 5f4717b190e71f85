import { directionAt } from "./equirect.ts";
import { tilesOf } from "./tiles.ts";

test.each([256, 258, 1000, 2048])("at a width of %i, the tiles' weights sum to 1 in every texel", (width) => {
  const sums = new Float64Array((width * width) / 2);
  for (const { columns, rows } of tilesOf(width)) {
    rows.weights.forEach((down, y) =>
      columns.weights.forEach(
        (across, x) => (sums[(rows.first + y) * width + ((columns.first + x + width) % width)] += across * down),
      ),
    );
  }
  expect(sums.reduce((worst, sum) => Math.max(worst, Math.abs(sum - 1)), 0)).toBeLessThan(1e-9);
});

test.each([256, 1000, 4096, 8190, 8192])("at a width of %i, each view is small and holds its tile", (width) => {
  for (const { columns, rows, frustum } of tilesOf(width)) {
    const { right, up, forward, pixelAngle } = frustum;
    const [across, down] = [columns.weights.length, rows.weights.length];
    const outline = [
      ...columns.weights.flatMap((_, x) => [0, down - 1].map((y) => [x, y])),
      ...rows.weights.flatMap((_, y) => [0, across - 1].map((x) => [x, y])),
    ].map(([x, y]) => directionAt(columns.first + x + 0.5, rows.first + y + 0.5, width));
    const reach = (axis) => Math.max(...outline.map((ray) => Math.abs(ray.dot(axis) / ray.dot(forward)))) / pixelAngle;
    expect(reach(right) + 1).toBeLessThan(frustum.width / 2);
    expect(reach(up) + 1).toBeLessThan(frustum.height / 2);
    expect(frustum.width * frustum.height).toBeLessThan(110_000);
  }
});
