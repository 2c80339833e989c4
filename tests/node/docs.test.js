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

test("each link to a section finds its heading", () => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const sections = docs.flatMap(([path, text]) =>
    [...text.matchAll(/^#+ (.*)/gm)].map(([, heading]) => `${join(path)}#${anchorOf(heading)}`),
  );
  const links = docs.flatMap(([path, text]) =>
    [...text.matchAll(/\]\((?!http)([^)#]*)(#[^)]+)/g)].map(
      ([, file, anchor]) => (file ? join(dirname(path), file) : join(path)) + anchor,
    ),
  );
  assert.ok(links.length > 20);
  assert.deepEqual(
    links.filter((link) => !sections.includes(link)),
    [],
  );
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
