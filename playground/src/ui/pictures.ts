// The thumbnails are the cells of the docs' pictures, which `npm run pictures` renders.
import airs from "../../../docs/pictures/airs.jpg";
import genera from "../../../docs/pictures/genera.jpg";
import scenes from "../../../docs/pictures/scenes.jpg";
import weathers from "../../../docs/pictures/weathers.jpg";
import { SCENES } from "../scenes/index.ts";
import { AIRS, GENERA, WEATHERS } from "../sky/catalog.ts";

const SHEETS = {
  weather: { address: weathers, columns: 4, rows: 4, names: WEATHERS },
  genus: { address: genera, columns: 2, rows: 5, names: Object.keys(GENERA) },
  air: { address: airs, columns: 5, rows: 2, names: Object.keys(AIRS) },
  scene: { address: scenes, columns: 4, rows: 3, names: Object.keys(SCENES) },
};

export type Sheet = keyof typeof SHEETS;

/** The style that shows one. What the user made has none. */
export function pictureOf(sheet: Sheet, name: string): Record<string, string> {
  const { address, columns, rows, names } = SHEETS[sheet];
  const index = names.indexOf(name);
  if (index < 0) return {};
  // A little larger than its box, so that no neighbor shows at an edge.
  const zoom = 1.03;
  const offset = (cell: number, cells: number): string =>
    `${(100 * ((cell + 0.5) * zoom - 0.5)) / (cells * zoom - 1)}%`;
  return {
    backgroundImage: `url(${address})`,
    backgroundSize: `${100 * zoom * columns}% ${100 * zoom * rows}%`,
    backgroundPosition: `${offset(index % columns, columns)} ${offset(Math.floor(index / columns), rows)}`,
  };
}
