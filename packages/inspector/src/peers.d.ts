// As much of the optional peers as is used here, so that a build does not have to install them.

declare module "react" {
  export function createElement(type: unknown, props: object | null, ...children: unknown[]): unknown;
  export function useState<T>(initial: T): [T, (next: T) => void];
  export function useEffect(effect: () => () => void, inputs: unknown[]): void;
  export const Fragment: unknown;
}

declare module "@babylonjs/inspector" {
  export function ShowInspector(
    scene: unknown,
    options: object,
  ): { readonly isDisposed: boolean; dispose(): Promise<void> };
  export const SceneExplorerServiceIdentity: symbol;
  export const PropertiesServiceIdentity: symbol;
  export const SelectionServiceIdentity: symbol;
  export const ShellServiceIdentity: symbol;
  export const Button: unknown;
  export const NumberInputPropertyLine: unknown;
  export const StringDropdownPropertyLine: unknown;
  export const SwitchPropertyLine: unknown;
  export const SyncedSliderPropertyLine: unknown;
  export const TextPropertyLine: unknown;
}
