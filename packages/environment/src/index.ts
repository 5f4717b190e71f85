export { EnvironmentPlugin } from "./environmentPlugin.ts";
