// From opening python.html to the end of its first Run, against Pyodide starting as its makers ship it.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { root } from "../build/shell.js";
import { medianTime, ratios, report } from "./report.js";
import { watchForFirstScreen } from "./startup.js";

const ROUNDS = 5;

const BARE = `<script type="module">
  import { loadPyodide } from "/node_modules/pyodide/pyodide.mjs";
  (await loadPyodide()).runPython("0");
  performance.mark("ready");
</script>`;

/** @type {Record<string, string>} */
const TYPES = { ".mjs": "text/javascript", ".wasm": "application/wasm", ".html": "text/html" };

/** Runs in the page, before it loads. It presses Run as soon as that is there. */
function runAtOnce() {
  let isPressed = false;
  new MutationObserver((_, observer) => {
    const run = document.querySelector("#program-buttons button");
    if (!isPressed && run instanceof HTMLElement) {
      isPressed = true;
      run.click();
    }
    if (!document.querySelector("#panel.code .listing")) return;
    observer.disconnect();
    performance.mark("ready");
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/** @param {import("@playwright/test").Browser} browser */
export async function benchPythonStart(browser) {
  const server = createServer(({ url = "" }, response) => {
    response.setHeader("Content-Type", TYPES[extname(url)] ?? "text/plain");
    const isFile = /^\/(dist|node_modules\/pyodide)\/\w[\w.-]*$/.test(url);
    response.end(isFile ? readFileSync(join(root, url)) : BARE);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

  /** @type {(path: string, mark: string, script?: () => void) => Promise<number>} */
  async function timeOf(path, mark, script = () => {}) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.setDefaultTimeout(300_000);
    await page.addInitScript(script);
    // A new tab keeps the machine busy for a moment.
    await page.waitForTimeout(500);
    await page.goto(`http://127.0.0.1:${port}/${path}`);
    const time = await page.waitForFunction(
      (name) => performance.getEntriesByName(name)[0]?.startTime,
      mark,
    );
    return time.jsonValue().finally(() => page.close());
  }

  /** @type {number[][]} */
  const [run, bare, large, small] = [[], [], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    run.push(await timeOf("dist/python.html#problem=python&panel=input", "ready", runAtOnce));
    bare.push(await timeOf("bare.html", "ready"));
    large.push(await timeOf("dist/python.html", "drawn", watchForFirstScreen));
    small.push(await timeOf("dist/index.html", "drawn", watchForFirstScreen));
  }
  server.close();
  report(
    "From opening python.html to the end of its first Run, against bare Pyodide's start",
    ratios(run, bare),
    "×",
    { atMost: 1.3 },
    `${medianTime(run)} against ${medianTime(bare)}`,
  );
  report(
    "Time to python.html's first screen, against the small page's",
    ratios(large, small),
    "×",
    { atMost: 2 },
    `${medianTime(large)} against ${medianTime(small)}`,
  );
}
