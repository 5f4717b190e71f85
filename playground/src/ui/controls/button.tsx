import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";

interface Props {
  readonly icon?: LucideIcon;
  /** The name of one that shows its icon alone. */
  readonly label?: string;
  readonly isPrimary?: boolean;
  readonly isPressed?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
  readonly children?: ComponentChildren;
}

export function Button({ icon: Icon, label, isPrimary, isPressed, children, ...rest }: Props): VNode {
  const kind = isPrimary ? "primary" : children ? "" : "bare";
  return (
    <button type="button" class={`button ${kind}`} aria-label={label} title={label} aria-pressed={isPressed} {...rest}>
      {Icon && <Icon size={16} aria-hidden="true" />}
      {children && <span>{children}</span>}
    </button>
  );
}
