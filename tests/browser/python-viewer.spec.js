// Stepping through a recorded program, in the small page.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { saveRecording } from "../../bin/save.js";
import { readRecording } from "../../dist/unchoose.js";
import { recordAll, skip } from "../support/python.js";
import { expect, test } from "./page.js";

const gallery = (name) =>
  readFileSync(new URL(`../../www/problems/python/gallery/${name}.py`, import.meta.url), "utf8");

const PROGRAMS = {
  sums: {
    source: `
      def sums(nums, total, path):
          if total == 15:
              print(path)
              return
          for i, x in enumerate(nums):
              if total + x <= 15:
                  path.append(x)
                  sums(nums[i + 1:], total + x, path)
                  path.pop()

      sums([14, 7, 8], 0, [])
      print("=1+1 <b>")`,
  },
  fib: {
    source: `
      def fib(n):
          if n < 2:
              return n
          return fib(n - 1) + fib(n - 2)

      def down(n):
          return down(n - 1) if n else 1 / n

      print(fib(3), fib(2))
      down(2)`,
  },
  circle: {
    source: "def even(n): return n == 0 or odd(n - 1)\ndef odd(n): return n > 0 and even(n - 1)",
    call: "even(4)",
  },
  flat: { source: "total = 0\nfor i in (4, 5):\n    total += i\nprint(total)" },
  deep: { source: "def down(n):\n    return down(n - 1) + 1 if n else 0\n", call: "down(980)" },
  formula: { source: "def f(n):\n    if n: f(n - 1)\n    else: print('=1+1')\n", call: "f(1)" },
  uncopied: {
    source: `
      def go(n, path, found):
          if n == 0:
              found.append(path)
              return found
          for bit in 0, 1:
              path.append(bit)
              go(n - 1, path, found)
              path.pop()
          return found`,
    call: "go(2, [], [])",
  },
  knapsack: {
    source: gallery("knapsack"),
    call: "knapsack([(2, 18), (5, 35), (4, 24), (3, 12)], 9)",
  },
  words: {
    source: gallery("permutations"),
    call: 'permutations(["students", "rarely", "love", "recursion"], [])',
  },
  unpopped: {
    source: `
      def sums(coins, i, cur, total):
          grid = [["a, b", "]"] * 3] * 3
          if total == 5:
              print(cur)
              return
          if i >= len(coins):
              return
          if total > 5:
              return
          coin = coins[i]
          cur.append(coin)
          sums(coins, i, cur, total + coin)
          sums(coins, i + 1, cur, total)`,
    call: "sums([2, 3], 0, [], 0)",
  },
  unreset: {
    source: `
      def orders(items, taken, row):
          if len(row) == len(items):
              print(row)
          for at, item in enumerate(items):
              if not taken[at]:
                  taken[at] = True
                  row.append(item)
                  orders(items, taken, row)
                  row.pop()`,
    call: "orders([7, 8, 9], [False] * 3, [])",
  },
  queens: { source: gallery("queens"), call: "queens(6)" },
};

test.skip(Boolean(skip), String(skip));

let recordings;
test.beforeAll(() => {
  const all = recordAll(Object.values(PROGRAMS));
  recordings = Object.fromEntries(Object.keys(PROGRAMS).map((name, at) => [name, all[at]]));
});

/** Opens the page that `unchoose run --save` would write. */
async function open(user, name, keys) {
  const file = test.info().outputPath(`${name}.html`);
  saveRecording(file, true, recordings[name], keys);
  await user.open("", String(pathToFileURL(file)));
  const { page } = user;
  return {
    lit: page.getByRole("group", { name: "Listing" }).locator("[aria-current]"),
    frames: page.getByRole("list", { name: "Call stack" }).getByRole("listitem"),
    changed: user.panel.locator("li mark"),
    output: page.getByRole("group", { name: "Output" }),
    notes: page.getByRole("list", { name: "Notes" }),
    node: (text) => page.getByRole("treeitem", { name: text }),
  };
}

async function learn(user, panel, menu = "Learn") {
  await user.click(menu);
  await user.page.getByText(panel, { exact: true }).last().click();
}

async function isAccessible(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    expect(await page.evaluate(async () => (await window.axe.run()).violations)).toEqual([]);
  }
}

async function treeTexts(user) {
  const svg = String(await user.download("Tree as SVG"));
  return [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) =>
    text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
  );
}

