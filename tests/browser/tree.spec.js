// Exploring the close up and the textbook tree.

import { readFileSync } from "node:fs";
import { expect, test } from "./page.js";

const card = (page) => page.locator(".card");

test("a preview says that it is one, and a click on a solution lands on its solution step", async ({
  user,
  page,
}) => {
  await user.open("step=48");
  const [board, sentence] = [await user.pixels(".board"), await user.status.textContent()];
  await user.pointAt(3, /Row 3, column 2: solution/);
  await expect(user.status).toHaveText(
    "The board is a preview of the node that puts a queen on row 3, column 2. The search is still at step 48.",
  );
  await expect(page.getByRole("heading", { name: "Board: preview" })).toBeVisible();
  expect(await user.pixels(".board")).not.toBe(board);
  await user.press("Escape");
  await expect(user.status).toHaveText(sentence);
  expect(await user.pixels(".board")).toBe(board);

  const { x, y } = await user.pointAt(3, /Row 3, column 2: solution/);
  await page.mouse.click(x, y);
  await user.isAt(31);
  await expect(user.status).toContainText("solution 1 is");
});

test("a double click, quick or slow, leaves the search where it was", async ({ user, page }) => {
  await page.clock.install();
  for (const [link, pause] of [
    ["n=8&step=7300", 0],
    ["n=8&step=7300&tree=whole", 0],
    ["n=8&step=7300", 300],
    ["n=8&step=7300&tree=whole", 300],
  ]) {
    await user.open(link);
    const { x, y } = await user.pointAt(3, /go to step/);
    const entries = await page.evaluate(() => history.length);
    // A busy machine must not stretch the gap.
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    await page.mouse.click(x, y);
    await page.clock.runFor(pause);
    await page.mouse.click(x, y);
    await page.clock.runFor(600);
    await page.clock.resume();
    await user.isAt(7300);
    expect(await page.evaluate(() => history.length)).toBe(entries);
  }
  // A single click is one entry.
  await page.mouse.move(0, 0);
  await user.press("0");
  const { x, y } = await user.pointAt(3, /go to step/);
  const entries = await page.evaluate(() => history.length);
  await page.mouse.click(x, y);
  await expect.poll(() => page.evaluate(() => history.length)).toBe(entries + 1);
  await page.goBack();
  await user.isAt(7300);
});

test("the two textbook figures have their texts, in a file too", async ({ user }) => {
  const docs = readFileSync("docs/teaching.md", "utf8");
  const linkOf = (figure) => docs.match(new RegExp(`\\| ${figure}:.*\`#(.*)\``))[1];
  async function exported(figure) {
    await user.open(`${linkOf(figure)}&panel=export`);
    const svg = String(await user.download("Tree as SVG"));
    const texts = [...svg.matchAll(/<text([^>]*)>([^<]+)</g)].map(([, style, text]) => ({
      isBold: style.includes("700"),
      text: text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
    }));
    return (isWanted) => texts.filter(isWanted).map(({ text }) => text);
  }

  const queens = await exported("12.2");
  expect(queens(({ isBold }) => isBold).join("")).toBe("123456789");
  expect(queens(({ isBold, text }) => !isBold && text.length === 1).join("")).toBe(
    "12" + "1234" + "1" + "1234" + "34" + "123" + "12",
  );

  const sums = await exported("12.4");
  expect(sums(({ text }) => /[<>]/.test(text)).sort()).toEqual(
    [
      "14 + 7 > 15",
      "8 < 15",
      "9 + 7 > 15",
      "3 + 7 < 15",
      "11 + 7 > 15",
      "5 + 7 < 15",
      "0 + 13 < 15",
    ].sort(),
  );
  expect(sums(({ text }) => text.startsWith("with"))).toHaveLength(14);
  expect(String(await user.download("Tree as TikZ"))).toContain("{14 + 7 $>$ 15}");
});

