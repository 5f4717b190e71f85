/** Babylon expands a shader's `#define PI 3.14` even within longer names, so a name in capitals is put in lower case. */
export function macroSafe(name: string): string {
  return /[a-z]/.test(name) ? name : name.toLowerCase();
}
