// Nothing that a person made is lost.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "./page.js";

const COSTS = "1 2 3 4\n5 6 7 8\n9 1 2 3\n4 5 6 7";
const IN_LINK = "costs=1.2.3.4_5.6.7.8_9.1.2.3_4.5.6.7";

const reaches = (user, link) => expect.poll(() => user.link).toBe(link);

test("Back returns from a new size, strategy or tour and from a far jump, and not from a step", async ({
  user,
  page,
}) => {
  await user.open("n=5&step=3");
  await user.press("PageDown", "PageDown");
  await user.resize(6);
  await user.pick("Strategy", "Fewest first (MRV)");
  await user.press("PageDown", "End");
  await user.click("Learn", "Recursion");
  await expect.poll(() => user.link).toContain("tour=1");
  for (const link of [
    /^n=6&step=\d{3}&strategy=mrv$/,
    /^n=6&step=1&strategy=mrv$/,
    /^n=6$/,
    /^n=5&step=5$/,
  ]) {
    await page.goBack();
    await expect.poll(() => user.link).toMatch(link);
  }
  await user.isAt(5);
});

test("Back finds a link's stops, even if the address is due to be written just then", async ({
  user,
  page,
}) => {
  await user.open("n=5&stop=n%3D6~Six");
  await user.editAddress("n=7");
  await expect(user.size).toHaveValue("7");
  await page.evaluate(() =>
    addEventListener("popstate", () => dispatchEvent(new KeyboardEvent("keydown", { key: "F5" }))),
  );
  await page.goBack();
  await expect(user.size).toHaveValue("5");
  await user.press("]");
  await expect(user.size).toHaveValue("6");
});

test("a drag along the timeline is one entry in the history, and Back keeps the stops", async ({
  user,
  page,
}) => {
  await user.open("n=8&step=3&panel=stops");
  const { x, y } = await user.timeline.boundingBox();
  await page.mouse.move(x + 20, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + 900, y + 10, { steps: 30 });
  await page.mouse.up();
  await user.click("Save this view");
  await expect.poll(() => user.link).toContain("stop=");
  await page.goBack();
  await user.isAt(3);
  await expect(page.getByRole("list", { name: "Stops" }).getByRole("listitem")).toHaveCount(1);
});

test("pasted costs outlast a change of strategy, another size and a reload", async ({
  user,
  page,
}) => {
  await user.open("panel=costs");
  await user.type("Costs", COSTS);
  await user.click("Use branch and bound");
  await expect.poll(() => user.link).toContain(IN_LINK);
  await user.click("Larger");
  await reaches(user, "n=5&strategy=branch-and-bound&panel=costs");
  await page.reload();
  await user.click("Smaller");
  await expect.poll(() => user.link).toContain(IN_LINK);
});

test("costs that were pasted for a larger board wait for it", async ({ user, page }) => {
  const text = Array(5).fill("1 2 3 4 5").join("\n");
  await user.open("panel=costs");
  await user.type("Costs", text);
  await user.click("Use branch and bound");
  await expect(user.alert).toContainText("These costs are for a board of 5");
  await user.click("Discard my edit", "Undo", "Larger");
  await expect(page.getByRole("textbox", { name: "Costs" })).toHaveValue(text);
  await user.click("Use branch and bound");
  await expect.poll(() => user.link).toContain("costs=1.2.3.4.5_");
});

test("whatever replaces costs, queens or stops can be undone and redone", async ({ user }) => {
  for (const [link, button, kept] of [
    [`${IN_LINK}&panel=costs`, "Use this seed", IN_LINK],
    ["given=0.1&panel=place", "Clear the board", "given=0.1"],
    ["n=8&given=5.5&panel=worksheet", "Put it on the board", "given=5.5&"],
    ["panel=stops&stop=n%3D5%7EFive", "Remove stop 1", "Five"],
  ]) {
    await user.open(link);
    await user.click(button);
    await expect(user.remark).toContainText(/replaced your|Removed stop 1, “Five”/);
    await expect.poll(() => user.link).not.toContain(kept);
    await user.click("Undo");
    await expect.poll(() => user.link).toContain(kept);
    await user.press("Control+y");
    await expect.poll(() => user.link).not.toContain(kept);
    await user.page.reload();
    await expect(user.status).not.toBeEmpty();
    await user.press("Control+z");
    await expect.poll(() => user.link).toContain(kept);
  }
});

test("a double click saves one stop, and removes one", async ({ user, page }) => {
  const stops = page.getByRole("list", { name: "Stops" }).getByRole("listitem");
  await user.open("panel=stops&stop=%7EA&stop=%7EB");
  await user.button("Save this view").dblclick();
  await expect(stops).toHaveCount(3);
  await user.button("Remove stop 1").dblclick();
  await expect(stops).toHaveText(["1. B", "2."]);
});

