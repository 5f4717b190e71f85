import { editableInPropertyPage, PropertyTypeForEdition } from "@babylonjs/core/Decorators/nodeDecorator.js";

/** A block's properties that are edited, saved and written as code: each one's label. A number runs from 0 to 1. */
export type Properties = Readonly<Record<string, { readonly label: string; readonly type: "boolean" | "number" }>>;

/** Shows a class's own properties in the editor. It calls the decorator by hand, so that no build needs decorators. */
export function showInEditor(blockClass: object, properties: Properties): void {
  // Babylon defines the symbol where JavaScript does not yet.
  const key = Reflect.get(Symbol, "metadata") as symbol;
  const holder = blockClass as Record<symbol, object | undefined>;
  const metadata = Object.create(holder[key] ?? null) as DecoratorMetadataObject;
  Object.defineProperty(blockClass, key, { value: metadata });
  for (const [name, { label, type }] of Object.entries(properties)) {
    const kind = type === "number" ? PropertyTypeForEdition.Float : PropertyTypeForEdition.Boolean;
    editableInPropertyPage(label, kind, "WELKIN", { min: 0, max: 1, notifiers: { rebuild: true } })(undefined, {
      name,
      metadata,
    });
  }
}
