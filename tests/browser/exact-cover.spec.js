// Exact cover: its links, its puzzles, and drawing a shape.

import { Search } from "../../dist/unchoose.js";
import { expect, grouped, stateAt, test } from "./page.js";

const linkOf = (input, more) =>
  String(new URLSearchParams({ problem: "exact-cover", input, ...more }));

const inputOf = (user) => new URLSearchParams(user.link).get("input");
const cellsSaying = async (user, pattern) =>
  (await user.squares()).flat().filter((text) => pattern.test(text)).length;

test("each step is told in the person's own names", async ({ user }) => {
  await user.open(linkOf("Ann = {soup, pie}\nBob = {pie, tea}\nCy = {soup}\nDi = {soup, tea}"));
  for (const sentence of [
    "Item pie has the fewest options left (2). Option Ann covers soup and pie, which rules out Bob, Cy and Di.",
    "Item tea has no option left, so nothing can cover it.",
    "That was a dead end, so the search unchooses option Ann. That uncovers soup and pie, and brings back Bob, Cy and Di.",
    "Item pie has another option to try (2 of 2). Option Bob covers pie and tea, which rules out Ann and Di.",
    "Item soup has the fewest options left (1). Option Cy covers soup.",
    "Every item is covered once: solution 1 is Bob and Cy.",
  ]) {
    await user.press("ArrowRight");
    await expect(user.status).toHaveText(sentence);
  }
});

test("unchoosing goes through the links of choosing, backwards", async ({ user }) => {
  const lit = user.panel.locator("code[aria-current]");
  async function walk(step, key, moves = 7) {
    const seen = [];
    for (let move = 0; move <= moves; move++) {
      // A chosen row is told apart, so only the links are compared.
      const rows = await user.squares();
      seen.push([rows[0], rows.flat().map((text) => text.includes("unlinked"))]);
      await user.isAt(step);
      if (move < moves) await user.press(key);
    }
    return seen;
  }
  await user.open("problem=exact-cover&panel=links");
  await user.click("Link by link", "Step");
  const choosing = await walk(1, "PageDown");
  expect(new Set(choosing.map((it) => JSON.stringify(it))).size).toBe(8);
  expect(await walk(1, "PageUp")).toEqual([...choosing].reverse());

  await user.press("PageDown");
  await expect(lit).toHaveText([/item.left.right = item.right/, /item.right.left = item.left/]);
  await user.press("PageDown", "PageDown");
  const third =
    "3 of 7: Covering q takes E's node out of column t. Now B and the header point past it, and t has 1 option.";
  await expect(user.status).toHaveText(third);
  await expect(lit).toHaveText([/node.up.down = node.down/, /node.down.up = node.up/, /-= 1/]);
  await expect.poll(() => user.link).toContain("part=3");
  await user.open(user.link);
  await expect(user.status).toHaveText(third);

  await user.open("problem=exact-cover&panel=links&links=each&step=5");
  expect(await walk(5, "PageDown")).toEqual([...choosing].reverse());
  await expect(user.status).toContainText("Uncover q: its header still points to p and r");
});

test("Predict shows each step whole, though Step went link by link", async ({ user }) => {
  await user.open("problem=exact-cover&links=each&step=1&panel=predict");
  expect(await cellsSaying(user, /^covered, headers/)).toBe(2);
  await user.click("An option is chosen");
  await expect(user.panel).toContainText("Score: 1 of 1");
  await expect.poll(() => cellsSaying(user, /^covered, headers/)).toBe(5);
});

test("a packing shows its pieces and its dead cell, and the matrix behind it", async ({ user }) => {
  const input = "pentominoes: 6 x 10";
  const search = new Search({ problem: "exact-cover", input });
  const { step } = [...Array(99)]
    .map(() => search.step())
    .findLast((it) => it.type === "wipeout" && it.variable >= 12);
  const { values } = stateAt({ problem: "exact-cover", input }, step);
  const covered = values.slice(12).filter((it) => it !== null).length;
  await user.open(linkOf(input, { step }));
  expect(await cellsSaying(user, /^covered by the [A-Z] on/)).toBe(covered);
  const [, row, col] = (await user.status.textContent()).match(/^Cell r(\d+)c(\d+) has no option/);
  expect((await user.squares())[row - 1][col - 1]).toBe("open, no option left");

  await user.pick("Picture", "Matrix");
  await user.isAt(step);
  expect(await cellsSaying(user, /: covered$/)).toBe((covered * 6) / 5);
  await user.click("Share", "Export");
  expect(String(await user.download("Board as SVG"))).toContain(
    `Left: ${72 - (covered * 6) / 5} of 72 items`,
  );
});

