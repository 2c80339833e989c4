// Runs the very text that the code panel shows, and compares what it prints with the engine.

import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { transformSync } from "esbuild";
import { findGuile, findJava } from "../../build/programs.js";
import { Search, solveNQueens } from "../../dist/unchoose.js";
import { expect, test } from "./page.js";

const RUNNERS = {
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
  const text = await user.panel.locator("pre").textContent();
  await user.click("Copy");
  await expect.poll(() => user.clipboard()).toBe(text);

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
