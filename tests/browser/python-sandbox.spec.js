// A program can harm neither the tab nor anything outside it.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { bundle } from "../../build/bundle.js";
import { PYTHON_PAGE_URL } from "../../build/programs.js";
import { expect } from "./page.js";
import { test } from "./python.js";

const attempts = (url) => `import js, pyodide_js, socket, urllib.request as request
from pyodide import code, http
URL = "${url}"
for attempt in [
    lambda: js.fetch(URL),
    lambda: js.indexedDB,
    lambda: code.run_js("globalThis"),
    lambda: pyodide_js.runPython.constructor("return this")(),
    lambda: http.open_url(URL),
    lambda: request.urlopen(URL, timeout=1),
    lambda: socket.create_connection(("127.0.0.1", ${new URL(url).port}), 1).send(b"x"),
    lambda: pyodide_js._module.FS.filesystems.IDBFS.indexedDB(),
]:
    try:
        print("reached", attempt())
    except Exception:
        print("refused")
`;

test("a program reaches no server, storage or other worker", async ({ page, coder }) => {
  const heard = [];
  const server = createServer((request, response) => {
    heard.push(request.url);
    response.setHeader("Content-Type", "text/html");
    response.end(readFileSync(new URL(PYTHON_PAGE_URL)));
  }).on("upgrade", (_, socket) => heard.push("a socket") && socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  await page.goto(`${origin}/#problem=python`);
  await coder.run(attempts(`${origin}/leak`));
  await expect(coder.output).toHaveText("refused\n".repeat(8));

  // Even JavaScript of a program's own would find nothing left, and the policy stops what it kept.
  const lock = await bundle(
    "www/problems/python/sandbox/lock-down.js",
    "iife",
    {},
    { globalName: "lock" },
  );
  const names = `indexedDB caches navigator BroadcastChannel Worker SharedWorker MessageChannel fetch
    XMLHttpRequest WebSocket WebTransport EventSource importScripts postMessage webkitRequestFileSystem`;
  const code = `(async () => {
    ${lock}
    const [send, request] = [postMessage.bind(self), fetch.bind(self)];
    lock.lockDown();
    const tries = await Promise.allSettled([request("${origin}/leak"), import("${origin}/leak")]);
    const left = ${JSON.stringify(names.split(/\s+/))}.filter((name) => name in self);
    send([...left, ...tries.map(({ status }) => status)]);
  })()`;
  const found = await page.evaluate((code) => {
    const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
    return new Promise((resolve) =>
      worker.addEventListener("message", ({ data }) => resolve(data)),
    );
  }, code);
  server.close().closeAllConnections();
  expect([found, heard]).toEqual([["rejected", "rejected"], ["/"]]);
});

test("a program that would never end is ended, and the next starts clean", async ({
  user,
  coder,
  page,
}) => {
  await page.clock.install();
  await user.open("problem=python", PYTHON_PAGE_URL);
  const running = page.getByText(/^Running: [1-9]\d* s/);
  await coder.start("def f(n):\n    while n == 0: pass\n    f(n - 1)\nf(3)");
  await running.waitFor();
  await user.click("Stop");
  await coder.editAfterRun();
  await expect(coder.report).toContainText(/You stopped the program.*4 calls of f/);

  await coder.start("sum(range(10**15))");
  await running.waitFor();
  await page.clock.fastForward(45_000);
  await expect(coder.report).toContainText("stopped after 45 seconds");

  for (const [program, ending] of [
    ["def f(n): f(n + 1)\nf(0)", /Line 1: RecursionError/],
    ["while True: print('spam' * 1000)", /printed/],
    ["huge = [0] * 400_000_000", /Line 1: MemoryError/],
    ["import math, os\nmath.pi = 3\nos.abort()", /Python itself stopped/],
  ]) {
    await coder.run(program);
    await expect(coder.report).toContainText(ending);
    await coder.hasProgram(program);
  }
  await coder.run("import math\nprint(math.pi)");
  await expect(coder.output).toContainText("3.14");
});
