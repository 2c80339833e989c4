// Runs the very text that the code panel copies, and compares what it prints with the engine.

import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { transformSync } from "esbuild";
import { findGuile, findJava, findPython } from "../../build/programs.js";
import { Search, solveNQueens } from "../../dist/unchoose.js";
import { expect, test } from "./page.js";

const RUNNERS = {
  python: { program: findPython(), file: "listing.py", args: [] },
  java: { program: findJava(), file: "Queens.java", args: [] },
  typescript: {
    program: process.execPath,
    file: "queens.js",
    args: [],
    compile: (text) => transformSync(text, { loader: "ts" }).code,
  },
  scheme: { program: findGuile(), file: "queens.scm", args: ["--no-auto-compile"] },
};

/** The first `most` lines that a listing prints. */
async function run(user, listing, link, most = Infinity) {
  const { program, file, args, compile = String } = RUNNERS[listing];
  test.skip(!program, `nothing here runs ${listing}`);
  await user.open(`panel=code&listing=${listing}&${link}`);
  await user.click("Copy");
  await expect(user.remark).toContainText("copied");
  const text = await user.clipboard();
  // Only a long line of data is cut short on the page.
  for (const line of (await user.panel.locator("pre").textContent()).split("\n"))
    expect(text).toContain(line.replace(/…$/, ""));
  expect(/Pitfall on purpose/.test(text)).toBe(link.includes("pitfall"));

  const path = test.info().outputPath(file);
  mkdirSync(test.info().outputDir, { recursive: true });
  writeFileSync(path, compile(text));
  const child = spawn(program, [...args, path], { stdio: ["ignore", "pipe", "inherit"] });
  const lines = [];
  for await (const line of createInterface(child.stdout)) if (lines.push(line) === most) break;
  child.kill();
  return lines;
}

const solutionsOf = (options) =>
  [...new Search(options)].filter(({ type }) => type === "solution").map(({ queens }) => queens);

test("the Java listing prints the engine's boards", async ({ user }) => {
  for (const n of [3, 8]) {
    const boards = solveNQueens(n).map((rows) => `[${rows.join(", ")}]`);
    expect(await run(user, "java", `n=${n}`)).toEqual([...boards, String(boards.length)]);
  }
});

test("the Scheme listing gives the engine's solutions, newest queen first", async ({ user }) => {
  for (const [n, first] of [
    [3, undefined],
    [4, "(3 1 4 2)"],
    [8, "(4 2 7 3 6 8 5 1)"],
  ]) {
    const lists = await run(user, "scheme", `n=${n}`);
    expect(lists[0]).toBe(first);
    expect(lists).toEqual(
      solutionsOf({ n }).map(
        (queens) =>
          `(${queens
            .map((col) => col + 1)
            .toReversed()
            .join(" ")})`,
      ),
    );
  }
});

test("the TypeScript listing is right where 32-bit masks are not", async ({ user }) => {
  for (const n of [1, 8]) {
    expect(JSON.parse((await run(user, "typescript", `n=${n}`)).at(-1))).toEqual(
      solutionsOf({ n }),
    );
  }
  for (const [n, most] of [
    [18, 30],
    [21, 3],
    [25, 1],
  ]) {
    const search = new Search({ n });
    const found = Array.from(
      { length: most },
      () => `found ${search.nextSolution().queens.join(" ")}`,
    );
    expect(await run(user, "typescript", `n=${n}`, most)).toEqual(found);
  }
});

test("the broken listings go wrong as the page says", async ({ user }) => {
  const saved = async (link) => JSON.parse((await run(user, "typescript", link)).at(-1));
  expect(await saved("pitfall=no-copy")).toEqual([[], []]);
  for (const n of [4, 5]) {
    const pitfall = "missing-unchoose";
    expect(await saved(`n=${n}&pitfall=${pitfall}`)).toEqual(solutionsOf({ n, pitfall }));
  }
});

