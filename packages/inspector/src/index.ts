export { showInspector } from "./showInspector.ts";
