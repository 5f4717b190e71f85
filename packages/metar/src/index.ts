export { fromMetar, type MetarOptions } from "./fromMetar.ts";