test("the tour keeps a course's conventions, and gives the board back", async ({ user }) => {
  const link = "n=6&step=9&strategy=mrv&given=0.1&from=1&levels=column&speed=8";
  await user.open(link);
  await user.click("Learn", "Recursion");
  await user.press(...Array(9).fill("]"));
  await expect.poll(() => user.link).toMatch(/from=1&levels=column.*at=10/);
  await user.page.reload();
  await user.click("Leave the stops");
  await reaches(user, link);
});

test("branch and bound says that it sets given queens aside, and they come back", async ({
  user,
}) => {
  await user.open("n=5&given=0.1");
  await user.pick("Strategy", "Branch and bound");
  await expect(user.remark).toContainText("sets aside your 1 given queen");
  await expect(user.button("Remove: 1 given queen set aside")).toBeVisible();
  await user.pick("Strategy", "Backtracking");
  await expect.poll(() => user.queens()).toEqual([1, null, null, null, null]);
});

test("Enter in the Sheets field prints, and leaves the queens", async ({ user, page }) => {
  await user.open("n=6&given=5.5&panel=worksheet");
  await user.type("Sheets", "2");
  await user.press("Enter");
  await expect(page.locator("#sheets section")).toHaveCount(4);
  expect(user.link).toContain("given=5.5&");
});

test("an offline file opens as it was saved, and so does one saved from it", async ({
  user,
}, info) => {
  const link = "n=8&step=700&panel=trace&stop=n%3D5%7E%22Five%22+%3Cb%3E";
  await user.open(link);
  for (const [index, step] of [700, 701].entries()) {
    const file = info.outputPath(`saved-${index}.html`);
    await user.click("Share");
    writeFileSync(file, await user.download("Save offline file"));
    await user.open("", pathToFileURL(file).href);
    await reaches(user, link.replace("700", step));
    await user.press("PageDown");
  }
});

test("a stop keeps the panel that was open, and the zoom", async ({ user }) => {
  await user.open("n=8&step=700&tree=whole&panel=code");
  await user.click("Zoom in on time", "Tree tools", "Zoom the tree in");
  await expect
    .poll(() => user.link)
    .toMatch(/zoom=2\.25&pan=[\d.]+&window=\d+-\d+|zoom=2\.25&window=\d+-\d+/);
  const [link, before] = [user.link, await user.pixels("#timeline")];
  await user.click("Share", "Saved stops", "Save this view", "Restart", "Show the whole search");
  await user.press("]");
  await expect.poll(() => user.link).toContain(`${link}&at=1`);
  await user.open(link);
  await user.isAt(700);
  expect(await user.pixels("#timeline")).toBe(before);
  expect(user.link).toBe(link);
});

test("a score outlasts a reload and another size, until it is reset", async ({ user, page }) => {
  await user.open("panel=predict");
  await user.click("A queen is placed", "Larger");
  await expect(user.panel).toContainText("Score: 0 of 0");
  await user.click("Smaller");
  await page.reload();
  await expect(user.panel).toContainText("Score: 1 of 1");
  await user.click("Reset score");
  await expect(user.panel).toContainText("Score: 0 of 0");
  await user.click("Undo");
  await expect(user.panel).toContainText("Score: 1 of 1");
});

test("keys pressed during a long seek wait for it", async ({ user, page }) => {
  await user.open("n=20&step=9000000000");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await user.press("PageDown", "PageDown", "PageUp");
  await reaches(user, "n=20&step=9000000001");
  await user.press("s");
  expect(user.link).toBe("n=20&step=9000000001");
  await expect.poll(() => user.step(), { timeout: 60_000 }).toBeGreaterThan(9_000_000_001);
});

test("an export goes on while the search moves or changes, and keeps its range", async ({
  user,
  page,
}) => {
  await user.open("n=12&step=5000&panel=export");
  await user.type("First step", "7");
  await user.type("Last step", "100006");
  const file = user.download("CSV");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await user.press("PageDown");
  await expect(page.getByRole("textbox", { name: "First step" })).toHaveValue("7");
  await user.click("Smaller");
  const lines = String(await file)
    .trim()
    .split("\r\n");
  expect([lines.length, lines.at(-1).split(",")[0]]).toEqual([100_001, "100006"]);
});

test("a double click on a menu's item does not press what lay under it", async ({ user, page }) => {
  await user.open("n=6&step=20");
  await user.click("Learn");
  await page.evaluate(() => {
    window.clicks = 0;
    document.querySelector("main").addEventListener("click", () => window.clicks++);
  });
  await user.button("Place by hand").dblclick();
  await expect(user.panel).toContainText("Search from here");
  expect(await page.evaluate(() => window.clicks)).toBe(0);
});
