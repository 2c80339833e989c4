// What is shown is what is kept: in stored work, stops, links, copies and files.

import { checkTrace } from "../../dist/unchoose.js";
import { expect, test } from "./page.js";

const costsOn = async (user) =>
  (await user.squares()).map((row) => row.map((text) => Number(text.match(/\d+/)[0])));

const stopLinks = (user) =>
  new URLSearchParams(user.link).getAll("stop").map((stop) => stop.split("~")[0]);

const sentenceOf = (user) => user.page.locator("#sentence");

test("turning the levels leaves costs and given queens as shown, at every size and in Undo", async ({
  user,
}) => {
  const table = (...rows) => expect.poll(() => costsOn(user)).toEqual(rows);
  await user.open("n=2&strategy=branch-and-bound&costs=1.2_3.4&panel=costs");
  await user.type("Costs:", "5 6\n7 8");
  await table([5, 6], [7, 8]);
  await user.click("Larger", "Settings");
  await user.pick("One level per", "Column");
  await user.click("Smaller");
  await table([5, 6], [7, 8]);
  await user.press("Control+z");
  await table([1, 2], [3, 4]);
  await user.pick("One level per", "Row");
  await user.click("Larger");
  await user.press("Control+y");
  await table([5, 6], [7, 8]);

  await user.editAddress("n=5&given=0.3&panel=settings");
  await expect(user.square(0, 3)).toContainText("given queen");
  await user.pick("One level per", "Column");
  await expect.poll(() => user.link).toContain("given=3.0");
  await expect(user.square(0, 3)).toContainText("given queen");
});

test("groups are copied only when all are there, and a family keeps its members", async ({
  user,
}) => {
  await user.open("n=12&step=99999999&panel=solutions");
  await expect(user.panel).toContainText("14,200 solutions");
  // In one task of the page, so that the grouping cannot end in between.
  await user.panel.evaluate(async (panel) => {
    panel.querySelector("[type=checkbox]").click();
    await Promise.resolve();
    [...panel.querySelectorAll("button")].find((it) => it.textContent === "Vectors").click();
  });
  await expect(user.alert).toHaveText("Wait until the grouping has ended.");
  await expect(user.panel).toContainText("in 1,787 groups");
  await user.click("Vectors");
  await expect(user.remark).toHaveText("Vectors copied.");
  expect((await user.clipboard()).split("\n")).toHaveLength(1787);

  await user.editAddress("n=5&step=999&panel=solutions");
  await user.panel.getByRole("button", { name: /8 alike/ }).click();
  await user.panel.getByRole("link").first().click();
  await expect(user.status).toContainText("solution 1 is");
  await expect(user.panel.getByRole("link")).toHaveCount(8);
  await expect(user.panel.getByRole("link").first()).toHaveAttribute("aria-current", "true");
  await user.click("All groups");
  await expect(user.panel).toContainText("10 solutions found, in 2 groups");
});

test("a stop and a link keep the line or the arc in view", async ({ user, page }) => {
  for (const view of [
    "step=4&part=2&panel=code&listing=python&by=line",
    "problem=colouring&step=2&part=2&strategy=arc-consistency&arcs=each",
    "problem=colouring&step=2&part=2&strategy=arc-consistency&arcs=each&panel=domains",
  ]) {
    await user.open(view);
    await expect(page.locator("#badge"), view).toHaveText(/Line|Arc/);
    const sentence = await sentenceOf(user).textContent();
    await user.click("Share", "Saved stops");
    await expect(sentenceOf(user)).toHaveText(sentence);
    await user.click("Save this view", "Restart", "1.");
    await expect(sentenceOf(user)).toHaveText(sentence);
    await expect.poll(() => user.link).not.toContain("over=");
  }
});

test("a lecture keeps the book's conventions, when it is copied and across problems", async ({
  user,
}) => {
  await user.open("from=1&levels=column&conflicts=hidden&panel=stops");
  await user.click("Algorithms");
  await expect.poll(() => stopLinks(user).length).toBeGreaterThan(9);
  for (const link of stopLinks(user)) {
    expect(link).toContain("conflicts=hidden");
    expect(/from=1&levels=column/.test(link), link).toBe(!link.includes("problem="));
  }
  const afterOther = stopLinks(user).findLastIndex((link) => link.includes("problem=")) + 2;
  await user.click("Close panel", "Learn", "Algorithms");
  await user.press(...Array(afterOther - 1).fill("]"));
  await expect
    .poll(() => user.link.split("&stop=")[0])
    .toMatch(new RegExp(`from=1&levels=column.*at=${afterOther}$`));
});

