export { Weather } from "./weather.ts";
