import type { ComponentChildren, VNode } from "preact";

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
}

export function Section({ title, tools, children }: Props & { readonly tools?: ComponentChildren }): VNode {
  return (
    <section aria-label={title}>
      <div class="title-bar">
        <h3>{title}</h3>
        {tools}
      </div>
      {children}
    </section>
  );
}

/** What most people have no need of. */
export function Folded({ title, children }: Props): VNode {
  return (
    <details>
      <summary>{title}</summary>
      <div>{children}</div>
    </details>
  );
}

/** What a control for one value takes. */
export interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => unknown;
}

/** One input, beside its label. */
export function Row({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <label class="row">
      <span>{label}</span>
      {children}
    </label>
  );
}