test("a file says when it lacks texts, and a screen reader hears each reason", async ({
  user,
  page,
}) => {
  await user.open("problem=subset-sum&input=4+9+11+13+17&target=24&step=36&panel=export");
  expect(String(await user.download("Tree as SVG"))).toMatch(/>15 \+ 13 /);
  await expect(page.getByText("without some labels")).toBeHidden();
  await expect(page.getByRole("treeitem", { name: /conflict, 15 \+ 13 > 24/ })).toBeAttached();

  await user.editAddress("problem=colouring&step=12&panel=export");
  const svg = String(await user.download("Tree as SVG"));
  expect(svg).toContain(">led to a solution<");
  expect(svg).not.toContain("current path");

  await user.editAddress("problem=colouring&colours=5&step=3000&panel=export");
  await user.isAt(3000);
  await user.download("Tree as SVG");
  await expect(page.getByText("without some labels or reasons").first()).toBeVisible();
});

test("a link keeps where the close up was moved to", async ({ user, page }) => {
  for (const link of ["n=8&step=7300", "step=40&zoom=2.25"]) {
    await user.open(link);
    const before = await user.pixels(".tree");
    await user.tree.focus();
    await user.press("Shift+ArrowLeft", "Shift+ArrowLeft", "Shift+ArrowLeft", "Shift+ArrowUp");
    await user.tree.blur();
    await expect.poll(() => user.link).toContain("view=");
    await page.waitForTimeout(600);
    const { link: kept } = user;
    await user.open(kept);
    expect(await user.pixels(".tree")).not.toBe(before);
    expect(user.link).toBe(kept);
  }
});

test("a triangle gives its exact figures and leads to its work, and one key leads back", async ({
  user,
  page,
}) => {
  await user.open("n=8&step=2900");
  const before = await user.pixels(".tree");
  for (const back of [
    () => user.press("c"),
    () => user.press("Escape"),
    () => user.click("Current node"),
  ]) {
    const { x, y } = await user.pointAt(0, /227 nodes, 4 solutions/);
    await page.mouse.click(x, y);
    await expect(user.button("Current node")).toBeVisible();
    await page.mouse.move(0, 0);
    expect(await user.pixels(".tree")).not.toBe(before);
    await back();
    await expect(user.button("Current node")).toBeHidden();
    await user.isAt(2900);
  }
});

test("the keys follow the ARIA tree pattern, and what they open they close", async ({
  user,
  page,
}) => {
  await user.open("n=8&step=7300");
  const selected = page.getByRole("treeitem", { selected: true });
  await user.tree.focus();
  await expect(selected).toHaveText("Row 6, column 0: conflict");
  await user.press("Home");
  await expect(card(page)).toContainText("92 solutions = 4 + 8 + 16 + 18 + 18 + 16 + 8 + 4");
  await user.press("ArrowDown");
  await expect(selected).toHaveText("Row 0, column 0, 227 nodes, 4 solutions");
  await expect(selected).toHaveAttribute("aria-expanded", "false");
  const items = await page.getByRole("treeitem").count();
  await user.press("ArrowRight");
  await expect(selected).toHaveAttribute("aria-expanded", "true");
  await user.press("ArrowRight");
  await expect(selected).toContainText("Row 1, column 2");
  await expect(selected).toHaveAttribute("aria-setsize", "6");
  await user.press("ArrowLeft", "ArrowLeft");
  await expect(selected).toHaveAttribute("aria-expanded", "false");
  await expect(page.getByRole("treeitem")).toHaveCount(items);
  await user.press("End");
  await expect(selected).toHaveText("Row 6, column 0: conflict");
  await user.press("Home", "ArrowDown", "Escape");
  await expect(selected).toHaveText("Row 6, column 0: conflict");
  await user.press("Home", "ArrowDown", "Enter");
  await user.isAt(1);
});

