// The page's own elements, and what passes between it and the user's files.

export const element = <T extends HTMLElement = HTMLElement>(id: string): T => document.getElementById(id) as T;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function showState(state: "loading" | "ready" | "failed", message = ""): void {
  document.body.dataset["state"] = state;
  element("status").textContent = message;
}

/** Says what went wrong, over a scene that goes on running. A click dismisses it. */
export function notify(error: unknown): void {
  const notice = Object.assign(element("notice"), { textContent: messageOf(error), hidden: false });
  notice.onclick = () => (notice.hidden = true);
}

/** Puts text on the clipboard, and shows it too, as a browser may refuse the first. */
export function offerText(what: string, text: string): void {
  const label = Object.assign(element("copy-label"), { textContent: `${what}. Select it to copy it.` });
  element<HTMLTextAreaElement>("copy-text").value = text;
  element<HTMLDialogElement>("copy").showModal();
  navigator.clipboard.writeText(text).then(
    () => (label.textContent = `${what}, copied to the clipboard.`),
    () => {},
  );
}

export function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function chooseFiles(options: { accept?: string; multiple?: boolean }): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  input.click();
  return new Promise((resolve) => (input.onchange = () => resolve(Array.from(input.files ?? []))));
}

export function onFilesDropped(take: (files: File[]) => void): void {
  const stage = element("stage");
  stage.ondragover = (event) => event.preventDefault();
  stage.ondrop = (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files.length) take(Array.from(event.dataTransfer.files));
  };
}
