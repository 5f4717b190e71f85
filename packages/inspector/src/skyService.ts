import type { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { Observable } from "@babylonjs/core/Misc/observable.js";
import type { SceneFrame, Sky } from "@welkin/core";
import type { Roster } from "@welkin/settings";
import { skyGroups, volumeFields } from "./fields.ts";
import type { Inspector, Panels } from "./panels.ts";

interface Disposable {
  dispose(): void;
}

interface Volume {
  readonly node: TransformNode;
}

/** How often the explorer looks for volumes that have come or gone. */
const POLL_MILLISECONDS = 1000;

/** The Inspector's service for a sky. Its volumes are listed by their nodes, which the Inspector's gizmos can move. */
export function skyService(
  sky: Sky,
  frame: SceneFrame,
  inspector: Inspector,
  panels: Panels,
  close: () => void,
): object {
  // The Inspector would offer to dispose the sky itself, above all its settings.
  const entity = {};
  const volumes = (): Volume[] =>
    sky.plugins.flatMap((plugin) =>
      "volumes" in plugin ? ((plugin.volumes as Partial<Roster<Volume>>).list ?? []) : [],
    );
  const volumeOf = (each: unknown): Volume | undefined => volumes().find(({ node }) => node === each);
  const section = (name: string, component: (props: { context: unknown }) => unknown): object => ({
    section: name,
    component,
  });

  return {
    friendlyName: "Welkin",
    consumes: [
      inspector.SceneExplorerServiceIdentity,
      inspector.PropertiesServiceIdentity,
      inspector.ShellServiceIdentity,
      inspector.SelectionServiceIdentity,
    ],
    factory: (
      explorer: { addSection(section: object): Disposable },
      properties: { addSectionContent(content: object): Disposable },
      shell: { addToolbarItem(item: object): Disposable },
      selection: { selectedEntity: unknown },
    ): Disposable => {
      const onListChanged = new Observable<object>();
      let count = volumes().length;
      const timer = setInterval(() => {
        if (count !== volumes().length) onListChanged.notifyObservers(entity);
        count = volumes().length;
      }, POLL_MILLISECONDS);

      const parts = [
        explorer.addSection({
          displayName: "Welkin",
          order: 0,
          getRootEntities: () => [entity],
          getEntityChildren: (each: object) => (each === entity ? volumes().map(({ node }) => node) : []),
          getEntityDisplayInfo: ({ name = "Sky" }: Partial<TransformNode>) => ({ name }),
          getEntityAddedObservables: () => [onListChanged],
          getEntityRemovedObservables: () => [],
        }),
        properties.addSectionContent({
          key: "Welkin sky",
          predicate: (each: unknown) => each === entity,
          content: [
            ...Object.entries(skyGroups(sky, frame)).map(([name, fields]) =>
              section(name, () => panels.useFields(fields)),
            ),
            section("Pictures", () => panels.usePictures(frame)),
            section("Cost", () => panels.useCosts(sky)),
          ],
        }),
        properties.addSectionContent({
          key: "Welkin volume",
          predicate: (each: unknown) => volumeOf(each) !== undefined,
          content: [section("Volume", ({ context }) => panels.useFields(() => volumeFields(volumeOf(context) ?? {})))],
        }),
        shell.addToolbarItem({
          key: "Welkin close",
          verticalLocation: "top",
          horizontalLocation: "right",
          order: Number.MAX_SAFE_INTEGER,
          teachingMoment: false,
          component: () => panels.closeButton(close),
        }),
      ];
      selection.selectedEntity = entity;
      return {
        dispose: () => {
          clearInterval(timer);
          for (const part of parts) part.dispose();
        },
      };
    },
  };
}
