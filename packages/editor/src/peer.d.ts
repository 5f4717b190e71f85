// As much of the optional peer as is used here, so that a build does not have to install it.
declare module "@babylonjs/node-editor" {
  export const NodeEditor: {
    Show(options: { nodeMaterial: unknown; hostElement?: HTMLElement }): void;
  };
}
