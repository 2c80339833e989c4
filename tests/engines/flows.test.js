// The main flows in Firefox and in WebKit. Neither needs a driver: the page works itself.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { findFirefox, findWebKit } from "../../build/programs.js";

const withScript = (page, script) =>
  `${readFileSync(`dist/${page}`)}<script>${readFileSync(`tests/support/${script}`)}</script>`;
const PAGES = {
  "/": withScript("index.html", "flows.js"),
  "/python.html": withScript("python.html", "python-flows.js"),
};

const BROWSERS = {
  Firefox:
    findFirefox() && ((home) => [findFirefox(), "--headless", "--no-remote", "--profile", home]),
  WebKit: findWebKit() && (() => ["xvfb-run", "--auto-servernum", findWebKit()]),
};

for (const [name, commandIn] of Object.entries(BROWSERS)) {
  test(`the main flows work in ${name}`, {
    skip: !commandIn,
    timeout: 180_000,
  }, async (context) => {
    const home = mkdtempSync(join(tmpdir(), "unchoose-"));
    const leaks = [];
    const server = createServer(async (request, response) => {
      if (request.method === "POST") server.emit("report", await json(request));
      const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
      if (pathname === "/leak") leaks.push(request.url);
      if (pathname === "/python-report") server.emit("python", searchParams.getAll("said"));
      response
        .writeHead(200, { "Content-Type": "text/html; charset=utf-8" })
        .end(PAGES[pathname] ?? "");
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const [program, ...args] = commandIn(home);
    const env = { ...process.env, HOME: home };
    const browser = spawn(program, [...args, `http://127.0.0.1:${server.address().port}/`], {
      env,
      stdio: "ignore",
      detached: true,
    });
    context.after(() => {
      process.kill(process.platform === "win32" ? browser.pid : -browser.pid);
      server.close().closeAllConnections();
      rmSync(home, { recursive: true, force: true, maxRetries: 10 });
    });
    const [{ passed, faults }] = await once(server, "report");
    assert.deepEqual([faults, passed.length], [[], 13]);
    const [said] = await once(server, "python");
    assert.equal(said.length, 4, said.join("\n"));
    assert.match(said[0], /^16 calls of permute/);
    assert.match(said[1], /^You stopped the program/);
    assert.match(said[2], /MemoryError/);
    assert.deepEqual([said[3], leaks], ["A worker's request is blocked.", []]);
  });
}
