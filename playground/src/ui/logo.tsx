import type { VNode } from "preact";

/** The vault of the sky, with a low sun. */
export function Logo(): VNode {
  return (
    <h1 class="logo">
      <svg viewBox="0 0 32 20" aria-hidden="true">
        <path d="M0 18a16 16 0 0 1 32 0z" fill="#4f8fdc" />
        <path d="M5 18a11 11 0 0 1 22 0z" fill="#f29a7a" />
        <path d="M10 18a6 6 0 0 1 12 0z" fill="#ffd27d" />
      </svg>
      <span>Welkin</span>
    </h1>
  );
}
