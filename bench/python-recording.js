// What recording a Python program costs, and how a million calls of one step in the page.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadPyodide } from "pyodide";
import { findPython } from "../build/programs.js";
import { root } from "../build/shell.js";
import { memoryInUse } from "./memory.js";
import { goldenShare, medianTime, ratios, report, rounded } from "./report.js";

const GALLERY = join(root, "www/problems/python/gallery");

/** Its last line gives the milliseconds of each round: recorded, and under a hook that does nothing. */
const ROUNDS = `
import contextlib, io, json, sys, time, recorder
source = ${JSON.stringify(`${readFileSync(join(GALLERY, "queens.py"), "utf8")}\nqueens(8)\n`)}
def hook(frame, event, argument): return hook
def hooked():
    code = compile(source, "queens.py", "exec")
    with contextlib.redirect_stdout(io.StringIO()):
        sys.settrace(hook)
        exec(code, {})
        sys.settrace(None)
def recorded(): recorder.record(source, lambda piece: None)
def timed(work):
    start = clock()
    work()
    return 1000 * (clock() - start)
times = json.dumps([sys.version.split()[0], *zip(*[(timed(recorded), timed(hooked)) for _ in range(9)])])
`;

export async function benchRecorder() {
  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/project", root);
  // Processor time, which other work on the machine disturbs less. Pyodide has no such clock.
  pyodide.globals.set("clock", () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6);
  const native = `from time import process_time as clock\n${ROUNDS}\nprint(times)`;
  const prelude = "import sys; sys.path.append('/project'); sys.dont_write_bytecode = True";
  const python = findPython() ?? "python3";
  const results = {
    "the page's": pyodide.runPython(`${prelude}\n${ROUNDS}\ntimes`),
    "this machine's": execFileSync(python, ["-B", "-c", native], { cwd: root }),
  };
  for (const [whose, result] of Object.entries(results)) {
    const [version, recorded, hooked] = JSON.parse(String(result));
    report(
      `Recording eight queens in ${whose} Python ${version}, against an empty sys.settrace hook`,
      ratios(recorded, hooked),
      "×",
      { atMost: 3 },
      `${medianTime(recorded)} against ${medianTime(hooked)}`,
    );
  }
}

/** 1,048,575 calls, and half of them keep a copy of the path. */
const SUBSETS = `
def subsets(i, path, found):
    if i == 19:
        found.append(path[:])
        return
    path.append(i)
    subsets(i + 1, path, found)
    path.pop()
    subsets(i + 1, path, found)
subsets(0, [], [])
`;
const STEPS = 2 * (2 ** 20 - 2) + 2 ** 19;
const FRAME_MS = 1000 / 60;

/** @param {import("@playwright/test").Browser} browser */
export async function benchMillionCalls(browser) {
  const folder = mkdtempSync(join(tmpdir(), "unchoose-"));
  const [program, saved] = ["subsets.py", "subsets.html"].map((name) => join(folder, name));
  writeFileSync(program, SUBSETS);
  execFileSync(process.execPath, [join(root, "bin/unchoose.js"), "run", program, "--save", saved]);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(300_000);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const started = performance.now();
  await page.goto(String(pathToFileURL(saved)));
  const timeline = page.getByRole("slider", { name: "Timeline" });
  await page.locator(`[aria-valuemax="${STEPS}"]`).waitFor();
  const opening = `it opened in ${rounded(performance.now() - started)} ms`;
  const box = (await timeline.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };

  const scriptTime = async () => {
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
    );
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ScriptDuration")?.value ?? Number.NaN);
  };
  /** @type {(act: () => Promise<void>) => Promise<number>} */
  const timeOf = async (act) => {
    const before = await scriptTime();
    await act();
    return (await scriptTime()) - before;
  };
  /** @type {number[][]} */
  const [seeks, steps] = [[], []];
  for (let round = 1; round <= 41; round++) {
    const x = box.x + box.width * (0.05 + 0.9 * goldenShare(round));
    seeks.push(await timeOf(() => page.mouse.click(x, box.y + box.height / 2)));
    steps.push(await timeOf(() => page.keyboard.press("PageDown")));
  }
  const { heap, wasm } = await memoryInUse(session);
  const { backingStorageSize } = await session.send("Runtime.getHeapUsage");
  await page.close();
  rmSync(folder, { recursive: true });
  for (const [name, times] of Object.entries({ seek: seeks, step: steps })) {
    const frames = times.map((time) => time / FRAME_MS);
    const figure = `Script time of a ${name} in a million calls, against a frame`;
    report(figure, frames, "×", { atMost: 1 }, medianTime(times));
  }
  const held = [heap, wasm, backingStorageSize / 1e6];
  const parts = `heap, wasm and arrays: ${held.map(rounded).join(" + ")}; ${opening}`;
  const total = held.reduce((sum, it) => sum + it);
  report("Memory of the page with that recording", [total], " MB", { atMost: 200 }, parts);
}
