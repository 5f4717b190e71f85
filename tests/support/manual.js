import { readdirSync, readFileSync } from "node:fs";

export const PAGES = [
  "README.md",
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

/** The manual's blocks of code in one language, each with a name that can be a file's. */
export const examplesIn = (language) =>
  PAGES.flatMap((page) =>
    Array.from(
      readFileSync(page, "utf8").matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm")),
      ([, code], index) => ({
        name: `${page.replace(/\W/g, "-")}-${index}`,
        page,
        code,
      }),
    ),
  );
