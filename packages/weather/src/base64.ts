import { refusal } from "@welkin/settings";

/** A multiple of 3, so that the pieces' texts join, and few enough to pass as arguments. */
const PIECE_BYTES = 8190;

export function toBase64(bytes: Uint8Array): string {
  let text = "";
  for (let i = 0; i < bytes.length; i += PIECE_BYTES)
    text += btoa(String.fromCharCode(...bytes.subarray(i, i + PIECE_BYTES)));
  return text;
}

/** Refuses a text that does not hold exactly `count` bytes. */
export function fromBase64(text: string, count: number, path: string): Uint8Array<ArrayBuffer> {
  const isWhole =
    text.length === 4 * Math.ceil(count / 3) && !/[^A-Za-z0-9+/]/.test(text.slice(0, Math.ceil((4 * count) / 3)));
  if (!isWhole || /[^=]/.test(text.slice(Math.ceil((4 * count) / 3))))
    throw refusal(path, text, `${count} bytes in base64`);
  const [characters, bytes] = [atob(text), new Uint8Array(count)];
  for (let i = 0; i < count; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}
