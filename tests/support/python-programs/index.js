// The programs of the text files beside this one, each with the wrong ones that are made from it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** `before` is put at the head of each. `lineOf` finds the line that ends in a comment. */
export function programsIn(file, before = "") {
  const text = readFileSync(new URL(file, import.meta.url), "utf8");
  return text
    .split(/^== /m)
    .slice(1)
    .flatMap((block) => {
      const [head, ...lines] = block.trimEnd().split("\n");
      const [name, call] = head.split(" | ");
      const source = before + lines.filter((it) => !it.startsWith("-- ")).join("\n");
      const lineOf = (word) => source.split("\n").findIndex((it) => it.endsWith(`# ${word}`)) + 1;
      const wrong = lines
        .filter((it) => it.startsWith("-- "))
        .map((line) => {
          const [bug, old, put = ""] = line.slice(3).split(/ \|(?: |$)/);
          assert.ok(source.includes(old), line);
          return { name, bug, call, lineOf, source: source.replace(old, put) };
        });
      return [{ name, bug: null, call, lineOf, source }, ...wrong];
    });
}
