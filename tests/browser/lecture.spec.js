// Lectures from a clicker, and making one.

import { page as code } from "../support/page.js";
import { expect, test } from "./page.js";

const captionOf = (user) => user.page.locator("#caption");
const captions = (user) => user.panel.getByRole("list", { name: "Stops" }).locator(".item");

for (const [index, [width, height]] of [
  [1024, 768],
  [1920, 1080],
  [1280, 720],
  [1280, 720],
].entries()) {
  const { title, stops } = code.LECTURES[index];
  test(`Page Down alone carries the lecture on ${title} at ${width} × ${height}, and Page Up returns`, async ({
    user,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await user.open(`present=1&tour=${index + 1}`);
    const seen = [];
    for (let presses = 0; !(await page.getByText("The end").isVisible()); presses++) {
      expect(presses).toBeLessThan(130);
      await user.press("PageDown");
      const caption = await captionOf(user).textContent();
      if (caption === seen.at(-1)) continue;
      seen.push(caption);
      await expect(page.locator("progress")).toHaveCount(0);
      await expect(user.alert).toBeEmpty();
      await expect(user.status).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
    expect(seen).toEqual(stops.map(({ caption }) => caption));
    for (let presses = 0; (await captionOf(user).textContent()) !== seen[0]; presses++) {
      expect(presses).toBeLessThan(130);
      await user.press("PageUp");
      await expect(page.locator("progress")).toHaveCount(0);
    }
  });
}

test("a saved stop steps to its next solution, and then gives way", async ({ user }) => {
  await user.open("stop=step%3D29~One&stop=n%3D5~Two&at=1&step=29");
  await user.press("PageDown", "ArrowRight");
  await user.isAt(31);
  await user.press("PageDown");
  await expect(captionOf(user)).toHaveText("Two");
  await user.press("PageUp");
  await user.isAt(31);
});

test("presses made while a stop is on its way do not leave it unseen", async ({ user, page }) => {
  const far = encodeURIComponent("n=16&step=19178647470&clicker=next");
  await user.open(`stop=clicker%3Dnext~One&stop=${far}~Two&stop=n%3D5%26clicker%3Dnext~Three&at=1`);
  // In one task, so that the search cannot arrive between them.
  await page.evaluate(() => {
    for (const key of ["PageDown", "PageUp", "PageDown", "PageDown"])
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  await expect(user.remark).toContainText("Press again to leave this stop", { timeout: 60_000 });
  await expect(captionOf(user)).toHaveText("Two");
  await user.press("PageDown");
  await expect(captionOf(user)).toHaveText("Three");
});

test("undo brings back what was made during a lecture, after a stop took its place", async ({
  user,
  page,
}) => {
  await user.open("tour=3&at=1");
  await user.click("Graph");
  await user.type("Graph", "ant bee");
  await user.click("Use this graph");
  await expect.poll(() => user.link).toContain("input=ant");
  await page.evaluate(() => document.activeElement.blur());
  await user.press("PageDown");
  await expect.poll(() => user.link).toContain("input=WA");
  await user.press("Control+z");
  await expect.poll(() => user.link).toContain("input=ant");
});

test("an edit during a lecture can be undone, and then so can the work that it replaced", async ({
  user,
  page,
}) => {
  await user.open("problem=colouring&input=cat+dog");
  await page.evaluate(() => Object.assign(location, { hash: "tour=3&at=8" }));
  await expect.poll(() => user.link).toContain("input=A+B");
  await user.click("Graph");
  await user.type("Graph", "ant bee");
  await user.click("Use this graph");
  await expect.poll(() => user.link).toContain("input=ant");
  await page.evaluate(() => document.activeElement.blur());
  for (const input of ["A+B", "cat"]) {
    await user.press("Control+z");
    await expect.poll(() => user.link).toContain(`input=${input}`);
  }
});

test("opening a menu ends an old refusal", async ({ user, page }) => {
  await user.open();
  await user.press("s");
  await expect(page.getByRole("alert")).toContainText("at the root");
  await user.click("Learn");
  await expect(page.locator(".refusal")).toHaveCount(0);
});

test("presenting again while the full screen is still going stays on", async ({ user, page }) => {
  await user.open();
  await user.click("Present");
  await page.waitForFunction(() => document.fullscreenElement);
  await page.evaluate(() => {
    document.exitFullscreen = async () => {};
  });
  await user.press("f");
  await expect(user.size).toBeVisible();
  await user.press("f");
  await expect(user.size).toBeHidden();
  await page.evaluate(async () => {
    await Document.prototype.exitFullscreen.call(document);
    await new Promise((resolve) => setTimeout(resolve, 300));
  });
  await expect(user.size).toBeHidden();
});

test("F5 keeps the full screen, and after a reload the next key brings it back", async ({
  user,
  page,
}) => {
  const isFull = () => page.evaluate(() => Boolean(document.fullscreenElement));
  await user.open();
  await user.click("Present");
  await expect.poll(isFull).toBe(true);
  await user.press("F5");
  expect(await isFull()).toBe(true);
  await user.open("present=1");
  expect(await isFull()).toBe(false);
  await user.press("PageDown");
  await expect.poll(isFull).toBe(true);
});

test("a built-in lecture is reworded, replaced, reordered and thinned, with undo", async ({
  user,
  page,
}) => {
  const { stops } = code.LECTURES[1];
  await user.open("n=5&step=7&panel=stops");
  await user.button("Algorithms").dblclick();
  await expect(captions(user)).toHaveCount(stops.length);
  await user.click("Edit stop 1");
  await user.type("Its caption", "Mine");
  await user.press("Tab");
  await expect(captions(user).first()).toHaveText("1. Mine");
  await user.pick("Page Down", "Jumps");
  await user.type("From step 0 to", "20");
  await user.click("Replace with this view");
  await user.button("Move stop 1 down").dblclick();
  await user.button("Remove stop 1").dblclick();
  await expect(captions(user)).toHaveCount(stops.length - 1);
  await expect(captions(user).first()).toHaveText("1. Mine");
  await user.click("Undo");
  await expect(captions(user).nth(1)).toHaveText("2. Mine");
  await captions(user).nth(1).click();
  await user.isAt(7);
  await expect(user.size).toHaveValue("5");
  await user.press("PageDown");
  await user.isAt(20);
  await page.reload();
  await user.isAt(20);
  await user.press("PageDown");
  await expect(captionOf(user)).toHaveText(stops[2].caption);
});

test("a built-in lecture leaves a person's own input alone", async ({ user }) => {
  await user.open("problem=colouring&input=P+Q&colours=2");
  await user.click("Learn", "Constraints");
  await user.press(...Array(8).fill("]"));
  await user.click("Leave the stops");
  await user.pick("Problem", "SAT");
  await user.pick("Problem", "Colouring");
  await expect.poll(() => user.link).toBe("problem=colouring&input=P+Q&colours=2");
});

test("a detour names a stop that has no caption by its number", async ({ user, page }) => {
  await user.open(`at=1&stop=${encodeURIComponent("n=4&step=3~")}`);
  await user.pick("Problem", "Sudoku");
  await expect(page.locator("#caption-bar")).toContainText(/Detour from\s*stop 1/);
});

test("after a detour the caption says so, and the clicker returns to the step that was left", async ({
  user,
  page,
}) => {
  await user.open("tour=2&at=9");
  await user.press("PageDown", "PageDown");
  await user.pick("Problem", "Sudoku");
  await expect(page.getByText("Detour from")).toBeVisible();
  await user.press("PageDown");
  await expect(page.getByText("Detour from")).toBeHidden();
  await user.isAt(10);
});

test("Escape and F5 take turns, and keep the place", async ({ user, page }) => {
  await user.open("present=1&tour=3&at=5");
  const fullScreen = expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement)));
  await user.press("PageDown", "PageDown");
  await fullScreen.toBe(true);
  for (let turn = 0; turn < 2; turn++) {
    await user.press("Escape");
    await expect(user.strategy).toBeVisible();
    await fullScreen.toBe(false);
    await user.press("F5");
    await expect(user.strategy).toBeHidden();
    await fullScreen.toBe(true);
    await expect(user.status).toContainText("Removal 2 of 5");
  }
});

test("a full stop or b blanks the screen, and the next press only brings it back", async ({
  user,
  page,
}) => {
  const blank = page.locator("#blank");
  await user.open("step=5");
  await user.press("b");
  await expect(blank).toHaveCount(0);
  await user.click("Present");
  for (const [key, next] of [
    [".", "."],
    ["b", "PageDown"],
  ]) {
    await user.press(key);
    await expect(blank).toHaveCSS("background-color", "rgb(0, 0, 0)");
    expect(await blank.boundingBox()).toMatchObject(page.viewportSize());
    await user.press(next);
    await expect(blank).toHaveCount(0);
    await user.isAt(5);
  }
});

test("the clicker places and lifts queens, and takes turns with a mouse", async ({
  user,
  page,
}) => {
  const shows = (given) =>
    expect.poll(() => new URLSearchParams(user.link).get("given")).toBe(given);
  await user.open("present=1&tour=1&at=7");
  for (const [key, given] of [
    ["PageDown", "0.0"],
    ["PageDown", "0.0_1.2"],
    ["PageDown", "0.0_1.2"],
    ["PageDown", "0.0"],
    ["PageUp", "0.0_1.2"],
    ["PageUp", "0.0_1.2"],
    ["PageUp", "0.0"],
    ["PageUp", null],
  ]) {
    await user.press(key);
    await shows(given);
  }
  const { x, y, width, height } = await page.locator(".board-table td").nth(1).boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await user.press("PageDown", "PageDown", "PageDown");
  await shows("0.1_1.3_2.0_3.2");
  await expect(user.status).toContainText("a solution");
});

test("Page Up retraces the parts of earlier stops", async ({ user }) => {
  for (const link of ["tour=4&at=2", "tour=3&at=5"]) {
    await user.open(link);
    const seen = [];
    for (let presses = 0; presses < 9; presses++) {
      seen.push(await user.status.textContent());
      await user.press("PageDown");
    }
    for (const sentence of seen.reverse()) {
      await user.press("PageUp");
      await expect(user.status).toHaveText(sentence);
    }
  }
});

test("a class hears of lines only while it sees the code", async ({ user }) => {
  await user.open("present=1&tour=1&at=1");
  for (let presses = 0; presses < 8; presses++) {
    await expect(user.status).not.toContainText(/line \d/i);
    await user.press("PageDown");
  }
  await user.press("]", "]", "PageDown");
  await expect(user.status).toContainText("Line 5");
});

test("after a vote, Page Down names the right answer, and there is no score", async ({ user }) => {
  await user.open("present=1&tour=1&at=16");
  for (const answer of ["A queen comes off", "The next square is attacked"]) {
    await user.press("PageDown");
    await expect(user.panel).toContainText(`The answer was: ${answer}`);
  }
  await expect(user.panel.getByText("Score")).toBeHidden();
});