test("the Python listing of queens gives the engine's solutions, or empty ones without a copy", async ({
  user,
}) => {
  expect(JSON.parse((await run(user, "python", "n=6"))[0])).toEqual(solutionsOf({ n: 6 }));
  expect(await run(user, "python", "pitfall=no-copy")).toEqual(["[[], []]"]);
  const pitfall = "missing-unchoose";
  expect(JSON.parse((await run(user, "python", `n=5&pitfall=${pitfall}`))[0])).toEqual(
    solutionsOf({ n: 5, pitfall }),
  );
});

for (const [options, printed = (values) => values] of [
  [
    { problem: "subset-sum", input: "5 10 12 13 15 18", target: 30 },
    (values) => values.slice(0, values.lastIndexOf(1) + 1),
  ],
  [{ problem: "colouring", input: `"it's"\t@a\n@a\té\né\t{n}`, colours: 3 }],
  [{ problem: "sudoku", input: ".6213. ....2. .5...4 ...56. .13.4. ......".replaceAll(" ", "\n") }],
  [
    { problem: "sat", input: "(a or not b) and (b or c or not d)" },
    (values) => values.map((it, at) => (it ? at + 1 : -at - 1)),
  ],
  [{ problem: "word-search", input: "car\note\ndsn\n\nCat car care ten rat", moves: 8 }],
]) {
  test(`the Python listing of ${options.problem} gives the engine's solutions`, async ({
    user,
  }) => {
    const solutions = [...new Search(options)].filter(({ type }) => type === "solution");
    expect(solutions.length).toBeGreaterThan(0);
    const lines = await run(user, "python", String(new URLSearchParams(options)));
    expect(lines.map((line) => JSON.parse(line))).toEqual(
      solutions.map(({ values }) => printed(values)),
    );
  });
}

test("by line, Step goes through the very lines that Python runs, and Back retraces them", async ({
  user,
}) => {
  const python = findPython();
  test.skip(!python, "nothing here runs Python");
  await user.open("panel=code&listing=python&by=line");
  const source = await user.panel.locator("pre").textContent();
  const tracer = `import sys
def note(frame, event, _):
    if event == "line" and frame.f_code.co_name == "place": print(frame.f_lineno, frame.f_locals["row"], file=sys.stderr)
    return note
sys.settrace(note)
exec(compile(sys.stdin.read(), "listing", "exec"))`;
  const run = spawnSync(python, ["-c", tracer], { input: source, encoding: "utf8" })
    .stderr.trim()
    .split(/\r?\n/);

  const walk = (key, presses) =>
    user.page.evaluate(
      async ([key, presses]) => {
        const seen = [];
        for (let press = 0; press < presses; press++) {
          dispatchEvent(new KeyboardEvent("keydown", { key }));
          await new Promise((resolve) => setTimeout(resolve));
          const line = document.querySelector("pre [aria-current]");
          const row = document
            .querySelector(".stack [aria-current]")
            .textContent.match(/row = (\d)/)[1];
          const isResumed = document
            .getElementById("sentence")
            .textContent.startsWith("The caller goes on");
          seen.push({ at: `${[...line.parentNode.children].indexOf(line) + 1} ${row}`, isResumed });
        }
        return seen;
      },
      [key, presses],
    );
  // Python reports no line for coming back to a call, of which there are 16.
  const forwards = await walk("ArrowRight", run.length + 16);
  expect(forwards.filter(({ isResumed }) => !isResumed).map(({ at }) => at)).toEqual(run);
  expect(await walk("ArrowLeft", forwards.length - 1)).toEqual(forwards.slice(0, -1).reverse());
});

test("a frame rings its node, and a reload keeps the line", async ({ user, page }) => {
  await user.open("panel=code&listing=typescript&step=4");
  const plain = await user.pixels(".tree");
  await user.panel.getByRole("listitem").last().hover();
  expect(await user.pixels(".tree")).not.toBe(plain);
  await user.panel.getByLabel("By line").check();
  await user.press("PageDown", "PageDown");
  await expect.poll(() => user.link).toContain("step=4&part=2");
  await page.reload();
  await expect(user.panel.getByRole("listitem").last()).toContainText(
    "place(2, 0b101, 0b1100, 0b1001)",
  );
  await expect(user.status).toContainText("base case");
});
