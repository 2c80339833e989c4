import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { docs } from "../support/docs.js";

test("each JavaScript example prints the text that follows it", () => {
  const examples = docs.flatMap(([, text]) => [
    ...text.matchAll(/```js\n(.*?)```\s*(?:```text\n(.*?)```)?/gs),
  ]);
  assert.ok(examples.length >= 3);
  for (const [, input, output] of examples) {
    const env = { ...process.env, FORCE_COLOR: "0" };
    assert.equal(
      execFileSync(process.execPath, ["--input-type=module"], { input, env, encoding: "utf8" }),
      output,
    );
  }
});

test("the files that the docs link to or name exist", () => {
  const paths = docs.flatMap(([path, text]) => [
    ...[...text.matchAll(/\]\((?!http)([^)#]+)/g)].map(([, link]) => join(dirname(path), link)),
    ...[...text.matchAll(/`((?:src|www|lib|tests|bench|build)\/[\w./-]*)`/g)].map(
      ([, name]) => name,
    ),
  ]);
  assert.ok(paths.length > 20);
  assert.deepEqual(
    paths.filter((path) => !existsSync(path)),
    [],
  );
});
