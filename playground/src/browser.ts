// What passes between the page and the user.

export const element = <T extends HTMLElement = HTMLElement>(id: string): T => document.getElementById(id) as T;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Whether letters that are pressed go into a field. A number that is not being typed has no use for them, nor for an undo. */
export const isTyping = ({ target }: Event): boolean =>
  Boolean(
    (target as Element).closest(
      "input:not([type=range], [type=checkbox], [type=radio], [data-idle=true]), textarea, [contenteditable]",
    ),
  );

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function chooseFiles(): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.click();
  return new Promise((resolve) => (input.onchange = () => resolve(Array.from(input.files ?? []))));
}

/** Anywhere on the page, and ahead of any text box, which would take the file's text. */
export function onFilesDropped(take: (files: File[]) => void): void {
  const listen = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") take(Array.from(event.dataTransfer.files));
  };
  addEventListener("dragover", listen, true);
  addEventListener("drop", listen, true);
}