test("zoom and pan change the picture, and Fit brings it back", async ({ user, page }) => {
  for (const link of ["step=40", "n=8&step=7300", "n=12&step=5000000&tree=whole"]) {
    await user.open(link);
    await expect(user.position).toContainText(/Step [\d,]+ of/);
    const fitted = await user.pixels(".tree");
    // A short search has these in a menu.
    const menu = link === "step=40" ? ["Tree tools"] : [];
    await user.click(...menu, "Zoom the tree in", ...menu);
    const zoomed = await user.pixels(".tree");
    await page.mouse.move(900, 300);
    await page.mouse.down();
    await page.mouse.move(1000, 260, { steps: 4 });
    await page.mouse.up();
    expect(new Set([fitted, zoomed, await user.pixels(".tree")]).size).toBe(3);
    await user.click(...menu, "Fit the tree");
    expect(await user.pixels(".tree")).toBe(fitted);
    expect(user.link).toContain(link);
  }
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  async function tap(page, x, y, drift) {
    const session = await page.context().newCDPSession(page);
    const send = (type, touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", [{ x, y }]);
    await send("touchMove", [{ x: x + drift, y }]);
    await send("touchEnd", []);
  }

  for (const [width, height] of [
    [360, 740],
    [740, 360],
  ]) {
    test(`at ${width} × ${height} a tap that drifts opens a card beside its node`, async ({
      user,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await user.open("n=8&step=2900");
      const tree = await page.locator(".tree canvas").boundingBox();
      let cards = 0;
      for (const across of [0.4, 0.6, 0.75]) {
        for (const down of [0.15, 0.5, 0.8]) {
          const [x, y] = [tree.x + across * tree.width, tree.y + down * tree.height];
          await tap(page, x, y, 5);
          await page.evaluate(() => new Promise(requestAnimationFrame));
          if (!(await card(page).isVisible())) continue;
          const box = await card(page).boundingBox();
          expect(x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height).toBe(
            false,
          );
          await expect(card(page)).toBeInViewport({ ratio: 1 });
          const header = await page.locator("#header").boundingBox();
          expect(box.y).toBeGreaterThanOrEqual(header.y + header.height);
          await (cards++ % 2 ? user.button("Close the card") : page.locator(".figures")).tap({
            force: true,
          });
          await expect(card(page)).toBeHidden();
          await expect(user.status).toContainText("Row 5, column 3 is attacked");
        }
      }
      expect(cards).toBeGreaterThanOrEqual(4);
      await user.isAt(2900);
    });
  }
});

test("an exported tree is the one on the screen, with both lanes", async ({ user, page }) => {
  await user.open("n=8&step=2900&versus=forward-checking&panel=export");
  await user.click("Zoom the tree out");
  await page.evaluate(() => {
    window.written = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      if (this.canvas.closest(".tree")) window.written.push(text);
      fillText.call(this, text, ...place);
    };
  });
  const svg = String(await user.download("Tree as SVG"));
  const exported = [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
  const onScreen = await page.evaluate(async () => {
    window.written = [];
    dispatchEvent(new Event("resize"));
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return window.written;
  });
  expect(exported.length).toBeGreaterThan(40);
  const legend = exported.splice(exported.indexOf("current path"));
  expect(legend).toContain("dead end");
  for (const text of [...onScreen, "Backtracking", "Forward checking"]) {
    expect(exported).toContain(text);
    exported.splice(exported.indexOf(text), 1);
  }
  // The file also labels the two nodes that have slid partly into the margin.
  expect(exported.toSorted()).toEqual(["3", "7"]);

  await user.open("n=8&strategy=branch-and-bound&step=90&panel=export");
  for (const subject of ["Board", "Tree"])
    expect(String(await user.download(`${subject} as SVG`))).not.toContain("paint-order");
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2 });

  test("each canvas has a pixel for each of the screen's", async ({ user, page }) => {
    await user.open("step=40");
    const ratios = () =>
      page
        .locator("canvas")
        .evaluateAll((all) => all.map((it) => Math.round((10 * it.width) / it.clientWidth) / 10));
    await expect.poll(ratios).toEqual([2, 2, 2]);
  });
});
