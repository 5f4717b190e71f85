import { readFileSync } from "node:fs";

export const releasedText = (name) => readFileSync(new URL(`files/${name}`, import.meta.url), "utf8");
export const released = (name) => JSON.parse(releasedText(name));
