// The package as someone else installs it. Packing rebuilds dist/, so this runs on its own.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";

const folder = mkdtempSync(join(tmpdir(), "unchoose-"));
const script = join(folder, "node_modules/unchoose/bin/unchoose.js");

/** On Windows, npm and npx are batch files. */
const shellFor = (program) => process.platform === "win32" && /^np[mx]$/.test(program);
const page = () => readFileSync("dist/index.html", "utf8");
const run = (program, ...args) =>
  spawnSync(program, args, {
    cwd: folder,
    encoding: "utf8",
    timeout: 60_000,
    shell: shellFor(program),
  });
const command = (...args) => run(process.execPath, script, ...args);

before(() => {
  const [{ filename }] = JSON.parse(
    execFileSync("npm", ["pack", "--json", "--pack-destination", folder], {
      stdio: "pipe",
      shell: shellFor("npm"),
    }),
  );
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const { status, stderr } = run("npm", "install", "--offline", "--ignore-scripts", filename);
  assert.equal(status, 0, stderr);
});
after(() => rmSync(folder, { recursive: true }));

test("the module imports, and its types check a caller", () => {
  writeFileSync(
    join(folder, "use.js"),
    `import { Search, countSolutions } from "unchoose";
     console.log(countSolutions(8), new Search({ n: 4 }).nextSolution()?.queens.join(""));
     export const sums = new Search({ problem: "subset-sum", input: "1", target: 1 }).state().values;
     /** @type {Search} */
     export const plain = new Search({ n: 4, strategy: "mrv" });
     // @ts-expect-error
     export const wrong = () => new Search({ n: "8" });`,
  );
  assert.equal(run("node", "use.js").stdout, "92 1302\n");
  const flags = "--noEmit --strict --checkJs --module nodenext --types".split(" ");
  const { status, stdout } = run(
    process.execPath,
    resolve("node_modules/typescript/bin/tsc"),
    ...flags,
    "",
    "use.js",
  );
  assert.equal(status, 0, stdout);
});

test("the command saves the page, and tells its version and its use", () => {
  assert.equal(run("npx", "--offline", "unchoose", "--save", "copy.html").status, 0);
  assert.equal(readFileSync(join(folder, "copy.html"), "utf8"), page());
  assert.equal(command("--save", "copy.html", "--python").status, 0);
  assert.ok(readFileSync(join(folder, "copy.html")).equals(readFileSync("dist/python.html")));
  assert.equal(command("--save", "copy.html").status, 0);
  assert.equal(
    command("--version").stdout.trim(),
    JSON.parse(readFileSync("package.json")).version,
  );
  assert.match(command("--help").stdout, /--port.*--save/);
});

test("the command checks a trace in UTF-16, with nothing else installed", () => {
  writeFileSync(join(folder, "trace.txt"), "\ufeffchoose 0 0\r\n", "utf16le");
  assert.equal(command("check", "--n", "1", "trace.txt").status, 0);
  assert.deepEqual(
    readdirSync(join(folder, "node_modules")).filter((name) => !name.startsWith(".")),
    ["unchoose"],
  );
});

test("the command replaces a page that it saved, and no other file unless forced", () => {
  const [file, save] = [
    join(folder, "notes.html"),
    (...more) => command("--save", "notes.html", ...more),
  ];
  const savedFromPage = page().replace('<html lang="en">', '<html lang="en" data-link="n=8">');
  for (const text of ["<!doctype html><title>My notes</title>", savedFromPage]) {
    writeFileSync(file, text);
    assert.match(save().stderr, /notes\.html exists.*--force/);
    assert.equal(readFileSync(file, "utf8"), text);
  }
  assert.equal(save("--force").status, 0);
  writeFileSync(file, page().slice(0, 5000));
  assert.equal(save().status, 0);
  assert.equal(readFileSync(file, "utf8"), page());
});

test("the command serves both pages and nothing else, and names what it refuses", async () => {
  const server = spawn(process.execPath, [script], { env: { ...process.env, PORT: "0" } });
  try {
    const url = new URL(String(await once(server.stdout, "data")).match(/http\S+/)[0]);
    assert.equal(url.hostname, "127.0.0.1");
    assert.equal(await (await fetch(url)).text(), page());
    const withPython = await (await fetch(`${url}python.html`)).arrayBuffer();
    assert.ok(readFileSync("dist/python.html").equals(new Uint8Array(withPython)));
    assert.equal((await fetch(`${url}package.json`)).status, 404);
    for (const [args, message] of [
      [["--port", url.port], /is in use/],
      [["--port", "70000"], /from 0 to 65535/],
      [["--save", "no/such/folder.html"], /no.such.folder\.html/],
      [["--python"], /--save/],
      [["--colour"], /--colour/],
    ]) {
      const { status, stderr } = command(...args);
      assert.equal(status, 1);
      assert.match(stderr, message);
    }
  } finally {
    server.kill();
  }
});