test("a shape is drawn by mouse and by keys, and Undo takes each cell back", async ({
  user,
  page,
}) => {
  await user.open(linkOf("dominoes:\n##\n#.", { panel: "input" }));
  const text = user.panel.getByRole("textbox");
  await user.square(1, 1).click();
  await expect(text).toHaveValue(/^dominoes:\n##\n##\n?$/);
  await expect(user.position).toContainText("of 2 solutions");
  // The board grows, and the keys stay where they were.
  await user.press("ArrowRight", "Enter", "ArrowUp", "Enter");
  await expect(text).toHaveValue(/^dominoes:\n###\n###\n?$/);
  await expect(user.position).toContainText("of 3 solutions");
  await page.evaluate(() => document.activeElement.blur());
  await user.press("Control+z", "Control+z", "Control+z");
  await expect(text).toHaveValue("dominoes:\n##\n#.");

  await user.click("Draw a new shape");
  await expect(text).toHaveValue(/^dominoes:\n#\./);
  await user.square(0, 0).click();
  await expect(user.alert).toContainText("cell");
  expect(await cellsSaying(user, /^open/)).toBe(1);
});

test("a new shape keeps the pieces", async ({ user }) => {
  await user.open("problem=exact-cover");
  for (const heading of ["pentominoes: L P U", "pieces:\nAA.B\nboard:"]) {
    await user.editAddress(linkOf(`${heading} 3 x 5`, { panel: "input" }));
    await user.click("Draw a new shape");
    await expect.poll(() => inputOf(user)).toContain(`${heading}\n#.`);
  }
});

test("a matrix with no room for links has 0 and 1, and a larger one says why not", async ({
  user,
}) => {
  await user.open(linkOf("dominoes:\n.##.\n####\n####", { picture: "matrix", panel: "export" }));
  const svg = String(await user.download("Board as SVG"));
  expect(["0", "1"].map((bit) => svg.split(`>${bit}</text>`).length - 1)).toEqual([104, 26]);
  await user.editAddress(linkOf("queens: 8", { picture: "matrix", panel: "export" }));
  expect(String(await user.download("Board as SVG"))).toContain("too large to draw");
});

test("a fault is named with its line, and the text is kept", async ({ user }) => {
  await user.open("problem=exact-cover&panel=input");
  await user.type("Options", "a b c\na b\nc d");
  await expect(user.panel.locator("#report")).toContainText(/line 3/i);
  await user.open(user.link);
  await expect(user.panel.getByRole("textbox")).toHaveValue("a b c\na b\nc d");
});

for (const [link, name, input] of [
  ["n=6", "N-Queens", /^queens: 6$/],
  ["problem=sudoku", "a Sudoku", /^sudoku:/],
])
  test(`${name} is compared with its exact cover, and opens as one`, async ({ user }) => {
    const rows = async () => {
      await expect(user.panel.getByText("Running…")).toHaveCount(0);
      return Object.fromEntries((await user.rows()).map(([label, ...cells]) => [label, cells]));
    };
    await user.open(`${link}&panel=compare`);
    const before = await rows();
    await user.click("Open as an exact cover");
    await expect.poll(() => inputOf(user)).toMatch(input);
    const after = await rows();
    const { choose } = new Search({ problem: "exact-cover", input: inputOf(user) }).totals();
    expect(before["As an exact cover"][1]).toBe(grouped(choose + 1));
    expect(after["Fewest first (MRV)"]).toEqual(before["As an exact cover"]);
    expect(after[`As ${name}: Backtracking`]).toEqual(before.Backtracking);
  });

test("solutions, the trace and the tree use the options' names", async ({ user }) => {
  await user.open("problem=exact-cover&step=12&panel=solutions");
  await expect(user.panel.getByRole("link")).toHaveText(["1: D E F"]);
  await user.click("Options in full");
  expect(await user.clipboard()).toBe("p r\nq t\ns u\n");
  await user.click("Share", "Export");
  expect(String(await user.download("CSV"))).toContain("3,u,,1,wipeout,[A B]");
  const tree = String(await user.download("Tree as SVG"));
  for (const text of [">for q<", ">none for u<"]) expect(tree).toContain(text);
  expect(String(await user.download("Board as TikZ"))).toContain("\\end{tikzpicture}");
  await user.editAddress("problem=exact-cover&tree=whole&overlay=pruning");
  await expect(user.page.locator(".tree-caption")).toContainText("no full tree");
});
