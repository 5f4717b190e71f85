export { showInspector } from "@welkin/inspector";