test("the legend names an open call only while there is one", async ({ user, page }) => {
  const legend = page.getByRole("list", { name: "Marks in the tree" });
  // The root of the first is a call, and that of the second holds several.
  for (const name of ["sums", "fib"]) {
    await open(user, name);
    await user.click("Step");
    await expect(legend).toContainText("open call");
    await user.press("End");
    await expect(legend).toContainText("returned");
    await expect(legend).not.toContainText("open call");
    await user.click("Whole tree");
    await expect(legend).toContainText("searched");
    await expect(legend).not.toContainText("current path");
  }
});

test("a recording goes on where it stood after another problem", async ({ user }) => {
  await open(user, "sums");
  await user.click("Step", "Step");
  await user.pick("Problem", "Sudoku");
  await user.pick("Problem", "Python program");
  await user.isAt(2);
});

test("each step has its sentence, line, variables and output, by call and by line", async ({
  user,
  page,
}) => {
  const { lit, frames, changed, output } = await open(user, "sums");
  await expect(user.status).toContainText(
    "Each node is a call of sums. A solution is a call that prints",
  );
  const steps = [
    [
      /^On line 8, sums\(\[14, 7, 8\], 0, \[\]\) calls sums\(\[7, 8\], 14, \[14\]\), choosing path \+ 14\./,
      "def sums",
    ],
    [/^Line 6 rules out .*7: total \+ x <= 15 is false \(14 \+ 7 > 15\)/, "if total + x"],
    [/14 \+ 8 > 15/, "if total + x"],
    [/^sums\(\[7, 8\], 14, \[14\]\) returns to .* Then line 9 runs: path.pop\(\)/, "path.pop()"],
    [/choosing path \+ 7/, "def sums"],
    [/choosing path \+ 8/, "def sums"],
    [/^Solution 1: total == 15 \(15 == 15\), so this call prints \[7, 8\]\./, "print(path)"],
  ];
  for (const [sentence, line] of steps) {
    await user.press("ArrowRight");
    await expect(user.status).toHaveText(sentence);
    await expect(lit).toContainText(line);
  }
  await expect(frames).toHaveText([
    /sums\(\[14, 7, 8\], 0, \[\]\).*x = 7/,
    /x = 8/,
    /total = 15 path = \[7, 8\]/,
  ]);
  await expect(output.locator("mark")).toHaveText("[7, 8]");
  await isAccessible(page);
  await user.press("ArrowLeft");
  await expect(output).toHaveText("");

  await user.click("Restart");
  await page.getByRole("checkbox", { name: "By line" }).check();
  await user.press("PageDown", "PageDown", "PageDown", "PageDown", "PageDown");
  await expect(user.status).toHaveText(/^Now path is \[14\]\. Line 8 is next: sums\(/);
  await expect(changed).toHaveText(["changed: path = [14]"]);
  await expect.poll(() => user.link).toContain("part=5");
  await page.reload();
  await expect(lit).toContainText("sums(nums[i + 1:]");
  await user.click("Step");
  await user.isAt(1);
  await user.click("Back", "Back");
  await expect(lit).toContainText("path.append(x)");
  await expect(changed).toHaveCount(0);

  await user.press("End");
  await expect(user.status).toHaveText("The first call returns, and the program ends.");
  await expect(output).toHaveText("[7, 8]\n=1+1 <b>\n");
  await expect(user.position).toContainText(/5 calls 5 returns/);
  await user.click("Edit program");
  await expect(page.getByRole("textbox", { name: "Program" })).toHaveValue(/^def sums/);
});

test("a value shows once it is returned, and the root of several calls is not counted", async ({
  user,
  page,
}) => {
  const { lit, notes, node } = await open(user, "fib", { step: 3 });
  await expect(user.position).toContainText("3 calls 0 returns");
  await expect(node("The program")).toContainText("is not counted");
  await expect(node(/^fib\(1\)/)).not.toContainText("Returned");
  await learn(user, "Export", "Share");
  expect((await treeTexts(user)).filter((text) => /^→ \d/.test(text))).toEqual([]);
  await user.click("Step");
  await expect(user.status).toContainText("fib(1) returns 1 to fib(2), since n < 2 (1 < 2)");
  await expect(node(/^fib\(1\)/)).toContainText("Returned 1");
  expect((await treeTexts(user)).filter((text) => /^→ \d/.test(text))).toEqual(["→ 1"]);
  await user.click("Close panel", "Whole tree");
  await expect(page.locator(".tree-caption")).toHaveText("8 calls in all.");
  await expect(page.getByText("Calls per level, below the root: 2; 4; 2.")).toBeAttached();

  await expect(notes).toContainText("Line 7: ZeroDivisionError");
  await user.click("Go to the error");
  await expect(lit).toHaveText(/1 \/ n\s*error/);
  await expect(user.status).toContainText("Line 7 ends the program with ZeroDivisionError");
  await expect(user.position).toContainText("8 calls 8 returns");
  await isAccessible(page);

  await user.pick("Solution rule", "a call that has nothing below it");
  await expect(user.position).toContainText("0 of 5 solutions");
  await user.pick("Search function", "down");
  await expect(user.status).toContainText("Each node is a call of down");
  await expect.poll(() => user.link).toMatch(/function=down(?!.*solutions)/);
  await user.editAddress(user.link.replace("function=down", "function=up"));
  await expect(user.alert).toContainText("function");
  await expect(user.status).toContainText("is a call of fib");
});

test("a flat program steps by line, and a deep one keeps its newest call in view", async ({
  user,
  page,
}) => {
  const { output, frames, lit } = await open(user, "flat");
  await expect(user.status).toContainText("No function called itself");
  await expect(output).toHaveText("9");
  await page.getByRole("checkbox", { name: "By line" }).check();
  await expect(output).toHaveText("");
  await user.click("Step", "Step", "Step");
  await expect(user.status).toHaveText("Now i is 4. Line 3 is next: total += i");
  await user.pick("Speed", "8 steps/s");
  await user.click("Play");
  await expect(user.status).toHaveText("The program has ended.");
  await expect(output).toHaveText("9");

  await open(user, "deep", { step: 980 });
  await expect(user.position).toContainText("981 calls");
  for (const [width, height] of [
    [1280, 720],
    [360, 740],
    [740, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(frames.last()).toContainText("down(0)");
    for (const it of [lit, frames.last()]) await expect(it).toBeInViewport({ ratio: 0.95 });
  }
  await user.press("End");
  await expect(output).toHaveText("Result: 980");
});

test("a note is named at its line, and Predict gives nothing away", async ({ user, page }) => {
  const { notes, frames } = await open(user, "uncopied");
  const [{ step, message }] = readRecording(recordings.uncopied).notes;
  await expect(notes).toContainText(`Line 3: ${message}`);
  await expect(page.locator("[data-line='3']")).toHaveText(/found.append\(path\)\s*not copied/);
  await user.click(`Go to step ${step}`);
  await user.isAt(step);
  await expect(user.status).toContainText(message);
  await open(user, "uncopied", { ahead: "hidden" });
  await expect(user.panel).not.toContainText(/not copied|Line 3/);

  await open(user, "fib", { step: 2, panel: "predict" });
  await expect(frames.last()).toContainText("n = 2");
  await expect(user.panel).not.toContainText("ZeroDivisionError");
  await isAccessible(page);
  await user.click("A new call is made", "n = 1", "This call returns");
  await expect(user.panel).toContainText("What does it return?");
  await expect(user.tree).not.toContainText(/Returned|fib\(0\)|Not tried/);
  await user.click("0");
  await expect(user.panel).toContainText(/No, not 0\..*Score: 1 of 2/);
});

test("a blamed line comes into view, and a long value is cut between items", async ({
  user,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const { lit, frames } = await open(user, "unpopped");
  await expect(page.getByRole("combobox", { name: "Variable in the picture" })).toHaveValue("cur");
  await user.click(`Go to step ${readRecording(recordings.unpopped).notes[0].step}`);
  await expect(lit).toContainText("cur.append(coin)");
  await expect(lit).toBeInViewport({ ratio: 0.95 });
  await expect(frames.first()).toContainText("grid = [['a, b', ']', 'a, b', ']', 'a, b', ']'], …]");
});

test("long arguments leave the choices to be read, and an ended root is not open", async ({
  user,
}) => {
  await open(user, "words", { step: 7, panel: "export" });
  await expect(user.status).toContainText(
    "permutations(['recursion'], ['students', 'rarely', 'love']) returns to its caller.",
  );
  await user.click("Restart", "Step");
  await expect(user.status).toContainText(
    "On line 9, permutations(…, []) calls permutations(['rarely', 'love', 'recursion'], ['students']), choosing",
  );
  await user.type("Last step", "20");
  expect(String(await user.download("CSV"))).not.toContain("…");

  await open(user, "formula", { step: 2, panel: "export" });
  const fills = async () =>
    String(await user.download("Tree as SVG")).match(
      /(?<=<(rect|circle)[^>]* fill=")#\w+(?="[^>]* stroke=)/g,
    );
  // At a solution, the calls above it are still open.
  const [onPath, solved] = await fills();
  expect(onPath).not.toBe(solved);
  await user.press("End");
  await expect(user.status).toContainText("the program ends");
  expect((await fills())[0]).toBe(solved);
  await user.click("Restart");
  expect((await fills())[0]).toBe(onPath);
});

test("bounds, tables, sheets and files carry the program's own words", async ({ user, page }) => {
  await open(user, "knapsack", { step: 34, panel: "export" });
  const texts = await treeTexts(user);
  for (const text of ["81", "46 <= 54", "4 > 2", "packed + (5, 35)", "[(2, 18)] is worth 18"])
    expect(texts).toContain(text);
  expect(String(await user.download("Tree as TikZ"))).toContain("(5, 35)");
  expect(String(await user.download("Tree as PNG"))).toContain("PNG");

  await open(user, "formula", { panel: "export" });
  expect(String(await user.download("CSV")).split("\r\n")).toEqual([
    'Step,Depth,Choice,Outcome,"Call, failed test, answer or value returned"',
    "1,1,n = 0,choose,f(0)",
    "2,1,n = 0,solution,'=1+1",
    "3,1,n = 0,backtrack,None",
    "",
  ]);
  const [first] = String(await user.download("JSON Lines")).split("\n");
  expect(JSON.parse(first)).toEqual({
    type: "choose",
    step: 1,
    depth: 1,
    label: "n = 0",
    call: "f(0)",
    line: 2,
  });

  await open(user, "queens", { step: 520, panel: "solutions" });
  await expect(user.panel.getByRole("link")).toContainText([
    "[1, 3, 5, 0, 2, 4]",
    "[2, 5, 1, 4, 0, 3]",
  ]);
  await user.click("Restart");
  await learn(user, "Trace table");
  await user.click("Step");
  expect((await user.rows())[0]).toEqual(["1", "1", "cols + 0", "call", "place(1)"]);

  await learn(user, "Worksheet", "Share");
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await user.type("Sheets", "2");
  await user.click("Print the sheets");
  await expect(page.locator("#sheets section")).toContainText([
    /Sheet 1.*def is_safe/s,
    /Sheet 2.*cols = \[.*def is_safe/s,
    /Key to sheet 1.*is_safe\(/s,
    /Key to sheet 2/,
  ]);

  await learn(user, "Code");
  await user.click("Restart");
  await expect(user.panel).toContainText("recognised as 6 queens. The search is right");
  await user.click("Step");
  await user.click("Share");
  const file = test.info().outputPath("saved.html");
  writeFileSync(file, await user.download("Save offline file"));
  await user.open("", String(pathToFileURL(file)));
  await expect(user.status).toContainText("place(0) calls place(1)");
});

test("functions that call each other are all named", async ({ user, page }) => {
  await open(user, "circle");
  await expect(user.status).toContainText("Each node is a call of even or odd.");
  await expect(page.locator(".reading")).toContainText(" or odd");
});

test("a phone shows a note whole, then its variable, and what is left behind is said", async ({
  user,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const { notes, frames } = await open(user, "unreset");
  const note = notes.getByRole("listitem");
  await expect(note).toContainText("Add taken[at] = False");
  await expect(note).toBeInViewport({ ratio: 1 });
  await note.getByRole("button").click();
  await expect(frames.last().getByText("taken =")).toBeInViewport({ ratio: 1 });

  await user.pick("Variable in the picture", "taken");
  await expect(page.locator("#remark")).toContainText(/shows taken: .*left by an earlier call/);
  await expect(page.locator(".legend").getByText("left by an earlier call")).toBeVisible();
  await user.click("Step");
  await expect(user.status).toContainText("It leaves behind taken[1] = True and 1 more.");
});
