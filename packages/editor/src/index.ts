export { openEditor, type EditorOptions } from "./openEditor.ts";