test("an embedded lecture has a button to start it, and no editor", async ({ user, page }) => {
  await user.open("n=5&step=7&panel=stops");
  await user.type("Caption", "Five queens");
  await user.click("Save this view", "Restart", "Share", "Copy embed code");
  await expect(user.remark).toContainText("Embed code copied");
  await user.open((await user.clipboard()).match(/#([^"]*)/)[1].replaceAll("&amp;", "&"));
  await expect(user.panel).toBeHidden();
  await user.click("Start the lecture");
  await expect(page.locator("#caption")).toHaveText("Five queens");
  await user.isAt(7);
  await user.click("Leave the stops", "Learn", "This link's lecture");
  await user.isAt(7);
});

test("opening Export changes nothing on the stage, and the file has what the board has", async ({
  user,
}) => {
  const saved = async () => String(await user.download("Board as SVG"));
  const arcs = (link) =>
    [1, 0].map((part) => `${link}&strategy=arc-consistency&arcs=each&part=${part}`);
  const line = (link) => [`${link}&part=9&panel=code&by=line`, link];
  await user.open();
  // Each view, and one at the same step whose board differs.
  for (const [view, other] of [
    ["given=0.0&panel=place", "given=0.0"],
    ["step=4&panel=predict", "step=4"],
    ["step=4&panel=code&listing=scheme", "step=4"],
    arcs("step=1"),
    arcs("problem=colouring&step=2"),
    arcs("problem=sudoku"),
    line("problem=subset-sum&step=1"),
    line("problem=sat&step=5"),
    line("problem=word-search&step=1"),
    [3, 2].map((part) => `problem=exact-cover&step=1&links=each&part=${part}`),
  ]) {
    await user.editAddress(view);
    await expect(user.button("Board as SVG")).toBeHidden();
    const [squares, sentence] = [await user.squares(), await sentenceOf(user).textContent()];
    await user.click("Share", "Export");
    const file = await saved();
    expect(await user.squares(), view).toEqual(squares);
    await expect(sentenceOf(user), view).toHaveText(sentence);
    await user.editAddress(`${other}&panel=export`);
    await expect.poll(async () => (await saved()) === file, view).toBe(false);
  }
  await user.open("step=4&panel=predict&over=export");
  await user.click("Close panel");
  await expect(user.panel).toContainText("What happens next?");
});

test("the tree keeps its layout when Export covers a wider panel", async ({ user, page }) => {
  await user.open("n=8&step=900&panel=code");
  const canvas = page.locator(".tree canvas");
  await user.pixels(".tree");
  const { width } = await canvas.boundingBox();
  await user.click("Share", "Export");
  await user.pixels(".tree");
  expect((await canvas.boundingBox()).width).toBeCloseTo(width, 0);
});

test("side by side, either trace can be saved, under the name of its search", async ({
  user,
  page,
}) => {
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await user.open("versus=forward-checking&panel=export");
  const plain = String(await user.download("CSV"));
  await user.pick("Search", "Forward checking");
  const ahead = String(await user.download("CSV"));
  expect(names).toEqual([
    "trace-n4-backtracking-steps1-78.csv",
    `trace-n4-forward-checking-steps1-${ahead.trimEnd().split("\n").length - 1}.csv`,
  ]);
  expect([plain, ahead].map((text) => text.includes("wipeout"))).toEqual([false, true]);
  expect(checkTrace(plain, { n: 4 })).toMatchObject({ ok: true, solutions: 2 });
});

test("a far link says where it goes, outlasts a refused jump, and stays cancelled", async ({
  user,
  page,
}) => {
  const going = "Going to step 100,000,000,000…";
  await user.open("n=31");
  await user.click("Larger");
  await user.editAddress("n=32&step=100000000000");
  await expect(user.status).toHaveText(going);
  await user.click("Go to");
  await user.type("Go to step", "999000000000000");
  await user.press("Enter");
  await expect(user.alert).toContainText("too long to follow");
  await user.click("Step");
  await expect(user.status).toHaveText(going);
  await user.click("Cancel");
  await expect(user.remark).toContainText("was heading for step 100,000,000,000");
  await user.click("Step");
  await expect.poll(() => user.link).toBe("n=32&step=1");
  await page.goBack();
  await expect(user.status).toContainText("Place 31 queens");
});

test("Play goes through the lines and arcs that Step does", async ({ user, page }) => {
  const heard = () => page.evaluate(() => globalThis.heard.splice(0));
  for (const view of [
    "panel=code&listing=python&by=line",
    "problem=colouring&step=1&strategy=arc-consistency&arcs=each",
  ]) {
    await user.open(`${view}&speed=8`);
    await sentenceOf(user).evaluate((element) => {
      globalThis.heard = [];
      let latest = element.textContent;
      new MutationObserver(() => {
        if (element.textContent !== latest) globalThis.heard.push(element.textContent);
        latest = element.textContent;
      }).observe(element, { childList: true });
    });
    await user.press(...Array(4).fill("ArrowRight"));
    const stepped = await heard();
    expect(stepped).toHaveLength(4);
    await user.editAddress(`${view}&speed=8`);
    await expect(sentenceOf(user)).not.toHaveText(stepped[3]);
    await heard();
    await user.click("Play");
    await page.waitForFunction(() => globalThis.heard.length >= 4);
    expect((await heard()).slice(0, 4)).toEqual(stepped);
  }
});

test("missing languages, the linear scan and a dead board are each named", async ({ user }) => {
  await user.open();
  for (const [link, where, text] of [
    ["given=0.1&panel=code", user.panel, "Remove the given queen to see them"],
    ["pitfall=no-copy&panel=code", user.panel, "when the bug is removed"],
    ["problem=sudoku&strategy=mrv&panel=code", user.panel, "For Python, pick the strategy"],
    ["given=0.0_1.2&panel=place", user.status, /^Row 2 has no safe square left.*dead end/],
    ["given=0.0_1.2&panel=place&levels=column&from=1", user.status, /^Column 3 has no safe/],
    ["given=0.0_2.1&panel=place", user.status, /^Column 2|^Row 3/],
    ["given=0.1_1.3&panel=place", user.status, "2 of 4 queens placed"],
  ]) {
    await user.editAddress(link);
    await expect(where, link).toContainText(text);
  }
  await user.editAddress("pitfall=linear-scan");
  await user.click("Remove: Slow: linear scan");
  await expect.poll(() => user.link).toBe("");
});
