import { readdirSync, readFileSync } from "node:fs";

const pages = readdirSync("docs").filter((name) => name.endsWith(".md"));

/** The README and each page of the docs, as its path and its text. */
export const docs = ["README.md", ...pages.map((name) => `docs/${name}`)].map((path) => [
  path,
  readFileSync(path, "utf8"),
]);
